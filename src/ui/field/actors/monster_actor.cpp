#include "sim/combat/monster_fire.hpp"
#include "sim/combat/nerve.hpp"
#include "sim/field/footing.hpp"
#include "ui/field/actors/actor_parts.hpp"
#include "ui/field/noise.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace waymark::ui {
namespace {

/// Going straight up or down, a walker faces the way that it will turn next, or else the way that it came.
bool facesLeft(const sim::State& state, sim::Slot slot, double distance) {
    if (sim::isOnField(state, slot)) {
        const sim::Stride& stride = state.monsters.stride[slot];
        return stride.heading == sim::Heading::Left ||
               (stride.heading != sim::Heading::Right && stride.before == sim::Heading::Left);
    }
    const sim::Path& path = sim::pathOf(state, slot);
    const std::span<const sim::Segment> segments = path.segments();
    const auto index = static_cast<std::size_t>(&path.segmentAt(distance) - segments.data());
    for (const std::size_t near : {index, index + 1, index - 1}) {
        if (near < segments.size() && std::abs(segments[near].direction.x) > 0.05) {
            return segments[near].direction.x < 0;
        }
    }
    return false;
}

bool suffers(const sim::State& state, sim::MonsterId id, sim::Ailment ailment) {
    return !state.afflictions.empty() && sim::ailmentOf(state, id, ailment) > 0;
}

Gait gaitOf(const ActorPass& pass, sim::Slot slot, const Figure& figure) {
    const Scene& scene = pass.scene;
    const sim::State& state = scene.state;
    const sim::MonsterKind& kind = sim::kindOf(state, slot);
    const double phase = chanceAt(static_cast<std::uint32_t>(state.monsters.id[slot]), 0);
    if (kind.flying) {
        const double beats = scene.now * 2.6 / std::max(figure.width, 0.5F) + 2 * phase + 1;
        // Each wanders on a loop of its own, so that a flock does not fly as one board.
        const Point wander{0.2F * static_cast<float>(figure.spread) * swing(scene.now * 0.45 + phase),
                           0.055F * swing(beats / 2)};
        return {{beats},
                scene.view.reducedMotion ? Point{} : wander,
                {.mirrored = sim::poseOf(state, slot).heading.x < -0.05}};
    }
    if (kind.movement == sim::Movement::Steer) {
        return pass.walking(figure, scene.now * 2 + phase + 1, sim::poseOf(state, slot).heading.x < -0.05);
    }
    // Strides follow the ground covered, so that a slowed walker plods and a held one stands.
    const double distance = sim::distanceOf(state, slot);
    const double shown = std::max(0.0, distance - scene.lag * sim::covered(1, state.monsters.pace[slot]));
    const double stride = 0.3 + 0.3 * figure.height + 0.08 * kind.speed;
    Gait gait = pass.walking(figure, shown / stride + phase, facesLeft(state, slot, distance));
    // It grows out of the gate rather than appear at once.
    if (kind.speed * 0.3 > shown && shown < 0.4) {
        gait.transform.stretch =
            gait.transform.stretch * (0.6F + 0.4F * static_cast<float>(shown / std::min(0.4, kind.speed * 0.3)));
    }
    return gait;
}

/// It rears and swells, as it comes in and as it changes.
void roar(const Scene& scene, const ActorMemory& memory, Gait& gait) {
    const auto age = static_cast<float>(scene.now - memory.roaredAt);
    const float height = eased(ramp(age, 0, 0.35F)) * eased(ramp(age, 1.5F, 1.1F));
    gait.posture.windUp = std::max(gait.posture.windUp, height);
    gait.transform.stretch = gait.transform.stretch * (1 + 0.12F * height);
    gait.shift.x += 0.025F * height * swing(scene.now * 13);
}

/// Blow after blow at the unit that holds it.
void brawl(const Scene& scene, sim::MonsterId id, Gait& gait) {
    const auto beat =
        static_cast<float>(std::fmod(scene.now * 1.1 + 1 + chanceAt(static_cast<std::uint32_t>(id), 3), 1.0));
    const float blow = ramp(beat, 0.35F, 0.1F);
    gait.posture = {0, ramp(beat, 0.6F, 0.95F), blow};
    gait.shift = {(gait.transform.mirrored ? -0.07F : 0.07F) * blow, 0};
}

/// What it is doing besides moving: winding up, cowering, firing or fighting a unit.
void takePose(const ActorPass& pass, sim::Slot slot, const Figure& figure, Gait& gait) {
    const Scene& scene = pass.scene;
    const sim::State& state = scene.state;
    const sim::MonsterId id = state.monsters.id[slot];
    const ActorMemory& memory = scene.memories[id];
    const bool lively = !scene.view.reducedMotion;
    const float blow = lively ? fading(scene.now, memory.firedAt, 0.4F) : 0;
    if (state.monsters.status[slot].strikesAt > 0 && !pass.crowded) {
        if (const std::optional<sim::Victim> victim = sim::victimOf(state, slot)) {
            gait = {.posture = {.windUp = 0.05F + 0.95F * eased(scene.windUpOf(slot))},
                    .transform = {.mirrored = victim->position.x < sim::poseOf(state, slot).position.x}};
        }
    } else if (sim::isPinned(state, slot)) {
        cower(scene, gait, sim::kindOf(state, slot).boss ? 0.3F : 1);
    } else if (blow > 0) {
        gait.posture.blow = blow;
        gait.transform.mirrored = *figure.shot.sprite && blow > 0.3F ? memory.firedLeft : gait.transform.mirrored;
    } else if (lively && std::ranges::binary_search(pass.held, id)) {
        brawl(scene, id, gait);
    }
    leanInto(figure, gait);
    if (memory.roaredAt != never && lively) {
        roar(scene, memory, gait);
    }
}

void drawFlames(const Scene& scene, const Figure& figure, Point feet, sim::MonsterId id) {
    for (const int tongue : {-1, 1}) {
        const double beat =
            scene.view.reducedMotion ? 0 : scene.now * 5 + 1 + chanceAt(static_cast<std::uint32_t>(id), tongue);
        const Point at{0.2F * figure.width * static_cast<float>(tongue), -figure.middle * (tongue < 0 ? 1.15F : 0.75F)};
        scene.stamp(std::fmod(beat, 1.0) < 0.5 ? "fx/fire" : "fx/fire_b", feet + at * scene.unit(),
                    0.2F + 0.42F * std::min(figure.height, 1.1F));
    }
}

} // namespace

