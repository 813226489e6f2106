#include "ui/field/effects/shots.hpp"

#include "sim/combat/shots.hpp"
#include "ui/field/noise.hpp"

#include <array>

namespace waymark::ui {
namespace {

constexpr std::size_t shotLimit = 400;

/// `behind(n)` is where the shot was n steps ago.
void drawShot(const Scene& scene, const ShotFigure& shot, Point heading, auto&& behind) {
    const ShotLook& look = *shot.look;
    constexpr int steps = 4;
    const Point at = behind(0);
    if (!scene.shows(at)) {
        return;
    }
    for (int step = 0; step < steps; ++step) {
        const float near = 1 - static_cast<float>(step) / steps;
        const float far = near - 1.0F / steps;
        if (look.smokes) {
            scene.stamp("fx/puff", behind(step + 1), 0.62F - 0.3F * near,
                        {.tint = rgb(0xe8e4ec).faded(0.7F * near), .mirrored = step % 2 == 0});
        } else {
            const float width = look.trail * scene.unit();
            scene.painter.streak(behind(step), behind(step + 1), width * near, width * far,
                                 look.colour.faded(0.75F * near), look.colour.faded(0.75F * far));
        }
    }
    if (look.glows) {
        scene.glow(at, 0.7F, look.colour.faded(0.5F));
    }
    scene.painter.sprite(*shot.frames.after(3 * scene.now), at, scene.unit() * shot.scale,
                         {.degrees = degreesAlong(heading)});
}

void drawSpell(const Scene& scene, const sim::Shot& shot, float share) {
    const sim::Spell& spell = scene.state.rules()[shot.spell];
    const Point at = scene.camera.toPixel(shot.goal);
    const float radius = static_cast<float>(spell.radius) * scene.camera.tileSize();
    const SpellLook& look = *scene.figures[shot.spell].look;
    const Colour colour = filtered(look.colour, rgb(spell.tint));
    scene.painter.halo(at, 0, radius * share, colour.faded(0), colour.faded(0.4F));
    scene.painter.ring(at, radius, 0.11F * scene.unit(), palette::ink.faded(0.7F));
    scene.painter.ring(at, radius, 0.05F * scene.unit(), colour);
    if (look.falls.empty()) {
        return;
    }
    const Point sky = Point{-3.2F, -7} * scene.unit();
    const Point rock = at + sky * (1 - share);
    for (int puff = 6; puff > 0; --puff) {
        const float back = static_cast<float>(puff) / 6;
        scene.stamp("fx/puff", rock + sky * (0.1F + 0.3F * back), 1.9F - back,
                    {.tint = mix(look.colour, palette::stone.shade, back).faded(0.9F - 0.7F * back)});
    }
    scene.glow(rock, 2.6F, colour.faded(0.7F));
    scene.stamp(look.falls, rock, 1.8F, {.tint = rgb(spell.tint), .degrees = degreesAlong(sky * -1)});
}

void drawTowerShot(const Scene& scene, const sim::Shot& shot, float share) {
    const sim::State& state = scene.state;
    const sim::TowerKind& kind = state.rules()[shot.kind];
    const TowerFigure& figure = scene.figures[shot.kind];
    const sim::Slot target = sim::slotOf(state, shot.target);
    if (!kind.homing) {
        const Point muzzle = scene.muzzleOf(shot.kind, shot.position, sim::unitOr(shot.goal - shot.position, {1, 0}));
        drawFlight(scene,
                   {figure.shot, scene.feetAt(shot.position) + muzzle,
                    target == sim::noSlot ? scene.camera.toPixel(shot.goal) : scene.bodyOf(target)},
                   share);
        return;
    }
    // It leaves at the turret's height, and comes to its target's.
    const auto age = static_cast<float>(scene.now - sim::toSeconds(shot.firedAt));
    const float launch = -figure.muzzle({}).y;
    const float goal = target == sim::noSlot ? launch : scene.figures[state.monsters.kind[target]].middle;
    const Vec2 stray = target == sim::noSlot ? Vec2{} : scene.figures[state.monsters.kind[target]].stray(shot.target);
    const Vec2 heading = sim::unitOr(shot.velocity, sim::unitOr(shot.goal - shot.position, {1, 0}));
    drawShot(scene, figure.shot, {static_cast<float>(heading.x), static_cast<float>(heading.y)}, [&](int step) {
        const float back = std::clamp(0.035F * static_cast<float>(step), 0.0F, std::max(age / 2, 0.0F));
        const float flown = eased(ramp(age - back, 0, 0.4F));
        const float height = std::lerp(launch, goal, flown);
        return scene.feetAt(shot.position + stray * flown - shot.velocity * (back + scene.lag / sim::ticksPerSecond)) -
               Point{0, height * scene.unit()};
    });
}

} // namespace

void drawFlight(const Scene& scene, const Flight& flight, float share) {
    const Point way = flight.to - flight.from;
    const float length = std::max(std::hypot(way.x, way.y), 1.0F);
    const float rise = 4 * flight.shot.look->arc * length;
    drawShot(scene, flight.shot, way - Point{0, rise * (1 - 2 * share)}, [&](int step) {
        const float then = std::max(share - static_cast<float>(step) * 0.2F * scene.unit() / (length + rise / 2), 0.0F);
        return flight.from + way * then - Point{0, rise * then * (1 - then)};
    });
}

void drawLightning(const Scene& scene, Point from, Point to, std::int64_t seed, float opacity, Colour colour) {
    std::array<Point, 9> points;
    const Point way = to - from;
    const Point aside = pointAt(degreesAlong(way) + 90, 0.17F * scene.unit());
    RandomSequence random(seed, scene.view.reducedMotion ? 0 : static_cast<std::int64_t>(scene.now * 20));
    for (std::size_t index = 0; index < points.size(); ++index) {
        const float along = static_cast<float>(index) / (points.size() - 1);
        const float swing =
            index % (points.size() - 1) == 0 ? 0 : random.roll(0.1F, 1) * (index % 2 == 0 ? 1.0F : -1.0F);
        points[index] = from + way * along + aside * swing;
    }
    scene.painter.polyline(points, 0.15F * scene.unit(), filtered(colour, colour).faded(0.55F * opacity));
    scene.painter.polyline(points, 0.055F * scene.unit(), rgb(0xeaf8ff).faded(opacity));
    scene.glow(to, 1.1F, colour.faded(0.7F * opacity));
}

void drawShots(const Scene& scene) {
    std::size_t drawn = 0;
    for (sim::Shot shot : scene.state.inFlight) {
        shot.goal = sim::goalOf(scene.state, shot);
        const auto flown = static_cast<float>(static_cast<double>(scene.state.tick - shot.firedAt) - scene.lag);
        const float share = ramp(flown, 0, static_cast<float>(std::max<sim::Tick>(shot.landsAt - shot.firedAt, 1)));
        if (shot.source == sim::Source::Spell) {
            drawSpell(scene, shot, share);
        } else if (shot.source == sim::Source::Tower && drawn < shotLimit &&
                   scene.shows(scene.camera.toPixel(shot.goal))) {
            ++drawn;
            drawTowerShot(scene, shot, share);
        }
    }
}

} // namespace waymark::ui
