// Open fields, as levels: the rules of a maze, the checks that guard them, and the search for the longest.
#include "io/game/game_file.hpp"
#include "lab/history.hpp"
#include "lab/maze/longest.hpp"
#include "lab/pathing/field_oracle.hpp"
#include "lab/pathing/field_trips.hpp"
#include "lab/pathing/suite.hpp"
#include "lab/solver/random.hpp"
#include "lab/solver/solver.hpp"
#include "sim/combat/towers.hpp"
#include "sim/field/field.hpp"
#include "sim/field/footing.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace waymark::lab {
namespace {

using sim::Refusal;
using testing::ElementsAre;

io::LevelFile fieldOf(const std::string& members, const std::string& waves = R"([{"monster": "imp"}])") {
    io::LevelFile file =
        io::parseLevel(fmt::format(R"({{"format": 2, "ruleset": "frontier", "routing": "open", "gold": 900, {},
        "monsters": {{"imp": {{"health": 1000, "speed": 1, "effects": [], "channels": false}}}}, "waves": {}}})",
                                   members, waves),
                       "field.json");
    if (!file) {
        throw std::runtime_error(toText(file.diagnostics));
    }
    return file;
}

struct FieldGame {
    explicit FieldGame(io::LevelFile level) : file(std::move(level)), match(sim::newGame(file.level)) {}

    std::optional<Refusal> order(const sim::Command& command) {
        sim::Events events;
        return match.order(command, events);
    }
    std::optional<Refusal> build(Tile at, std::string_view kind = "wall") {
        return order(sim::Build{sim::findNamed<sim::TowerKindId>(file.level->rules.towers, kind).value(), at});
    }
    std::vector<Vec2> route() const {
        const std::span<const Vec2> tokens = sim::routesOf(match.state()).front().tokens();
        return {tokens.begin(), tokens.end()};
    }
    Vec2 walker() const { return sim::poseOf(match.state(), 0).position; }

    io::LevelFile file;
    sim::Match match;
};

TEST(OpenField, TiesGoStraightOnAndAnExitCountsOnlyAfterTheLastCheckpoint) {
    EXPECT_THAT(FieldGame(fieldOf(R"("map": ["S..", "...", "..E"])")).route(),
                ElementsAre(Vec2{0, 0}, Vec2{2, 0}, Vec2{2, 2}));
    EXPECT_THAT(FieldGame(fieldOf(R"("map": ["S.E.."], "checkpoints": [[4, 0]])")).route(),
                ElementsAre(Vec2{0, 0}, Vec2{4, 0}, Vec2{2, 0}));
}

TEST(OpenField, ABuildThatWouldSealOrLandOnAnyoneIsRefusedAndCostsNothing) {
    FieldGame game(fieldOf(R"("map": ["S.....E", "......."], "checkpoints": [[5, 1]])"));
    EXPECT_EQ(game.build({5, 1}), Refusal::OnCheckpoint);
    EXPECT_EQ(game.build({3, 1}), std::nullopt);
    EXPECT_EQ(game.build({4, 0}), Refusal::SealsTheWay) << "they would touch at a corner";
    game.match.runTo(90);
    EXPECT_EQ(game.build({1, 0}), Refusal::MonsterInTheWay);
    EXPECT_EQ(game.match.state().gold, 896);

    FieldGame pocket(fieldOf(R"("map": ["S.....E", ".^^^^^.", "......."])"));
    pocket.match.runTo(150);
    EXPECT_EQ(pocket.build({5, 0}), std::nullopt);
    EXPECT_EQ(pocket.build({1, 0}), Refusal::TrapsAMonster);
}

TEST(OpenField, AWalkerFinishesItsStepAndGoesOnFromThereAndJugglingGainsNothing) {
    FieldGame game(fieldOf(R"("map": ["S.....E", ".^^^^^.", "......."])"));
    game.match.runTo(150);
    ASSERT_EQ(game.build({4, 0}), std::nullopt);
    EXPECT_NEAR(sim::tilesLeft(game.match.state(), 0), 0.5 + 3 + 10, 1e-9);
    game.match.runTo(210);
    EXPECT_NEAR(game.walker().x, 2.5, 1e-9);
    ASSERT_EQ(game.order(sim::Sell{{4, 0}}), std::nullopt);
    EXPECT_EQ(game.build({3, 2}), Refusal::SealsTheWay);
    game.match.runTo(2000);
    EXPECT_EQ(game.match.state().tick, 16 * 60);
    EXPECT_EQ(game.route().size(), 2U) << "the rubble goes with the last monster";
}

