// Looks as data, and what the field draws at the limits of a level.
#include "ui/field/terrain/landscape.hpp"
#include "ui/field/terrain/terrain_shapes.hpp"
#include "ui/field_scene.hpp"
#include "ui/looks/portraits.hpp"
#include "ui/palette.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <set>

namespace waymark::ui {
namespace {

TEST(Looks, NameOnlySpritesSoundsAndBurstsThatExist) {
    const Looks& looks = atlas().looks();
    const auto expectSprite = [](const std::string& name) { EXPECT_TRUE(name.empty() || atlas()[name]) << name; };
    const auto expectSound = [](const std::string& name) {
        EXPECT_TRUE(name.empty() || std::ifstream(WAYMARK_SOURCE_DIR "/assets/sounds/" + name + ".ogg")) << name;
    };
    ASSERT_FALSE(looks.bursts.entries().empty());
    for (const auto& [name, burst] : looks.bursts.entries()) {
        expectSound(burst.sound);
        expectSprite(burst.core);
        expectSprite(burst.stain);
        for (const Spray& spray : burst.sprays) {
            expectSprite(spray.sprite);
        }
    }
    for (const auto& [name, shot] : looks.shots.entries()) {
        expectSound(std::string(looks.soundOfShot(name)));
        EXPECT_TRUE(looks.bursts.entries().contains(shot.burst)) << name;
    }
    for (const auto& [name, ability] : looks.abilities.entries()) {
        expectSprite(ability.mote);
        EXPECT_THAT(sim::AllAbilities::types, testing::Contains(name));
    }
    for (const auto& [name, spell] : looks.spells.entries()) {
        expectSprite(spell.falls);
        EXPECT_TRUE(looks.bursts.entries().contains(spell.burst)) << name;
    }
}

TEST(Looks, ASecondFileChangesWhatAShotShowsAndPlays) {
    const auto firstSeconds = [](const Atlas& sprites) {
        FieldScene scene(R"({"map": ["......", "S####E"], "placed": [{"tower": "cannon", "at": [1, 0]}],
            "towers": {"cannon": {"accuracy": 9}}, "waves": [{"monster": "brute"}]})");
        scene.sprites = &sprites;
        DrawList all;
        for (; scene.state.tick < 150; scene.view.seconds += 1.0 / 60) {
            scene.step();
            const DrawList list = scene.draw();
            all.vertices.insert(all.vertices.end(), list.vertices.begin(), list.vertices.end());
            all.sounds.insert(all.sounds.end(), list.sounds.begin(), list.sounds.end());
        }
        return all;
    };
    Atlas changed = atlas();
    changed.looks().add(R"({"shots": {"ball": {"sound": "hex", "burst": "frost"}}})", "more.json");
    const DrawList before = firstSeconds(atlas());
    const DrawList after = firstSeconds(changed);
    EXPECT_TRUE(plays(before, "ball") && plays(before, "blast") && !plays(before, "hex"));
    EXPECT_TRUE(!plays(after, "ball") && !plays(after, "blast") && plays(after, "hex"));
    EXPECT_TRUE(placesOf(before, "fx/snow").empty());
    EXPECT_FALSE(placesOf(after, "fx/snow").empty());
    EXPECT_FALSE(placesOf(after, "fx/flash").empty()) << "a key that is left out keeps its value";
}

TEST(Looks, AFaultIsReportedWithItsPlaceAndChangesNothing) {
    Looks looks;
    const auto adding = [&](std::string_view text) { return [&looks, text] { looks.add(text, "more.json"); }; };
    EXPECT_THAT(adding("{\"shots\": {\"a\": {\"arc\": 1,\n \"trial\": 1}}}"),
                testing::ThrowsMessage<std::runtime_error>(
                    testing::AllOf(testing::HasSubstr("more.json:2:2"), testing::HasSubstr("\"trail\""))));
    EXPECT_THROW(adding(R"({"shots": {"a": {"arc": 1}})")(), std::runtime_error);
    EXPECT_THROW(adding(R"({"shots": {"a": {"arc": 1}}, "bursts": [3]})")(), std::runtime_error);
    EXPECT_EQ(looks.shots["a"].arc, 0);
}

TEST(Portrait, OfEveryTowerStaysInsideItsArea) {
    const EvenLetters letters;
    for (const io::Ruleset& ruleset : io::builtInCatalogue().rulesets()) {
        for (const sim::TowerKind& kind : ruleset.rules.towers) {
            DrawList list;
            Painter painter(list, atlas(), letters);
            const Rect area{0, 0, 140, 100};
            drawPortrait(painter, kind, area);
            ASSERT_FALSE(list.vertices.empty()) << kind.name;
            for (const Vertex& vertex : list.vertices) {
                ASSERT_TRUE(area.inset(-0.01F).contains(vertex.position)) << kind.name << " " << vertex.position.y;
            }
        }
    }
}

TEST(Battlefield, TheHeroStandsBesideATowerOnHisTileAndEachCanBeClicked) {
    FieldScene scene(R"({"map": ["......", "......", "......", "S####E"], "hero": {"at": [2, 1]},
        "placed": [{"tower": "archer", "at": [2, 1]}], "waves": [{"monster": "grunt"}]})");
    const Point hero = placesOf(scene.draw(), "hero").at(0).centre();
    EXPECT_GT(scene.camera.toMap(hero).x, 2.45);
    EXPECT_TRUE(scene.field.subjectAt(scene.state, scene.camera.toMap(hero)).hero);
    EXPECT_EQ(scene.field.subjectAt(scene.state, {2, 1}).tower, sim::TowerId{1});
}

