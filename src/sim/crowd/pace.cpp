#include "sim/crowd/pace.hpp"

#include "sim/combat/nerve.hpp"
#include "sim/crowd/ailments.hpp"
#include "sim/crowd/course.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/crowd/flock.hpp"
#include "sim/crowd/motion.hpp"

#include <algorithm>
#include <span>

namespace waymark::sim {
namespace {

/// Notes its exposure, and gives the share of its speed that its afflictions take.
double weighAfflictions(State& state, Slot slot) {
    double slow = 0;
    double exposure = 0;
    state.afflictions.forEachActing(state.monsters.id[slot], [&](const Affliction& laid) {
        if (laid.ailment == Ailment::Expose) {
            exposure = laid.amount;
        } else if (laid.ailment == Ailment::Slow) {
            slow = std::min(laid.amount, strongestSlow);
        } else if (laid.ailment == Ailment::Hasten) {
            slow = 1 - (1 - slow) * (1 + std::min(laid.amount, mostHaste - 1));
        }
    });
    setExposure(state, slot, exposure);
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
    if (index.held[slot] != 0 || monsters.status[slot].strikesAt > 0) {
        slow = 1;
    }
    const MonsterKind& kind = kindOf(state, slot);
    if (kind.weapon && kind.weapon->windUp > 0 && monsters.nerve[slot].composure < table.pinned) {
        index.aiming.hasten(slot); // It may have been pinned, or freed.
    }
    if (const double pace = kind.speed * (1 - slow); pace != monsters.pace[slot]) {
        if (kind.movement == Movement::Walk) {
            monsters.base[slot] += covered(state.tick - 1 - monsters.since[slot], monsters.pace[slot]);
            monsters.since[slot] = state.tick - 1;
            dropCourse(state, slot);
        } else {
            leaveFlock(state, slot);
        }
        monsters.pace[slot] = pace;
        disturb(state, slot);
        notePace(state, slot);
    }
}

} // namespace

void noteHolds(State& state) {
    Index& index = state.index;
    const std::size_t before = index.wereHeld.size();
    for (const Unit& unit : state.units) {
        if (const Slot held = slotOf(state, unit.holding); held != noSlot) {
            index.held[held] = 1;
            ++state.monsters.held[held];
            index.wereHeld.push_back(held);
            if (state.monsters.pace[held] != 0) {
                index.pacing.set(held);
            }
        }
    }
    for (const Slot slot : std::span(index.wereHeld).first(before)) {
        if (index.held[slot] == 0) {
            index.pacing.set(slot);
        }
    }
    index.wereHeld.erase(index.wereHeld.begin(), index.wereHeld.begin() + static_cast<std::ptrdiff_t>(before));
    index.anyHold = !index.wereHeld.empty();
}

[[gnu::noinline, gnu::flatten]] void setPaces(State& state) {
    Index& index = state.index;
    index.pacing.ring([&](Slot slot) {
        if (isAlive(state, slot)) {
            setPace(state, slot);
        }
    });
}

} // namespace waymark::sim
