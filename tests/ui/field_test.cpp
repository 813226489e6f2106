#include "sim/commands.hpp"
#include "sim/crowd/crowd.hpp"
#include "ui/field/effects/recent_events.hpp"
#include "ui/field/terrain/ground.hpp"
#include "ui/field_scene.hpp"
#include "ui/play/framing.hpp"
#include "ui/text/words.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <set>

namespace waymark::ui {
namespace {

/// A straight road past a rock, with towers that miss about half their shots.
std::string roadWith(
    int monsters,
    const std::string& more = R"("placed": [{"tower": "sling", "at": [2, 1]}, {"tower": "sling", "at": [3, 3]}])") {
    return R"({"map": ["............", "......^.....", "S##########E", "............"], "lives": 100000,
        "towers": {"sling": {"cost": 10, "range": 3, "damage": 60, "reload": 0.05, "accuracy": 0.6, "turn": 3600}},
        "waves": [{"monster": "grunt", "count": )" +
           std::to_string(monsters) + R"(, "interval": )" + std::to_string(4.0 / monsters) + "}], " + more + "}";
}

/// As the client makes them: one for each picture and run of triangles, and for each font and size in a run of text.
std::size_t drawCalls(const DrawList& list) {
    std::size_t calls = 0;
    std::set<std::pair<Font, float>> run;
    for (const DrawList::Item& item : list.items) {
        if (const auto* text = std::get_if<DrawList::Text>(&item)) {
            calls += run.emplace(text->style.font, text->style.size).second ? 1 : 0;
        } else {
            run.clear();
            calls += std::holds_alternative<DrawList::Layer>(item) ? 0 : 1;
        }
    }
    return calls;
}

void expectClicksLand(const Camera& camera, int columns, int rows) {
    const Rect map = camera.mapArea();
    const float side = map.width / static_cast<float>(columns);
    for (const Tile tile :
         {Tile{0, 0}, {columns - 1, 0}, {0, rows - 1}, {columns - 1, rows - 1}, {columns / 2, rows / 3}}) {
        for (const Point inside : {Point{0.02F, 0.02F}, {0.98F, 0.02F}, {0.5F, 0.5F}, {0.98F, 0.98F}}) {
            const Point pixel{map.x + (static_cast<float>(tile.x) + inside.x) * side,
                              map.y + (static_cast<float>(tile.y) + inside.y) * side};
            EXPECT_EQ(camera.tileAt(pixel), tile);
        }
        EXPECT_EQ(camera.tileAt(camera.toPixel(centreOf(tile))), tile);
    }
    const Point middle = map.centre();
    for (const Point margin : {Point{map.x - 0.5F, middle.y},
                               {map.right() + 0.5F, middle.y},
                               {middle.x, map.y - 0.5F},
                               {middle.x, map.bottom() + 0.5F}}) {
        EXPECT_EQ(camera.tileAt(margin), std::nullopt);
    }
}

TEST(Camera, CentresTheMapOnWholePixels) {
    Camera camera;
    camera.fit(20, 10, {0, 60, 1000, 600}, {1000, 700});
    EXPECT_EQ(camera.mapArea(), (Rect{0, 110, 1000, 500}));
    EXPECT_EQ(camera.tileAt({149, 160}), (Tile{2, 1}));
    EXPECT_EQ(camera.tileAt({150, 159}), (Tile{3, 0}));
    EXPECT_EQ(camera.tileAt({150, 109}), std::nullopt);
}

TEST(Camera, AClickLandsOnTheTileUnderItAtAnySizeAndAfterAResize) {
    for (const Tile map : {Tile{20, 11}, {3, 1}, {7, 40}, {512, 512}}) {
        Camera camera;
        for (const Point size : {Point{1280, 720}, {1024, 600}, {2560, 1440}, {333, 901}, {1919, 217}, {200, 200}}) {
            SCOPED_TRACE(testing::Message() << map.x << " x " << map.y << " in " << size.x << " x " << size.y);
            const Rect frame{8, 50, size.x - 16, size.y - 130};
            camera.fit(map.x, map.y, frame, size);
            expectClicksLand(camera, map.x, map.y);
            const Rect area = camera.mapArea();
            EXPECT_TRUE(frame.inset(-1).contains({area.x, area.y}));
            EXPECT_TRUE(frame.inset(-1).contains({area.right(), area.bottom()}));
        }
    }
}

TEST(Camera, LeavesRoomForHeadsOnlyWhereMonstersWalkTheTopRow) {
    const auto topOf = [](const std::string& map) {
        return mapFrameOf(*levelOf("{" + map + R"(, "waves": [{"monster": "grunt"}]})"), {0, 60, 1000, 370}).y;
    };
    EXPECT_FLOAT_EQ(topOf(R"("map": ["....", "S##E", "...."])"), 60);
    // Three rows and seven tenths share 370 pixels.
    EXPECT_FLOAT_EQ(topOf(R"("map": ["S##E", "....", "...."])"), 130);
    EXPECT_FLOAT_EQ(topOf(R"("routing": "open", "map": ["....", "S..E", "...."])"), 130);
}

TEST(Camera, ZoomsAboutThePointerAndPansWithinTheMap) {
    Camera camera;
    camera.fit(100, 50, {0, 0, 1000, 500}, {1000, 500});
    camera.zoom({305, 205}, 6);
    EXPECT_EQ(camera.tileSize(), 38); // 10 x 1.25 to the sixth, rounded down.
    EXPECT_EQ(camera.tileAt({305, 205}), (Tile{30, 20}));
    camera.pan({76, -38});
    EXPECT_EQ(camera.tileAt({305, 205}), (Tile{28, 21}));
    expectClicksLand(camera, 100, 50);
    camera.pan({1e6F, 1e6F});
    EXPECT_EQ(camera.areaOf({0, 0}), (Rect{38, 38, 38, 38}));
    camera.zoom({0, 0}, -100);
    EXPECT_EQ(camera.mapArea(), (Rect{0, 0, 1000, 500}));
}

void expectSpritesAndSounds(const io::Ruleset& ruleset) {
    const auto expectSound = [](std::string_view name) {
        EXPECT_TRUE(std::ifstream(WAYMARK_SOURCE_DIR "/assets/sounds/" + std::string(name) + ".ogg")) << name;
    };
    const auto expectFigure = [&](const Figure& figure, const std::string& name, bool shoots) {
        EXPECT_TRUE(*figure.frames[0] && *figure.frames[1]) << name;
        if (shoots) {
            expectSound(figure.shot.sound);
        }
    };
    const auto expectIcons = [](const std::vector<Fact>& facts) {
        for (const Fact& fact : facts) {
            EXPECT_TRUE(atlas()["icon/" + fact.icon]) << fact.label;
        }
    };
    const sim::Rules& rules = ruleset.rules;
    for (const sim::TowerKind& kind : rules.towers) {
        const TowerFigure figure(atlas(), kind);
        EXPECT_TRUE(*figure.body) << kind.name;
        if (kind.hurts != sim::Hurts::Nothing) {
            EXPECT_TRUE(*figure.turret && *figure.shot.sprite) << kind.name;
            expectSound(figure.shot.sound);
        }
        expectIcons(factsOf(kind, rules));
    }
    std::set<const Sprite*> worn;
    for (const sim::MonsterKind& kind : rules.monsters) {
        const Figure figure(atlas(), kind);
        expectFigure(figure, kind.name, kind.weapon.has_value());
        EXPECT_TRUE(!kind.weapon || *figure.shot.sprite) << kind.name;
        EXPECT_TRUE(worn.insert(figure.frames[0]).second) << kind.name << " has no sprite of its own";
        expectIcons(factsOf(kind, rules));
    }
    expectFigure(Figure(atlas(), ruleset.hero), "hero", true);
    for (const sim::UnitKind& kind : rules.units) {
        expectFigure(Figure(atlas(), kind), kind.name, true);
        expectIcons(factsOf(kind, rules));
    }
    for (const sim::Spell& spell : rules.spells) {
        EXPECT_TRUE(atlas()["icon/" + spell.sprite]) << spell.name;
        EXPECT_TRUE(atlas().looks().spells.entries().contains(spell.sprite)) << spell.name;
        expectIcons(factsOf(spell));
    }
}

TEST(Atlas, HoldsEveryBuiltInKindAndEachHasItsSound) {
    for (const io::Ruleset& ruleset : io::builtInCatalogue().rulesets()) {
        expectSpritesAndSounds(ruleset);
    }
    EXPECT_TRUE(atlas()["white"] && atlas()["disc"]);
    EXPECT_FALSE(atlas()["tower/unheard_of"]);
    EXPECT_THROW(Atlas(R"({"pixels_per_tile": 128, "sprites": {"a": {"x": 1}}})"), std::runtime_error);
}

TEST(Battlefield, DrawCallsDoNotGrowWithTheCrowd) {
    std::vector<std::size_t> calls;
    std::vector<std::size_t> vertices;
    for (const int monsters : {20, 500, 10'000}) {
        FieldScene stage(roadWith(
            monsters, R"("placed": [{"tower": "sling", "at": [2, 1]}], "monsters": {"grunt": {"health": 300}})"));
        for (int tick = 0; tick < 235; ++tick) {
            stage.step();
        }
        const DrawList list = stage.draw();
        ASSERT_GT(textsOf(list).size(), 1U);
        calls.push_back(drawCalls(list));
        vertices.push_back(list.vertices.size());
    }
    // Three squares of ground cover 720 x 240; then up to seven layers of triangles (an empty one is free), and the
    // words.
    EXPECT_EQ(calls, (std::vector<std::size_t>{11, 10, 10}));
    EXPECT_GT(vertices[1], vertices[0]);
    EXPECT_LT(vertices[2], 2 * vertices[1]) << "monsters that are hidden in a throng should not be drawn";
}

TEST(Battlefield, AMissShowsWithItsCauseUntilItFadesOrIsRewound) {
    FieldScene stage(
        roadWith(1, R"("placed": [{"tower": "sling", "at": [2, 1]}], "monsters": {"grunt": {"health": 1e6}})"));
    while (std::ranges::none_of(stage.events, isMiss) && stage.state.tick < 300) {
        stage.step();
    }
    const auto found = std::ranges::find_if(stage.events, isMiss);
    ASSERT_NE(found, stage.events.end());
    const sim::Event shot = *found;
    const auto wait = [&](int ticks) {
        stage.state.tick += ticks;
        return textsOf(stage.draw());
    };

    const std::vector<DrawList::Text> words = wait(15);
    ASSERT_EQ(words.size(), 1U);
    EXPECT_EQ(words[0].utf8, "miss");
    const Vec2 word = stage.camera.toMap(words[0].at + Point{words[0].style.size, 0});
    const std::optional<Miss> miss = stage.field.missAt(word);
    ASSERT_TRUE(miss);
    EXPECT_EQ(miss->cause, shot.cause);
    EXPECT_EQ(miss->chance, shot.value);
    EXPECT_FALSE(stage.field.missAt(word + Vec2{2, 0}));

    stage.view.seconds += 60;
    EXPECT_EQ(wait(0).size(), 1U) << "a pause holds it";
    EXPECT_TRUE(wait(120).empty());
    stage.state.tick = shot.tick;
    stage.field.observe(stage.state, {shot});
    stage.field.reset();
    EXPECT_TRUE(wait(15).empty());
}

TEST(Battlefield, BountiesWonTogetherShowAsOneSum) {
    FieldScene stage(roadWith(1, R"("placed": [])"));
    stage.step();
    const auto kill = [&](double x, double bounty) {
        return sim::Event{.tick = stage.state.tick, .type = sim::EventType::Kill, .at = {x, 2}, .value = bounty};
    };
    stage.field.observe(stage.state, {kill(3, 5), kill(3.5, 2), kill(9, 4), kill(3.2, 1)});
    stage.state.tick += 15;
    std::set<std::string> words;
    for (const DrawList::Text& text : textsOf(stage.draw())) {
        words.insert(text.utf8);
    }
    EXPECT_EQ(words, (std::set<std::string>{"+4", "+8"}));
}

TEST(Battlefield, ThePlacementPreviewWritesTheOddsOnlyOnRoadThatItSees) {
    FieldScene stage(roadWith(1, R"("placed": [])"));
    stage.view.placing = Ghost{*sim::findNamed<sim::TowerKindId>(stage.level->rules.towers, "sling"), {6, 0}};
    // The rock at (6, 1) hides all the road in range: the lines to (4, 2) and (8, 2) only touch its corners.
    std::vector<std::string> odds;
    for (const DrawList::Text& text : textsOf(stage.draw())) {
        odds.push_back(text.utf8 + " at " + std::to_string(stage.camera.tileAt(text.at)->x));
    }
    // 0.6 x (1 - 0.3 x sqrt(8) / 3) is 0.430.
    EXPECT_EQ(odds, (std::vector<std::string>{"43% at 8", "43% at 4"}));
}

TEST(Battlefield, FindsWhatIsUnderThePointer) {
    FieldScene stage(roadWith(1, R"("placed": [{"tower": "beacon", "at": [9, 1]}], "hero": {"at": [8, 3]})"));
    while (stage.state.tick < 180) {
        stage.step();
    }
    stage.draw();
    EXPECT_EQ(stage.field.subjectAt(stage.state, {3, 1.7}).monster, sim::MonsterId{1});
    EXPECT_EQ(stage.field.subjectAt(stage.state, {4, 2}).monster, sim::MonsterId::None);
    EXPECT_EQ(stage.field.subjectAt(stage.state, {9.4, 1.4}).tower, sim::TowerId{1});
    EXPECT_EQ(stage.field.subjectAt(stage.state, {9, 0.4}).tower, sim::TowerId{1});
    EXPECT_EQ(stage.field.subjectAt(stage.state, {9, 0}).tower, sim::TowerId::None);
    EXPECT_TRUE(stage.field.subjectAt(stage.state, {8, 2.8}).hero);
}

TEST(Battlefield, ANewTowerRaisesDustWhilePausedAndThenRests) {
    FieldScene stage(roadWith(1));
    stage.draw();
    EXPECT_FALSE(stage.field.animating());
    ASSERT_EQ(sim::apply(stage.state, sim::Build{stage.level->allow.front(), {5, 3}}, stage.events), std::nullopt);
    stage.field.observe(stage.state, stage.events);
    stage.view.seconds = 100;
    const DrawList list = stage.draw();
    ASSERT_EQ(list.sounds.size(), 1U);
    EXPECT_EQ(list.sounds[0].name, "build");
    EXPECT_TRUE(stage.field.animating());
    stage.view.seconds = 102;
    EXPECT_TRUE(stage.draw().sounds.empty());
    EXPECT_FALSE(stage.field.animating());
}

TEST(Ground, EveryTileLooksLikeItsTerrainInTheMiddle) {
    const auto level =
        levelOf(R"({"map": ["~~~..~...S.", "~.~.....~#~", "~~~.######.", "..~.#..#.~.", "E###+###~.~", ".~.~E~~~.~."],
        "paths": {"a": [[9, 0], [9, 2], [4, 2], [4, 5]]}, "waves": [{"monster": "grunt"}]})");
    const TerrainShapes shapes(*level);
    for (int y = 0; y < level->map.height; ++y) {
        for (int x = 0; x < level->map.width; ++x) {
            const sim::Terrain terrain = level->map.at({x, y});
            const Point at{static_cast<float>(x), static_cast<float>(y)};
            const bool wet = terrain == sim::Terrain::Water || Tile{x, y} == Tile{9, 1}; // That one is a bridge.
            EXPECT_EQ(shapes.fromRoad(at.x, at.y) < 0, sim::isRoad(terrain)) << x << ", " << y;
            EXPECT_EQ(TerrainShapes::fromShore(shapes.mixAt(at.x, at.y)) < 0, wet) << x << ", " << y;
        }
    }
}

TEST(Ground, ARoadThatStartsOffTheMapRunsOnForEver) {
    const TerrainShapes shapes(*levelOf(
        R"({"map": ["....", "....", "...."], "paths": {"a": [[-2, 1], [3, 1]]}, "waves": [{"monster": "grunt"}]})"));
    EXPECT_LT(shapes.fromRoad(-200, 1), 0);
    EXPECT_GT(shapes.fromRoad(-200, 2), 0);
    EXPECT_GT(shapes.fromRoad(5, 1), 0) << "it ends at its gate on the map";
}

} // namespace
} // namespace waymark::ui
