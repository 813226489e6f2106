// Lets a stage of the tick visit only the monsters for which something may have changed.
#pragma once

#include "sim/model/quantities.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>
#include <vector>

namespace waymark::sim {

/// An alarm clock for each slot. It is one byte, the round on which it rings, so finding those due is a `memchr`.
/// To ring early must always be harmless.
class Alarms {
public:
    static constexpr Tick longest = 254;

    /// For the next slot, and off.
    void add() { resize(rounds_.size() + 1); }
    void resize(std::size_t slots) {
        rounds_.resize(slots, off);
        awaited_.resize(lastRound + 1);
    }
    void clear() { rounds_.clear(); }

    /// With 1 it is due on the next `strike`. A wait over the longest is cut short.
    void set(Slot slot, Tick wait = 1) {
        const Round round = roundIn(std::clamp<Tick>(wait, 1, longest));
        rounds_[slot] = round;
        awaited_[round] |= std::uint64_t{1} << std::min(slot, listed);
    }

    /// Brings it forward to the next `strike`, unless it is off.
    void hasten(Slot slot) {
        if (rounds_[slot] != off) {
            set(slot);
        }
    }

    void hastenAll() {
        const Round next = roundIn(1);
        for (Round& round : rounds_) {
            round = round != off ? next : off;
        }
        if (!rounds_.empty()) {
            awaited_[next] = ~std::uint64_t{0};
        }
    }

    /// Call once a tick. Moves on a round, and says whether any may be due, in which case `ring` must follow.
    [[nodiscard]] bool strike() {
        now_ = roundIn(1);
        return !rounds_.empty() && awaited_[now_] != 0;
    }

    /// Turns off each that is due, oldest first, and calls visit(slot), which may set any and add more.
    void ring(auto&& visit) {
        ring(visit, [](Slot) {});
    }

    /// The same. In a crowd it calls foresee(slot) one visit ahead, so that what that reads can be on its way from
    /// memory.
    void ring(auto&& visit, auto&& foresee) {
        const Round round = now_;
        std::uint64_t bits = std::exchange(awaited_[round], 0);
        const auto after = [&](Slot slot) {
            if (slot >= listed) {
                return firstDue(slot + 1);
            }
            bits &= bits - 1;
            return bits != 0 ? static_cast<Slot>(std::countr_zero(bits)) : noSlot;
        };
        for (Slot slot = std::countr_zero(bits); slot < rounds_.size();) {
            const Slot next = after(slot);
            if (next > listed && next != noSlot) {
                foresee(next);
            }
            if (rounds_[slot] == round) {
                rounds_[slot] = off;
                visit(slot);
            }
            slot = next;
        }
    }

private:
    /// No kind of char, or the compiler would read all else again after each store to one.
    enum Round : std::uint8_t { off, lastRound = 255 };
    /// How many slots have a bit of their own in `awaited_`.
    static constexpr Slot listed = 63;

    Round roundIn(Tick wait) const {
        const Tick round = now_ + wait;
        return static_cast<Round>(round > lastRound ? round - lastRound : round);
    }

    Slot firstDue(Slot from) const {
        const void* const due =
            from < rounds_.size() ? std::memchr(&rounds_[from], now_, rounds_.size() - from) : nullptr;
        return due != nullptr ? static_cast<Slot>(static_cast<const Round*>(due) - rounds_.data()) : noSlot;
    }

    std::vector<Round> rounds_;
    /// For each round, the slots that were set for it. The last bit stands for all the rest, which must be searched.
    /// No array, which each snapshot of the rewind would carry in its empty index.
    std::vector<std::uint64_t> awaited_;
    Round now_ = lastRound;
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
