#include "lab/balance/worth.hpp"

#include "lab/parallel.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>
#include <numeric>

namespace waymark::lab {
namespace {

/// A few runs say little about their own scatter, so that of all the measures is pooled.
std::optional<double> scatterOf(const WorthReport& report) {
    std::vector<const Measure*> measures{&report.headroom};
    for (const Worth& worth : report.choices) {
        if (worth.without.runs != report.headroom.runs) {
            measures.push_back(&worth.without);
        }
    }
    double squares = 0;
    double freedom = 0;
    for (const Measure* measure : measures) {
        if (const double mean = measure->mean(); mean > 0) {
            for (const double run : measure->runs) {
                squares += (run / mean - 1) * (run / mean - 1);
            }
            freedom += static_cast<double>(measure->runs.size() - 1);
        }
    }
    return freedom > 0 ? std::optional(std::sqrt(squares / freedom)) : std::nullopt;
}

void compare(const Measure& with, Worth& worth, std::optional<double> scatter) {
    if (worth.without.mean() > 0) {
        const double ratio = with.mean() / worth.without.mean();
        worth.gain = ratio - 1;
        if (scatter) {
            worth.noise = ratio * *scatter * std::sqrt(2 / static_cast<double>(with.runs.size()));
        }
    }
}

/// Whether forbidding more leaves the search just as it was, as with spells in a level that has none.
bool changesNothing(const std::shared_ptr<const sim::Level>& level, const Without& before, const Without& after) {
    const std::shared_ptr<const sim::Level> less = levelLess(level, before);
    const auto flags = [](const Without& of) {
        return std::array{of.threat, of.fixesTargeting(), of.rapid, of.aimed, of.spread};
    };
    return flags(before) == flags(after) && levelLess(less, after) == less;
}

} // namespace

double Measure::mean() const {
    return runs.empty() ? 0 : std::accumulate(runs.begin(), runs.end(), 0.0) / static_cast<double>(runs.size());
}

WorthReport weigh(Measure headroom, std::vector<Worth> choices) {
    WorthReport report{.headroom = std::move(headroom), .choices = std::move(choices)};
    report.scatter = scatterOf(report);
    for (Worth& worth : report.choices) {
        compare(report.headroom, worth, report.scatter);
    }
    const auto threat = std::ranges::find(report.choices, "threat", &Worth::choice);
    const auto untouched = std::ranges::find(report.choices, "retargeting", &Worth::choice);
    if (threat != report.choices.end() && untouched != report.choices.end()) {
        Worth worth{"default modes", threat->without};
        compare(untouched->without, worth, report.scatter);
        report.defaultModes = std::move(worth);
    }
    return report;
}

WorthReport worthOf(const std::shared_ptr<const sim::Level>& level, const SolveOptions& solving,
                    const WorthOptions& options, const std::function<void(std::size_t, std::size_t)>& onRun) {
    std::vector<Without> sides{solving.without};
    std::vector<std::pair<std::string, std::size_t>> sideOfChoice;
    for (const std::string& choice : options.choices) {
        Without without = solving.without;
        if (forbid(without, *level, choice)) {
            continue;
        }
        const bool idle = changesNothing(level, solving.without, without);
        sideOfChoice.emplace_back(choice, idle ? 0 : sides.size());
        if (!idle) {
            sides.push_back(std::move(without));
        }
    }
    const auto repeats = static_cast<std::size_t>(options.repeats);
    std::vector<Measure> measures(sides.size(), {std::vector<double>(repeats)});
    std::vector<Trials> games(sides.size());
    std::mutex adding;
    std::size_t done = 0;
    inParallel(sides.size() * repeats, solving.threads, [&](std::size_t run) {
        const std::size_t side = run / repeats;
        SolveOptions own{.setup = solving.setup, .without = sides[side], .budget = solving.budget, .threads = 1};
        own.setup.seed += run % repeats;
        const Headroom headroom = headroomOf(level, own, false);
        const std::lock_guard lock(adding);
        measures[side].runs[run % repeats] = headroom.health;
        games[side].add(headroom.solution.end);
        measures[side].hitRate = games[side].hitRate();
        if (onRun) {
            onRun(++done, sides.size() * repeats);
        }
    });
    std::vector<Worth> choices;
    choices.reserve(sideOfChoice.size());
    for (const auto& [choice, side] : sideOfChoice) {
        choices.push_back({choice, measures[side]});
    }
    return weigh(measures.front(), std::move(choices));
}

} // namespace waymark::lab
