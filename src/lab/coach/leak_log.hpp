// Which wave each leak belongs to. A monster counts for the wave that brought it or its parent.
#pragma once

#include "sim/model/events.hpp"
#include "sim/model/state.hpp"

#include <optional>
#include <vector>

namespace waymark::lab {

class LeakLog {
public:
    struct Wave {
        std::int64_t number = 0; ///< From 1.
        sim::Tick startedAt = 0;
    };

    /// Call once for each tick and each order, from the first.
    void note(const sim::Events& events);
    /// Drops what happened after a state of the same game.
    void forgetAfter(const sim::State& state);

    /// The wave whose monster leaked last; or an earlier one, if that has taken more lives since this one started.
    std::optional<Wave> culprit() const;
    /// From 0.
    std::size_t waveOf(sim::MonsterId monster) const;

private:
    /// Monsters of one wave, from this id up to the next run's.
    struct Run {
        sim::MonsterId first{};
        std::size_t wave = 0;
    };
    struct Leak {
        sim::Tick tick = 0;
        std::size_t wave = 0;
        double lives = 0;
    };

    std::vector<sim::Tick> starts_;
    std::vector<Run> runs_;
    std::vector<Leak> leaks_;
};

} // namespace waymark::lab
