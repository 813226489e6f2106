#include "waymark/game.hpp"
#include "json/text.hpp"

#include <fmt/format.h>

namespace waymark {

std::string Level::inWords() const {
    return *this ? fmt::format("level {}, {} x {}", json::cited(name()), width(), height()) : toText(diagnostics());
}

std::string Verdict::inWords() const {
    return refusal.empty() ? "done" : "refused: " + refusal;
}

std::string MonsterInfo::inWords() const {
    return fmt::format("monster {}, {} on path {}, at {}, heading {}, health {}", id, json::cited(kind),
                       json::cited(path), position.inWords(), heading, health);
}

std::string Game::Condition::inWords() const {
    std::string words = fmt::format("for token {}, speed {}", waypoint, speed);
    for (const auto& [ailment, amount] : ailments) {
        words += fmt::format(", {} {}", ailment, amount);
    }
    return words;
}

std::string TowerInfo::inWords() const {
    return fmt::format("tower {} at {}, health {}, target {}", json::cited(kind), at.inWords(), health, target);
}

std::string Game::Event::inWords() const {
    return json;
}

std::string Game::Solution::inWords() const {
    return won ? fmt::format("a win with {}", json::counted(lives, "life", "lives")) : "no win";
}

std::string Game::inWords() const {
    return fmt::format("a game {} at tick {}, with {} and {} gold",
                       won()    ? "won"
                       : lost() ? "lost"
                                : "running",
                       tick(), json::counted(lives(), "life", "lives"), gold());
}

} // namespace waymark
