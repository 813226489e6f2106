#include "sim/crowd/nearby.hpp"

namespace waymark::sim {
namespace {

/// entryAt(place) gives each of so many entries.
void fill(Grid& grid, const Map& map, std::size_t count, auto&& entryAt) {
    constexpr std::size_t fewestForGrid = 64;
    constexpr int mostCells = 1000;
    if (count < fewestForGrid) {
        grid.columns = 0;
        grid.entries.clear();
        return;
    }
    grid.columns = gridCell(map.width, mostCells) + 1;
    grid.rows = gridCell(map.height, mostCells) + 1;
    // A counting sort: each cell's end is counted first, and moves back to its start as the cell fills.
    grid.starts.assign(static_cast<std::size_t>(grid.columns) * grid.rows + 1, 0);
    grid.cells.resize(count);
    for (std::size_t place = 0; place < count; ++place) {
        const Vec2 position = entryAt(place).position;
        grid.cells[place] = gridCell(position.y, grid.rows) * grid.columns + gridCell(position.x, grid.columns);
    }
    for (const std::uint32_t cell : grid.cells) {
        ++grid.starts[cell];
    }
    for (std::size_t cell = 1; cell < grid.starts.size(); ++cell) {
        grid.starts[cell] += grid.starts[cell - 1];
    }
    grid.entries.resize(count);
    for (std::size_t place = 0; place < count; ++place) {
        grid.entries[--grid.starts[grid.cells[place]]] = entryAt(place);
    }
}

} // namespace

void fillGrid(State& state) {
    // Beyond these, the longer searches cost more than the sort.
    constexpr double mostDrift = 0.5;
    constexpr std::size_t mostLeftOut = 64;
    Index& index = state.index;
    if (index.grid.drift <= mostDrift && index.loose.size() <= index.grid.entries.size() + mostLeftOut) {
        return;
    }
    index.grid.drift = 0;
    index.fastestPace = 0;
    for (const Slot slot : index.loose) {
        index.fastestPace = std::max(index.fastestPace, state.monsters.pace[slot]);
    }
    fill(index.grid, state.level->map, index.loose.size(),
         [&](std::size_t place) { return Grid::Entry{index.pose[index.loose[place]].position, index.loose[place]}; });
}

void spoilGrid(State& state) {
    state.index.grid.columns = 0;
    state.index.grid.entries.clear();
    state.index.grid.drift = std::numeric_limits<double>::infinity();
}

void fillUnitGrid(State& state) {
    fill(state.index.unitGrid, state.level->map, state.units.size(),
         [&](std::size_t place) { return Grid::Entry{state.units[place].position, static_cast<Slot>(place)}; });
}

void clearUnitGrid(State& state) {
    state.index.unitGrid.columns = 0;
    state.index.unitGrid.entries.clear();
}

const std::vector<Slot>& monstersNear(State& state, Vec2 centre, double radius, Hurts hurts) {
    std::vector<Slot>& found = state.index.near;
    found.clear();
    forEachMonsterNear(state, centre, radius, hurts, [&](Slot slot) { found.push_back(slot); });
    // A very fast walker may turn up at the edge of two stretches.
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

} // namespace waymark::sim
