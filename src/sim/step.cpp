#include "sim/step.hpp"

#include "sim/abilities/stages.hpp"
#include "sim/combat/aiming.hpp"
#include "sim/combat/cover.hpp"
#include "sim/combat/damage.hpp"
#include "sim/combat/firing.hpp"
#include "sim/combat/monster_fire.hpp"
#include "sim/combat/shots.hpp"
#include "sim/combat/support.hpp"
#include "sim/combat/vigil.hpp"
#include "sim/crowd/ailments.hpp"
#include "sim/crowd/course.hpp"
#include "sim/crowd/flock.hpp"
#include "sim/crowd/lookout.hpp"
#include "sim/crowd/nearby.hpp"
#include "sim/crowd/pace.hpp"
#include "sim/crowd/waves.hpp"
#include "sim/field/field.hpp"
#include "sim/units/units.hpp"

#include <algorithm>

namespace waymark::sim {
namespace {

/// Waiting until a fifth of the slots are empty spreads the cost of compacting to a constant for each monster.
bool worthCompacting(const State& state) {
    constexpr std::size_t fewestEmpty = 32;
    return state.monsters.id.size() > monsterCount(state) * 5 / 4 + fewestEmpty;
}

[[gnu::noinline]] void settleDeaths(State& state, Events& events) {
    std::vector<Slot>& dying = state.index.dying;
    std::sort(dying.begin(), dying.end());
    if (state.index.overkills.size() > 1) {
        std::ranges::stable_sort(state.index.overkills, {}, &Overkill::slot);
    }
    // The list grows by young that die of their parent's wounds.
    for (std::size_t place = 0; place < dying.size();) {
        const Slot slot = dying[place++];
        const Gold bounty = bountyOf(state, slot);
        state.gold += bounty;
        ++state.kills;
        events.push_back(eventAbout(state, EventType::Kill, slot, static_cast<double>(bounty)));
        runDeathAbilities(state, slot, events);
        removeMonster(state, slot);
    }
    dying.clear();
    state.index.overkills.clear();
    landBlows(state, events); // Of those that burst.
    settleAfflictions(state);
}

[[gnu::noinline]] void settleLeaks(State& state, Events& events) {
    std::vector<Slot>& leaking = state.index.leaking;
    std::sort(leaking.begin(), leaking.end());
    for (const Slot slot : leaking) {
        if (isAlive(state, slot)) {
            const int cost = kindOf(state, slot).lives;
            state.lives = state.setup.sandbox ? state.lives : std::max(state.lives - cost, 0);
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
    } else if (monsterCount(state) == 0 && !state.setup.sandbox) {
        noteClearMap(state);
        if (!isSpawning(state) && nextWave(state) == nullptr) {
            state.outcome = Outcome::Won;
        }
    }
}

// Most ticks have nothing for most stages to do, and are so short that even the calls would show. So it is told here
// whether each has any work.

void moveMonsters(State& state) {
    Index& index = state.index;
    if (!index.departed.empty()) {
        forgetAfflictionsOfTheGone(state);
    }
    if (index.ailing.strike()) {
        endAfflictions(state);
    }
    if (index.anyHold) {
        noteHolds(state);
    }
    if (index.pacing.strike()) {
        setPaces(state);
    }
    if (!index.steering.empty()) {
        steerAll(state);
    }
    if (index.turning.strike()) {
        renewCourses(state);
    }
}

void spawnAndAct(State& state, Events& events) {
    Index& index = state.index;
    if (maySpawn(state)) {
        spawnDue(state, events);
    }
    if (index.acting.strike()) {
        runAbilities(state, events);
        settleAfflictions(state);
    }
    if (index.radar.isOutgrown()) {
        refitRadar(state);
    }
    if (index.surprises.any()) {
        heedSurprises(state);
    }
}

void exchangeFire(State& state, Events& events) {
    Index& index = state.index;
    if (!index.recount.empty()) {
        countIncoming(state);
    }
    if (!state.inFlight.empty()) {
        steerShots(state);
    }
    if (index.defenceChanges.any()) {
        heedDefenceChanges(state);
    }
    if (index.aiming.strike()) {
        monstersFire(state, events);
    }
    if (index.anyLetDown) {
        wakeTowersLetDown(state);
    }
    if (index.firing.strike()) {
        towersFire(state, events);
    }
}

void landDamage(State& state, Events& events) {
    Index& index = state.index;
    if (index.wasting.strike()) {
        poisonAndBurn(state);
    }
    if (state.tick >= index.firstLanding) {
        landShots(state, events);
    }
    if (!state.fires.empty()) {
        tendFires(state, events);
    }
    if (!index.blows.empty()) {
        landBlows(state, events);
    }
    if (!index.auraGivers.empty() && state.tick % ticksPerSecond == 0) {
        pulseAuras(state, events);
    }
    if (!index.laid.empty()) {
        settleAfflictions(state);
    }
}

} // namespace

void step(State& state, Events& events) {
    if (state.outcome != Outcome::Running) {
        return;
    }
    const bool hasSkills = state.level->hero && !state.level->hero->skills.empty();
    if (state.units.size() >= fewestForGrid) {
        fillUnitGrid(state);
    }
    if (worthCompacting(state)) {
        compact(state);
    }
    ++state.tick;
    state.index.untidy = true;
    if (!state.clouds.empty()) {
        clearSmoke(state);
    }
    moveMonsters(state);
    spawnAndAct(state, events);
    const bool unitsAreBusy = isAnyUnitBusy(state);
    if (unitsAreBusy) {
        moveUnits(state, events);
        if (hasSkills) {
            followHeroSupport(state);
        }
    }
    exchangeFire(state, events);
    if (unitsAreBusy) {
        unitsFight(state, events);
    }
    landDamage(state, events);
    if (!state.index.dying.empty()) {
        settleDeaths(state, events);
    }
    if (hasSkills && (learnSkills(state, events) || !heroOf(state)->standing())) {
        followHeroSupport(state);
    }
    if (!state.index.leaking.empty()) {
        settleLeaks(state, events);
    }
    if (isOpenField(state)) {
        tendField(state, events);
    }
    settleOutcome(state);
    if (state.index.unitGrid.columns > 0) {
        clearUnitGrid(state);
    }
}

} // namespace waymark::sim
