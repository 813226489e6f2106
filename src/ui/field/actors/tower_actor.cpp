#include "sim/combat/aiming.hpp"
#include "sim/combat/monster_fire.hpp"
#include "sim/combat/towers.hpp"
#include "sim/units/garrisons.hpp"
#include "ui/field/actors/actor_parts.hpp"
#include "ui/field/noise.hpp"

#include <algorithm>
#include <cmath>

namespace waymark::ui {
namespace {

void drawPlume(const Scene& scene, Point chimney, std::uint32_t seed, int puffs, Colour colour) {
    for (int puff = 0; puff < puffs; ++puff) {
        const double time = scene.view.reducedMotion ? 0.1 : scene.now * 0.6 + 1;
        const auto age = static_cast<float>(std::fmod(time + chanceAt(seed, 1) + 1.0 * puff / puffs, 1.0));
        const Point drift{0.3F * age + 0.1F * swing(age + chanceAt(seed, puff)), -0.8F * age};
        scene.stamp("fx/puff", chimney + drift * scene.unit(), 0.45F + 0.8F * age,
                    {.tint = colour.faded(ramp(age, 0, 0.15F) * (1 - age))});
    }
}

/// A dial for each of its soldiers who has fallen, which fills until he is back.
void drawFallen(const Scene& scene, const sim::Tower& tower, Point feet) {
    Point at = feet + Point{-0.42F, 0.12F} * scene.unit();
    for (const sim::Unit& soldier : sim::soldiersOf(scene.state, tower.id)) {
        if (!soldier.standing()) {
            const double left = sim::toSeconds(soldier.returnsAt - scene.state.tick);
            const double done =
                1 - std::clamp(left / std::max(scene.state.rules()[soldier.kind].downtime, 0.01), 0.0, 1.0);
            scene.stamp("disc", at, 0.34F, {palette::ink.faded(0.9F)});
            scene.painter.arc(at, 0.135F * scene.unit(), 0.04F * scene.unit(), -90, 360 * static_cast<float>(done),
                              palette::gold.base);
            scene.stamp("icon/soldier", at, 0.46F, {rgb(0xe0dce8)});
            at.y -= 0.3F * scene.unit();
        }
    }
}

} // namespace

void drawTower(const ActorPass& pass, const sim::Tower& tower, Point feet, bool turret) {
    const Scene& scene = pass.scene;
    const float unit = scene.unit();
    const TowerFigure& figure = scene.figures[tower.kind];
    const ActorMemory& memory = scene.memories[tower.id];
    const Vec2 latest = sim::aimOf(scene.state, tower);
    const Vec2 aim = sim::unitOr(memory.smoothed(latest, scene.state.tick, scene.lag), latest);
    const float motion = scene.view.reducedMotion ? 0 : 1;
    const float recoil = motion * fading(scene.now, memory.firedAt, 0.2F);
    const float hurt = motion * fading(scene.now, memory.hurtAt, 0.22F);
    const float rising = motion * fading(scene.view.seconds, memory.raisedAt, 0.4F);
    const float spring = 0.3F * rising * rising * swing(1.25 - 1.5 * (1 - rising));
    const bool stunned = tower.working() && sim::isStunned(scene.state, tower);
    const Colour resting = stunned ? rgb(0xb4d8ff) : palette::white;
    const Point fit = fitOf(scene.state, figure, tower.at);
    SpriteTransform transform{.tint = tower.working() ? mix(resting, rgb(0xffa890), hurt) : rgb(0xa8a2b8),
                              .stretch = {fit.x * (1 + 0.5F * spring), fit.y * (1 - spring - 0.025F * recoil)}};
    feet.x += 0.035F * unit * hurt * swing(3 * hurt);
    const auto drawPart = [&] {
        if (turret) {
            figure.drawTurret(scene.painter, feet, unit, transform, aim, recoil);
        } else {
            figure.drawBody(scene.painter, feet, unit, transform, scene.now * motion);
        }
    };
    drawPart();
    if (const float light = std::max(rising * 0.7F, tower.id == scene.view.hovered.tower ? 0.2F : 0); light > 0) {
        transform.tint = palette::white.faded(light);
        transform.glow = true;
        drawPart();
    }
    if (turret) {
        if (stunned) {
            scene.stamp("fx/stun", feet - Point{0, 0.28F * unit}, 1.15F);
        }
    } else if (!tower.working()) {
        scene.stamp("prop/rubble", feet + Point{-0.2F, 0.2F} * unit, 0.75F);
    } else if (sim::cacheOf(scene.state, tower).support.cover) {
        scene.stamp("fx/smoke", feet + Point{0, 0.12F * unit}, 1.15F,
                    {.tint = palette::white.faded(0.6F), .stretch = {1, 0.45F}});
    }
}

void labelTower(ActorPass& pass, const sim::Tower& tower, Point feet) {
    const Scene& scene = pass.scene;
    const float unit = scene.unit();
    const sim::TowerKind& kind = scene.state.rules()[tower.kind];
    const Point bar = feet + Point{0, 0.33F * unit};
    if (scene.veilAt(feet) < 1 && tower.id != scene.view.hovered.tower && tower.id != scene.view.selected.tower) {
        return; // It would seem to be the boss's.
    }
    const bool near = scene.camera.tileSize() >= 16;
    if (near && tower.health < kind.health / 2) {
        drawPlume(scene, feet + Point{0, (scene.figures[tower.kind].bounds.y + 0.3F) * unit},
                  static_cast<std::uint32_t>(tower.id), tower.working() ? 2 : 4,
                  tower.working() ? palette::stone.base : rgb(0x4a4458));
    }
    if (near) {
        drawFallen(scene, tower, feet);
    }
    if (!tower.working()) {
        if (near) {
            pass.drawClock(feet + Point{0.27F, 0.12F} * unit, tower.recoversAt, kind.downtime);
        }
        return;
    }
    if (tower.health < kind.health) {
        pass.drawGauge(feet + Point{0.39F, 0.02F} * unit, tower.health / kind.health);
    }
    pass.conditions.clear();
    listConditions(scene.state, tower, pass.conditions);
    pass.drawBadges(bar + Point{0.4F, 0.09F} * unit, 0.62F * unit, 1);
}

} // namespace waymark::ui
