#include "sim/model/state.hpp"

#include "sim/combat/aiming.hpp"
#include "sim/combat/shots.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/crowd/flock.hpp"
#include "sim/field/field.hpp"
#include "sim/terms/terms.hpp"
#include "sim/units/garrisons.hpp"
#include "sim/units/units.hpp"

#include <algorithm>
#include <utility>

namespace waymark::sim {

State newGame(std::shared_ptr<const Level> level, const Setup& setup) {
    State state;
    state.level = levelFor(std::move(level), setup);
    state.setup = setup;
    state.gold = state.level->gold;
    state.lives = state.level->lives;
    if (!setup.sandbox) {
        state.schedule.nextAt = toTicks(state.level->waves.front().delay);
    }
    state.spellReadyAt.resize(state.rules().spells.size());
    if (const auto& post = state.level->hero) {
        state.units.push_back({.position = centreOf(post->at),
                               .health = post->health,
                               .post = post->leash > 0 ? std::optional(post->at) : std::nullopt});
    }
    for (const Placed& placed : state.level->placed) {
        state.towers.push_back(newTower(state, placed.tower, placed.at, directionAt(placed.aim)));
    }
    reindex(state);
    for (Unit& unit : state.units) {
        makeWay(state, unit);
    }
    for (const Tower& tower : state.towers) {
        muster(state, tower);
    }
    return state;
}

void tidy(State& state) {
    if (!state.index.untidy) {
        return;
    }
    for (const std::uint32_t place : state.index.spots) {
        if (state.index.lockedOn[place] != noSlot) {
            recallAim(state, place, state.tick);
        }
    }
    for (Shot& shot : state.inFlight) {
        shot.goal = goalOf(state, shot);
    }
    for (const Steerer& steerer : state.index.steering) {
        leaveFlock(state, steerer.slot);
    }
    state.index.untidy = false;
}

void reindex(State& state) {
    state.index = {};
    state.index.fastestUnit = state.level->hero ? state.level->hero->speed : 0;
    for (const UnitKind& kind : state.rules().units) {
        state.index.fastestUnit = std::max(state.index.fastestUnit, kind.speed);
    }
    reindexField(state);
    reindexTowers(state);
    reindexMonsters(state); // After the towers, which decide who is unseen.
}

} // namespace waymark::sim
