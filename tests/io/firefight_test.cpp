// Saves, replays, logs and load errors under the rules of a firefight.
#include "io/frontier_game.hpp"
#include "io/game/event_log.hpp"
#include "io/game/snapshot.hpp"
#include "sim/firefight.hpp"

#include <set>

namespace waymark::io::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

constexpr sim::Tick frontierLength = 1500;

GameFile throughText(const GameFile& game) {
    auto loaded = parseGame(gameText(game), "game.json");
    if (!loaded) {
        throw std::runtime_error(toText(loaded.diagnostics));
    }
    return *loaded;
}

TEST(FrontierGame, WithEveryKindAndEachHeroIsSavedAndGoesOnToTheSameHash) {
    std::set<sim::MonsterKindId> saved;
    int heroes = 0;
    for (const sim::UnitKind& hero : frontierRules().units) {
        if (hero.skills.empty()) {
            continue;
        }
        const LevelFile level = wholeFrontier(hero.name);
        sim::Match match = frontierMatch(level, frontierLength);
        sim::Match whole = match;
        whole.runTo(frontierLength);
        for (sim::Tick tick = sim::Tick{60} * ++heroes; tick < frontierLength; tick += 347) {
            match.runTo(tick);
            sim::Match resumed = resumeSave(throughText(saveOf(level, match)));
            saved.insert(resumed.state().monsters.kind.begin(), resumed.state().monsters.kind.end());
            resumed.runTo(frontierLength);
            EXPECT_EQ(hashOf(resumed.state()), hashOf(whole.state())) << hero.name << ", after tick " << tick;
        }
    }
    EXPECT_GE(heroes, 4);
    EXPECT_EQ(saved.size(), frontierRules().monsters.size());
}

TEST(FrontierGame, ReplaysWithItsRalliesAndNotWithout) {
    const LevelFile level = wholeFrontier("warden");
    sim::Match match = frontierMatch(level, frontierLength);
    match.runTo(frontierLength);
    GameFile replay = throughText(replayOf(level, match));
    sim::Match again = startReplay(replay);
    EXPECT_EQ(playBack(replay, again), std::nullopt);
    EXPECT_EQ(hashOf(again.state()), hashOf(match.state()));
    std::erase_if(replay.orders, [](const auto& order) { return std::holds_alternative<sim::Rally>(order.command); });
    sim::Match without = startReplay(replay);
    EXPECT_NE(playBack(replay, without), std::nullopt);
}

TEST(FrontierGame, SaveWithWrongSoldiersFiresOrClocksIsRefused) {
    using Edit = void (*)(sim::State&);
    const std::vector<std::pair<Edit, std::string>> edits{
        {[](sim::State& state) { state.units.pop_back(); }, "each tower's soldiers"},
        {[](sim::State& state) { state.units.push_back(state.units.back()); }, "each tower's soldiers"},
        {[](sim::State& state) { state.units.back().rank = 200; }, "each tower's soldiers"},
        {[](sim::State& state) { state.units.front().rank = 200; }, "each tower's soldiers"},
        {[](sim::State& state) { state.units.back().home = sim::TowerId{1}; }, "each tower's soldiers"},
        {[](sim::State& state) { state.units.back().kind = state.units[1].kind; }, "each tower's soldiers"},
        {[](sim::State& state) { state.units.back().post.reset(); }, "each tower's soldiers"},
        {[](sim::State& state) { state.units.back().post = {400, 0}; }, "off the map"},
        {[](sim::State& state) { state.units.back().health = 1e9; }, "above his full health"},
        {[](sim::State& state) { state.units.back().skillReadyAt = {1}; }, "more skills"},
        {[](sim::State& state) { state.units.back().nerve.shotAt = 999; }, "in the future"},
        {[](sim::State& state) { state.fires = {{{0, 0}, 1}}; }, "no brush"},
        {[](sim::State& state) { state.fires = {{{4, 3}, 1}, {{3, 3}, 1}}; }, "out of order"},
        {[](sim::State& state) { state.fires = {{{3, 3}, 1}, {{3, 3}, 1}}; }, "out of order"},
        {[](sim::State& state) { state.fires = {{{3, 3}, 999}}; }, "lit in the future"},
        {[](sim::State& state) { state.clouds.assign(257, {{1, 1}, 1, 999}); }, "limit on clouds"},
        {[](sim::State& state) { state.monsters.status.back().bornAt = 999; }, "born in the future"},
        {[](sim::State& state) { state.monsters.nerve.back().shotAt = 999; }, "shot at in the future"},
        {[](sim::State& state) { state.monsters.status.front().strikesAt = 70; }, "winding up"},
        {[](sim::State& state) { state.inFlight = {{.source = sim::Source::Unit, .skill = 9}}; }, "the level lacks"},
    };
    const LevelFile level = wholeFrontier("warden");
    sim::Match match = startPlan(level.level, {});
    match.runTo(60);
    const GameFile save = saveOf(level, match);
    for (const auto& [edit, words] : edits) {
        GameFile edited = save;
        edit(*edited.snapshot);
        EXPECT_THAT(toText(parseGame(gameText(edited), "save.json").diagnostics), HasSubstr(words));
    }
}

