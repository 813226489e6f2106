// Lets a stage of the tick visit only the monsters for which something may have changed.
#pragma once

#include "sim/model/quantities.hpp"

#include <array>
#include <cstring>
#include <vector>

namespace waymark::sim {

/// An alarm clock for each slot. It is one byte, the round on which it rings, so finding those due is a `memchr`.
/// To ring early must always be harmless.
class Alarms {
public:
    static constexpr Tick longest = 254;

    /// For the next slot, and off.
    void add() { rounds_.push_back(off); }
    void resize(std::size_t slots) { rounds_.resize(slots, off); }
    void clear() { rounds_.clear(); }

    /// With 1 it rings on the next `ring`. A wait over the longest is cut short.
    void set(Slot slot, Tick wait = 1) {
        const Tick round = next_ + std::clamp<Tick>(wait, 1, longest) - 1;
        rounds_[slot] = static_cast<std::uint8_t>(round > lastRound ? round - lastRound : round);
        awaited_[rounds_[slot]] = true;
    }

    /// Brings it forward to the next `ring`, unless it is off.
    void hasten(Slot slot) {
        if (rounds_[slot] != off) {
            set(slot);
        }
    }

    void hastenAll() {
        const std::uint8_t next = next_;
        for (std::uint8_t& round : rounds_) {
            round = round != off ? next : off;
        }
        awaited_[next] = true;
    }

    /// Call once a tick. Turns off each that is due, oldest first, and calls visit(slot), which may set any and add
    /// more.
    void ring(auto&& visit) {
        ring(visit, [](Slot) {});
    }

    /// The same, and it calls foresee(slot) one visit ahead, so that what that reads can be on its way from memory.
    void ring(auto&& visit, auto&& foresee) {
        const std::uint8_t round = next_;
        next_ = round == lastRound ? 1 : round + 1;
        if (awaited_[round]) {
            ringRound(round, visit, foresee);
        }
    }

private:
    /// Apart, so that a quiet tick does not pay for setting up the visit.
    [[gnu::noinline, gnu::flatten]] void ringRound(std::uint8_t round, auto& visit, auto& foresee) {
        awaited_[round] = false;
        for (Slot slot = nextDue(round, 0); slot != noSlot;) {
            const Slot next = nextDue(round, slot + 1);
            if (next != noSlot) {
                foresee(next);
            }
            if (rounds_[slot] == round) {
                rounds_[slot] = off;
                visit(slot);
            }
            slot = next;
        }
    }

    Slot nextDue(std::uint8_t round, Slot from) const {
        const void* const due =
            from < rounds_.size() ? std::memchr(&rounds_[from], round, rounds_.size() - from) : nullptr;
        return due != nullptr ? static_cast<Slot>(static_cast<const std::uint8_t*>(due) - rounds_.data()) : noSlot;
    }

    static constexpr std::uint8_t off = 0;
    static constexpr std::uint8_t lastRound = 255;

    std::vector<std::uint8_t> rounds_;
    std::array<bool, lastRound + 1>
        awaited_{}; ///< Rounds that any was set for. On the rest there is nothing to search.
    std::uint8_t next_ = 1;
};

/// Starts each on its way into the processor's cache.
void prefetch(const auto&... objects) {
    const auto fetch = [](const auto& object) {
        for (std::size_t offset = 0; offset < sizeof(object); offset += 64) {
            __builtin_prefetch(reinterpret_cast<const char*>(&object) + offset);
        }
    };
    (fetch(objects), ...);
}

/// The first tick from now, counting from 1, by which something at this pace could have gone farther than so many
/// tiles.
inline Tick ticksToPass(double tiles, double pace) {
    const double scaled = std::max(tiles, 0.0) * ticksPerSecond;
    return scaled > Alarms::longest * pace ? Alarms::longest
           : scaled < pace || pace == 0    ? 1
                                           : static_cast<Tick>(scaled / pace) + 1;
}

} // namespace waymark::sim