TEST(OpenField, AWallTakesATowerAndAWreckerBreaksOnlyWalls) {
    for (const auto& [kind, standing] : {std::pair("wall", 0U), {"beacon", 1U}}) {
        FieldGame game(fieldOf(R"("map": ["S....E", ".^^^^.", "......"])", R"([{"monster": "wrecker"}])"));
        game.match.runTo(170);
        ASSERT_EQ(game.build({4, 0}), std::nullopt);
        EXPECT_EQ(game.build({4, 0}, kind).has_value(), standing == 0);
        game.match.runTo(300);
        EXPECT_EQ(game.match.state().towers.size(), standing) << kind;
    }
}

TEST(OpenField, ALevelThatIsSealedOrHasTooManyCheckpointsSaysWhere) {
    const auto errorOf = [](const std::string& members) {
        return io::parseLevel(R"({"routing": "open", "waves": [{"monster": "grunt"}], )" + members + "}", "a")
            .diagnostics.at(0)
            .message;
    };
    EXPECT_THAT(errorOf(R"("map": ["S^.", "^.E"])"), testing::HasSubstr("the spawn at [0, 0] has no route"));
    EXPECT_THAT(errorOf(R"("map": ["S.E^."], "checkpoints": [[4, 0]])"),
                testing::HasSubstr("the checkpoint at [4, 0] has no route"));
    EXPECT_THAT(errorOf(fmt::format(R"("map": ["S.E"], "checkpoints": [{}])",
                                    fmt::join(std::vector<std::string>(33, "[1, 0]"), ","))),
                testing::HasSubstr("limit of 32"));
}

/// With rocks, two spawns, two exits and a few checkpoints. It may be sealed.
io::LevelFile anyField(Random& random, const std::string& monsters, int width, int height) {
    std::vector<std::string> rows(height, std::string(width, '.'));
    for (const char symbol : std::string_view("^^^~T,SESE")) {
        rows[random.below(height)][random.below(width)] = symbol;
    }
    std::vector<std::string> checkpoints(random.below(3));
    for (std::string& checkpoint : checkpoints) {
        checkpoint = fmt::format("[{}, {}]", random.below(width), 1);
    }
    return io::parseLevel(
        fmt::format(
            R"({{"ruleset": "frontier", "routing": "open", "gold": 3000, "lives": 999, "map": ["{}"], "checkpoints": [{}], {}}})",
            fmt::join(rows, R"(", ")"), fmt::join(checkpoints, ","), monsters),
        "any.json");
}

TEST(FieldTrips, HoldOfTheSimulationAndCatchAFieldThatIsNotAsTold) {
    Random random(1);
    int built = 0;
    int refused = 0;
    for (int round = 0; round < 60; ++round) {
        const io::LevelFile file = anyField(
            random,
            fmt::format(R"("monsters": {{"m": {{"health": 1, "speed": {}{}}}}}, "waves": [{{"monster": "m"}}])",
                        random.among(std::array{1.7, 6.0, 30.0, 150.0}),
                        round % 2 == 0 ? "" : R"(, "movement": "steer", "acceleration": 40, "friction": 0.95)"),
            9, 6);
        if (file) {
            const auto stage =
                std::make_shared<const sim::Level>(fieldStage(*file.level, pairingsOf(*file.level).front()));
            const FieldInspection inspection = inspectField(sim::newGame(stage), *stage, round);
            EXPECT_TRUE(inspection.out && !inspection.breach)
                << file.text << (inspection.breach ? inspection.breach->what : "");
            built += inspection.built;
            refused += inspection.refused;
        }
    }
    EXPECT_GT(std::min(built, refused), 100);

    const auto faultIf = [](const std::string& played, const std::string& told) {
        const auto stageOf = [](const std::string& map) {
            const io::LevelFile file = fieldOf(map);
            return std::make_shared<const sim::Level>(fieldStage(*file.level, pairingsOf(*file.level).front()));
        };
        return inspectField(sim::newGame(stageOf(played)), *stageOf(told), 1).breach.value_or(Breach{}).fault;
    };
    EXPECT_EQ(faultIf(R"("map": ["S,,E", ",,,,"])", R"("map": ["S,^E", ",,,,"])"), "not-shortest");
    EXPECT_EQ(faultIf(R"("map": ["S..E", ",,,,"])", R"("map": ["S..E", "^^^^"])"), "sealed-in");
    EXPECT_EQ(faultIf(R"("map": ["S..E", "^^^^"])", R"("map": ["S..E", ",,,,"])"), "wrong-refusal");
    EXPECT_EQ(faultIf(R"("map": ["S,E,"])", R"("map": ["S,,E"])"), "wrong-exit");
}

