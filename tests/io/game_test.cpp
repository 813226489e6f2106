// Plans, replays and saves, and writing them safely.
#include "io/stored_file.hpp"
#include "io/support.hpp"
#include "platform/folders.hpp"
#include "json/text.hpp"

#include <random>
#include <set>

namespace waymark::io::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Game : public testing::Test {
protected:
    sim::Match playedTo(sim::Tick tick) const {
        sim::Match match = startPlan(level.level, plan);
        match.runTo(tick);
        return match;
    }

    static GameFile reread(const GameFile& game) {
        auto loaded = parseGame(gameText(game), "game.json");
        if (!loaded) {
            throw std::runtime_error(toText(loaded.diagnostics));
        }
        return *loaded;
    }

    /// A save with no hash, so that only validation stands between an edit and the simulation.
    std::string uncheckedSave(sim::Tick tick) const {
        GameFile save = saveOf(level, playedTo(tick));
        save.result.hash.reset();
        return gameText(save);
    }

    const LevelFile level = parsed(*readFile(fixtures + "everything.json"));
    const Plan plan = *loadPlan(fixtures + "everything.plan.json", *level.level);
    const ScratchFolder scratch;
    const std::string folder = scratch.path();
    const std::string path = folder + "/saves/game.json";
};

TEST_F(Game, PlanHasEveryCommandAndIsWrittenAsItIsRead) {
    std::set<std::size_t> commands;
    for (const sim::Order& order : plan.orders) {
        commands.insert(order.command.index());
    }
    commands.insert(sim::Command(sim::Rally{}).index()); // It is not of format 1, and firefight_test.cpp has it.
    commands.insert(sim::Command(sim::Spawn{}).index()); // Likewise, in terms_test.cpp.
    EXPECT_EQ(commands.size(), std::variant_size_v<sim::Command>);
    EXPECT_EQ(plan.setup.seed, 18446744073709551557U);
    EXPECT_EQ(parsePlan(R"({"seed": 18446744073709551557.0})", "plan.json", *level.level)->setup.seed, plan.setup.seed);

    const std::string text = planText(plan, *level.level);
    EXPECT_THAT(text, HasSubstr("\n    {\"tick\": 61, \"do\": \"upgrade\", \"at\": [12, 2], \"to\": \"repeater\"},\n"));
    sim::Match again = startPlan(level.level, *parsePlan(text, "plan.json", *level.level));
    again.runTo(1000);
    EXPECT_EQ(hashOf(again.state()), hashOf(playedTo(1000).state()));
}

TEST_F(Game, PlanRunsInTickOrderThenFileOrder) {
    const auto read = parsePlan(R"({"commands": [{"tick": 5, "do": "call"}, {"tick": 2, "do": "repair"},
                                   {"tick": 2, "do": "mark"}]})",
                                "plan.json", *level.level);
    EXPECT_TRUE(std::holds_alternative<sim::Repair>(read->orders.at(0).command));
    EXPECT_TRUE(std::holds_alternative<sim::Mark>(read->orders.at(1).command));
    EXPECT_EQ(read->orders.at(2).tick, 5);
}

TEST(Expect, ComparesOnlyWhatItNames) {
    const Result actual{.outcome = sim::Outcome::Lost, .ticks = 9, .lives = 0, .gold = 5};
    EXPECT_THAT(mismatches({.outcome = sim::Outcome::Won, .ticks = 9, .gold = 6}, actual),
                ElementsAre(R"(outcome: expected "won", got "lost")", "gold: expected 6, got 5"));
}

TEST_F(Game, SavedAtAnyTickGoesOnToTheSameHash) {
    const sim::Match whole = playedTo(defaultTickLimit);
    ASSERT_NE(whole.state().outcome, sim::Outcome::Running);
    std::mt19937 random(1);
    std::set<sim::Tick> ticks{-1, 0, 300, 399, 400, 610, whole.state().tick};
    while (ticks.size() < 60) {
        ticks.insert(static_cast<sim::Tick>(random()) % whole.state().tick);
    }
    sim::Match match = playedTo(-1);
    for (const sim::Tick tick : ticks) {
        match.runTo(tick);
        sim::Match resumed = resumeSave(reread(saveOf(level, match)));
        resumed.runTo(defaultTickLimit);
        EXPECT_EQ(hashOf(resumed.state()), hashOf(whole.state())) << "saved after tick " << tick;
        EXPECT_EQ(resumed.done().size(), whole.done().size());
    }
}

