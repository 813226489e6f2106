#include "lab/solver/solver.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <cmath>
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
        summary.caveat = tr("One game of this level is too long for the budget, so there was no search.");
    } else if (solution.searchEnd == SearchEnd::Interrupted) {
        summary.caveat = tr("Stopped early, with the best plan so far.");
    }
    if (solution.won()) {
        summary.outcome = trn("Won with {1} of {2} lives, in {0} order.", "Won with {1} of {2} lives, in {0} orders.",
                              solution.orders.size(), end.lives, end.level->lives);
    } else if (end.outcome == sim::Outcome::Lost) {
        summary.outcome =
            tr("No win found, though there may be one. The best plan falls in wave {0} of {1}, on tick {2}.",
               end.schedule.started, waves, end.tick);
    } else {
        const std::string lives = trn("with {} life left", "with {} lives left", end.lives);
        summary.outcome =
            end.schedule.started == 0
                ? tr("No win found yet. The plan was played to tick {0}, before the first wave, {1}.", end.tick, lives)
                : tr("No win found yet. The plan was played to tick {0}, in wave {1} of {2}, {3}.", end.tick,
                     end.schedule.started, waves, lives);
    }
    for (std::size_t wave = 0; wave < solution.chronicle.waves().size(); ++wave) {
        if (const std::string leaks = leaksText(solution.chronicle.waves()[wave], end.rules()); !leaks.empty()) {
            summary.leaks.push_back(tr("Wave {0} leaks {1}.", wave + 1, leaks));
        }
    }
    if (const Trials& fresh = solution.fresh; fresh.games > 0) {
        summary.odds = trn(
            "On {0} seed that the search never saw it wins {1} ({2}%; 95% interval {3} to {4}%), with {5} lives on "
            "average.",
            "On {0} seeds that the search never saw it wins {1} ({2}%; 95% interval {3} to {4}%), with {5} lives on "
            "average.",
            fresh.games, fresh.wins, std::llrint(100 * fresh.winRate()), std::llrint(100 * fresh.interval().low),
            std::llrint(100 * fresh.interval().high), json::withDecimalMark(fmt::format("{:.1f}", fresh.meanLives())));
    }
    return summary;
}

} // namespace waymark::lab
