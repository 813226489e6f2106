// What is left out of a crowded picture, and what must never be.
#include "ui/field/intents.hpp"
#include "ui/field_scene.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

namespace waymark::ui {
namespace {

/// So many of `common` come first, and one `rare` a little later. There is a tower to shoot at.
std::string throngWith(const std::string& common, const std::string& rare, int count, double interval) {
    return R"({"format": 2, "kind": "level", "ruleset": "frontier", "lives": 99999,
        "map": ["............", "............", "S##########E", "............"],
        "placed": [{"tower": "post", "at": [1, 1]}],
        "towers": {"post": {"cost": 1, "range": 1, "damage": 0, "reload": 1, "hurts": "nothing", "health": 900}},
        "monsters": {"common": {"sprite": "grunt", "health": 50, "speed": 1)" +
           common + R"(}, "rare": {"health": 50, "speed": 1)" + rare + R"(}},
        "waves": [{"groups": [{"monster": "common", "count": )" +
           std::to_string(count) + R"(, "interval": )" + std::to_string(interval) +
           R"(}, {"monster": "rare", "delay": 0.5}]}]})";
}

TEST(Throng, NeverHidesABossOrAnyOtherOfARareKind) {
    for (const bool boss : {true, false}) {
        FieldScene scene(
            throngWith("", boss ? R"(, "sprite": "golem", "boss": true)" : R"(, "sprite": "shaman")", 3000, 0.0005));
        drawAfter(scene, 100);
        for (int frame = 0; frame < 20; ++frame) {
            const DrawList list = drawAfter(scene, 7);
            ASSERT_LT(placesOfFigure(list, "monster/grunt").size(), 100U);
            ASSERT_EQ(placesOfFigure(list, boss ? "monster/golem/1" : "monster/shaman").size(), 1U) << frame;
        }
    }
}

TEST(Throng, IsThinnedOnlyWithOverNineHundredInView) {
    const auto commonDrawn = [](int count) {
        FieldScene scene(throngWith("", R"(, "sprite": "shaman")", count, 0));
        return placesOfFigure(drawAfter(scene, 100), "monster/grunt").size();
    };
    EXPECT_EQ(commonDrawn(899), 899U);
    EXPECT_LT(commonDrawn(900), 30U);
}

TEST(Throng, NeverHidesOneThatIsMarkedSelectedOrPointedAt) {
    FieldScene scene(throngWith("", R"(, "sprite": "shaman")", 2000, 0));
    const std::size_t before = placesOfFigure(drawAfter(scene, 100), "monster/grunt").size();
    scene.state.marked = sim::idAt<sim::MonsterId>(500);
    scene.view.selected.monster = sim::idAt<sim::MonsterId>(1500);
    EXPECT_EQ(placesOfFigure(scene.draw(), "monster/grunt").size(), before + 2);
    scene.view.hovered.monster = sim::idAt<sim::MonsterId>(1000);
    EXPECT_EQ(placesOfFigure(scene.draw(), "monster/grunt").size(), before + 4) << "once more for its sheen";
}

TEST(Throng, OfWindUpsDoesNotHideThatOfARareKind) {
    const std::string weapon = R"(, "weapon": {"range": 4, "damage": 1, "reload": 1, "wind_up": 4, "burst": )";
    FieldScene scene(throngWith(weapon + "1}", weapon + "5}", 60, 0));
    double farthest = 0;
    for (const Vertex& vertex : drawAfter(scene, 60).vertices) {
        farthest = std::max(farthest, vertex.colour == windUpColour ? scene.camera.toMap(vertex.position).x : 0);
    }
    EXPECT_NEAR(farthest, 1 + 5, 0.05);
}

} // namespace
} // namespace waymark::ui