void drawMonster(const ActorPass& pass, sim::Slot slot, Point feet) {
    const Scene& scene = pass.scene;
    const sim::State& state = scene.state;
    const sim::MonsterId id = state.monsters.id[slot];
    const Figure& figure = scene.figures[state.monsters.kind[slot]];
    const sim::Whereabouts whereabouts = sim::whereaboutsOf(state, slot);
    Gait gait = gaitOf(pass, slot, figure);
    if (has(whereabouts, sim::Whereabouts::Buried)) {
        scene.stamp(std::fmod(gait.posture.strides, 1.0) < 0.5 ? "prop/mound" : "prop/mound_b", feet,
                    std::clamp(figure.width * 1.25F, 0.6F, 1.9F), {.mirrored = gait.transform.mirrored});
        return;
    }
    takePose(pass, slot, figure, gait);
    scene.memories.see(id, gait.transform.mirrored, cutOf(state, slot, scene.lag));
    const float stature = scene.statureAt(feet, figure);
    gait.transform.stretch = gait.transform.stretch * stature;
    gait.shift.y += (1 - stature) * figure.lift;
    const bool boss = sim::kindOf(state, slot).boss;
    // A tint alone can only darken, which turns a red monster to mud. A boss keeps its own colours.
    Colour sheen = hoverSheen(id == scene.view.hovered.monster);
    if (has(whereabouts, sim::Whereabouts::Unseen)) {
        gait.transform.tint = rgb(0xc8b8ff).faded(0.38F);
    } else if (suffers(state, id, sim::Ailment::Slow)) {
        gait.transform.tint = boss ? rgb(0xdcecff) : rgb(0xb4d8ff);
        sheen = sheen.a > 0 || boss ? sheen : rgb(0x48a8ff).faded(0.85F);
        if (!pass.crowded) {
            scene.stamp("disc", feet, figure.width * 0.8F, {.tint = rgb(0x9fe0ff).faded(0.5F), .stretch = {1, 0.4F}});
        }
    } else if (suffers(state, id, sim::Ailment::Poison)) {
        gait.transform.tint = boss ? rgb(0xe0ffd0) : rgb(0xb4ff90);
    }
    pass.drawFigure(figure, feet, gait, scene.memories[id], sheen);
    if (suffers(state, id, sim::Ailment::Burn)) {
        drawFlames(scene, figure, feet, id);
    }
    if (state.monsters.status[slot].barrier > 0) {
        scene.stamp("fx/barrier", feet - Point{0, figure.middle * scene.unit()},
                    std::max(figure.width, figure.height) * 1.12F);
    }
}

