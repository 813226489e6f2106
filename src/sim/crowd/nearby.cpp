#include "sim/crowd/nearby.hpp"

namespace waymark::sim {

void fillUnitGrid(State& state) {
    Grid& grid = state.index.unitGrid;
    const std::size_t count = state.units.size();
    constexpr int mostCells = 1000;
    // No more squares than units, or clearing them would be most of the work.
    grid.cellsPerTile =
        std::min(std::sqrt(static_cast<double>(count) / static_cast<double>(state.level->map.tiles.size())), 0.5);
    grid.columns = gridCell(grid, state.level->map.width, mostCells) + 1;
    grid.rows = gridCell(grid, state.level->map.height, mostCells) + 1;
    // A counting sort: each cell's end is counted first, and moves back to its start as the cell fills.
    grid.starts.assign(static_cast<std::size_t>(grid.columns) * grid.rows + 1, 0);
    grid.cells.resize(count);
    for (std::size_t place = 0; place < count; ++place) {
        const Vec2 position = state.units[place].position;
        grid.cells[place] =
            gridCell(grid, position.y, grid.rows) * grid.columns + gridCell(grid, position.x, grid.columns);
    }
    for (const std::uint32_t cell : grid.cells) {
        ++grid.starts[cell];
    }
    for (std::size_t cell = 1; cell < grid.starts.size(); ++cell) {
        grid.starts[cell] += grid.starts[cell - 1];
    }
    grid.entries.resize(count);
    for (std::size_t place = 0; place < count; ++place) {
        grid.entries[--grid.starts[grid.cells[place]]] = {state.units[place].position,
                                                          static_cast<std::uint32_t>(place)};
    }
}

void clearUnitGrid(State& state) {
    state.index.unitGrid.columns = 0;
    state.index.unitGrid.entries.clear();
}

[[gnu::noinline]] const std::vector<Slot>& monstersNear(State& state, Vec2 centre, double radius, Hurts hurts) {
    std::vector<Slot>& found = state.index.near;
    found.clear();
    forEachMonsterNear(state, centre, radius, hurts, [&](Slot slot) { found.push_back(slot); });
    std::sort(found.begin(), found.end());
    return found;
}

} // namespace waymark::sim
