#include "lab/advice/prospects.hpp"

#include "lab/effort.hpp"
#include "lab/solver/coverage.hpp"
#include "lab/whereabouts.hpp"
#include "platform/task.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/waves.hpp"
#include "sim/field/field.hpp"
#include "sim/model/mix.hpp"
#include "sim/step.hpp"

#include <algorithm>
#include <iterator>

namespace waymark::lab {
namespace {

void addGroup(const sim::Group& group, Foes& foes) {
    for (const sim::PathId path : group.paths) {
        foes.emplace(group.monster, path);
    }
}

/// With their young, who may walk where their parents flew.
Foes withYoung(const sim::Rules& rules, Foes foes) {
    std::vector unseen(foes.begin(), foes.end());
    while (!unseen.empty()) {
        const std::pair<sim::MonsterKindId, sim::PathId> parent = unseen.back();
        unseen.pop_back();
        sim::forEachEffect(rules[parent.first].effects, [&](const sim::Breeds auto& ability) {
            if (foes.emplace(ability.offspring().kind, parent.second).second) {
                unseen.emplace_back(ability.offspring().kind, parent.second);
            }
        });
    }
    return foes;
}

bool strikesAny(const sim::State& state, const sim::TowerKind& tower, Tile at, const Foes& foes) {
    return std::ranges::any_of(foes, [&](const auto& foe) {
        const sim::MonsterKind& monster = state.rules()[foe.first];
        // A maze may yet bring walkers past any tile.
        const bool rerouted = sim::isOpenField(state) && !monster.flying;
        return (sim::canHurt(tower.hurts, monster.flying) || damageRate(state.rules(), tower, monster) > 0) &&
               (rerouted || tilesCovered(*state.level, tower, at, (*state.level)[foe.second], monster.flying) > 0);
    });
}

} // namespace

Foes foesLeft(const sim::State& state) {
    Foes foes;
    sim::forEachMonster(state,
                        [&](sim::Slot slot) { foes.emplace(state.monsters.kind[slot], state.monsters.path[slot]); });
    const sim::Schedule& schedule = state.schedule;
    for (std::size_t place = 0; place < schedule.spawned.size(); ++place) {
        if (const sim::Group& group = sim::waveAt(state, schedule.started - 1)->groups[place];
            schedule.spawned[place] < group.count) {
            addGroup(group, foes);
        }
    }
    const std::int64_t end = schedule.started + std::ssize(state.level->waves);
    for (std::int64_t wave = schedule.started; wave < end && sim::waveAt(state, wave) != nullptr; ++wave) {
        for (const sim::Group& group : sim::waveAt(state, wave)->groups) {
            addGroup(group, foes);
        }
    }
    return withYoung(state.rules(), std::move(foes));
}

Foes foesAboutToLeak(const sim::State& state) {
    constexpr Effort mostEffort = 20'000;
    sim::State game = state;
    game.setup.seed = sim::mix(state.setup.seed, 1);
    sim::Tick until = state.tick + sim::toTicks(60);
    Foes foes;
    sim::Events events;
    for (Effort effort = 0; game.tick < until && game.outcome == sim::Outcome::Running && effort < mostEffort;
         effort += effortOfTick(game)) {
        platform::giveWay();
        events.clear();
        sim::step(game, events);
        for (const sim::Event& event : events) {
            if (event.type == sim::EventType::Leak && event.value > 0) {
                foes.emplace(event.monsterKind, game.monsters.path[lastSlotOf(game, event.monster)]);
                until = std::min(until, game.tick + sim::toTicks(5));
            }
        }
    }
    return foes;
}

bool helpsAgainst(const sim::State& state, sim::TowerKindId kind, Tile at, const Foes& foes) {
    const sim::TowerKind& tower = state.rules()[kind];
    bool helps = strikesAny(state, tower, at, foes);
    if (!helps && sim::supports(tower)) {
        sim::forEachTowerNear(state, centreOf(at), sim::rangeAt(*state.level, tower, at), [&](std::size_t place) {
            const sim::Tower& other = state.towers[place];
            helps = helps || strikesAny(state, state.rules()[other.kind], other.at, foes);
        });
    }
    return helps;
}

} // namespace waymark::lab
