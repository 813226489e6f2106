#include "ui/play/difficulty.hpp"

#include "io/tables.hpp"
#include "sim/crowd/waves.hpp"
#include "ui/text/words.hpp"

#include <algorithm>
#include <memory>
#include <vector>

namespace waymark::ui {

double healthShare(const sim::Setup& setup) {
    static const auto oneWave = std::make_shared<const sim::Level>(sim::Level{.waves = {sim::Wave{}}});
    return sim::healthFactor({.level = oneWave, .setup = setup}, 0);
}

std::optional<sim::Difficulty> difficultyReached(const sim::Setup& setup) {
    constexpr double rounding = 1e-9;
    for (const sim::Difficulty named : {sim::Difficulty::Hard, sim::Difficulty::Normal, sim::Difficulty::Easy}) {
        if (healthShare(setup) + rounding >= healthShare({.difficulty = named})) {
            return named;
        }
    }
    return std::nullopt;
}

std::string difficultyText(const sim::Setup& setup) {
    return (setup.health == 1 ? capitalised(io::spellingOf(setup.difficulty))
                              : "Health " + number(100 * healthShare(setup), 1) + "%") +
           (setup.endless ? ", endless" : "") + (setup.sandbox ? ", sandbox" : "") +
           (setup.challenge.empty() ? "" : ", " + setup.challenge + " challenge");
}

std::string termsOf(const sim::Challenge& challenge, const sim::Rules& rules) {
    std::vector<std::string> terms;
    if (challenge.lives > 0) {
        terms.push_back(challenge.lives == 1 ? "One life." : std::to_string(challenge.lives) + " lives.");
    }
    if (challenge.purse > 0) {
        terms.push_back(std::to_string(challenge.purse) + " gold, and no more to come.");
    }
    if (challenge.plots > 0) {
        terms.push_back("At most " + json::counted(challenge.plots, "tower") + ".");
    }
    std::vector<std::string> banned(challenge.ban.size());
    std::ranges::transform(challenge.ban, banned.begin(), [&](sim::TowerKindId kind) { return rules[kind].title; });
    if (!challenge.spells) {
        banned.emplace_back("spells");
    }
    if (!banned.empty()) {
        terms.push_back("No " + json::joined(banned, " or ") + ".");
    }
    return json::joined(terms, " ");
}

std::string parText(sim::Par par) {
    return json::counted(par.lives, "life", "lives") + " for " + std::to_string(par.gold) + " gold";
}

std::string standingText(const sim::State& state) {
    const std::string moment = state.schedule.started == 0
                                   ? "Before the first wave"
                                   : "Wave " + std::to_string(state.schedule.started) + ", at " + clockTime(state.tick);
    return moment + " · " + difficultyText(state.setup);
}

} // namespace waymark::ui
