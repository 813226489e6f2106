#include "lab/history.hpp"
#include "sim/firefight.hpp"

#include <gtest/gtest.h>

namespace waymark::lab {
namespace {

TEST(HistoryOfAFirefight, SeeksToTheStateThatEachTickHadOnAnyBudget) {
    const sim::melee::Game game = sim::firefight::game(3);
    for (const std::size_t budget : {History::defaultBudget, std::size_t{300'000}}) {
        History history(game.start, budget);
        sim::Match match(game.start, game.orders);
        std::vector<std::uint64_t> hashes;
        while (std::ssize(hashes) < sim::firefight::length) {
            sim::Events events;
            match.advance(events);
            history.note(match.state());
            hashes.push_back(hashOf(match.state()));
        }
        for (sim::Tick tick = sim::firefight::length - 1; tick >= 0; tick -= 97) {
            EXPECT_EQ(hashOf(history.seek(tick, match.done()).state()), hashes.at(tick)) << tick;
        }
    }
}

} // namespace
} // namespace waymark::lab
