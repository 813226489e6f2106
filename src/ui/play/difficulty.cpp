#include "ui/play/difficulty.hpp"

#include "io/tables.hpp"
#include "sim/crowd/waves.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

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
    std::string text = setup.health == 1 ? titleOfName(io::spellingOf(setup.difficulty))
                                         : tr("Health {}%", number(100 * healthShare(setup), 1));
    text = setup.endless ? tr("{}, endless", text) : text;
    text = setup.sandbox ? tr("{}, sandbox", text) : text;
    return setup.challenge.empty() ? text : tr("{0}, {1} challenge", text, trc("name", setup.challenge));
}

std::string termsOf(const sim::Challenge& challenge, const sim::Rules& rules) {
    std::vector<std::string> terms;
    if (challenge.lives > 0) {
        terms.push_back(challenge.lives == 1 ? tr("One life.") : trn("{} life.", "{} lives.", challenge.lives));
    }
    if (challenge.purse > 0) {
        terms.push_back(tr("{} gold, and no more to come.", challenge.purse));
    }
    if (challenge.plots > 0) {
        terms.push_back(trn("At most {} tower.", "At most {} towers.", challenge.plots));
    }
    std::vector<std::string> banned(challenge.ban.size());
    std::ranges::transform(challenge.ban, banned.begin(), [&](sim::TowerKindId kind) { return tr(rules[kind].title); });
    if (!challenge.spells) {
        banned.push_back(tr("spells"));
    }
    if (!banned.empty()) {
        terms.push_back(tr("No {}.", eitherOf(banned)));
    }
    return json::joined(terms, " ");
}

std::string parText(sim::Par par) {
    return trn("{0} life for {1} gold", "{0} lives for {1} gold", par.lives, par.gold);
}

std::string standingText(const sim::State& state) {
    const std::string moment = state.schedule.started == 0
                                   ? tr("Before the first wave")
                                   : tr("Wave {0}, at {1}", state.schedule.started, clockTime(state.tick));
    return moment + " · " + difficultyText(state.setup);
}

} // namespace waymark::ui
