#include "ui/field/reach_guides.hpp"

#include "sim/combat/threat.hpp"
#include "sim/crowd/waves.hpp"
#include "sim/field/field.hpp"
#include "ui/kit/layout.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace waymark::ui {
namespace {

/// So many pairs of a kind and a path, groups of a wave, and waves are looked at. A level may have millions.
constexpr std::size_t shooterLimit = 64;

using Shooters = std::set<std::pair<sim::MonsterKindId, sim::PathId>>;

Shooters shootersOf(const sim::State& state) {
    Shooters shooters;
    const auto add = [&](sim::MonsterKindId kind, sim::PathId path) {
        if (state.rules()[kind].weapon && shooters.size() < shooterLimit) {
            shooters.emplace(kind, path);
        }
    };
    const auto addWave = [&](std::int64_t number) {
        const sim::Wave* wave = sim::waveAt(state, number);
        for (std::size_t index = 0; wave != nullptr && index < std::min(wave->groups.size(), shooterLimit); ++index) {
            const sim::Group& group = wave->groups[index];
            for (const sim::PathId path : std::span(group.paths).first(std::min(group.paths.size(), shooterLimit))) {
                add(group.monster, path);
            }
        }
    };
    if (state.index.longestWeapon > 0) {
        sim::forEachMonster(state, [&](sim::Slot slot) { add(state.monsters.kind[slot], state.monsters.path[slot]); });
    }
    if (sim::isSpawning(state)) {
        addWave(state.schedule.started - 1);
    }
    addWave(state.schedule.started);
    for (std::int64_t later = 1; shooters.empty() && std::cmp_less(later, shooterLimit); ++later) {
        addWave(state.schedule.started + later);
    }
    return shooters;
}

bool reachesFrom(const Scene& scene, const sim::MonsterKind& kind, sim::PathId id, Vec2 place) {
    const std::size_t index = sim::indexOf(id);
    const sim::Path& path =
        index < scene.view.reroute.size() ? scene.view.reroute[index] : sim::presentPath(scene.state, id);
    std::vector<sim::Stretch> stretches;
    path.stretchesNear(place, kind.weapon->range, stretches);
    int stepsLeft = 400;
    for (const sim::Stretch& stretch : stretches) {
        for (int step = 0; stretch.from + 0.1 * step <= stretch.to && --stepsLeft > 0; ++step) {
            const Vec2 from = path.poseAt(std::max(0.0, stretch.from + 0.1 * step)).position;
            if (sim::sees(scene.state.level->map, from, kind.weapon->range, place, kind.flying)) {
                return true;
            }
        }
    }
    return false;
}

/// The point of a ring for its label: on the map, off the road and its odds, and as near the top or the bottom as that
/// allows. `side` is 1 for the right half, and -1 for the left.
Vec2 labelPlaceOn(const sim::Map& map, Vec2 centre, double range, double side) {
    const auto at = [&](double degrees) {
        return centre + Vec2{side * directionAt(degrees).x, directionAt(degrees).y} * range;
    };
    const auto isFree = [&](Vec2 point) {
        return std::ranges::all_of(std::array<Vec2, 3>{{{0, 0}, {-0.7, -0.5}, {0.7, -0.5}}}, [&](Vec2 offset) {
            return map.contains(tileOf(point + offset)) && !sim::isRoad(map.at(tileOf(point + offset)));
        });
    };
    for (const double degrees : {-65, 65, -50, 50, -35, 35, -18, 18, 0}) {
        if (isFree(at(degrees))) {
            return at(degrees);
        }
    }
    return at(2 * centre.y > map.height ? -65 : 65);
}

void drawReachRing(Scene& scene, Vec2 place, sim::MonsterKindId id, bool reaches, double side) {
    const sim::MonsterKind& kind = scene.state.rules()[id];
    Painter& painter = scene.painter;
    const Point centre = scene.camera.toPixel(place);
    const float radius = static_cast<float>(kind.weapon->range) * scene.camera.tileSize();
    const Colour colour = reaches ? withinReachColour : palette::stone.light;
    const float sweep = reaches ? 7.5F : 2.5F;
    for (int dash = 0; dash < 36; ++dash) {
        const float from = 10 * static_cast<float>(dash);
        painter.arc(centre, radius, scene.stroke() + 2, from, sweep, palette::ink.faded(0.55F));
        painter.arc(centre, radius, scene.stroke(), from, sweep, colour);
    }
    const Point at = scene.camera.toPixel(labelPlaceOn(scene.state.level->map, place, kind.weapon->range, side));
    const float size = 1.1F * scene.wordSize();
    painter.disc(at, size + scene.stroke(), colour);
    painter.disc(at, size, palette::ink);
    painter.fitted(*scene.figures[id].frames[0], around(at, 1.7F * size, 1.7F * size), scene.figures[id].tint);
    scene.words.push_back({reaches ? tr("{} reaches", tr(kind.title)) : tr("{} falls short", tr(kind.title)),
                           at + Point{0, -1.6F} * size, reaches ? rgb(0xffb0a0) : palette::white});
}

} // namespace

void drawMonstersReach(Scene& scene, Tile tile) {
    const Shooters shooters = shootersOf(scene.state);
    if (shooters.empty()) {
        return;
    }
    const sim::Rules& rules = scene.state.rules();
    const auto rangeOf = [&](const Shooters::value_type& shooter) { return rules[shooter.first].weapon->range; };
    const auto ring = [&](sim::MonsterKindId kind, double side) {
        const bool reaches = std::ranges::any_of(shooters, [&](const Shooters::value_type& shooter) {
            return shooter.first == kind && reachesFrom(scene, rules[kind], shooter.second, centreOf(tile));
        });
        drawReachRing(scene, centreOf(tile), kind, reaches, side);
    };
    const auto [shortest, longest] = std::ranges::minmax(shooters, {}, rangeOf);
    ring(longest.first, 1);
    if (rangeOf(shortest) < rangeOf(longest)) {
        ring(shortest.first, -1);
    }
}

} // namespace waymark::ui