void labelMonster(ActorPass& pass, sim::Slot slot, Point feet) {
    constexpr Ramp healthy{{}, rgb(0x5cc244), rgb(0xa6ee6c)};
    constexpr Ramp warded{{}, rgb(0x58d0f0), rgb(0xd8f8ff)};
    const Scene& scene = pass.scene;
    const sim::State& state = scene.state;
    const sim::MonsterId id = state.monsters.id[slot];
    const Figure& figure = scene.figures[state.monsters.kind[slot]];
    const bool pickedOut = scene.view.picksOut(id);
    if (!sim::kindOf(state, slot).boss && !pickedOut && id != state.marked &&
        scene.veilAt(feet - Point{0, figure.top() * scene.unit()}) < 1) {
        return;
    }
    const bool buried = has(sim::whereaboutsOf(state, slot), sim::Whereabouts::Buried);
    const float width = std::clamp(figure.width * 0.62F, 0.24F, 1.1F);
    const double fullHealth = state.monsters.fullHealth[slot];
    const double share = state.monsters.health[slot] / fullHealth;
    Point bar =
        feet -
        Point{0, ((buried ? 0.25F + 0.2F * figure.width : figure.top() * scene.statureAt(feet, figure)) + 0.09F) *
                     scene.unit()};
    if (share < 1 || pickedOut) {
        pass.drawBar(bar, width, share, share > 0.6 ? healthy : share > 0.3 ? palette::gold : palette::enemy);
    }
    if (const double barrier = state.monsters.status[slot].barrier; barrier > 0) {
        bar.y -= 0.08F * scene.unit();
        pass.drawBar(bar, width, barrier / fullHealth, warded);
    }
    if (const double suppression = suppressionOf(state, state.monsters.nerve[slot]);
        suppression > 0.1 && !sim::isImmune(sim::kindOf(state, slot), sim::Hindrance::Pin)) {
        pass.drawBar(feet + Point{0, 0.13F * scene.unit()}, 0.36F, suppression,
                     {{}, palette::stone.light, palette::white});
    }
    if (id == state.marked) {
        scene.stamp("fx/mark", feet - Point{0, figure.middle * scene.unit()},
                    std::min(0.45F + figure.height, 1.5F) * (1 + 0.06F * scene.pulse(1.5)),
                    {.degrees = 8 * scene.pulse(0.5)});
    }
    pass.conditions.clear();
    listConditions(state, slot, std::ranges::binary_search(pass.held, id), pass.conditions);
    pass.drawBadges(bar, (figure.swarms ? 0.28F : 0.5F) * scene.unit(), 0.5F);
}

} // namespace waymark::ui