TEST(FrontierGame, SaveWithAWindUpThatWouldNeverEndIsRefused) {
    const LevelFile level = parsed(levelWith(frontierHeader + R"(, "placed": [{"tower": "beacon", "at": [1, 1]}],
        "monsters": {"marksman": {"weapon": {"range": 9, "wind_up": 2}}}, "waves": [{"delay": 0, "monster": "marksman"}])"));
    sim::Match match = startPlan(level.level, {});
    match.runTo(0);
    GameFile save = saveOf(level, match);
    EXPECT_EQ(throughText(save).snapshot->monsters.status.at(0).strikesAt, 120);
    ++save.snapshot->monsters.status.at(0).strikesAt;
    EXPECT_THAT(toText(parseGame(gameText(save), "save.json").diagnostics), HasSubstr("winding up"));
}

/// The audit of a snapshot must refuse no state that a game can reach.
TEST(Snapshot, OfAFirefightIsReadBackAfterEachKindOfEvent) {
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
        const sim::melee::Game game = sim::firefight::game(seed);
        sim::Match match(game.start, game.orders);
        std::set<sim::EventType> seen;
        for (sim::Tick tick = 0; tick < sim::firefight::length; ++tick) {
            sim::Events events;
            match.advance(events);
            const std::size_t before = seen.size();
            std::ranges::for_each(events, [&](const sim::Event& event) { seen.insert(event.type); });
            if (seen.size() > before || tick % 150 == 0) {
                const std::string text = snapshotText(match.state());
                const Document document(text);
                Reader reader(document);
                const std::optional<sim::State> read = readSnapshot(reader, document.root(), game.start.level);
                ASSERT_TRUE(read) << "seed " << seed << ", tick " << tick << ": " << reader.findings().at(0).message;
                ASSERT_EQ(hashOf(*read), hashOf(match.state())) << "seed " << seed << ", tick " << tick;
            }
        }
    }
}

TEST(EventLog, HasALineForEachEventOfAFirefight) {
    using enum sim::EventType;
    const std::vector<std::pair<sim::EventType, std::string>> lines{
        {UnitShot, R"("soldier_shot", "tower": 4, "rank": 2, "monster": 9, "chance": 0.5, "hit": true)"},
        {UnitAttack, R"("soldier_attack", "tower": 4, "rank": 2, "monster": 9, "chance": 0.5, "hit": true)"},
        {UnitFell, R"("soldier_fall", "tower": 4, "rank": 2)"},
        {UnitBack, R"("soldier_return", "tower": 4, "rank": 2)"},
        {WindUp, R"("wind_up", "monster": 9, "tower": 4)"},
        {Broken, R"("break", "monster": 9)"},
        {Explosion, R"("explode", "monster": 9, "at": [1.5, 3])"},
        {Hex, R"("hex", "tower": 4, "monster": 9)"},
        {Stunned, R"("stun", "tower": 4, "seconds": 0.5)"},
        {Blink, R"("blink", "monster": 9, "at": [1.5, 3])"},
        {Summon, R"("summon", "monster": 9, "count": 0.5)"},
        {Phase, R"("phase", "monster": 9)"},
        {Smoke, R"("smoke", "at": [1.5, 3])"},
        {Ignited, R"("ignite", "at": [1.5, 3])"},
        {Rallied, R"("rally", "tower": 4, "at": [1.5, 3])"},
        {Learned, R"("learn", "skill": 1)"}};
    sim::Event event{.tick = 7,
                     .tower = sim::TowerId{4},
                     .monster = sim::MonsterId{9},
                     .at = {1.5, 3},
                     .value = 0.5,
                     .hit = true,
                     .rank = 2,
                     .skill = 1};
    for (const auto& [type, line] : lines) {
        event.type = type;
        std::string log;
        appendEventLines(log, {event}, {});
        EXPECT_EQ(log, R"({"tick": 7, "event": )" + line + "}\n");
    }
}

TEST(FrontierLevel, RefusesKindsThatCouldNotWork) {
    const auto in = [](const std::string& members) { return frontierHeader + ", " + members; };
    expectLevelFaults({
        {in(R"("monsters": {"grunt": {@"effects": [{"type": "sap"}]}})"), "leaves the road must steer"},
        {in(R"("monsters": {@"sapper": {"movement": "walk"}})"), "leaves the road must steer"},
        {in(R"("monsters": {"grunt": {@"effects": [{"type": "phase", "into": "bat"}]}})"),
         R"("grunt" becomes "bat", so give both the same)"},
        {in(R"("monsters": {@"berserker2": {"flying": true}})"), R"("berserker" becomes "berserker2")"},
        {in(R"("towers": {"barracks": {@"effects": [{"type": "garrison", "unit": "warden"}]}})"), "only a hero learns"},
        {in(R"("units": {"militia": {@"skills": [{"title": "Parry"}]}, "soldier": {"skills": []}})"),
         "only a hero learns"},
        {in(R"("hero": {"at": [0, 1], @"skills": [)" + repeated(R"({"title": "s$"})", 9) + "]}"),
         "9 skills, past the limit of 8"},
    });
    EXPECT_THAT(errorsOf(levelWith(in(R"("monsters": {"skeleton": {"effects": [
                    {"type": "summon", "monster": "necromancer"}]}})"))),
                Contains(testing::Field(&Diagnostic::message, HasSubstr("form a cycle"))));
}

} // namespace
} // namespace waymark::io::test
