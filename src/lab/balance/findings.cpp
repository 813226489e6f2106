#include "lab/balance/balance.hpp"
#include "lab/solver/coverage.hpp"
#include "sim/model/roster.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace waymark::lab {
namespace {

using Findings = std::vector<std::string>;

constexpr double spikeGrowth = 1.8;
constexpr double reliableWinRate = 0.9;
constexpr double poorHitRate = 0.75;
constexpr double idleProgress = 0.4;

void findUntouchable(const BalanceReport& report, Findings& findings) {
    const sim::Level& level = *report.level;
    const std::vector<sim::TowerKindId> kinds = sim::towersOf(level);
    for (const sim::MonsterKindId monster : sim::monstersOf(level)) {
        if (std::none_of(kinds.begin(), kinds.end(), [&](sim::TowerKindId kind) {
                return damageRate(level.rules, level.rules[kind], level.rules[monster]) > 0;
            })) {
            findings.push_back(fmt::format("No tower on offer can hit the {}.", level.rules[monster].name));
        }
    }
}

void judgePlayers(const BalanceReport& report, Findings& findings) {
    for (const PlayerReport& player : report.players) {
        const Trials& trials = player.trials;
        const bool flawless =
            trials.lives == std::int64_t{trials.games} * report.level->lives && trials.wins == trials.games;
        const std::string record = fmt::format("{} of {} games", trials.wins, trials.games);
        if (player.style == Style::Nothing && trials.wins > 0) {
            findings.push_back(fmt::format("Doing nothing wins {}.", record));
        } else if (player.style == Style::Naive && trials.winRate() >= reliableWinRate) {
            findings.push_back(fmt::format("Building anywhere beside the road wins {}: the level is gentle.", record));
        } else if (player.style == Style::Alone && (flawless || trials.threeStars > 0)) {
            const std::string& name = report.level->rules[player.tower].name;
            findings.push_back(flawless ? fmt::format("The {} alone loses no lives.", name)
                                        : fmt::format("The {} alone earns three stars in {} of {} games.", name,
                                                      trials.threeStars, trials.games));
        } else if (player.style == Style::Stored && trials.winRate() < reliableWinRate) {
            findings.push_back(fmt::format("The stored plan wins only {}.", record));
        } else if (player.style == Style::Solver && report.solution.won() && trials.winRate() < reliableWinRate) {
            findings.push_back(fmt::format("Even the solver's plan wins only {}: the level turns on luck.", record));
        }
    }
}

void judgeWaves(const BalanceReport& report, Findings& findings) {
    double heaviest = 0;
    double farthest = 0;
    for (std::size_t place = 0; place < report.waves.size(); ++place) {
        const WaveReport& wave = report.waves[place];
        // The opening waves are small, so they double without being hard.
        if (place >= 2 && wave.health >= spikeGrowth * heaviest) {
            findings.push_back(fmt::format("Wave {} is a spike: it has {:.1f} times the health of any wave before it.",
                                           place + 1, wave.health / heaviest));
        }
        heaviest = std::max(heaviest, wave.health);
        farthest = std::max(farthest, wave.farthest);
    }
    if (report.solution.won() && farthest < idleProgress) {
        findings.push_back(fmt::format("Against the solver no monster gets past {:.0f}% of its path.", 100 * farthest));
    }
}

void judgeTowers(const BalanceReport& report, Findings& findings) {
    const auto families = report.solution.chronicle.families();
    for (const sim::TowerKindId kind : report.level->allow) {
        const std::string& name = report.level->rules[kind].name;
        const auto built = families.find(kind);
        if (built == families.end()) {
            findings.push_back(fmt::format("The solver's plan has no use for the {}.", name));
        } else if (const sim::Tally& tally = built->second.tally;
                   static_cast<double>(tally.hits) < poorHitRate * static_cast<double>(tally.shots)) {
            findings.push_back(
                fmt::format("The {} hits with only {}% of its shots here.", name, 100 * tally.hits / tally.shots));
        }
    }
}

} // namespace

std::vector<std::string> findingsOf(const BalanceReport& report) {
    Findings findings = summaryOf(report.solution).lines();
    findings.front().insert(0, "The solver: ");
    findUntouchable(report, findings);
    judgePlayers(report, findings);
    judgeWaves(report, findings);
    if (report.solution.searchEnd == SearchEnd::Done) {
        judgeTowers(report, findings);
    }
    return findings;
}

} // namespace waymark::lab
