#include "sim/combat/aiming.hpp"

#include "sim/combat/vigil.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/crowd/flock.hpp"

#include <algorithm>
#include <utility>

namespace waymark::sim {
namespace {

/// Where the target of a lock is after a tick. For one that steers, that must be this tick or the last.
Vec2 placeOfTarget(const State& state, const Lock& lock, Slot slot, Tick tick) {
    if (!lock.steers) {
        return positionOn(lock.course, tick);
    }
    return tick < state.tick && isAlive(state, slot) ? positionLastTick(state, slot) : positionOf(state, slot);
}

struct Turret {
    Vec2 aim;
    Vec2 bearing; ///< Of its target.
};

Turret turretAfter(const State& state, std::size_t place, Tick tick) {
    const Tower& tower = state.towers[place];
    const TowerCache& cache = state.index.towers[place];
    Vec2 aim = tower.aim;
    const auto bearingAfter = [&](Tick then) {
        return unitOr(placeOfTarget(state, cache.lock, state.index.lockedOn[place], then) - centreOf(tower.at), aim);
    };
    for (Tick then = cache.lock.turnedTo.value_or(tick) + 1; then <= tick; ++then) {
        const Vec2 bearing = bearingAfter(then);
        aim = turnToward(aim, bearing, cache.turnStep);
        if (then == tick) {
            return {aim, bearing};
        }
        if (aim == bearing) {
            break;
        }
    }
    aim = bearingAfter(tick);
    return {aim, aim};
}

} // namespace

Vec2 aimOf(const State& state, const Tower& tower) {
    const Index& index = state.index;
    const auto place = static_cast<std::size_t>(&tower - state.towers.data());
    const bool behind =
        index.untidy && index.lockedOn[place] != noSlot && index.towers[place].lock.turnedTo != state.tick;
    return behind ? turretAfter(state, place, state.tick).aim : tower.aim;
}

[[gnu::noinline, gnu::flatten]] void lockOn(State& state, std::size_t place, Slot slot) {
    Index& index = state.index;
    TowerCache& cache = index.towers[place];
    // Any nearer, one tick's movement could swing the bearing by more than the turret turns.
    const double leastRange = (covered(1, state.monsters.pace[slot]) + hair) / cache.turnChord + hair;
    cache.lock = {.until = state.tick + ticksInSight(state, slot, state.towers[place], cache.range, leastRange) - 1,
                  .turnedTo = state.tick - 1,
                  .steers = index.presence[slot] == Presence::Steering,
                  .course = index.course[slot]};
    index.lockedOn[place] = slot;
    index.reliance[slot] = std::max(index.reliance[slot], Reliance::Course);
}

[[gnu::noinline, gnu::flatten]] Vec2 turnTo(State& state, std::size_t place, Tick tick) {
    const auto [aim, bearing] = turretAfter(state, place, tick);
    state.towers[place].aim = aim;
    state.index.towers[place].lock.turnedTo = aim != bearing ? std::optional(tick) : std::nullopt;
    return bearing;
}

void wakeTowersLetDown(State& state) {
    Index& index = state.index;
    index.anyLetDown = false;
    for (const std::uint32_t place : index.spots) {
        const Slot slot = index.lockedOn[place];
        if (slot == noSlot || index.reliance[slot] == Reliance::Threat) {
            continue;
        }
        if (index.reliance[slot] == Reliance::Nothing) {
            wakeTower(index, place);
        } else if (state.tick <= index.lastTenure &&
                   std::exchange(index.towers[place].lock.tenure.until, longAgo) >= state.tick) {
            index.firing.set(place);
        }
    }
}

} // namespace waymark::sim
