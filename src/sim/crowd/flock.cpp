#include "sim/crowd/flock.hpp"

#include "sim/crowd/course.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/crowd/motion.hpp"
#include "sim/field/roaming.hpp"
#include "sim/model/fours.hpp"
#include "sim/routes/steering.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

namespace waymark::sim {
namespace {

/// Fills in its half of its pair from the game, and says whether it is plain.
[[gnu::noinline, gnu::flatten]] bool chooseGoal(State& state, std::size_t place) {
    Steerer& steerer = state.index.steering[place];
    const Slot slot = steerer.slot;
    const MonsterKind& kind = kindOf(state, slot);
    const std::optional<Vec2> quarry = quarryOf(state, slot);
    steerer.slides = isOnField(state, slot);
    steerer.plain = kind.hunts == 0 && kind.effects.empty() && !steerer.slides;
    steerer.hunts = quarry.has_value();
    state.monsters.hunted[slot] += steerer.hunts ? 1 : 0;

    SteeringPair& pair = state.index.steeringPairs[place / 2];
    const std::size_t half = place % 2;
    pair.position.set(half, state.monsters.position[slot]);
    pair.velocity.set(half, state.monsters.velocity[slot]);
    pair.goal.set(half, quarry ? *quarry : nextTokenOf(state, slot));
    pair.acceleration[half] = kind.acceleration;
    pair.friction[half] = kind.friction;
    pair.pace[half] = state.monsters.pace[slot];
    return steerer.plain;
}

void passToken(State& state, Slot slot) {
    const std::span<const Vec2> tokens = pathOf(state, slot).tokens();
    std::uint32_t& waypoint = ++state.monsters.waypoint[slot];
    while (waypoint < tokens.size() && within(state.monsters.position[slot], tokens[waypoint], steeringReach)) {
        ++waypoint;
    }
    leaveFlock(state, slot);
    if (waypoint == tokens.size()) {
        state.index.leaking.push_back(slot);
    }
}

/// For one that has just coasted on, and for which that may not be all. A blip that holds only until before `now` is
/// filed again.
[[gnu::noinline]] void finishMove(State& state, std::size_t place, double now) {
    Steerer& steerer = state.index.steering[place];
    SteeringPair& pair = state.index.steeringPairs[place / 2];
    const std::size_t half = place % 2;
    const Slot slot = steerer.slot;
    Vec2& position = state.monsters.position[slot];
    const Vec2& velocity = state.monsters.velocity[slot] = pair.velocity[half];
    position = pair.position[half];
    bool strays = now > pair.filedUntil[half];
    if (steerer.slides) {
        strays = true; // On a field, the tiles left jump from one tile to the next.
        position = pair.before[half];
        if (slideOnField(state, slot, steerer.hunts)) {
            state.index.leaking.push_back(slot);
        }
    } else if (!steerer.hunts && reaches(pair.before[half], position, pair.goal[half], pair.pace[half])) {
        strays = true;
        passToken(state, slot);
    }
    if (steerer.slides || dot(velocity, velocity) == 0) {
        state.index.course[slot].direction = workOutPose(state, slot).heading;
    }
    if (strays || !within(pair.expected[half], position, Radar::wandering)) {
        pair.filedUntil[half] = static_cast<double>(fileSteerer(state, slot));
        pair.expected.set(half, position);
        pair.stride.set(half, velocity / ticksPerSecond);
    }
}

void dropTheGone(State& state) {
    Index& index = state.index;
    for (const Slot gone : index.steerersGone) {
        const std::uint32_t place = index.steerer[gone];
        const Slot last = index.steering.back().slot;
        leaveFlock(state, last);
        index.steering[place] = {last};
        index.steerer[last] = place;
        index.steeringPairs[place / 2].filedUntil[place % 2] = -1;
        index.steering.pop_back();
        index.steeringPairs.resize((index.steering.size() + 1) / 2);
    }
    index.steerersGone.clear();
}

/// Which of two may have more to do than coast on: two bits for each.
unsigned eventfulOf(const SteeringPair& pair, double now) {
    const TwoPoints astray = pair.position - pair.expected;
    const auto lanes = [](auto mask) { return std::bit_cast<Ints>(mask); };
    return bitsOf(lanes(mayReach(pair.position, pair.goal, pair.pace)) | lanes(dot(pair.velocity, pair.velocity) == 0) |
                  lanes(dot(astray, astray) > Radar::wandering * Radar::wandering) | lanes(now > pair.filedUntil));
}

/// Steering is a long chain of roots and divisions. In short loops, the processor overlaps one pair with the next.
/// A half with no monster in it moves on unread.
void steerSome(State& state, std::span<SteeringPair> pairs, double now) {
    for (SteeringPair& pair : pairs) {
        pair.velocity = pulledToward(pair.goal, pair.position, pair.velocity, pair.acceleration, pair.friction);
    }
    for (SteeringPair& pair : pairs) {
        pair.velocity = cappedAt(pair.pace, pair.velocity);
        pair.before = std::exchange(pair.position, coasted(pair.position, pair.velocity));
    }
    const std::vector<Steerer>& steerers = state.index.steering;
    for (SteeringPair& pair : pairs) {
        pair.expected = pair.expected + pair.stride;
        for (unsigned halves = eventfulOf(pair, now) & 0b101U; halves != 0; halves &= halves - 1) [[unlikely]] {
            const std::size_t place = 2 * (&pair - state.index.steeringPairs.data()) + std::countr_zero(halves) / 2;
            if (place < steerers.size() && steerers[place].plain) {
                finishMove(state, place, now);
            }
        }
    }
}

} // namespace

void leaveFlock(State& state, Slot slot) {
    Index& index = state.index;
    if (index.presence[slot] == Presence::Steering && index.steering[index.steerer[slot]].plain) {
        const auto [position, velocity] = motionOf(state, slot);
        state.monsters.position[slot] = position;
        state.monsters.velocity[slot] = velocity;
        index.steering[index.steerer[slot]].plain = false;
        index.wayward.push_back(slot);
    }
}

[[gnu::noinline, gnu::flatten]] void steerAll(State& state) {
    constexpr std::size_t mostAtOnce = 32; // So that the later loops find them in the processor's cache.
    Index& index = state.index;
    dropTheGone(state);
    std::erase_if(index.wayward,
                  [&](Slot slot) { return !isAlive(state, slot) || chooseGoal(state, index.steerer[slot]); });
    const std::size_t wayward = index.wayward.size();
    const auto now = static_cast<double>(std::exchange(index.steerersMoved, false) ? never : state.tick);
    for (std::span rest = index.steeringPairs; !rest.empty();) {
        const std::size_t count = std::min(rest.size(), mostAtOnce);
        steerSome(state, rest.first(count), now);
        rest = rest.subspan(count);
    }
    for (std::size_t place = 0; place < wayward; ++place) {
        finishMove(state, index.steerer[index.wayward[place]], now);
    }
}

} // namespace waymark::sim