TEST_F(Game, ReplayHoldsOrdersGivenDuringAPause) {
    sim::Match match = playedTo(50);
    sim::Events events;
    ASSERT_FALSE(match.order(sim::Sell{{3, 2}}, events));
    const GameFile replay = reread(replayOf(level, match));
    sim::Match again = startReplay(replay);
    EXPECT_EQ(playBack(replay, again), std::nullopt);
    EXPECT_EQ(again.state().gold, match.state().gold);
}

TEST_F(Game, ReplayStopsAtTheFirstHashThatDiffers) {
    std::vector<Checkpoint> checkpoints;
    sim::Match match = playedTo(-1);
    for (sim::Tick tick = 0; tick <= 1000; ++tick) {
        match.runTo(tick);
        noteCheckpoint(checkpoints, match.state());
    }
    GameFile replay = reread(replayOf(level, match, checkpoints));
    std::erase_if(replay.orders, [](const sim::Order& order) { return order.tick == 400; });
    sim::Match changed = startReplay(replay);
    EXPECT_EQ(playBack(replay, changed), 600);

    ++replay.simulation;
    sim::Match other = startReplay(replay);
    EXPECT_EQ(playBack(replay, other), std::nullopt);
    EXPECT_EQ(other.state().tick, 1000);
}

TEST_F(Game, ReplayPlaysByItsOwnRules) {
    auto tuned = std::make_shared<sim::Level>(*level.level);
    tuned->rules.monsters[0].speed = 0.125;
    const GameFile replay = reread(replayOf({level.name, level.text, tuned}, startPlan(tuned, plan)));
    EXPECT_EQ(replay.level.level->rules.monsters[0].speed, 0.125);
    EXPECT_EQ(replay.level.text, level.text);
}

TEST_F(Game, FixturesOfEveryFormatStillOpenAndPlay) {
    const std::map<std::string, FileKind> kinds{{"everything.json", FileKind::Level},
                                                {"everything.plan.json", FileKind::Plan},
                                                {"format1.replay.json", FileKind::Replay},
                                                {"format1.save.json", FileKind::Save}};
    for (const auto& [name, kind] : kinds) {
        EXPECT_EQ(kindOfText(*readFile(fixtures + name)), kind) << name;
    }
    for (const std::string name : {"format1.replay.json", "format1.save.json"}) {
        const auto game = loadGame(fixtures + name);
        ASSERT_TRUE(game) << toText(game.diagnostics);
        sim::Match match = game->snapshot ? resumeSave(*game) : startReplay(*game);
        if (!game->snapshot) {
            EXPECT_EQ(playBack(*game, match), std::nullopt) << "a change of rule needs a new simulationVersion";
        }
        match.runTo(defaultTickLimit);
        EXPECT_EQ(match.state().outcome, sim::Outcome::Won);
    }
}

