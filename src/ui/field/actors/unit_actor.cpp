#include "sim/combat/nerve.hpp"
#include "sim/units/units.hpp"
#include "ui/field/actors/actor_parts.hpp"

#include <algorithm>

namespace waymark::ui {

void drawUnit(const ActorPass& pass, const sim::Unit& unit, Point feet) {
    const Scene& scene = pass.scene;
    const Figure& figure = scene.figures[unit];
    const ActorMemory& memory = scene.memories[unit];
    const bool mirrored = unit.facing.x < 0;
    const double phase = 0.37 * unit.rank;
    Gait gait{.transform = {.mirrored = mirrored}};
    if (!unit.standing()) {
        gait.transform.tint = rgb(0xb0c8ff).faded(0.45F);
    } else if (!unit.route.empty() || (memory.tick == scene.state.tick && memory.now != memory.before)) {
        gait = pass.walking(figure, scene.now * 2.2 + 1 + phase, mirrored);
    } else if (sim::isPinned(unit.nerve, scene.state.rules().hit, scene.state.tick)) {
        cower(scene, gait);
    } else if (!scene.view.reducedMotion) {
        // A blow goes forward, and a shot kicks back.
        const float stroke = fading(scene.now, memory.firedAt, 0.28F);
        const float lunge = *figure.shot.sprite ? -0.3F * stroke : stroke;
        const double toNext = memory.firedAt + sim::kindOf(scene.state, unit).reload - scene.now;
        const bool drawsBack = unit.target != sim::MonsterId::None && toNext > 0 && toNext < 0.22;
        gait.posture = {stroke > 0.3F ? 0.5 : 0, drawsBack ? 1.0F : 0.0F, stroke};
        gait.shift = Point{static_cast<float>(unit.facing.x), static_cast<float>(unit.facing.y)} * (0.2F * lunge);
        leanInto(figure, gait);
        gait.transform.stretch.y = 1 + 0.02F * swing(scene.now * 0.7 + phase);
    }
    pass.drawFigure(figure, feet, gait, memory, hoverSheen(unitOf(scene.state, scene.view.hovered) == &unit));
}

void labelUnit(ActorPass& pass, const sim::Unit& unit, Point feet) {
    const Scene& scene = pass.scene;
    const sim::UnitKind& kind = sim::kindOf(scene.state, unit);
    const bool hero = unit.home == sim::TowerId::None;
    const Point bar = feet - Point{0, (scene.figures[unit].top() + (hero ? 0.1F : 0.05F)) * scene.unit()};
    if (!unit.standing()) {
        pass.drawClock(bar - Point{0, 0.15F * scene.unit()}, unit.returnsAt, kind.downtime);
        return;
    }
    if (hero || unit.health < kind.health) {
        pass.drawBar(bar, hero ? 0.6F : 0.36F, unit.health / kind.health, palette::player);
    }
    const auto skills = static_cast<float>(std::min<std::size_t>(unit.skillReadyAt.size(), 5));
    for (int star = 0; static_cast<float>(star) < skills; ++star) {
        const float across = 0.17F * (static_cast<float>(star) - (skills - 1) / 2);
        scene.stamp("icon/star", bar + Point{across, -0.12F} * scene.unit(), 0.36F);
    }
    if (hero) { // Soldiers stand too close for badges, and cower when it matters.
        pass.conditions.clear();
        listConditions(scene.state, unit, pass.conditions);
        pass.drawBadges(bar + Point{0.46F, 0.2F} * scene.unit(), 0.55F * scene.unit(), 0);
    }
}

} // namespace waymark::ui
