#include "lab/history.hpp"

#include "io/level/level_file.hpp"

#include <gtest/gtest.h>

namespace waymark::lab {
namespace {

class HistoryTest : public testing::Test {
protected:
    /// Plays straight through, noting each tick in `history` and keeping its hash.
    void play(History& history) {
        sim::Match match(start, orders);
        sim::Events events;
        while (match.state().outcome == sim::Outcome::Running) {
            match.advance(events);
            history.note(match.state());
            hashes.push_back(sim::hashOf(match.state()));
        }
    }

    sim::State start =
        sim::newGame(io::parseLevel(R"({"map": ["............", "S##########E"], "gold": 500, "lives": 99,
        "waves": [{"monster": "slime", "count": 12}, {"monster": "gunner", "count": 6}]})",
                                    "test.json")
                         .level);
    std::vector<sim::Order> orders{{0, sim::Build{start.level->allow[0], {3, 0}}},
                                   {240, sim::Build{start.level->allow[2], {5, 0}}},
                                   {241, sim::Upgrade{{3, 0}}},
                                   {900, sim::Sell{{5, 0}}}};
    std::vector<std::uint64_t> hashes;
};

TEST_F(HistoryTest, SeeksToTheStateThatEachTickHad) {
    History history(start);
    play(history);
    EXPECT_EQ(sim::hashOf(history.seek(-1, orders).state()), sim::hashOf(start));
    for (const sim::Tick tick : {0, 1, 119, 120, 239, 240, 241, 899, 900, 1500}) {
        EXPECT_EQ(sim::hashOf(history.seek(tick, orders).state()), hashes[tick]) << tick;
    }
    EXPECT_EQ(sim::hashOf(history.seek(1'000'000, orders).state()), hashes.back());
}

TEST_F(HistoryTest, LeavesLaterOrdersPending) {
    const sim::Match match = History(start).seek(240, orders);
    EXPECT_EQ(match.done().size(), 2U);
    EXPECT_EQ(match.pending().size(), 2U);
}

TEST_F(HistoryTest, StaysWithinItsBudgetAndStillSeeks) {
    constexpr std::size_t budget = 12'000;
    History history(start, budget);
    play(history);
    EXPECT_LE(history.bytes(), budget);
    EXPECT_EQ(sim::hashOf(history.seek(1500, orders).state()), hashes[1500]);
}

TEST_F(HistoryTest, ForgetsAFutureThatChanged) {
    History history(start);
    play(history);
    orders.resize(1);
    history.forgetAfter(239);
    sim::Match straight(start, orders);
    straight.runTo(1000);
    EXPECT_EQ(sim::hashOf(history.seek(1000, orders).state()), sim::hashOf(straight.state()));
}

} // namespace
} // namespace waymark::lab
