#include "ui/play/difficulty.hpp"

#include "io/tables.hpp"
#include "sim/crowd/waves.hpp"
#include "ui/text/words.hpp"

#include <memory>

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
           (setup.endless ? ", endless" : "");
}

std::string standingText(const sim::State& state) {
    const std::string moment = state.schedule.started == 0
                                   ? "Before the first wave"
                                   : "Wave " + std::to_string(state.schedule.started) + ", at " + clockTime(state.tick);
    return moment + " · " + difficultyText(state.setup);
}

} // namespace waymark::ui
