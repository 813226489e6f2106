#include "lab/advice/hint.hpp"

#include "lab/advice/answers.hpp"
#include "lab/advice/prospects.hpp"
#include "lab/advice/tactics.hpp"
#include "lab/solver/playout.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/waves.hpp"
#include "sim/field/field.hpp"
#include "sim/model/mix.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <cmath>

namespace waymark::lab {
namespace {

constexpr sim::Tick horizon = sim::Tick{150} * sim::ticksPerSecond;
constexpr Effort effortPerPlayout = 100'000;
constexpr std::size_t mostUpgrades = 6;
constexpr std::size_t mostBuilds = 8;

/// Of the towers that are badly damaged and still of use: all, or if that costs too much the dearest.
std::optional<Advice> repairFor(const sim::State& state, const Foes& foes) {
    const sim::Tower* dearest = nullptr;
    for (const sim::Tower& tower : state.towers) {
        if (2 * tower.health < state.rules()[tower.kind].health && (dearest == nullptr || tower.paid > dearest->paid) &&
            !sim::check(state, sim::Repair{tower.at}) && helpsAgainst(state, tower.kind, tower.at, foes)) {
            dearest = &tower;
        }
    }
    if (dearest == nullptr) {
        return std::nullopt;
    }
    return Advice{sim::check(state, sim::Repair{}) ? sim::Repair{dearest->at} : sim::Repair{}, dearest->kind,
                  dearest->at};
}

/// The best purchases that the gold in hand pays for; failing that, those worth saving for. While some monsters are
/// about to get through, only those that can do something about it.
std::vector<Advice> shortlist(const Coverage& coverage, const sim::State& state) {
    std::vector<Advice> all = advise(coverage, state);
    const auto uselessAgainst = [&](const Foes& foes) {
        return [&state, &foes](const Advice& advice) { return !helpsAgainst(state, advice.kind, advice.at, foes); };
    };
    Foes foes = foesAboutToLeak(state);
    if (std::ranges::all_of(all, uselessAgainst(foes))) {
        foes = foesLeft(state);
    }
    std::erase_if(all, uselessAgainst(foes));
    const auto refused = [&](const Advice& advice) { return sim::check(state, advice.command).has_value(); };
    if (!std::all_of(all.begin(), all.end(), refused)) {
        std::erase_if(all, refused);
    }
    std::vector<Advice> kept;
    std::size_t builds = 0;
    std::size_t upgrades = 0;
    for (const Advice& advice : all) {
        if (std::holds_alternative<sim::Build>(advice.command) ? ++builds <= mostBuilds : ++upgrades <= mostUpgrades) {
            kept.push_back(advice);
        }
    }
    if (const std::optional<Advice> repair = repairFor(state, foes)) {
        kept.push_back(*repair);
    }
    return kept;
}

std::string reasonFor(const Advice& advice, const Coverage& coverage, const sim::State& state) {
    if (std::holds_alternative<sim::Repair>(advice.command)) {
        return sim::towerAt(state, advice.at)->working() ? tr("A damaged tower misses more, and is soon knocked out")
                                                         : tr("Gets your towers firing again");
    }
    const sim::Level& level = coverage.level();
    const std::span<const double> urgency = coverage.urgency(state.schedule.started);
    const Stream& worst = coverage.streams()[std::max_element(urgency.begin(), urgency.end()) - urgency.begin()];
    const sim::MonsterKind& monster = level.rules[worst.monster];
    const sim::TowerKind& tower = level.rules[advice.kind];
    if (keepsSoldiers(tower)) {
        return tr("Its soldiers hold monsters under your fire");
    }
    if (tower.hurts == sim::Hurts::Nothing) {
        return tr("Strengthens the towers round it");
    }
    if (std::holds_alternative<sim::Upgrade>(advice.command)) {
        return tr("More from a well-placed tower");
    }
    for (const Answer& answer : answersTo(level, worst.monster)) {
        if (answer.tower == advice.kind && (monster.flying || monster.weapon || monster.armour > 0)) {
            return tr("Against the {0}: {1}", tr(monster.title), tr(answer.why));
        }
    }
    double tiles = 0;
    for (const Stream& stream : coverage.streams()) {
        tiles = std::max(tiles,
                         tilesCovered(level, tower, advice.at, level[stream.path], level.rules[stream.monster].flying));
    }
    return trn("Covers about {} tile of their way", "Covers about {} tiles of their way",
               std::llrint(std::max(tiles, 1.0)));
}

/// Plays orders forward from a position.
class Forecast {
public:
    Forecast(const sim::State& state, const std::atomic<bool>& stop) : state_(state), stop_(stop), problem_(state) {}

    /// On an open field the maze comes first, once a few towers stand to gain by it.
    std::optional<Hint> brick() const {
        const Blueprint& maze = problem_.maze;
        if (maze.tiles.empty()) {
            return std::nullopt;
        }
        const sim::TowerKind& kind = state_.rules()[maze.brick];
        const sim::Build build{maze.brick, maze.tiles.front()};
        const auto refusal = sim::check(state_, build);
        constexpr std::size_t wallsForATower = 16;
        const bool unguarded = kind.wall && state_.index.spots.size() * wallsForATower <= state_.towers.size();
        if ((refusal && refusal != sim::Refusal::NoGold) || unguarded) {
            return std::nullopt;
        }
        Hint hint{build, tr("Build {}", tr(kind.title)),
                  tr("Part of a maze that takes their way from {0} steps to {1}",
                     sim::mazeLength(sim::routesOf(state_)), sim::mazeLength(sim::groundPathsOf(*maze.charted)))};
        hint.at = build.at;
        hint.tower = maze.brick;
        return hint;
    }

