// Redo, the wave that a defeat blames, and games that are watched.
#include "ui/play/session.hpp"
#include "ui/player.hpp"

namespace waymark::ui {
namespace {

Session sessionOf(const std::string& text) {
    return {io::parseLevel(text, "lane.json"), {}};
}

void playTo(Session& session, sim::Tick tick) {
    session.setPaused(false);
    while (session.state().tick < tick && !session.over()) {
        session.run(1.0 / sim::ticksPerSecond);
    }
}

void buildAt(Session& session, Tile tile) {
    session.order(sim::Build{session.level().allow.front(), tile});
}

void redoWhole(Session& session) {
    session.redo();
    while (session.catchingUp()) {
        session.run(0);
    }
}

std::string laneWith(const std::string& rest) {
    return R"({"map": ["S##########E", "............"], "monsters": {"imp": {"health": 20, "speed": 1},
              "hare": {"health": 20, "speed": 11}}, )" +
           rest + "}";
}

TEST(Redo, BringsBackEachUndoneStepAsItWas) {
    Session session = sessionOf(smallLevel("Lane"));
    buildAt(session, {3, 1});
    playTo(session, 200);
    session.order(sim::Call{});
    std::vector<std::string> saves;
    playTo(session, 300);
    buildAt(session, {5, 1});
    playTo(session, 500);
    for (int step = 0; step < 3; ++step) {
        saves.push_back(io::gameText(session.save()));
        session.undo();
    }
    EXPECT_EQ(session.state().tick, -1);
    playTo(session, 50);
    for (; !saves.empty(); saves.pop_back()) {
        redoWhole(session);
        EXPECT_EQ(io::gameText(session.save()), saves.back()) << saves.size();
    }
    EXPECT_EQ(session.marks().size(), 2);
    EXPECT_FALSE(session.redoTarget());
}

TEST(Redo, TakesBackARewindEvenAfterPlayGoesOnButNotAfterANewOrder) {
    Session session = sessionOf(smallLevel("Lane"));
    playTo(session, 200);
    buildAt(session, {3, 1});
    playTo(session, 400);
    const std::string before = io::gameText(session.save());
    for (const sim::Tick goesOnTo : {100, 150, 450}) {
        session.seek(100);
        if (goesOnTo > 100) {
            playTo(session, goesOnTo);
        }
        EXPECT_EQ(session.redoTarget(), 400);
        redoWhole(session);
        EXPECT_EQ(io::gameText(session.save()), before) << goesOnTo;
    }
    session.undo();
    buildAt(session, {4, 1});
    EXPECT_FALSE(session.redoTarget());
}

TEST(Redo, HasAButtonAndAHeldKeyUndoesOnce) {
    const Home home;
    Player player(home.options(home.write("lane.json", smallLevel("Lane"))));
    player.build({3, 1});
    player.build({4, 1});
    EXPECT_FALSE(player.widget("redo").enabled);
    player.press("Z");
    player.send({{.type = InputEvent::Type::Key, .text = "Z", .repeat = true}});
    EXPECT_EQ(player.gold(), "150");
    player.click("redo");
    EXPECT_EQ(player.gold(), "100");
}

TEST(Defeat, BlamesTheWaveThatLeakedAndGoesBackToItsStart) {
    // The second wave starts at 5 s and is out at 16 s, two seconds after the third has started.
    const Home home;
    Player player(home.options(home.write("lane.json", laneWith(R"("lives": 5, "waves": [{"monster": "imp"},
        {"delay": 5, "monster": "imp", "count": 4, "interval": 0}, {"delay": 9, "monster": "imp"}])"))));
    player.click("start");
    player.waitFor("broke through");
    EXPECT_TRUE(player.sees("Wave 2 of 3 broke through.")) << player.screenText();
    player.click("back-to-wave");
    EXPECT_TRUE(player.sees("0:04"));
    EXPECT_EQ(player.textOn("status/wave"), "1/3");
    player.click("pause");
    player.waitFor("Wave 2 of 3 broke through.");
}

TEST(Defeat, BlamesTheWaveThatTookMostThoughALaterOneTookTheLastLife) {
    // The hare starts at 10.5 s, and is out half a second after the imps.
    Session session = sessionOf(laneWith(R"("lives": 4, "waves": [{"monster": "imp", "count": 3, "interval": 0},
                                                                  {"delay": 10.5, "monster": "hare"}])"));
    playTo(session, 1000);
    EXPECT_EQ(session.state().leaks, 4);
    EXPECT_EQ(session.decisiveWave().number, 1);
}

TEST(Defeat, CountsTheYoungForTheirParentsWave) {
    using enum sim::EventType;
    const auto about = [](sim::Tick tick, sim::EventType type, std::size_t monster) {
        return sim::Event{.tick = tick, .type = type, .monster = sim::idAt<sim::MonsterId>(monster), .value = 1};
    };
    lab::LeakLog log;
    log.note({about(0, Wave, 0), about(0, Spawn, 1)});
    log.note({about(9, Wave, 0), about(9, Spawn, 2), about(9, Kill, 1), about(9, Spawn, 3)});
    log.note({about(10, Spawn, 4)});
    lab::LeakLog other = log;
    log.note({about(20, Leak, 3)});
    other.note({about(20, Leak, 4)});
    EXPECT_EQ(log.culprit()->number, 1);
    EXPECT_EQ(other.culprit()->startedAt, 9);
}

TEST(Watching, APlanIsPlayedOnTheLevelBesideIt) {
    const Home home;
    const std::string plan =
        home.write("lane.plan.json", R"({"commands": [{"tick": 0, "do": "build", "tower": "sling", "at": [3, 1]},
                                         {"tick": 9, "do": "sell", "at": [0, 0]}]})");
    Player player(home.options(plan));
    EXPECT_TRUE(player.sees("is not there"));
    home.write("lane.json", smallLevel("Lane"));
    Player watcher(home.options(plan));
    EXPECT_TRUE(watcher.has("take-over"));
    EXPECT_TRUE(watcher.sees("Orders that were refused: 1."));
    EXPECT_EQ(watcher.gold(), "150");
    watcher.click("speed/16");
    watcher.waitFor("Victory");
}

TEST(Watching, AReplayThatClaimsAnEndlessLengthShowsItsProgressAndCanBeCutShort) {
    const io::LevelFile level =
        io::parseLevel(laneWith(R"("lives": 1000000000, "waves": [{"monster": "imp"}])"), "lane.json");
    io::GameFile replay = io::replayOf(level, sim::Match(sim::newGame(level.level, {.endless = true})));
    replay.result.ticks = 1'000'000'000'000;
    Session session(replay);
    session.run(0);
    const sim::Tick reached = session.state().tick;
    EXPECT_GT(session.catchingUp(), 0);
    session.cutShort();
    EXPECT_FALSE(session.catchingUp());
    EXPECT_EQ(session.end(), reached);
}

} // namespace
} // namespace waymark::ui
