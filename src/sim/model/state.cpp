#include "sim/model/state.hpp"

#include "sim/combat/towers.hpp"
#include "sim/crowd/crowd.hpp"

#include <utility>

namespace waymark::sim {

State newGame(std::shared_ptr<const Level> level, Setup setup) {
    State state;
    state.level = std::move(level);
    state.setup = setup;
    state.gold = state.level->gold;
    state.lives = state.level->lives;
    state.schedule.nextAt = toTicks(state.level->waves.front().delay);
    state.spellReadyAt.resize(state.rules().spells.size());
    if (const auto& post = state.level->hero) {
        state.units.push_back({.position = centreOf(post->at), .health = post->health});
    }
    for (const Placed& placed : state.level->placed) {
        state.towers.push_back(newTower(state, placed.tower, placed.at, directionAt(placed.aim)));
    }
    reindex(state);
    return state;
}

void reindex(State& state) {
    state.index = {};
    reindexMonsters(state);
    reindexTowers(state);
}

} // namespace waymark::sim
