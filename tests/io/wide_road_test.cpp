// Lanes, and the formations that walk in them. Every expected token and tick is worked out by hand.
#include "io/support.hpp"
#include "sim/match.hpp"

#include <cmath>
#include <numbers>
#include <set>

namespace waymark::io::test {
namespace {

using testing::ElementsAre;
using testing::Pair;

const std::string field = R"("map": [)" + repeated(R"("............")", 10) + "], ";

std::vector<Vec2> tokensOf(const sim::Path& path) {
    return {path.tokens().begin(), path.tokens().end()};
}

/// The tick and the lane of each spawn, on a straight road of three lanes.
std::vector<std::pair<sim::Tick, int>> spawnsOf(const std::string& group) {
    const LevelFile file = parsed(levelWith(field + R"("paths": {"main": {"tokens": [[0, 2], [11, 2]], "width": 3}},
        "waves": [{"monster": "grunt", )" + group +
                                            "}]"));
    sim::Match match(sim::newGame(file.level, {}));
    sim::Events events;
    while (match.state().outcome == sim::Outcome::Running) {
        match.advance(events);
    }
    std::erase_if(events, [](const sim::Event& event) { return event.type != sim::EventType::Spawn; });
    std::vector<std::pair<sim::Tick, int>> spawns;
    for (const sim::Event& event : events) {
        spawns.emplace_back(event.tick - events.front().tick, static_cast<int>(event.at.y));
    }
    return spawns;
}

TEST(WideRoads, HaveLanesATileApartThatKeepTheirDistanceRoundACorner) {
    const sim::Level level = levelOf(field + R"("paths": {"main": {"tokens": [[0, 2], [7, 2], [7, 9]], "width": 3}})");
    ASSERT_EQ(level.paths.size(), 3U);
    EXPECT_EQ(level.paths[0].name(), "main.1");
    EXPECT_THAT(tokensOf(level.paths[0]), ElementsAre(Vec2{0, 1}, Vec2{8, 1}, Vec2{8, 9}));
    EXPECT_THAT(tokensOf(level.paths[1]), ElementsAre(Vec2{0, 2}, Vec2{7, 2}, Vec2{7, 9}));
    EXPECT_THAT(tokensOf(level.paths[2]), ElementsAre(Vec2{0, 3}, Vec2{6, 3}, Vec2{6, 9}));
    EXPECT_EQ(level.map.at({3, 3}), sim::Terrain::Road);
    EXPECT_EQ(level.map.at({3, 4}), sim::Terrain::Ground);
}

TEST(WideRoads, ABendIsAQuarterCircleInEachLane) {
    const sim::Level level =
        levelOf(field + R"("paths": {"main": {"tokens": [[0, 2], [7, 2], [7, 9]], "width": 3, "bend": 2}})");
    for (const auto& [lane, radius] : {std::pair(0, 3.0), {1, 2.0}, {2, 1.0}}) {
        const sim::Path& path = level.paths.at(lane);
        EXPECT_NEAR(path.length(), 10 + radius * std::numbers::pi / 2, 0.03);
        for (const Vec2 token : path.tokens().subspan(1, path.tokens().size() - 2)) {
            EXPECT_NEAR(std::hypot(token.x - 5, token.y - 4), radius, 0.01);
        }
    }
}

TEST(WideRoads, ADrawnOneHasALaneForEachRow) {
    const sim::Level level = levelOf(R"("map": ["S####.", "S####.", "...##.", "...##.", "...EE."])");
    ASSERT_EQ(level.paths.size(), 2U);
    EXPECT_THAT(tokensOf(level.paths[0]), ElementsAre(Vec2{0, 0}, Vec2{4, 0}, Vec2{4, 4}));
    EXPECT_THAT(tokensOf(level.paths[1]), ElementsAre(Vec2{0, 1}, Vec2{3, 1}, Vec2{3, 4}));
}

TEST(WideRoads, APathWithNoWidthKeepsItsNameAndTokens) {
    const sim::Level level = levelOf(field + R"("paths": {"main": {"tokens": [[0, 2], [7.25, 2], [7.25, 9]]}})");
    ASSERT_EQ(level.paths.size(), 1U);
    EXPECT_EQ(level.paths[0].name(), "main");
    EXPECT_THAT(tokensOf(level.paths[0]), ElementsAre(Vec2{0, 2}, Vec2{7.25, 2}, Vec2{7.25, 9}));
}

TEST(Formations, SetOutInTheirShapes) {
    EXPECT_THAT(spawnsOf(R"("count": 4)"), ElementsAre(Pair(0, 2), Pair(60, 1), Pair(120, 3), Pair(180, 2)));
    EXPECT_THAT(spawnsOf(R"("count": 2, "formation": "file")"), ElementsAre(Pair(0, 2), Pair(60, 2)));
    EXPECT_THAT(spawnsOf(R"("count": 4, "formation": "ranks")"),
                ElementsAre(Pair(0, 2), Pair(0, 1), Pair(0, 3), Pair(60, 2)));
    EXPECT_THAT(spawnsOf(R"("count": 4, "formation": "wedge")"),
                ElementsAre(Pair(0, 2), Pair(20, 1), Pair(20, 3), Pair(60, 2)));
    EXPECT_THAT(spawnsOf(R"("count": 2, "path": "main.3")"), ElementsAre(Pair(0, 3), Pair(60, 3)));
}

TEST(Formations, ALoosePackScattersWithinItsIntervalsAndNeverFollowsInLine) {
    const auto spawns = spawnsOf(R"("count": 15, "formation": "loose")");
    ASSERT_EQ(spawns.size(), 15U);
    std::set<sim::Tick> lags;
    for (std::size_t index = 1; index < spawns.size(); ++index) {
        const sim::Tick lag = spawns[index].first - static_cast<sim::Tick>(60 * index);
        EXPECT_TRUE(lag >= 0 && lag <= 60) << lag;
        EXPECT_NE(spawns[index].second, spawns[index - 1].second);
        lags.insert(lag);
    }
    EXPECT_GT(lags.size(), 5U);
}

} // namespace
} // namespace waymark::io::test
