// Landmarks, bridges, bends and what moves on an empty field.
#include "ui/field/terrain/bends.hpp"
#include "ui/field/terrain/landscape.hpp"
#include "ui/field/terrain/terrain_shapes.hpp"
#include "ui/field_scene.hpp"
#include "ui/kit/layout.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <filesystem>

#include <string>
#include <vector>

namespace waymark::ui {
namespace {

std::string riverLevel(const std::string& more = "") {
    return R"({"format": 2, "kind": "level", )" + more + R"( "waves": [{"monster": "grunt"}], "map": [
        ",,,,,,~~~,,,,,", ",,,,,,~~~,,,,,", ",,,,,,~~~,,,,,", ",.,,,,~~~,,,.,", "S############E", ",.,,,,~~~,,,.,"]})";
}

void expectLandmarkHidesNothing(const sim::Level& level) {
    const TerrainShapes shapes(level);
    ASSERT_TRUE(shapes.landmark());
    for (std::size_t index = 0; index < level.map.tiles.size(); ++index) {
        const Tile tile = level.map.tileAt(index);
        const Rect plot = around({static_cast<float>(tile.x), static_cast<float>(tile.y)}, 0.74F, 0.74F);
        if (sim::isRoad(level.map.at(tile)) || sim::isBuildable(level.map.at(tile))) {
            EXPECT_FALSE(overlap(plot, shapes.landmark()->area())) << tile.x << ", " << tile.y;
        }
    }
}

TEST(Landmark, OfEveryBuiltInLevelHidesNoRoadOrPlot) {
    int levels = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(WAYMARK_SOURCE_DIR "/levels")) {
        std::filesystem::path plan = entry.path();
        if (entry.path().extension() == ".json" && std::filesystem::exists(plan.replace_extension(".plan.json"))) {
            SCOPED_TRACE(entry.path().string());
            const io::LevelFile file = io::loadLevel(entry.path().string());
            ASSERT_TRUE(file);
            expectLandmarkHidesNothing(*file.level);
            ++levels;
        }
    }
    EXPECT_GE(levels, 36);
}

TEST(Landmark, EachIsDrawnInsideItsAreaAndHasPartsThatMove) {
    for (const std::string name :
         {"mill", "bridge", "keep", "mine", "well", "stones", "camp", "forge", "tollhouse", "waymark"}) {
        SCOPED_TRACE(name);
        FieldScene scene(riverLevel(R"("landmark": ")" + name + "\","));
        expectLandmarkHidesNothing(*scene.level);
        const Rect area = TerrainShapes(*scene.level).landmark().value().area();
        // At 40 pixels a tile, with the first tile's centre at (52, 40).
        const DrawList thumbnail{.vertices = thumbnailOf(*scene.level, atlas(), 624, 280)->triangles,
                                 .items = {},
                                 .guests = {},
                                 .sounds = {},
                                 .music = {}};
        const Rect pixels{52 + 40 * area.x, 40 + 40 * area.y, 40 * area.width, 40 * area.height};
        EXPECT_TRUE(pixels.inset(-2).holds(placesOf(thumbnail, "landmark/" + name).at(0)));
        const std::vector<Ornament>& ornaments = atlas().looks().landmarks[name].ornaments;
        EXPECT_FALSE(ornaments.empty());
        for (const Ornament& ornament : ornaments) {
            EXPECT_TRUE(atlas()[ornament.sprite]) << ornament.sprite;
        }
    }
}

TEST(Landmark, IsABridgeBesideTheRoadThatCrossesARiverAndOthersKeepDry) {
    const LandmarkSite bridge = TerrainShapes(*levelOf(riverLevel())).landmark().value();
    EXPECT_EQ(bridge.kind, sim::Landmark::Bridge);
    EXPECT_NEAR(bridge.feet.x, 7, 0.6);
    EXPECT_NEAR(bridge.feet.y, 3, 0.5);
    const LandmarkSite mill = TerrainShapes(*levelOf(riverLevel(R"("landmark": "mill",)"))).landmark().value();
    EXPECT_GT(std::abs(mill.feet.x - 7), 2.2);
}

TEST(Ambience, RunsOnThePlayersClockAndRestsWithIt) {
    FieldScene scene(riverLevel(R"("landmark": "mill",)"));
    const auto at = [&](double seconds) {
        scene.view.seconds = seconds;
        return scene.draw();
    };
    EXPECT_FALSE(placesOf(at(1), "fx/ripple").empty());
    EXPECT_NE(placesOf(at(1), "fx/ripple"), placesOf(at(2), "fx/ripple"));
    EXPECT_NE(placesOf(at(1), "landmark/sails").at(0), placesOf(at(2), "landmark/sails").at(0));
    const DrawList held = at(2);
    EXPECT_TRUE(held.vertices == scene.draw().vertices);
    EXPECT_FALSE(scene.field.animating()) << "it must not keep a paused game awake";
    scene.view.reducedMotion = true;
    EXPECT_TRUE(at(3).vertices == at(4).vertices);
}

TEST(Bend, IsSmoothAndLeavesTheStraightsAndEndsAlone) {
    const sim::Path path("a", {{0, 0}, {4, 0}, {4, 1}, {8, 1}});
    const auto drawn = [&](double along) { return path.poseAt(along).position + cornerCut(path, along); };
    for (const double along : {0.0, 2.0, 7.0, 9.0}) {
        EXPECT_EQ(cornerCut(path, along), Vec2{}) << along;
    }
    EXPECT_LT(sim::distance(drawn(4), {3.875, 0.125}), 1e-9);
    for (int step = 1; step < 179; ++step) {
        const Vec2 before = drawn(0.05 * step) - drawn(0.05 * (step - 1));
        ASSERT_LT(sim::degreesBetween(before, drawn(0.05 * (step + 1)) - drawn(0.05 * step)), 7) << step;
    }
}

TEST(Ground, AWideRoadOverWaterIsOneBridgeAndTwoExitsSideBySideShareAGate) {
    const TerrainShapes wide(
        *levelOf(R"({"map": ["..~~..", "......", "......", "..~~.."], "waves": [{"monster": "grunt"}],
        "paths": {"a": [[0, 1], [5, 1]], "b": [[0, 2], [5, 2]]}})"));
    EXPECT_EQ(wide.bridgeAt({2, 1}), Bridge::EastWest);
    EXPECT_EQ(wide.bridgeAt({3, 2}), Bridge::EastWest);
    EXPECT_EQ(wide.bridgeAt({1, 1}), Bridge::None);
    ASSERT_EQ(wide.gates().size(), 2U);
    EXPECT_EQ(wide.gates()[1].at, (Vec2{5, 1.5}));
}

} // namespace
} // namespace waymark::ui
