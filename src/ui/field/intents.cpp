#include "ui/field/intents.hpp"

#include "sim/abilities/stages.hpp"
#include "sim/combat/monster_fire.hpp"
#include "ui/field/exemptions.hpp"
#include "ui/field/noise.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

namespace waymark::ui {
namespace {

/// With more monsters at it than this, no more could be told apart.
constexpr int intentLimit = 48;

/// An ability that goes off a limited number of times, each at the end of a period, unless the monster is pinned.
template <class Ability>
concept CountsDown = sim::Channelled<Ability> && requires(Ability ability) { ability.every + ability.limit; };

/// Calls draw(slot) for the monsters in view that may have an intent, until it has said yes often enough.
void forEachIntent(const Scene& scene, auto&& draw) {
    int drawn = 0;
    Exemptions exemptions(scene);
    sim::forEachMonster(scene.state, [&](sim::Slot slot) {
        const sim::MonsterKind& kind = sim::kindOf(scene.state, slot);
        if ((kind.weapon || !kind.effects.empty()) && (drawn < intentLimit || exemptions.isLeftFor(slot)) &&
            scene.shows(scene.camera.toPixel(sim::positionOf(scene.state, slot))) && draw(slot)) {
            ++drawn;
            exemptions.noteDrawn(slot);
        }
    });
}

/// All that a burst would strike. It fills from the middle as its time comes.
void drawDangerZone(const Scene& scene, Vec2 centre, double range, float share) {
    const Point at = scene.camera.toPixel(centre);
    const float radius = static_cast<float>(range) * scene.camera.tileSize();
    const float front = radius * share;
    scene.painter.halo(at, std::max(0.0F, front - 0.35F * scene.unit()), front, windUpColour.faded(0),
                       windUpColour.faded(0.5F));
    scene.painter.ring(at, radius, 0.075F * scene.unit(), palette::ink.faded(0.45F));
    scene.painter.ring(at, radius, 0.04F * scene.unit(), windUpColour);
}

void drawFillingRing(const Scene& scene, sim::Slot slot, float share, Colour colour) {
    const Point at = scene.bodyOf(slot);
    const float radius = ringRadiusOf(scene.figures[scene.state.monsters.kind[slot]]) * scene.unit();
    scene.painter.ring(at, radius, 0.11F * scene.unit(), palette::ink.faded(0.45F));
    scene.painter.arc(at, radius, 0.075F * scene.unit(), -90, 360 * share, colour);
}

/// From a monster's ring to a sight on its victim, which closes as the shot comes.
void drawSightLine(const Scene& scene, sim::Slot slot, Vec2 victim, float share, Colour colour) {
    const float unit = scene.unit();
    const Point from = scene.bodyOf(slot);
    const Point to = scene.feetAt(victim) - Point{0, 0.3F * unit};
    const float way = degreesAlong(to - from);
    const float sight = (0.36F - 0.18F * share) * unit;
    const Point start = from + pointAt(way, ringRadiusOf(scene.figures[scene.state.monsters.kind[slot]]) * unit);
    const float width = std::max(1.0F, (0.035F + 0.03F * share) * unit);
    for (const auto& [extra, ink] : {std::pair(2.0F, palette::ink.faded(0.7F)), {0.0F, colour}}) {
        scene.painter.line(start, to - pointAt(way, sight), width + extra, ink);
        for (int quarter = 0; quarter < 4; ++quarter) {
            scene.painter.arc(to, sight, 0.045F * unit + extra, 90 * static_cast<float>(quarter) + 15, 60, ink);
        }
    }
}

/// A ring at the edge of its reach, and a ripple that gets there as the aura next acts.
void drawAura(const Scene& scene, sim::Slot slot, double range, Colour colour) {
    const Point at = scene.camera.toPixel(sim::positionBefore(scene.state, slot, scene.lag));
    const float radius = static_cast<float>(range) * scene.camera.tileSize();
    // Some of the colours are as bright as the grass, and would be lost on it without an edge.
    scene.painter.ring(at, radius, 0.04F * scene.unit() + 2, palette::ink.faded(0.45F));
    scene.painter.ring(at, radius, 0.04F * scene.unit(), colour.faded(0.8F));
    if (const auto beat = static_cast<float>(std::fmod(scene.now + 1, 1.0)); !scene.view.reducedMotion && range > 1) {
        scene.painter.ring(at, radius * (0.15F + 0.85F * beat), 0.05F * scene.unit(), colour.faded(0.55F * (1 - beat)));
    }
}

void drawMote(const Scene& scene, sim::Slot slot, const AbilityLook& look) {
    const double phase = chanceAt(static_cast<std::uint32_t>(scene.state.monsters.id[slot]), 2);
    const auto age = scene.view.reducedMotion ? 0.4F : static_cast<float>(std::fmod(scene.now + 1 + phase, 1.0));
    const float top = scene.figures[scene.state.monsters.kind[slot]].top();
    scene.stamp(look.mote, scene.feetAt(scene.placeOf(slot)) + Point{0.28F, 0.15F - top - 0.35F * age} * scene.unit(),
                look.moteSize, {palette::white.faded(ramp(age, 0, 0.15F) * ramp(age, 1, 0.7F))});
}

std::optional<sim::Victim> victimOfWindUp(const sim::State& state, sim::Slot slot) {
    return state.monsters.status[slot].strikesAt > 0 ? sim::victimOf(state, slot) : std::nullopt;
}

std::optional<Vec2> towerRunAt(const sim::State& state, sim::Slot slot) {
    return sim::kindOf(state, slot).movement == sim::Movement::Steer ? sim::lureOf(state, slot) : std::nullopt;
}

template <class Ability>
bool isActing(const sim::State& state, sim::Slot slot) {
    return !(sim::Channelled<Ability> && sim::isSilenced(state, slot));
}

/// A ring for the last seconds before it summons or blinks, with that ability's sign. While it would be lost, the ring
/// is grey and the sign crossed out.
template <CountsDown Ability>
void drawCountdown(const Scene& scene, sim::Slot slot, const Ability& ability) {
    const sim::MonsterView monster(scene.state, slot);
    const auto left = static_cast<float>(sim::toSeconds(monster.restOfPeriod(ability.every)));
    const float share = ramp(left, std::min(1.6F, static_cast<float>(ability.every)), 0);
    if (share > 0 && monster.periodsLived(ability.every) < ability.limit &&
        scene.state.monsters.status[slot].strikesAt == 0) {
        const AbilityLook& look = scene.painter.atlas().looks().abilities[Ability::type];
        const bool acting = isActing<Ability>(scene.state, slot);
        drawFillingRing(scene, slot, share, acting ? look.colour : palette::stone.base);
        const Point at = scene.bodyOf(slot) +
                         pointAt(205, ringRadiusOf(scene.figures[scene.state.monsters.kind[slot]]) * scene.unit());
        scene.stamp(look.mote, at, look.moteSize);
        if (!acting) {
            scene.stamp("icon/close", at, 0.6F);
        }
    }
}

} // namespace

void drawGroundIntents(const Scene& scene) {
    const sim::State& state = scene.state;
    // Rings on top of each other say no more than one does, and each costs its whole area.
    std::vector<sim::Slot> ringed;
    forEachIntent(scene, [&](sim::Slot slot) {
        const bool hidden = std::ranges::any_of(ringed, [&](sim::Slot other) {
            return state.monsters.kind[other] == state.monsters.kind[slot] &&
                   sim::within(scene.placeOf(other), scene.placeOf(slot), 0.2);
        });
        return sim::forEachEffect(sim::kindOf(state, slot).effects, [&]<sim::GivesAura Aura>(const Aura& aura) {
            if (!hidden && isActing<Aura>(state, slot)) {
                ringed.push_back(slot);
                drawAura(scene, slot, aura.radius, scene.painter.atlas().looks().abilities[Aura::type].colour);
            }
        });
    });
    forEachIntent(scene, [&](sim::Slot slot) {
        const sim::MonsterKind& kind = sim::kindOf(state, slot);
        const auto victim = kind.weapon && kind.weapon->burst > 0 ? victimOfWindUp(state, slot) : std::nullopt;
        if (victim) {
            drawDangerZone(scene, victim->position, kind.weapon->burst, scene.windUpOf(slot));
        }
        return victim.has_value();
    });
}

void drawUpperIntents(const Scene& scene) {
    const sim::State& state = scene.state;
    forEachIntent(scene, [&](sim::Slot slot) {
        const sim::Effects& effects = sim::kindOf(state, slot).effects;
        const bool aura = sim::forEachEffect(effects, [&]<sim::GivesAura Aura>(const Aura&) {
            if (isActing<Aura>(state, slot)) {
                drawMote(scene, slot, scene.painter.atlas().looks().abilities[Aura::type]);
            }
        });
        return sim::forEachEffect(effects,
                                  [&](const CountsDown auto& ability) { drawCountdown(scene, slot, ability); }) ||
               aura;
    });
    forEachIntent(scene, [&](sim::Slot slot) {
        const float unit = scene.unit();
        if (const std::optional<sim::Victim> victim = victimOfWindUp(state, slot)) {
            const float share = scene.windUpOf(slot);
            const Colour colour = mix(palette::gold.light, windUpColour, ramp(share, 0, 0.5F));
            drawSightLine(scene, slot, victim->position, share, colour);
            drawFillingRing(scene, slot, share, colour);
            return true;
        }
        const std::optional<Vec2> tower = towerRunAt(state, slot);
        if (tower) {
            const Point to = scene.feetAt(*tower) - Point{0, 0.2F * unit};
            const float phase = scene.view.reducedMotion ? 0 : static_cast<float>(std::fmod(scene.now + 1, 1.0)) * 1.2F;
            for (const auto& [extra, colour] : {std::pair(2.0F, palette::ink.faded(0.6F)), {0.0F, windUpColour}}) {
                scene.painter.dashedLine(scene.feetAt(scene.placeOf(slot)), to, 0.06F * unit + extra, 0.12F * unit,
                                         colour, phase * unit);
            }
            scene.glow(to, 1, windUpColour.faded(0.7F));
            scene.stamp("icon/bomb", to, 0.85F + 0.1F * scene.pulse(3));
        }
        return tower.has_value();
    });
}

void drawGuard(const Scene& scene, sim::Slot slot) {
    const auto* guard = sim::findEffect<sim::Guard>(sim::kindOf(scene.state, slot).effects);
    if (guard == nullptr) {
        return;
    }
    const auto arc = static_cast<float>(guard->arc);
    const float from = static_cast<float>(degreesOf(sim::poseOf(scene.state, slot).heading)) - arc;
    const Point at = scene.camera.toPixel(scene.placeOf(slot));
    const float radius = (0.16F + 0.4F * scene.figures[scene.state.monsters.kind[slot]].width) * scene.unit();
    scene.painter.arc(at, radius, 0.12F * scene.unit(), from - 3, 2 * arc + 6, palette::ink.faded(0.7F));
    scene.painter.arc(at, radius, 0.065F * scene.unit(), from, 2 * arc,
                      scene.painter.atlas().looks().abilities[sim::Guard::type].colour);
}

} // namespace waymark::ui
