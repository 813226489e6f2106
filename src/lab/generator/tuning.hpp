// Setting the monsters' health so that a level has the headroom asked for. docs/generator.md describes the method.
#pragma once

#include "io/game/plan_file.hpp"
#include "lab/trials.hpp"

#include <atomic>
#include <functional>
#include <memory>
#include <string>

namespace waymark::lab {

inline constexpr Effort tuningBudget = 15'000'000;

/// How the work is done. Of these only the budget changes the result.
struct Labour {
    Effort budget = tuningBudget;
    unsigned threads = 0;                           ///< 0 for one a core.
    const std::atomic<bool>* stop = nullptr;        ///< Once set, it soon gives up.
    std::function<void(double share)> onProgress{}; ///< Called on the caller's thread.
};

struct TuningGoal {
    double headroom = 1.5;
    bool evenOut = false; ///< Also moves each wave toward a steady rise. Otherwise all change alike.
};

struct Tuning {
    /// The same but for its groups' health, and its par. Null if it failed or was stopped.
    std::shared_ptr<const sim::Level> level{};
    std::string problem{}; ///< Why it failed: a clause, in lower case.
    io::Plan plan{};
    double headroomBefore = 0;
    double headroom = 0;  ///< More than was asked for, if the plan needed that to be sure of its win.
    Trials trials{};      ///< Of the plan, with its orders late, on seeds that its search never played.
    bool wonIdle = false; ///< With no orders at all.
};

Tuning tune(const std::shared_ptr<const sim::Level>& level, TuningGoal goal, const Labour& labour);

} // namespace waymark::lab
