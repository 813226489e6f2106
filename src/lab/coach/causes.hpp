// Why some monsters got through, in a few words.
#pragma once

#include "sim/model/events.hpp"
#include "sim/model/state.hpp"

#include <cstdint>
#include <map>
#include <string>

namespace waymark::lab {

/// How the monsters of one kind and one wave were fought.
struct Fight {
    std::int64_t shots = 0; ///< The towers'.
    std::map<sim::MissCause, std::int64_t> misses;
    double damage = 0;
    double healed = 0;
    double fired = 0;  ///< The damage of the shots that hit,
    double landed = 0; ///< and what armour and resistance left of it.

    std::int64_t leaks = 0;
    double healthLeft = 0; ///< Summed over those that leaked, each as a share.

    // The defence as the first of them got through.
    std::int64_t shooters = 0;
    std::int64_t able = 0;     ///< To hurt it.
    std::int64_t reaching = 0; ///< Able, and in range of its way.
    std::int64_t wrecked = 0;  ///< Of those, disabled while it was on the field.
    bool watched = false;      ///< Something there shows the unseen.
};

/// Fills in the defence, on the tick that a monster leaks. `wreckedAt` has the last tick that each tower was disabled.
void noteDefence(Fight& fight, const sim::State& state, sim::Slot slot,
                 const std::map<sim::TowerId, sim::Tick>& wreckedAt, sim::Tick since);

/// The most telling cause: "3 of your 5 towers cannot hit fliers".
std::string whyItLeaked(const Fight& fight, const sim::MonsterKind& monster, bool plural);

} // namespace waymark::lab