    std::optional<Hint> purchase() const {
        if (std::optional<Hint> hint = brick()) {
            return hint;
        }
        std::optional<Advice> best;
        Harm least = worstHarm;
        for (const Advice& advice : shortlist(problem_.coverage, state_)) {
            if (const Harm harm = harmOf({advice.command}); !best || harm < least) {
                best = advice;
                least = harm;
            }
        }
        if (!best || stop_) {
            return std::nullopt;
        }
        Hint hint{best->command, tr("Repair"), reasonFor(*best, problem_.coverage, state_)};
        if (const auto* repair = std::get_if<sim::Repair>(&best->command)) {
            hint.at = repair->at;
        } else {
            const std::string title = tr(state_.rules()[best->kind].title);
            hint.action =
                std::holds_alternative<sim::Build>(best->command) ? tr("Build {}", title) : tr("Upgrade to {}", title);
            hint.at = best->at;
            hint.tower = best->kind;
        }
        const Harm with = harmOf({best->command}, 0, false);
        const Harm without = harmOf({}, 0, false);
        // Only when this one order stops every leak in sight is the number the player's to count on.
        if (with.livesLost == 0 && without != worstHarm && without.livesLost > 0) {
            const std::int64_t saved = std::min<std::int64_t>(without.livesLost, state_.lives);
            hint.reason = trn("{1}; saves about {0} life", "{1}; saves about {0} lives", saved, hint.reason);
        }
        return hint;
    }

    /// The order that costs nothing and saves the most, if it saves at least `enough` with the steps that follow it.
    std::optional<Hint> tactic(const std::vector<sim::Command>& then, double enough) const {
        constexpr std::size_t finalists = 3;
        constexpr int seeds = 3;
        const auto scoreOf = [&](const Hint* hint, int from, int until) {
            std::vector<sim::Command> steps = then;
            if (hint != nullptr) {
                steps.insert(steps.begin(), hint->command);
            }
            double sum = 0;
            for (int seed = from; seed < until; ++seed) {
                sum += harmOf(steps, seed).score(1);
            }
            return sum / (until - from);
        };
        // Judged on other seeds than picked it, or the luckiest would pass for the best.
        const double usual = scoreOf(nullptr, 1, 1 + seeds);
        if (usual < enough || usual >= worstHarm.score(1) / seeds) {
            return std::nullopt;
        }
        std::vector<std::pair<double, Hint>> ranked;
        for (Hint& hint : tacticsFor(problem_.coverage, state_)) {
            const double score = scoreOf(&hint, 0, 1);
            ranked.emplace_back(score, std::move(hint));
        }
        std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
        std::optional<Hint> best;
        double least = usual - std::max(enough, usual / 8);
        for (const auto& [first, hint] : std::span(ranked).first(std::min(ranked.size(), finalists))) {
            if (const double score = scoreOf(&hint, 1, 1 + seeds); score <= least) {
                best = hint;
                least = score;
            }
        }
        return best;
    }

    std::optional<Hint> call() const {
        const sim::Gold earned = -sim::priceOf(state_, sim::Call{});
        if (earned <= 0 || sim::monsterCount(state_) > 0 || harmOf({sim::Call{}}).livesLost > 0) {
            return std::nullopt;
        }
        return Hint{sim::Call{}, tr("Call the next wave"), tr("The field is clear, and it pays {} gold", earned)};
    }

private:
    Harm harmOf(std::vector<sim::Command> steps, int seed = 0, bool advised = true) const {
        Position start(state_);
        // Other luck than the game's own: a hint may be wise, but not clairvoyant.
        start.state.setup.seed = sim::mix(state_.setup.seed, 1 + seed);
        return play(problem_, std::move(start),
                    {.steps = std::move(steps), .doctrine = {.mazeShare = advised ? Doctrine{}.mazeShare : 0}},
                    {.effort = effortPerPlayout, .lastTick = state_.tick + horizon, .advised = advised, .stop = &stop_})
            .outing.harm;
    }

    const sim::State& state_;
    const std::atomic<bool>& stop_;
    SearchProblem problem_;
};

} // namespace

std::optional<Hint> suggestPurchase(const sim::State& state, const std::atomic<bool>& stop) {
    return Forecast(state, stop).purchase();
}

std::optional<Hint> suggest(const sim::State& state, const std::atomic<bool>& stop) {
    const Forecast forecast(state, stop);
    std::optional<Hint> purchase = forecast.purchase();
    const bool affordable = purchase && !sim::check(state, purchase->command);
    // With gold to spend and nothing to fight, the rest can wait.
    if (affordable && sim::monsterCount(state) == 0) {
        return purchase;
    }
    std::optional<Hint> hint =
        forecast.tactic(purchase ? std::vector{purchase->command} : std::vector<sim::Command>{}, affordable ? 2 : 0.5);
    if (!hint && !affordable) {
        hint = forecast.call();
    }
    if (stop) {
        return std::nullopt;
    }
    return hint ? hint : purchase;
}

} // namespace waymark::lab