TEST(Ground, ThatTakesATowerIsStakedOutWhereItIsScarce) {
    const auto crossesOn = [](const std::string& row) {
        const auto level = levelOf(R"({"map": [")" + row + R"(", "S####E"], "waves": [{"monster": "grunt"}]})");
        std::set<int> columns;
        // 7.6 tiles across at 40 pixels each, with the map's corner 0.8 of a tile in.
        for (const auto picture = thumbnailOf(*level, atlas(), 304, 200); const Vertex& vertex : picture->triangles) {
            if (vertex.colour == palette::cream.faded(0.85F)) {
                columns.insert(static_cast<int>((vertex.position.x - 32) / 40));
            }
        }
        return columns;
    };
    EXPECT_EQ(crossesOn(",.,,.,"), (std::set<int>{1, 4}));
    EXPECT_EQ(crossesOn(",....,"), std::set<int>{});
}

/// A square map with one path that goes from side to side.
std::string zigzagLevel(int side, int tokens) {
    std::string rows;
    for (int row = 0; row < side; ++row) {
        rows += (row > 0 ? ", \"" : "\"") + std::string(side, '.') + "\"";
    }
    std::string path;
    for (int token = 0; token < tokens; ++token) {
        path += (token > 0 ? ", [" : "[") + std::to_string(token % 2 * (side - 1)) + ", " +
                std::to_string(token * (side / 2.0) / tokens) + "]";
    }
    return R"({"map": [)" + rows + R"(], "paths": {"a": [)" + path + R"(]}, "waves": [{"monster": "grunt"}]})";
}

TEST(Ground, ATangleOfPathsIsDrawnAsTheRoadThatItMakes) {
    const auto level = levelOf(zigzagLevel(40, 5000));
    const TerrainShapes shapes(*level);
    for (std::size_t index = 0; index < level->map.tiles.size(); ++index) {
        const Tile tile = level->map.tileAt(index);
        ASSERT_EQ(shapes.fromRoad(static_cast<float>(tile.x), static_cast<float>(tile.y)) < 0,
                  sim::isRoad(level->map.at(tile)))
            << tile.x << ", " << tile.y;
    }
    EXPECT_EQ(shapes.gates().size(), 2U);
}

TEST(Battlefield, TenTimesTheTokensTakeNoMoreMarks) {
    const auto vertices = [](int tokens) {
        FieldScene scene(zigzagLevel(20, tokens));
        scene.view.overlay = true;
        scene.view.routes = {sim::PathId{0}};
        scene.view.placing = Ghost{scene.level->allow.front(), {10, 12}};
        return static_cast<double>(scene.draw().vertices.size());
    };
    EXPECT_LT(vertices(20'000), 1.2 * vertices(2000));
}

} // namespace
} // namespace waymark::ui