TEST(OpenField, WithEveryKindNothingEntersATowerAndSavesAndRewindsKeepTheHash) {
    std::vector<std::string> groups;
    for (const sim::MonsterKind& kind : io::builtInCatalogue().find("frontier")->rules.monsters) {
        groups.push_back(fmt::format(R"({{"monster": "{}", "delay": {}, "health_scale": 0.3}})", kind.name,
                                     0.3 * static_cast<double>(groups.size())));
    }
    Random random(2);
    for (int games = 0; games < 3;) {
        const io::LevelFile file =
            anyField(random, fmt::format(R"("waves": [{{"groups": [{}]}}])", fmt::join(groups, ",")), 12, 8);
        if (!file) {
            continue;
        }
        ++games;
        FieldGame game(file);
        History history(game.match.state());
        for (sim::Tick tick = 0; tick < 1500; ++tick) {
            const Tile at = file.level->map.tileAt(random.below(file.level->map.tiles.size()));
            if (tick % 12 == 0) {
                game.order(random.chance(0.25) ? sim::Command(sim::Sell{at})
                                               : sim::Build{random.chance(0.7) ? file.level->allow.back()
                                                                               : random.among(file.level->allow),
                                                            at});
            }
            game.match.runTo(tick);
            const sim::State& state = game.match.state();
            history.note(state);
            sim::forEachMonster(state, [&](sim::Slot slot) {
                ASSERT_TRUE(sim::kindOf(state, slot).flying ||
                            sim::towerAt(state, tileOf(sim::poseOf(state, slot).position)) == nullptr)
                    << sim::kindOf(state, slot).name;
            });
            if (tick % 400 == 399) {
                const auto save = io::parseGame(io::gameText(io::saveOf(file, game.match)), "save");
                ASSERT_TRUE(save) << toText(save.diagnostics);
                sim::Match resumed = io::resumeSave(*save);
                sim::Match onward = game.match;
                resumed.runTo(tick + 200);
                onward.runTo(tick + 200);
                EXPECT_EQ(sim::hashOf(resumed.state()), sim::hashOf(onward.state()));
                EXPECT_EQ(sim::hashOf(history.seek(tick, game.match.done()).state()), sim::hashOf(state));
            }
        }
    }
}

/// The shortest of the spawns' routes, or 0 if one has none.
int lengthOf(const FieldOracle& oracle, const sim::Level& level) {
    int least = INT_MAX;
    for (const sim::Path& route : sim::groundPathsOf(level)) {
        least = std::min(least, oracle.stepsFrom(tileOf(route.tokens().front()), 0).value_or(0));
    }
    return least;
}

int longestByTrying(FieldOracle& oracle, const sim::Level& level, std::size_t from, int walls) {
    int best = lengthOf(oracle, level);
    for (std::size_t index = from; walls > 0 && best > 0 && index < level.map.tiles.size(); ++index) {
        if (sim::isBuildable(level.map.tiles[index])) {
            oracle.setSolid(level.map.tileAt(index), true);
            best = std::max(best, longestByTrying(oracle, level, index + 1, walls - 1));
            oracle.setSolid(level.map.tileAt(index), false);
        }
    }
    return best;
}

TEST(LongestMaze, MatchesAnExhaustiveSearchWithAnyNumberOfThreads) {
    Random random(3);
    for (int puzzles = 0; puzzles < 8;) {
        if (const io::LevelFile file = anyField(random, R"("waves": [{"monster": "grunt"}])", 6, 4)) {
            ++puzzles;
            const MazePuzzle puzzle = puzzleOf(*file.level, file.level->map);
            const Maze maze = longestMaze(puzzle, {.walls = 3, .budget = 300'000, .threads = 1});
            FieldOracle oracle(*file.level);
            EXPECT_EQ(maze.length, longestByTrying(oracle, *file.level, 0, 3)) << file.text;
            std::ranges::for_each(maze.walls, [&](Tile wall) { oracle.setSolid(wall, true); });
            EXPECT_EQ(lengthOf(oracle, *file.level), maze.length);
            EXPECT_EQ(longestMaze(puzzle, {.walls = 3, .budget = 300'000, .threads = 3}).walls, maze.walls);
        }
    }
}

TEST(Solver, BuildsAMazeOfThreeTimesTheOpenRoute) {
    std::vector<std::string> rows(12, std::string(20, '.'));
    rows[5].front() = 'S';
    rows[5].back() = 'E';
    for (const char* ruleset : {"frontier", "classic"}) {
        const io::LevelFile file =
            io::parseLevel(fmt::format(R"({{"ruleset": "{}", "routing": "open", "gold": {}, "map": ["{}"],
            "waves": [{{"monster": "grunt", "count": 8}}]}})",
                                       ruleset, ruleset[0] == 'f' ? 600 : 7000, fmt::join(rows, R"(", ")")),
                           "bare.json");
        const Solution solution = solve(file.level, {.budget = 300'000});
        EXPECT_TRUE(solution.won());
        EXPECT_GE(sim::mazeLength(sim::routesOf(solution.end)), 3 * 19) << ruleset;
        const Solution again = solve(file.level, {.from = solution.orders, .budget = 300'000});
        EXPECT_GE(again.end.lives, solution.end.lives) << "starting from a plan with walls";
    }
}

} // namespace
} // namespace waymark::lab
