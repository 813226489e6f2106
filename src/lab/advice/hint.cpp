#include "lab/advice/hint.hpp"

#include "lab/advice/answers.hpp"
#include "lab/solver/playout.hpp"
#include "sim/crowd/waves.hpp"
#include "sim/model/mix.hpp"
#include "json/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace waymark::lab {
namespace {

constexpr sim::Tick horizon = sim::Tick{150} * sim::ticksPerSecond;
constexpr Effort effortPerPlayout = 100'000;
constexpr std::size_t mostUpgrades = 6;
constexpr std::size_t mostBuilds = 8;

/// The best builds and upgrades that the gold in hand pays for; failing that, those worth saving for.
std::vector<Advice> shortlist(const Coverage& coverage, const sim::State& state) {
    std::vector<Advice> all = advise(coverage, state);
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
    const bool anyDisabled =
        std::any_of(state.towers.begin(), state.towers.end(), [](const sim::Tower& tower) { return !tower.working(); });
    if (anyDisabled && !sim::check(state, sim::Repair{})) {
        kept.push_back({.command = sim::Repair{}});
    }
    return kept;
}

std::string reasonFor(const Advice& advice, const Coverage& coverage, const sim::State& state) {
    if (std::holds_alternative<sim::Repair>(advice.command)) {
        return "Gets your towers firing again";
    }
    const sim::Level& level = *state.level;
    const std::span<const double> urgency = coverage.urgency(state.schedule.started);
    const Stream& worst = coverage.streams()[std::max_element(urgency.begin(), urgency.end()) - urgency.begin()];
    const sim::MonsterKind& monster = level.rules[worst.monster];
    const sim::TowerKind& tower = level.rules[advice.kind];
    if (tower.hurts == sim::Hurts::Nothing) {
        return "Strengthens the towers round it";
    }
    if (std::holds_alternative<sim::Upgrade>(advice.command)) {
        return "More from a well-placed tower";
    }
    for (const Answer& answer : answersTo(level, worst.monster)) {
        if (answer.tower == advice.kind && (monster.flying || monster.weapon || monster.armour > 0)) {
            return fmt::format("Against the {}: {}", monster.title, answer.why);
        }
    }
    double tiles = 0;
    for (const Stream& stream : coverage.streams()) {
        tiles = std::max(tiles,
                         tilesCovered(level, tower, advice.at, level[stream.path], level.rules[stream.monster].flying));
    }
    return fmt::format("Covers about {:.0f} tiles of their way", std::max(tiles, 1.0));
}

} // namespace

std::optional<Hint> suggest(const sim::State& state, const std::atomic<bool>& stop) {
    const Problem problem(state.level, {});
    const Coverage& coverage = problem.coverage;
    Position start(state, 0);
    // Other luck than the game's own: a hint may be wise, but not clairvoyant.
    start.state.setup.seed = sim::mix(state.setup.seed, 1);
    const auto harmOf = [&](std::vector<sim::Command> steps, bool advised) {
        return play(problem, start, {.steps = std::move(steps)},
                    {.effort = effortPerPlayout, .lastTick = state.tick + horizon, .advised = advised, .stop = &stop})
            .course.harm;
    };
    std::optional<Advice> best;
    Harm least = worstHarm;
    for (const Advice& advice : shortlist(coverage, state)) {
        if (const Harm harm = harmOf({advice.command}, true); !best || harm < least) {
            best = advice;
            least = harm;
        }
    }
    if (!best || stop) {
        return std::nullopt;
    }
    Hint hint{best->command, reasonFor(*best, coverage, state)};
    if (!std::holds_alternative<sim::Repair>(best->command)) {
        hint.tower = best->kind;
    }
    const Harm with = harmOf({best->command}, false);
    const Harm without = harmOf({}, false);
    // Only when this one order stops every leak in sight is the number the player's to count on.
    if (with.livesLost == 0 && without != worstHarm && without.livesLost > 0) {
        const std::int64_t saved = std::min<std::int64_t>(without.livesLost, state.lives);
        hint.reason += "; saves about " + json::counted(saved, "life", "lives");
    }
    return hint;
}

} // namespace waymark::lab
