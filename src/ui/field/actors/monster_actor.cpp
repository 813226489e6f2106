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
        const Vec2 heading = sim::poseOf(state, slot).heading;
        const bool mirrored = heading.x < -0.05;
        return {figure.frames.after(beats),
                {0, scene.view.reducedMotion ? 0 : 0.055F * swing(beats / 2)},
                {.degrees = static_cast<float>(heading.y) * (mirrored ? -20.0F : 20.0F) * figure.look->hop,
                 .mirrored = mirrored}};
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

/// What it is doing besides moving: winding up, cowering, firing or fighting a unit.
void takePose(const ActorPass& pass, sim::Slot slot, const Figure& figure, Gait& gait) {
    const Scene& scene = pass.scene;
    const sim::State& state = scene.state;
    const sim::MonsterId id = state.monsters.id[slot];
    if (state.monsters.status[slot].strikesAt > 0 && !pass.crowded) {
        if (const std::optional<sim::Victim> victim = sim::victimOf(state, slot)) {
            const bool mirrored = victim->position.x < sim::poseOf(state, slot).position.x;
            const float lean = *figure.aiming ? 0 : 9 * figure.look->hop * scene.windUpOf(slot);
            gait = {*figure.aiming ? figure.aiming : gait.frame,
                    {},
                    {.degrees = mirrored ? lean : -lean, .mirrored = mirrored}};
        }
    } else if (sim::isPinned(state, slot)) {
        cower(scene, gait, sim::kindOf(state, slot).boss ? 0.45F : 1);
    } else if (!scene.view.reducedMotion) {
        const float ahead = gait.transform.mirrored ? -1 : 1;
        gait.transform.degrees -= 12 * ahead * fading(scene.now, scene.memories[id].firedAt, 0.25F);
        if (std::ranges::binary_search(pass.held, id)) {
            gait.transform.degrees = 14 * ahead * std::max(0.0F, swing(scene.now * 1.4));
        }
    }
}

void drawFlames(const Scene& scene, const Figure& figure, Point feet, sim::MonsterId id) {
    for (const int tongue : {-1, 1}) {
        const double beat =
            scene.view.reducedMotion ? 0 : scene.now * 5 + 1 + chanceAt(static_cast<std::uint32_t>(id), tongue);
        const Point at{0.2F * figure.width * static_cast<float>(tongue), -figure.middle * (tongue < 0 ? 1.15F : 0.75F)};
        scene.stamp(std::fmod(beat, 1.0) < 0.5 ? "fx/fire" : "fx/fire_b", feet + at * scene.unit(),
                    0.2F + 0.42F * figure.height);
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
        scene.stamp(gait.frame == figure.frames[0] ? "prop/mound" : "prop/mound_b", feet,
                    std::clamp(figure.width * 1.25F, 0.6F, 1.9F), {.mirrored = gait.transform.mirrored});
        return;
    }
    takePose(pass, slot, figure, gait);
    // A tint alone can only darken, which turns a red monster to mud.
    Colour sheen = hoverSheen(id == scene.view.hovered.monster);
    if (has(whereabouts, sim::Whereabouts::Unseen)) {
        gait.transform.tint = rgb(0xc8b8ff).faded(0.38F);
    } else if (suffers(state, id, sim::Ailment::Slow)) {
        gait.transform.tint = rgb(0xb4d8ff);
        sheen = sheen.a > 0 ? sheen : rgb(0x48a8ff).faded(0.85F);
        if (!pass.crowded) {
            scene.stamp("disc", feet, figure.width * 0.8F, {.tint = rgb(0x9fe0ff).faded(0.5F), .stretch = {1, 0.4F}});
        }
    } else if (suffers(state, id, sim::Ailment::Poison)) {
        gait.transform.tint = rgb(0xb4ff90);
    }
    // A boss is hit without a break, and would never show its own colours.
    pass.drawFigure(figure, feet, gait, scene.memories[id], sheen, sim::kindOf(state, slot).boss ? 0.35F : 1);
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
    const bool buried = has(sim::whereaboutsOf(state, slot), sim::Whereabouts::Buried);
    const float width = std::clamp(figure.width * 0.62F, 0.24F, 1.1F);
    const double fullHealth = state.monsters.fullHealth[slot];
    const double share = state.monsters.health[slot] / fullHealth;
    Point bar = feet - Point{0, ((buried ? 0.25F + 0.2F * figure.width : figure.top()) + 0.09F) * scene.unit()};
    if (share < 1 || id == scene.view.hovered.monster || id == scene.view.selected.monster) {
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