TEST_F(Game, SaveThatContradictsItselfIsRefused) {
    using Edit = void (*)(sim::State&);
    const std::vector<std::pair<Edit, std::string>> edits{
        {[](sim::State& state) { state.schedule.started = 4; }, "past the last wave"},
        {[](sim::State& state) { state.schedule.spawned = {1}; }, "does not fit"},
        {[](sim::State& state) { state.schedule.started = 0; }, "before the first wave"},
        {[](sim::State& state) { state.towers[1].at = state.towers[0].at; }, "two on one tile"},
        {[](sim::State& state) { state.towers[0].at = {100, 0}; }, "none can stand"},
        {[](sim::State& state) { state.towers[0].id = state.towers[1].id; }, "out of order"},
        {[](sim::State& state) { state.units.clear(); }, "if the level has one"},
        {[](sim::State& state) { heroOf(state)->route = {{40, 0}}; }, "off the map"},
        {[](sim::State& state) { state.spellReadyAt.clear(); }, "each spell"},
        {[](sim::State& state) { state.monstersSpawned = 4'000'000'000; }, "does not add up"},
        {[](sim::State& state) { std::ranges::fill(state.monsters.health, 0); }, "health"},
        {[](sim::State& state) { std::ranges::fill(state.monsters.waypoint, 99); }, "waypoint"},
        {[](sim::State& state) { std::ranges::fill(state.monsters.base, 1e6); }, "past the end"},
        {[](sim::State& state) { ++state.gold; }, "does not match"},
    };
    const GameFile save = saveOf(level, playedTo(450));
    for (const auto& [edit, words] : edits) {
        GameFile edited = save;
        edit(*edited.snapshot);
        EXPECT_THAT(toText(parseGame(gameText(edited), "save.json").diagnostics), HasSubstr(words));
    }
}

TEST_F(Game, SaveWhoseAfflictionsAreOutOfOrderOrAlikeIsRefused) {
    GameFile save = saveOf(level, playedTo(450));
    save.result.hash.reset();
    const sim::MonsterId monster = save.snapshot->monsters.id.at(0);
    save.snapshot->afflictions =
        sim::Afflictions({{monster, sim::Ailment::Slow, 0.3125, 500}, {monster, sim::Ailment::Slow, 0.4375, 500}});
    const auto errorsWithSecond = [&](const std::string& amount) {
        std::string text = gameText(save);
        text.replace(text.find("0.4375"), 6, amount);
        return toText(parseGame(text, "save.json").diagnostics);
    };
    EXPECT_EQ(errorsWithSecond("0.5"), "");
    EXPECT_THAT(errorsWithSecond("0.3125"), HasSubstr(R"("afflictions" is out of order)"));
    EXPECT_THAT(errorsWithSecond("0.25"), HasSubstr(R"("afflictions" is out of order)"));
}

/// Rewinding plays from the start, so a tick that the game never reached could take for ever.
TEST(Save, WhoseTickIsPastWhatWasDueIsRefused) {
    // Spawns on ticks 60 and 60 + 600, each out 240 ticks later; the next wave on tick 660 + 1200.
    const LevelFile level = parsed(levelWith(R"("monsters": {"grunt": {"speed": 1}}, "waves": [
        {"delay": 1, "monster": "grunt", "count": 2, "interval": 10}, {"delay": 20, "monster": "grunt"}])"));
    for (const auto& [saved, due] : {std::pair<sim::Tick, sim::Tick>{-1, 60}, {400, 660}, {1000, 1860}}) {
        sim::Match match = startPlan(level.level, {});
        match.runTo(saved);
        const auto errorsAt = [&](sim::Tick tick) {
            GameFile save = saveOf(level, match);
            save.result.hash.reset();
            save.result.ticks = save.snapshot->tick = tick;
            return toText(parseGame(gameText(save), "save.json").diagnostics);
        };
        EXPECT_EQ(errorsAt(due - 1), "");
        EXPECT_THAT(errorsAt(due), HasSubstr(R"(was due by this "tick")"));
        EXPECT_THAT(errorsAt(1'000'000'000'000), HasSubstr(R"(was due by this "tick")"));
    }
}

/// Shows its worth under the sanitizers, where a stray index is fatal.
TEST_F(Game, SaveWithAnyNumberChangedIsRefusedOrPlays) {
    const std::string text = uncheckedSave(450);
    const Document document(text);
    const Value& snapshot = *document.root().find("snapshot");
    std::map<std::string_view, Span> lastOfEachKey;
    for (const Value* value = &snapshot; value != &*snapshot.end(); ++value) {
        if (value->is(JsonType::Number)) {
            lastOfEachKey[value->key()] = value->span();
        }
    }
    int played = 0;
    int refused = 0;
    for (const auto& [key, span] : lastOfEachKey) {
        for (const char* number : {"0", "-1", "500", "3999999999"}) {
            const auto game =
                parseGame(std::string(text).replace(span.begin, span.end - span.begin, number), "save.json");
            if (game) {
                sim::Match match = resumeSave(*game);
                match.runTo(700);
                EXPECT_EQ(match.state().tick, 700) << key << " = " << number;
            }
            ++(game ? played : refused);
        }
    }
    EXPECT_GT(played, 40);
    EXPECT_GT(refused, 40);
}

TEST_F(Game, CutOffNewerOrForeignFileIsNeverOverwritten) {
    const GameFile save = saveOf(level, playedTo(10));
    const std::string whole = gameText(save);
    const std::string newer = R"({"format": 99, "simulation": 9})";
    for (const std::string& old : {whole.substr(0, whole.size() / 2), newer, level.text}) {
        ASSERT_FALSE(writeFile(path, old));
        EXPECT_FALSE(loadGame(path));
        EXPECT_EQ(isFromNewerRelease(path), old == newer);
        EXPECT_THAT(writeGame(path, save).value().message, HasSubstr("not overwritten"));
        EXPECT_EQ(*readFile(path), old);
        EXPECT_EQ(*readFile(*setAside(path)), old);
    }
    EXPECT_TRUE(fileExists(path + ".damaged-3"));
    EXPECT_EQ(kindOfText(whole.substr(0, whole.size() / 2)), FileKind::Save);
    EXPECT_FALSE(writeGame(path, replayOf(level, playedTo(0))));
    EXPECT_FALSE(writeGame(path, save));
    EXPECT_EQ(*readFile(path), whole);
}

} // namespace
} // namespace waymark::io::test
