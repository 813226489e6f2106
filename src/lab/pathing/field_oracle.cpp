#include "lab/pathing/field_oracle.hpp"

#include <algorithm>
#include <array>
#include <queue>

namespace waymark::lab {
namespace {

constexpr std::array<Tile, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

} // namespace

FieldOracle::FieldOracle(const sim::Level& level) : map_(level.map), checkpoints_(level.checkpoints) {
    for (const sim::Terrain terrain : map_.tiles) {
        solid_.push_back(terrain == sim::Terrain::Rock || terrain == sim::Terrain::Water ||
                         terrain == sim::Terrain::Tree);
    }
    for (const sim::Placed& placed : level.placed) {
        solid_[map_.indexOf(placed.at)] = true;
    }
    search();
}

void FieldOracle::setSolid(Tile tile, bool solid) {
    solid_[map_.indexOf(tile)] = solid;
    search();
}

void FieldOracle::search() {
    toGoal_.assign(checkpoints_.size() + 1, std::vector(solid_.size(), -1));
    for (std::size_t goal = 0; goal < toGoal_.size(); ++goal) {
        std::vector<int>& steps = toGoal_[goal];
        std::queue<Tile> open;
        const auto reach = [&](Tile tile, int count) {
            if (!isSolid(tile) && steps[map_.indexOf(tile)] < 0) {
                steps[map_.indexOf(tile)] = count;
                open.push(tile);
            }
        };
        for (std::size_t index = 0; index < steps.size(); ++index) {
            if (goal < checkpoints_.size() ? index == map_.indexOf(checkpoints_[goal])
                                           : map_.tiles[index] == sim::Terrain::Exit) {
                reach(map_.tileAt(index), 0);
            }
        }
        for (; !open.empty(); open.pop()) {
            const Tile tile = open.front();
            for (const Tile side : sides) {
                reach({tile.x + side.x, tile.y + side.y}, steps[map_.indexOf(tile)] + 1);
            }
        }
    }
}

std::size_t FieldOracle::passedOn(Tile tile, std::size_t passed) const {
    while (passed < checkpoints_.size() && checkpoints_[passed] == tile) {
        ++passed;
    }
    return passed;
}

std::optional<int> FieldOracle::stepsFrom(Tile tile, std::size_t passed) const {
    int total = 0;
    for (std::size_t goal = passed; goal < toGoal_.size(); ++goal) {
        const Tile from = goal == passed ? tile : checkpoints_[goal - 1];
        if (isSolid(from) || toGoal_[goal][map_.indexOf(from)] < 0) {
            return std::nullopt;
        }
        total += toGoal_[goal][map_.indexOf(from)];
    }
    return total;
}

bool FieldOracle::everySpawnHasAWay() const {
    for (std::size_t index = 0; index < solid_.size(); ++index) {
        if (map_.tiles[index] == sim::Terrain::Spawn && !stepsFrom(map_.tileAt(index), 0)) {
            return false;
        }
    }
    return true;
}

Tile FieldOracle::stepFrom(Tile tile, std::size_t passed, Tile last) const {
    const auto isNearer = [&](Tile side) {
        return stepsFrom({tile.x + side.x, tile.y + side.y}, passed) == stepsFrom(tile, passed).value_or(0) - 1;
    };
    const auto* const first = std::ranges::find_if(sides, isNearer);
    return isNearer(last) || first == sides.end() ? last : *first;
}

} // namespace waymark::lab
