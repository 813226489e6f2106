#include "sim/crowd/pace.hpp"

#include "sim/combat/nerve.hpp"
#include "sim/crowd/course.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/crowd/lanes.hpp"
#include "sim/crowd/motion.hpp"

#include <algorithm>
#include <limits>

namespace waymark::sim {
namespace {

void forgetAfflictions(State& state) {
    Index& index = state.index;
    for (const MonsterId gone : index.departed) {
        for (Affliction& laid : afflictionsOf(state.afflictions, gone)) {
            laid.until = index.afflictionsHold = longAgo;
        }
    }
    index.departed.clear();
    if (state.tick < index.afflictionsHold) {
        return;
    }
    Tick firstToEnd = std::numeric_limits<Tick>::max() - 1;
    const Tick now = state.tick;
    std::erase_if(state.afflictions, [&](const Affliction& affliction) {
        if (affliction.until >= now) {
            firstToEnd = std::min(firstToEnd, affliction.until);
            return false;
        }
        if (const Slot slot = slotOf(state, affliction.monster); slot != noSlot) {
            index.pacing.set(slot);
        }
        return true;
    });
    index.afflictionsHold = firstToEnd + 1;
}

/// Notes its exposure, and gives the share of its speed that its afflictions take.
double weighAfflictions(State& state, Slot slot) {
    const std::vector<Affliction>& all = state.afflictions;
    double slow = 0;
    state.index.exposed[slot] = 0;
    for (const Affliction& laid : afflictionsOf(all, state.monsters.id[slot])) {
        if (laid.ailment == Ailment::Expose) {
            state.index.exposed[slot] = laid.amount; // The strongest comes last.
        } else if (laid.ailment == Ailment::Slow) {
            slow = std::min(laid.amount, strongestSlow);
        } else if (laid.ailment == Ailment::Hasten && !isOutdone(all, &laid - all.data())) {
            slow = 1 - (1 - slow) * (1 + std::min(laid.amount, mostHaste - 1));
        }
    }
    return slow;
}

void setPace(State& state, Slot slot) {
    Index& index = state.index;
    Monsters& monsters = state.monsters;
    const HitTable& table = state.rules().hit;
    double slow = weighAfflictions(state, slot);
    if (isPinned(state, slot)) {
        slow = 1 - (1 - slow) * table.pinnedPace;
        const double shortfall = table.pinned - composureOf(monsters.nerve[slot], table, state.tick);
        index.pacing.set(slot, ticksToPass(shortfall - hair, table.recover));
    }
    if (index.held[slot] != 0) {
        index.pacing.set(slot);
    }
    if (index.held[slot] != 0 || monsters.status[slot].strikesAt > 0) {
        slow = 1;
    }
    index.aiming.hasten(slot); // It may have been pinned, or freed.
    const MonsterKind& kind = kindOf(state, slot);
    if (const double pace = kind.speed * (1 - slow); pace != monsters.pace[slot]) {
        if (kind.movement == Movement::Walk) {
            loosen(state, slot);
            monsters.base[slot] += covered(state.tick - 1 - monsters.since[slot], monsters.pace[slot]);
            monsters.since[slot] = state.tick - 1;
            dropCourse(state, slot);
        }
        monsters.pace[slot] = pace;
    }
}

} // namespace

[[gnu::flatten]] void setPaces(State& state) {
    Index& index = state.index;
    forgetAfflictions(state);
    for (const Unit& unit : state.units) {
        if (const Slot held = slotOf(state, unit.holding); held != noSlot) {
            index.held[held] = 1;
            index.pacing.set(held);
            ++state.monsters.held[held];
        }
    }
    index.pacing.ring([&](Slot slot) {
        if (isAlive(state, slot)) {
            setPace(state, slot);
        }
    });
}

} // namespace waymark::sim
