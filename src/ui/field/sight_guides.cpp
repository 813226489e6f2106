#include "ui/field/sight_guides.hpp"

#include "sim/combat/cover.hpp"
#include "sim/combat/odds.hpp"
#include "sim/combat/threat.hpp"
#include "sim/field/field.hpp"
#include "ui/field/noise.hpp"
#include "ui/field/spots.hpp"
#include "ui/kit/layout.hpp"

#include <cmath>
#include <string>

namespace waymark::ui {
namespace {

constexpr std::size_t plateLimit = 1500;

Colour colourOfChance(double chance) {
    const auto share = static_cast<float>(chance);
    return share < 0.7F ? mix(palette::bad, palette::gold.base, ramp(share, 0.35F, 0.7F))
                        : mix(palette::gold.base, rgb(0x3fc45c), ramp(share, 0.7F, 0.95F));
}

/// Marks a place on a path with the chance to hit there, or crosses it out.
void drawOddsAt(Scene& scene, const Ghost& ghost, const sim::Path& path, double along, bool flying) {
    const sim::Level& level = *scene.state.level;
    const sim::TowerKind& kind = level.rules[ghost.kind];
    const Vec2 place = path.poseAt(along).position;
    const Point at = scene.camera.toPixel(place);
    const float tileSize = scene.camera.tileSize();
    if (!sim::sees(level.map, centreOf(ghost.at), sim::rangeAt(level, kind, ghost.at), place, flying)) {
        scene.stamp("icon/close", at, 0.6F, {palette::enemy.light});
        return;
    }
    sim::Odds odds = sim::restingOdds(level, kind, ghost.at, place, flying);
    odds.cover = sim::hasCover(scene.state, place, flying) ? level.rules.hit.cover : 1; // Fire and smoke change it.
    const double chance = odds.chance();
    const Rect plate = around(at, 0.96F * tileSize, std::max(0.56F * tileSize, std::min(16.0F, 0.8F * tileSize)));
    scene.painter.roundedRect(plate, plate.height / 2, palette::ink);
    const bool worded = tileSize >= 22;
    Rect fill = plate.inset(scene.stroke() * 0.7F);
    fill.width *= worded ? 1 : static_cast<float>(chance); // With no room for its figure, it is a bar.
    scene.painter.roundedRect(fill, std::min(fill.width, plate.height) / 2, colourOfChance(chance));
    if (worded) {
        // Rounded down, so that 100 means certain.
        const std::string percent = std::to_string(static_cast<int>(chance * 100 + 1e-9));
        scene.words.push_back({tileSize >= 46 ? percent + "%" : percent, at, palette::white});
    }
}

} // namespace

void drawBlindSpots(const Scene& scene, const sim::TowerKind& kind, Tile tile) {
    if (!sim::canHurt(kind.hurts, false)) {
        return;
    }
    const double range = sim::rangeAt(*scene.state.level, kind, tile);
    const Vec2 eye = centreOf(tile);
    const auto sees = [&](Vec2 way, double far) {
        return sim::sees(scene.state.level->map, eye, range, eye + way * far, false);
    };
    constexpr int rays = 360;
    for (int ray = 0; ray < rays; ++ray) {
        const Vec2 way = directionAt(ray + 0.5);
        double hidden = range * (1 - 1e-6);
        if (sees(way, hidden)) {
            continue;
        }
        for (double seen = 0; hidden - seen > 0.02;) {
            const double middle = (seen + hidden) / 2;
            (sees(way, middle) ? seen : hidden) = middle;
        }
        const auto corner = [&](int degrees, double far) {
            return scene.camera.toPixel(eye + directionAt(degrees) * far);
        };
        scene.painter.patch(corner(ray, hidden), corner(ray, range), corner(ray + 1, range), corner(ray + 1, hidden),
                            palette::ink.faded(0.42F));
        if (ray % 4 == 0) {
            scene.painter.line(corner(ray, hidden), corner(ray, range), 1.5F, palette::ink.faded(0.4F));
        }
    }
}

void drawOdds(Scene& scene, const Ghost& ghost) {
    const sim::Level& level = *scene.state.level;
    const sim::TowerKind& kind = level.rules[ghost.kind];
    const bool flying = kind.hurts == sim::Hurts::Air;
    const bool onAirPaths = flying && !level.paths.empty() && level.paths.back().air();
    // Paths that share a road are told of once. A tangle of them is not followed to its end.
    Spots done(0.65);
    std::size_t drawn = 0;
    std::size_t stepsLeft = 20 * plateLimit;
    for (std::size_t index = 0; index < level.paths.size(); ++index) {
        const sim::Path& path = index < scene.view.reroute.size()
                                    ? scene.view.reroute[index]
                                    : sim::presentPath(scene.state, sim::idAt<sim::PathId>(index));
        std::vector<sim::Stretch> stretches;
        if (path.air() == onAirPaths) {
            path.stretchesNear(centreOf(ghost.at), sim::rangeAt(level, kind, ghost.at), stretches);
        }
        for (const sim::Stretch& stretch : stretches) {
            for (auto step = static_cast<int>(std::ceil(stretch.from)); step <= stretch.to; ++step) {
                if (drawn == plateLimit || --stepsLeft == 0) {
                    return;
                }
                const Vec2 place = path.poseAt(step).position;
                if (sim::within(centreOf(ghost.at), place, sim::rangeAt(level, kind, ghost.at)) &&
                    !done.anyNear(place)) {
                    done.add(place);
                    ++drawn;
                    drawOddsAt(scene, ghost, path, step, flying);
                }
            }
        }
    }
}

} // namespace waymark::ui
