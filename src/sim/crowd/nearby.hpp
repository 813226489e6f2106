// Finding the monsters and units near a point without visiting the rest.
#pragma once

#include "sim/crowd/crowd.hpp"

#include <algorithm>

namespace waymark::sim {

/// Fewer units are quicker to read through than to sort.
inline constexpr std::size_t fewestForGrid = 64;

/// Sorts the units, whenever they have moved. `clearUnitGrid` ends the tick, since commands add and remove them.
void fillUnitGrid(State& state);
void clearUnitGrid(State& state);

inline int gridCell(const Grid& grid, double coordinate, int cells) {
    return static_cast<int>(std::clamp(coordinate * grid.cellsPerTile, 0.0, cells - 1.0));
}

/// Calls visit(place in state.units) for each unit within a radius, standing or not, in no set order.
void forEachUnitNear(const State& state, Vec2 centre, double radius, auto&& visit) {
    const Grid& grid = state.index.unitGrid;
    if (grid.columns > 0) {
        const double reach = radius + 2 * slack;
        const int left = gridCell(grid, centre.x - reach, grid.columns);
        const int right = gridCell(grid, centre.x + reach, grid.columns);
        const int bottom = gridCell(grid, centre.y + reach, grid.rows);
        for (int row = gridCell(grid, centre.y - reach, grid.rows); row <= bottom; ++row) {
            const std::uint32_t end = grid.starts[row * grid.columns + right + 1];
            for (std::uint32_t entry = grid.starts[row * grid.columns + left]; entry < end; ++entry) {
                if (within(centre, grid.entries[entry].position, radius)) {
                    visit(grid.entries[entry].place);
                }
            }
        }
    }
    for (std::size_t place = grid.entries.size(); place < state.units.size(); ++place) {
        if (within(centre, state.units[place].position, radius)) {
            visit(static_cast<std::uint32_t>(place));
        }
    }
}

/// The nearest standing unit within a radius that will do, and of equals the first; or null.
const Unit* nearestUnit(const State& state, Vec2 centre, double radius, auto&& willDo) {
    const Unit* nearest = nullptr;
    double least = 0;
    forEachUnitNear(state, centre, radius, [&](std::uint32_t place) {
        const Unit& unit = state.units[place];
        const double square = dot(unit.position - centre, unit.position - centre);
        if (unit.standing() && (nearest == nullptr || square < least || (square == least && &unit < nearest)) &&
            willDo(unit)) {
            nearest = &unit;
            least = square;
        }
    });
    return nearest;
}

/// The traits of the blips that an attack may reach.
constexpr std::int32_t traitsOf(Hurts hurts) {
    static_assert(Whereabouts{Blip::walks} == Whereabouts::Ground && Whereabouts{Blip::flies} == Whereabouts::Air);
    return static_cast<std::int32_t>(reachOf(hurts));
}

/// Calls visit(slot) for each monster within a radius that can be hurt, in no set order. It must add and remove none.
void forEachMonsterNear(const State& state, Vec2 centre, double radius, Hurts hurts, auto&& visit) {
    state.index.radar.scan(state.tick, centre, radius, traitsOf(hurts), [&](const Blips& blips, const Echoes& echoes) {
        const Floats inner = single(radius) - echoes.blur;
        const Ints surely = (inner > 0) & (echoes.square < inner * inner);
        forEachOf(echoes.near, [&](int place) {
            const Slot slot = blips.place[place];
            if ((surely[place] != 0 || within(centre, positionOf(state, slot), radius)) &&
                canHurt(hurts, whereaboutsOf(state, slot))) {
                visit(slot);
            }
        });
    });
}

/// The monsters within a radius that can be hurt, oldest first. The list is good until the next call.
const std::vector<Slot>& monstersNear(State& state, Vec2 centre, double radius, Hurts hurts);

} // namespace waymark::sim
