#include "sim/field/flow.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

namespace waymark::sim {
namespace {

constexpr int solidCell = Flow::noWay + 1;

} // namespace

Flow::Flow(Map ground, std::vector<Tile> checkpoints)
    : ground_(std::move(ground)), checkpoints_(std::move(checkpoints)),
      cellsInARow_(static_cast<std::size_t>(ground_.width) + 1),
      cellsInALeg_(cellsInARow_ * (static_cast<std::size_t>(ground_.height) + 2)),
      steps_(cellsInALeg_ * (checkpoints_.size() + 1), solidCell) {

    for (int y = 0; y < ground_.height; ++y) {
        const std::span row(&ground_.tiles[ground_.indexOf({0, y})], static_cast<std::size_t>(ground_.width));
        std::ranges::transform(row, &steps_[cellOf({0, y}, 0)],
                               [](Terrain terrain) { return isObstacle(terrain) ? solidCell : noWay; });
    }
    const auto& tiles = ground_.tiles;
    for (auto exit = tiles.begin(); (exit = std::find(exit, tiles.end(), Terrain::Exit)) != tiles.end(); ++exit) {
        exits_.push_back(ground_.tileAt(static_cast<std::size_t>(exit - tiles.begin())));
    }
    const auto lastLeg = static_cast<int>(checkpoints_.size());
    for (int leg = 1; leg <= lastLeg; ++leg) {
        std::copy_n(steps_.begin(), cellsInALeg_, &steps_[cellOf({0, -1}, leg)]);
    }
    search(exits_, lastLeg, 0);
    for (int leg = lastLeg - 1; leg >= 0; --leg) {
        if (const int beyond = stepsFrom(checkpoints_[leg], leg + 1); beyond != noWay) {
            search({&checkpoints_[leg], 1}, leg, beyond);
        }
    }
}

void Flow::search(std::span<const Tile> goals, int leg, int stepsBeyond) {
    const auto row = static_cast<std::ptrdiff_t>(cellsInARow_);
    std::vector<int*> queue(ground_.tiles.size());
    auto end = queue.begin();
    for (const Tile goal : goals) {
        *end = &steps_[cellOf(goal, leg)];
        **end++ = stepsBeyond;
    }
    for (auto head = queue.begin(); head != end; ++head) {
        int* const cell = *head;
        const int steps = *cell + 1;
        const auto reach = [&](int* next) {
            if (*next == noWay) {
                *next = steps;
                *end++ = next;
            }
        };
        reach(cell + 1);
        reach(cell - 1);
        reach(cell + row);
        reach(cell - row);
    }
}

Map withRock(Map map, std::span<const Tile> solid) {
    for (const Tile tile : solid) {
        map.tiles[map.indexOf(tile)] = Terrain::Rock;
    }
    return map;
}

bool hasBypass(const Map& ground, Tile tile) {
    // Going round the tile, each open side that does not join the next by their corner ends an arc.
    int arcs = 0;
    for (std::size_t side = 0; side < allHeadings.size(); ++side) {
        const Heading next = allHeadings[(side + 1) % allHeadings.size()];
        const Tile beside = stepFrom(tile, allHeadings[side]);
        arcs += ground.isOpen(beside) && !(ground.isOpen(stepFrom(beside, next)) && ground.isOpen(stepFrom(tile, next)))
                    ? 1
                    : 0;
    }
    return arcs <= 1;
}

Footing Flow::after(const Footing& at) const {
    const auto row = static_cast<std::ptrdiff_t>(cellsInARow_);
    const std::array<std::ptrdiff_t, 4> offsets{1, row, -1, -row};
    const int* const cell = &steps_[cellOf(at.tile, at.leg)];
    const auto isNearer = [&](Heading heading) { return cell[offsets[static_cast<std::size_t>(heading)]] < *cell; };
    const Heading heading = isNearer(at.heading) ? at.heading : *std::ranges::find_if(allHeadings, isNearer);
    return footingOn(stepFrom(at.tile, heading), heading, at.leg);
}

std::vector<Vec2> Flow::routeFrom(Footing at) const {
    std::vector tokens{centreOf(at.tile)};
    while (stepsFrom(at) > 0) {
        const Footing next = after(at);
        if (tokens.size() > 1 && next.heading == at.heading && !isOnCheckpoint(at)) {
            tokens.pop_back();
        }
        tokens.push_back(centreOf(next.tile));
        at = next;
    }
    return tokens;
}

std::vector<Vec2> Flow::flightFrom(Tile tile) const {
    std::vector tokens{centreOf(tile)};
    std::ranges::transform(checkpoints_, std::back_inserter(tokens), centreOf);
    const Vec2 last = tokens.back();
    tokens.push_back(centreOf(
        std::ranges::min(exits_, {}, [&](Tile exit) { return dot(centreOf(exit) - last, centreOf(exit) - last); })));
    return tokens;
}

} // namespace waymark::sim
