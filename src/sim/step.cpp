#include "sim/step.hpp"

#include "sim/combat/damage.hpp"
#include "sim/combat/firing.hpp"
#include "sim/crowd/motion.hpp"
#include "sim/crowd/nearby.hpp"
#include "sim/crowd/waves.hpp"
#include "sim/units/hero.hpp"

#include <algorithm>

namespace waymark::sim {
namespace {

/// Waiting until a fifth of the slots are empty spreads the cost of compacting to a constant for each monster.
bool worthCompacting(const State& state) {
    constexpr std::size_t fewestEmpty = 32;
    return state.monsters.id.size() > monsterCount(state) * 5 / 4 + fewestEmpty;
}

void settleDeaths(State& state, Events& events) {
    std::vector<Slot>& dying = state.index.dying;
    std::sort(dying.begin(), dying.end());
    for (const Slot slot : dying) {
        const MonsterKind& kind = kindOf(state, slot);
        state.gold += kind.bounty;
        ++state.kills;
        events.push_back(eventAbout(state, EventType::Kill, slot, static_cast<double>(kind.bounty)));
        int born = 0;
        for (const Effect& effect : kind.effects) {
            const auto* split = std::get_if<Split>(&effect);
            for (int k = 0; split != nullptr && k < split->count; ++k) {
                events.push_back(eventAbout(state, EventType::Spawn, spawnYoung(state, split->into, slot, born++)));
            }
        }
        removeMonster(state, slot);
    }
    dying.clear();
}

void settleLeaks(State& state, Events& events) {
    std::vector<Slot>& leaking = state.index.leaking;
    std::sort(leaking.begin(), leaking.end());
    for (const Slot slot : leaking) {
        if (isAlive(state, slot)) {
            const int cost = kindOf(state, slot).lives;
            state.lives = std::max(state.lives - cost, 0);
            ++state.leaks;
            events.push_back(eventAbout(state, EventType::Leak, slot, cost));
            removeMonster(state, slot);
        }
    }
    leaking.clear();
}

void settleOutcome(State& state) {
    if (state.lives == 0) {
        state.outcome = Outcome::Lost;
    } else if (monsterCount(state) == 0) {
        noteClearMap(state);
        if (!isSpawning(state) && nextWave(state) == nullptr) {
            state.outcome = Outcome::Won;
        }
    }
}

} // namespace

void step(State& state, Events& events) {
    if (state.outcome != Outcome::Running) {
        return;
    }
    if (worthCompacting(state)) {
        compact(state);
    }
    ++state.tick;
    moveMonsters(state);
    spawnDue(state, events);
    fillGrid(state);
    if (heroOf(state)) {
        moveHero(state, events);
    }
    trackShots(state);
    monstersFire(state, events);
    towersFire(state, events);
    if (heroOf(state)) {
        heroFights(state, events);
    }
    landDamage(state, events);
    settleDeaths(state, events);
    settleLeaks(state, events);
    settleOutcome(state);
}

} // namespace waymark::sim
