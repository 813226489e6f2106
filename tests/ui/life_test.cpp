// How armies march, fight and fall, what they leave, and what keeps a fight readable.
#include "sim/commands.hpp"
#include "sim/crowd/crowd.hpp"
#include "ui/field/reach_guides.hpp"
#include "ui/field_scene.hpp"
#include "ui/player.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <set>
#include <string>
#include <vector>

namespace waymark::ui {
namespace {

/// A column of `foe` on a straight road, with kinds of its own so that no rebalance touches the tests.
std::string march(const std::string& foe, const std::string& placed = "", int count = 1) {
    return R"({"format": 2, "kind": "level", "ruleset": "frontier", "lives": 999, "gold": 900, "landmark": "keep",
        "map": ["............", "............", "S##########E", "............"], "placed": [)" +
           placed + R"(], "allow": ["sling", "post"],
        "towers": {"post": {"cost": 1, "range": 1, "damage": 0, "reload": 1, "hurts": "nothing", "health": 900,
                            "sprite": "banner"},
            "sling": {"cost": 1, "range": 3, "damage": 30, "reload": 0.5, "accuracy": 9, "turn": 3600, "health": 900},
            "wild": {"base": "sling", "accuracy": 0, "damage": 0, "reload": 0.05, "range": 9},
            "bombard": {"base": "sling", "shot": "ball", "hurts": "ground",
                        "effects": [{"type": "splash", "radius": 1}]}},
        "monsters": {"foe": {"speed": 1, )" +
           foe + R"(}}, "waves": [{"monster": "foe", "interval": 0.15, "count": )" + std::to_string(count) + "}]}";
}

void marchTo(FieldScene& scene, sim::EventType type) {
    do {
        scene.step();
        ASSERT_LT(scene.state.tick, 2000);
    } while (std::ranges::count(scene.events, type, &sim::Event::type) == 0);
}

std::ptrdiff_t timesSaid(const DrawList& list, std::string_view words) {
    return std::ranges::count(textsOf(list), words, &DrawList::Text::utf8);
}

TEST(Figure, EveryBuiltInOneWalksInSixFramesOrLimbByLimb) {
    for (const io::Ruleset& ruleset : io::builtInCatalogue().rulesets()) {
        for (const sim::MonsterKind& kind : ruleset.rules.monsters) {
            const Figure figure(atlas(), kind);
            EXPECT_TRUE(kind.boss ? figure.parts.size() >= 4 : figure.frames.size() == 6) << kind.name;
            EXPECT_TRUE(!kind.boss || std::max(figure.height, figure.width) > 2.2) << kind.name;
            const bool windsUp = kind.weapon && kind.weapon->windUp > 0 && !kind.flying;
            EXPECT_TRUE(!windsUp || figure.fights()) << kind.name;
        }
        for (const sim::UnitKind& kind : ruleset.rules.units) {
            const Figure figure(atlas(), kind);
            EXPECT_TRUE(figure.frames.size() == 6 && *figure.aiming && *figure.striking) << kind.name;
        }
    }
}

TEST(Figure, ShowsEachFrameAsItWalksAndItsRecoilAsItFires) {
    FieldScene walking(march(R"("sprite": "grunt", "health": 99)"));
    std::set<std::string> seen;
    for (int frame = 0; frame < 20; ++frame) {
        const DrawList list = drawAfter(walking, 3);
        for (const std::string end : {"", "_2", "_3", "_4", "_5", "_6"}) {
            if (!placesOf(list, "monster/grunt" + end).empty()) {
                seen.insert(end);
            }
        }
    }
    EXPECT_EQ(seen.size(), 6U);

    FieldScene firing(march(R"("sprite": "gunner", "health": 99, "weapon": {"range": 3, "damage": 1, "reload": 2})",
                            R"({"tower": "post", "at": [4, 1]})"));
    marchTo(firing, sim::EventType::Attack);
    EXPECT_EQ(placesOf(drawAfter(firing, 2), "monster/gunner_blow").size(), 1U);
    EXPECT_TRUE(placesOf(drawAfter(firing, 30), "monster/gunner_blow").empty());
}

TEST(Army, FliersAreAFlockWalkersKeepToTheRoadAndTheOverlayPutsThemBack) {
    const auto depthOf = [](const std::string& sprite, const std::string& more, bool overlay) {
        FieldScene scene(march(R"("health": 99, "sprite": ")" + sprite + "\"" + more, "", 36));
        scene.view = {.overlay = overlay, .reducedMotion = true};
        const std::vector<Rect> places = placesOfFigure(drawAfter(scene, 400), "monster/" + sprite);
        EXPECT_EQ(places.size(), 36U);
        const auto [top, bottom] = std::ranges::minmax(places, {}, &Rect::y);
        return (bottom.y - top.y) / scene.camera.tileSize();
    };
    EXPECT_GT(depthOf("bat", R"(, "flying": true)", false), 1.1);
    EXPECT_NEAR(depthOf("grunt", "", false), 0.55, 0.1);
    EXPECT_NEAR(depthOf("grunt", "", true), 0, 0.01);
}

TEST(Death, EachFamilyHasItsOwn) {
    const auto dying = [](const std::string& sprite) {
        FieldScene scene(march(R"("health": 25, "sprite": ")" + sprite + "\"", R"({"tower": "sling", "at": [4, 1]})"));
        marchTo(scene, sim::EventType::Kill);
        scene.state.tick += 18;
        return scene.draw();
    };
    const DrawList skeleton = dying("skeleton");
    EXPECT_TRUE(plays(skeleton, "death_bones") && !placesOf(skeleton, "fx/bone").empty());
    EXPECT_TRUE(placesOf(skeleton, "monster/skeleton").empty()) << "it is in pieces";
    const DrawList slime = dying("slime");
    const Rect puddle = placesOf(slime, "monster/slime").at(0);
    EXPECT_TRUE(plays(slime, "death_splat"));
    EXPECT_GT(puddle.width, 3 * puddle.height);
    const DrawList grunt = dying("grunt");
    EXPECT_TRUE(plays(grunt, "death") && placesOf(grunt, "fx/bone").empty());
}

TEST(Death, NamesOnlyWhatExists) {
    const Looks& looks = atlas().looks();
    for (const auto& [name, death] : looks.deaths.entries()) {
        EXPECT_TRUE(std::ifstream(WAYMARK_SOURCE_DIR "/assets/sounds/" + death.sound + ".ogg")) << name;
        EXPECT_TRUE(death.remains.empty() || atlas()[death.remains]) << name;
        EXPECT_TRUE(atlas()[death.sprays.at(0).sprite]) << name;
    }
    for (const auto& [name, figure] : looks.figures.entries()) {
        EXPECT_TRUE(figure.death.empty() || looks.deaths.entries().contains(figure.death)) << name;
    }
    EXPECT_THROW(Looks().add(R"({"deaths": {"a": {"fall": "melt"}}})", "more.json"), std::runtime_error);
}

TEST(Scars, StayAndAreThoseOfTheirTimeAfterARewind) {
    FieldScene scene(march(R"("health": 1e6)", R"({"tower": "bombard", "at": [4, 1]})"));
    const auto scorches = [&](const sim::State& state) {
        scene.state = state;
        scene.field.reset();
        return placesOf(scene.draw(), "fx/scorch").size();
    };
    drawAfter(scene, 5);
    const sim::State before = scene.state;
    drawAfter(scene, 220);
    const sim::State midway = scene.state;
    const std::size_t some = scorches(midway);
    drawAfter(scene, 400);
    const sim::State late = scene.state;
    const std::size_t all = scorches(late);
    EXPECT_GT(some, 0U);
    EXPECT_GT(all, some);
    EXPECT_EQ(scorches(before), 0U);
    EXPECT_EQ(scorches(late), all) << "going forward again";
    EXPECT_EQ(scorches(midway), some);

    scene.events.clear();
    ASSERT_FALSE(sim::apply(scene.state, sim::Sell{{4, 1}}, scene.events));
    scene.field.observe(scene.state, scene.events);
    drawAfter(scene, 400);
    EXPECT_LE(scorches(sim::State(scene.state)), some + 1) << "only a shell in the air can add one to this future";
}

TEST(Scars, AreKeptOfTicksThatAreNotShown) {
    FieldScene scene(march(R"("health": 1e6, "weapon": {"range": 3, "damage": 5000, "reload": 1, "accuracy": 9})",
                           R"({"tower": "post", "at": [4, 1]})"));
    while (scene.state.tick < 400) {
        scene.events.clear();
        sim::step(scene.state, scene.events);
        scene.field.remember(scene.state, scene.events);
    }
    const DrawList list = scene.draw();
    EXPECT_EQ(placesOf(list, "prop/debris").size(), 1U);
    EXPECT_TRUE(list.sounds.empty());
}

TEST(Boss, IsAnnouncedAsItComesAndFallsAndLeavesItsMark) {
    FieldScene scene(march(R"("sprite": "golem", "title": "Titan", "boss": true, "health": 200)",
                           R"({"tower": "sling", "at": [5, 1]})"));
    const DrawList entrance = drawAfter(scene, 30);
    EXPECT_TRUE(timesSaid(entrance, "Titan!") == 1 && plays(entrance, "boss_entry"));
    const Rect arm = placesOf(drawAfter(scene, 90), "monster/golem/1").at(0);
    EXPECT_NE(placesOf(drawAfter(scene, 20), "monster/golem/1").at(0).width, arm.width) << "it swings";
    marchTo(scene, sim::EventType::Kill);
    scene.state.tick += 100;
    EXPECT_EQ(timesSaid(scene.draw(), "Titan falls!"), 1);
    scene.state.tick += 600;
    const DrawList later = scene.draw();
    EXPECT_TRUE(textsOf(later).empty() && placesOf(later, "monster/golem/1").empty());
    EXPECT_EQ(placesOf(later, "prop/debris").size(), 1U);
}

TEST(Miss, IsSaidAtMostThreeTimesAtOnce) {
    FieldScene scene(march(
        R"("health": 99)",
        R"({"tower": "wild", "at": [1, 1]}, {"tower": "wild", "at": [5, 3]}, {"tower": "wild", "at": [9, 1]})", 60));
    std::ptrdiff_t most = 0;
    for (int frame = 0; frame < 30; ++frame) {
        most = std::max(most, timesSaid(drawAfter(scene, 20), "miss"));
    }
    EXPECT_GE(most, 1);
    EXPECT_LE(most, 3);
}

TEST(Tower, ATallOneStoopsBeforeItsNeighbour) {
    FieldScene scene(march(R"("health": 99)", R"({"tower": "post", "at": [4, 1]})"));
    const Rect alone = placesOf(scene.draw(), "tower/banner").at(0);
    ASSERT_FALSE(sim::apply(scene.state, sim::Build{scene.level->allow.front(), {4, 0}}, scene.events));
    const Rect stooping = placesOf(scene.draw(), "tower/banner").at(0);
    EXPECT_LT(scene.camera.toMap({alone.x, alone.y}).y, -0.1);
    EXPECT_GT(scene.camera.toMap({stooping.x, stooping.y}).y, 0.15) << "the neighbour's feet";
}

TEST(Tower, ItsHealthIsUprightAndWithinItsOwnTile) {
    FieldScene scene(march(R"("health": 99)", R"({"tower": "post", "at": [4, 1]})"));
    scene.state.towers[0].health = 800;
    std::vector<Point> corners;
    for (const DrawList list = scene.draw(); const Vertex& vertex : list.vertices) {
        if (vertex.colour == palette::parchment) {
            corners.push_back(vertex.position);
        }
    }
    ASSERT_EQ(corners.size(), 6U);
    EXPECT_GT(corners[2].y - corners[0].y, 2.5 * (corners[2].x - corners[0].x));
    EXPECT_TRUE(scene.camera.areaOf({4, 1}).contains(corners[0]) && scene.camera.areaOf({4, 1}).contains(corners[2]));
}

TEST(Placing, ShowsWhetherAMonstersGunReachesTheTile) {
    FieldScene scene(march(R"("title": "Foe", "health": 99, "weapon": {"range": 1.5, "damage": 1, "reload": 1})"));
    const auto previewAt = [&](Tile tile) {
        scene.view.placing = Ghost{scene.level->allow.back(), tile};
        return scene.draw();
    };
    const DrawList near = previewAt({5, 1});
    EXPECT_EQ(timesSaid(near, "Foe reaches"), 1);
    const auto dash = std::ranges::find(near.vertices, withinReachColour, &Vertex::colour);
    ASSERT_NE(dash, near.vertices.end());
    EXPECT_NEAR(sim::distance(scene.camera.toMap(dash->position), {5, 1}), 1.5, 0.05);
    EXPECT_EQ(timesSaid(previewAt({5, 0}), "Foe falls short"), 1);
}

TEST(Inspector, ThreatsAndWeightsStateTheirScales) {
    const Home home;
    Player player(
        home.options(home.write("level.json", march(R"("health": 1e6)", R"({"tower": "sling", "at": [1, 1]})"))));
    player.click("start");
    player.wait(0.3);
    player.press("Space");
    player.clickTile({1, 1});
    player.click("inspect/1");
    EXPECT_TRUE(player.sees("A full bar adds"));
    player.click("inspect/3");
    EXPECT_TRUE(player.sees("−2 avoid") && player.sees("prefer 20"));
}

} // namespace
} // namespace waymark::ui
