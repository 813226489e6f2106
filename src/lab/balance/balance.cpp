#include "lab/balance/balance.hpp"

#include "io/game/plan_file.hpp"
#include "lab/advice/hint.hpp"
#include "lab/maze/blueprint.hpp"
#include "lab/solver/coverage.hpp"
#include "lab/solver/random.hpp"
#include "sim/crowd/waves.hpp"
#include "sim/step.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace waymark::lab {
namespace {

/// One family has far fewer plans to choose from than all of them together.
constexpr Effort aloneDivisor = 5;

/// Buys the towers that shoot in turn, each as soon as it can and anywhere beside the road, and never upgrades.
Player naiveBuilder(const std::shared_ptr<const sim::Level>& level, const Coverage& coverage, Effort limit) {
    std::vector<sim::TowerKindId> kinds = level->allow;
    std::erase_if(kinds, [&](sim::TowerKindId kind) { return level->rules[kind].hurts == sim::Hurts::Nothing; });
    std::vector<Tile> roadside;
    for (const Tile site : coverage.sites()) {
        bool beside = false;
        sim::forEachTileNear(level->map, centreOf(site), 1,
                             [&](Tile tile) { beside = beside || sim::isRoad(level->map.at(tile)); });
        if (beside) {
            roadside.push_back(site);
        }
    }
    if (roadside.empty()) {
        roadside.assign(coverage.sites().begin(), coverage.sites().end());
    }
    return [=](const sim::Setup& setup, Effort& effort) {
        sim::State state = sim::newGame(level, setup);
        sim::Events events;
        Random random(setup.seed);
        std::vector<Tile> open = roadside;
        std::size_t built = 0;
        while (state.outcome == sim::Outcome::Running && effort < limit && state.tick < io::defaultTickLimit) {
            events.clear();
            while (!kinds.empty() && !open.empty() && state.gold >= *level->rules[kinds[built % kinds.size()]].cost) {
                std::swap(open[random.below(open.size())], open.back());
                built += sim::apply(state, sim::Build{kinds[built % kinds.size()], open.back()}, events) ? 0 : 1;
                open.pop_back();
            }
            sim::step(state, events);
            effort += effortOfTick(state);
        }
        return state;
    };
}

/// Each tower fires for as long as the wave takes to pass it, and divides its shots by the monsters' health.
double damageOnHand(const sim::Level& level, const sim::Wave& wave, const WaveRecord& record) {
    double seconds = 0;
    for (const sim::Group& group : wave.groups) {
        seconds = std::max(seconds, sim::toSeconds(group.spawnOffset(group.count - 1)));
    }
    double damage = 0;
    double health = 0;
    for (const Stream& stream : streamsOf(level, wave)) {
        const sim::MonsterKind& monster = level.rules[stream.monster];
        health += stream.health;
        for (const auto& [kind, at] : record.towers) {
            const sim::TowerKind& tower = level.rules[kind];
            const double passing = tilesCovered(level, tower, at, level[stream.path], monster.flying) / monster.speed;
            damage += stream.health * damageRate(level.rules, tower, monster) * spread(tower, stream) *
                      std::min(seconds + passing, stream.count * passing);
        }
    }
    return damage / health;
}

std::vector<WaveReport> reportWaves(const BalanceReport& report, const SolveOptions& options) {
    std::vector<WaveReport> waves;
    for (const WaveRecord& record : report.solution.chronicle.waves()) {
        waves.push_back({record, damageOnHand(*report.level, report.level->waves[waves.size()], record), {}});
    }
    // A hint costs a few games' worth, so very long levels go without.
    constexpr std::size_t mostHints = 40;
    if (report.solution.searchEnd != SearchEnd::Done || waves.size() > mostHints) {
        return waves;
    }
    const std::atomic<bool> never = false;
    sim::Match match(sim::newGame(report.level, options.setup), report.solution.orders);
    std::int64_t hinted = 0;
    playOut(match, options.budget, [&](const sim::State& state, const sim::Events&) {
        if (state.schedule.started > hinted) {
            hinted = state.schedule.started;
            if (const std::optional<Hint> hint = suggestPurchase(state, never); hint && hint->tower) {
                waves[hinted - 1].bestBuy = state.rules()[*hint->tower].family;
            }
        }
    });
    return waves;
}

std::vector<double> worthOfTiles(const Coverage& coverage) {
    const sim::Level& level = coverage.level();
    std::vector<double> worth(level.map.tiles.size());
    for (std::size_t site = 0; site < coverage.sites().size(); ++site) {
        for (const sim::TowerKindId kind : level.allow) {
            const std::span<const float> bite = coverage.biteAtSite(kind, site);
            for (std::size_t stream = 0; stream < bite.size(); ++stream) {
                worth[level.map.indexOf(coverage.sites()[site])] +=
                    bite[stream] * coverage.streams()[stream].health / static_cast<double>(*level.rules[kind].cost + 1);
            }
        }
    }
    const double best = *std::max_element(worth.begin(), worth.end());
    for (double& tile : worth) {
        tile = best > 0 ? tile / best : 0;
    }
    return worth;
}

} // namespace

BalanceReport balance(const std::shared_ptr<const sim::Level>& whole, const BalanceOptions& options) {
    const auto announce = [&](const std::string& stage) {
        if (options.onStage) {
            options.onStage(stage);
        }
    };
    const std::shared_ptr<const sim::Level> level = levelLess(whole, options.solve.without);
    announce("solving");
    BalanceReport report{.level = level, .solution = solve(level, options.solve)};
    const Blueprint maze = blueprintFor(sim::newGame(level));
    const Coverage coverage(*maze.charted);
    const Effort limit = gameLimitOf(options.solve.budget);
    const bool fits = report.solution.searchEnd != SearchEnd::BeyondBudget;
    const auto tryOut = [&](Style style, const std::string& name, const Player& player, sim::TowerKindId tower = {}) {
        announce(name);
        report.players.push_back(
            {style, name, runTrials(player, freshSeeds(options.solve.setup), options.seeds, options.solve.threads),
             tower});
    };
    if (fits) {
        tryOut(Style::Nothing, "doing nothing", following(level, {}, limit));
        tryOut(Style::Naive, "naive builder", naiveBuilder(level, coverage, limit));
        for (const sim::TowerKindId kind : options.alone ? level->allow : std::vector<sim::TowerKindId>{}) {
            const std::string name = level->rules[kind].name + " alone";
            announce(name);
            const auto restricted = std::make_shared<sim::Level>(*level);
            restricted->allow = {kind};
            const SolveOptions brief{.setup = options.solve.setup,
                                     .without = options.solve.without,
                                     .budget = options.solve.budget / aloneDivisor,
                                     .threads = options.solve.threads};
            tryOut(Style::Alone, name, following(level, solve(restricted, brief).orders, limit), kind);
        }
        if (options.storedPlan) {
            tryOut(Style::Stored, "stored plan", following(whole, *options.storedPlan, limit));
        }
        tryOut(Style::Solver, "solver", following(level, report.solution.orders, limit));
    }
    if (fits && options.worth) {
        announce("measuring headroom");
        report.worth = worthOf(level, options.solve, *options.worth, [&](std::size_t done, std::size_t all) {
            announce(fmt::format("measuring headroom, {} of {} done", done, all));
        });
    }
    announce("weighing the waves");
    report.waves = reportWaves(report, options.solve);
    report.tileWorth = worthOfTiles(coverage);
    report.findings = findingsOf(report);
    return report;
}

} // namespace waymark::lab
