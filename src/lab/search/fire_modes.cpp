// Fire modes are chosen by paired games, since in any one game their effect is lost in luck.
#include "lab/advice/answers.hpp"
#include "lab/parallel.hpp"
#include "lab/search/contest.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace waymark::lab {
namespace {

constexpr std::size_t mostFamilies = 8;

std::set<sim::TowerKindId> shootersOf(const sim::Level& level, const Strategy& strategy) {
    std::set<sim::TowerKindId> families;
    const auto note = [&](sim::TowerKindId kind) {
        if (level.rules[kind].hurts != sim::Hurts::Nothing && families.size() < mostFamilies) {
            families.insert(level.rules[kind].family);
        }
    };
    for (const sim::Command& step : strategy.steps) {
        if (const auto* build = std::get_if<sim::Build>(&step)) {
            note(build->tower);
        }
    }
    for (const sim::Placed& placed : level.placed) {
        note(placed.tower);
    }
    return families;
}

void switchFire(const sim::Rules& rules, sim::TowerKindId family, std::vector<Drill>& drills) {
    for (std::size_t kind = 0; kind < drills.size(); ++kind) {
        if (rules.towers[kind].family == family) {
            drills[kind].fire = drills[kind].fire ? std::nullopt : std::optional(sim::FireMode::Rapid);
        }
    }
}

} // namespace

std::vector<Drill> usualDrills(const SearchProblem& problem) {
    const sim::Rules& rules = problem.level->rules;
    std::vector<Drill> drills(rules.towers.size());
    const std::vector<sim::TowerKindId>& offer = problem.level->allow;
    for (const sim::TowerKindId family : std::span(offer).first(std::min(offer.size(), mostFamilies))) {
        const auto isPinned = [&](const Stream& stream) {
            return pins(rules[family], rules[stream.monster], rules.hit);
        };
        if (rules[family].hurts != sim::Hurts::Nothing && std::ranges::any_of(problem.coverage.streams(), isPinned)) {
            switchFire(rules, family, drills);
        }
    }
    return drills;
}

void chooseFireModes(Contest& contest, std::span<const Line> lines, std::vector<Drill>& drills) {
    const SearchProblem& problem = contest.problem();
    if (problem.without.fixesFire()) {
        return;
    }
    struct Trial {
        std::size_t pair;
        std::optional<sim::TowerKindId> switched{};
        Playout playout{};
    };
    std::vector<Position> openings;
    std::vector<Trial> trials;
    for (std::size_t pair = 0; static_cast<double>(pair) < std::clamp(contest.games() / 300, 2.0, 10.0); ++pair) {
        openings.push_back(contest.nextOpening());
        trials.push_back({pair});
        for (const sim::TowerKindId family : shootersOf(*problem.level, lines[pair % lines.size()].strategy)) {
            trials.push_back({pair, family});
        }
    }
    inParallel(trials.size(), contest.options().threads, [&](std::size_t place) {
        Trial& trial = trials[place];
        Strategy strategy = lines[trial.pair % lines.size()].strategy;
        strategy.doctrine.drills = drills;
        if (trial.switched) {
            switchFire(problem.level->rules, *trial.switched, strategy.doctrine.drills);
        }
        trial.playout = play(problem, openings[trial.pair], std::move(strategy), contest.bounds());
    });

    struct Gains {
        double sum = 0;
        double squares = 0;
    };
    std::map<sim::TowerKindId, Gains> gains;
    double usual = 0;
    for (const Trial& trial : trials) {
        contest.effort += trial.playout.effort;
        const double harm = std::sqrt(std::max(trial.playout.outing.harm.score(1), 0.0));
        if (trial.switched) {
            gains[*trial.switched].sum += usual - harm;
            gains[*trial.switched].squares += (usual - harm) * (usual - harm);
        } else {
            usual = harm;
        }
    }
    // Going back to the usual needs less proof. Of the rest only the best is taken, since it may be enough.
    const std::vector<Drill> unproved = usualDrills(problem);
    std::optional<sim::TowerKindId> best;
    for (const auto& [family, gain] : gains) {
        if (drills[sim::indexOf(family)].fire != unproved[sim::indexOf(family)].fire && gain.sum > 0) {
            switchFire(problem.level->rules, family, drills);
        } else if (gain.sum > 1.2 * std::sqrt(gain.squares) && (!best || gain.sum > gains[*best].sum)) {
            best = family;
        }
    }
    if (best) {
        switchFire(problem.level->rules, *best, drills);
    }
}

} // namespace waymark::lab
