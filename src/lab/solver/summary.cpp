#include "lab/solver/solver.hpp"
#include "json/text.hpp"

#include <fmt/format.h>

namespace waymark::lab {

std::vector<std::string> Summary::lines() const {
    std::vector<std::string> all{caveat, outcome};
    all.insert(all.end(), leaks.begin(), leaks.end());
    all.push_back(odds);
    std::erase(all, "");
    return all;
}

Summary summaryOf(const Solution& solution) {
    const sim::State& end = solution.end;
    const std::size_t waves = end.level->waves.size();
    Summary summary;
    if (solution.searchEnd == SearchEnd::BeyondBudget) {
        summary.caveat = "One game of this level is too long for the budget, so there was no search.";
    } else if (solution.searchEnd == SearchEnd::Interrupted) {
        summary.caveat = "Stopped early, with the best plan so far.";
    }
    if (solution.won()) {
        summary.outcome = fmt::format("Won with {} of {} lives, in {}.", end.lives, end.level->lives,
                                      json::counted(std::ssize(solution.orders), "order"));
    } else if (end.outcome == sim::Outcome::Lost) {
        summary.outcome =
            fmt::format("No win found, though there may be one. The best plan falls in wave {} of {}, on tick {}.",
                        end.schedule.started, waves, end.tick);
    } else {
        const std::string when = end.schedule.started == 0
                                     ? "before the first wave"
                                     : fmt::format("in wave {} of {}", end.schedule.started, waves);
        summary.outcome = fmt::format("No win found yet. The plan was played to tick {}, {}, with {} left.", end.tick,
                                      when, json::counted(end.lives, "life", "lives"));
    }
    for (std::size_t wave = 0; wave < solution.chronicle.waves().size(); ++wave) {
        if (const std::string leaks = leaksText(solution.chronicle.waves()[wave], end.rules()); !leaks.empty()) {
            summary.leaks.push_back(fmt::format("Wave {} leaks {}.", wave + 1, leaks));
        }
    }
    if (const Trials& fresh = solution.fresh; fresh.games > 0) {
        summary.odds = fmt::format("On {} seeds that the search never saw it wins {} ({:.0f}%; 95% interval {:.0f} to "
                                   "{:.0f}%), with {:.1f} lives on average.",
                                   fresh.games, fresh.wins, 100 * fresh.winRate(), 100 * fresh.interval().low,
                                   100 * fresh.interval().high, fresh.meanLives());
    }
    return summary;
}

} // namespace waymark::lab
