// What a player can see of the frontier rules without opening a panel, and the orders that they add.
#include "sim/commands.hpp"
#include "sim/units/garrisons.hpp"
#include "ui/field/intents.hpp"
#include "ui/field/terrain/terrain_shapes.hpp"
#include "ui/field_scene.hpp"
#include "ui/player.hpp"
#include "ui/text/words.hpp"

#include <fstream>
#include <set>

namespace waymark::ui {
namespace {

using sim::EventType;

/// One `foe` on a straight road, with kinds of its own so that no rebalance touches the tests.
std::string firefight(const std::string& foe, const std::string& more = "", const std::string& road = "S##########E") {
    return R"({"format": 2, "kind": "level", "ruleset": "frontier", "lives": 99, "gold": 500,
        "hit": {"pinned": 0.72, "rattle": 0.1, "recover": 0.1, "scatter": 1.1, "high_ground": 1.25, "fire_time": 2},
        "map": ["............", ".n...A......", ")" +
           road + R"(", "............"], )" + more + R"(
        "towers": {"post": {"cost": 1, "range": 1, "damage": 0, "reload": 1, "hurts": "nothing", "health": 900},
            "sling": {"cost": 1, "range": 4, "damage": 1, "reload": 0.2, "accuracy": 9, "turn": 3600, "health": 900},
            "torch": {"base": "sling", "effects": [{"type": "burn"}]},
            "camp": {"base": "post", "range": 3, "effects": [{"type": "garrison", "unit": "militia", "count": 3}]},
            "wild": {"base": "sling", "accuracy": 0, "reload": 9, "shot": "ball", "shot_speed": 4,
                     "effects": [{"type": "splash", "radius": 0.5}]}},
        "monsters": {"foe": {"sprite": "marksman", "health": 5000, "speed": 0.5, )" +
           foe + R"(}}, "waves": [{"monster": "foe"}]})";
}

std::string placing(const std::string& tower, Tile at) {
    return R"("placed": [{"tower": ")" + tower + R"(", "at": [)" + std::to_string(at.x) + ", " + std::to_string(at.y) +
           "]}],";
}

constexpr const char* musket = R"("weapon": {"range": 4, "damage": 1, "reload": 1, "wind_up": 2, "accuracy": 9})";

sim::Event runTo(FieldScene& scene, EventType type) {
    while (scene.state.tick < 2000) {
        scene.step();
        if (const auto found = std::ranges::find(scene.events, type, &sim::Event::type); found != scene.events.end()) {
            return *found;
        }
    }
    throw std::runtime_error("it never happened");
}

bool says(const DrawList& list, std::string_view words) {
    return std::ranges::count(textsOf(list), words, &DrawList::Text::utf8) > 0;
}

/// The points of the map at which something is drawn in a colour.
std::vector<Vec2> pointsIn(const FieldScene& scene, const DrawList& list, Colour colour) {
    std::vector<Vec2> points;
    for (const Vertex& vertex : list.vertices) {
        if (vertex.colour == colour) {
            points.push_back(scene.camera.toMap(vertex.position));
        }
    }
    return points;
}

TEST(Firefight, AWindUpIsARingThatFillsWithALineToItsVictim) {
    FieldScene scene(firefight(musket, placing("post", {3, 3})));
    runTo(scene, EventType::WindUp);
    const auto ringToTheLeft = [&](const DrawList& list) {
        return std::ranges::count_if(pointsIn(scene, list, windUpColour), [](Vec2 at) { return at.x < -0.3; });
    };
    const DrawList half = drawAfter(scene, 60);
    EXPECT_TRUE(plays(half, "windup"));
    EXPECT_EQ(placesOf(half, "monster/marksman_aim").size(), 1U);
    const std::vector<Vec2> red = pointsIn(scene, half, windUpColour);
    EXPECT_TRUE(std::ranges::any_of(red, [](Vec2 at) { return sim::within(at, {3, 3}, 0.5); }));
    // It runs clockwise from the top, so its left side comes in the second half.
    EXPECT_EQ(ringToTheLeft(half), 0);
    EXPECT_GT(ringToTheLeft(drawAfter(scene, 50)), 0);
    runTo(scene, EventType::Attack);
    EXPECT_TRUE(pointsIn(scene, scene.draw(), windUpColour).empty());
}

TEST(Firefight, ABurstShowsItsCircleBeforeItComes) {
    FieldScene scene(firefight(replaced(musket, "\"reload\"", R"("burst": 2, "reload")"), placing("post", {3, 3})));
    runTo(scene, EventType::WindUp);
    double farthest = 0;
    for (const Vec2 at : pointsIn(scene, scene.draw(), windUpColour)) {
        farthest = std::max(farthest, at.x);
    }
    EXPECT_NEAR(farthest, 5, 0.05);
}

TEST(Firefight, APinnedMonsterCowersAndItsWindUpBreaks) {
    FieldScene scene(firefight(musket, placing("sling", {3, 3})));
    scene.view.reducedMotion = true;
    const float standing = atlas()["monster/marksman"].area.height / atlas().pixelsPerTile() * scene.camera.tileSize();
    runTo(scene, EventType::Broken);
    const DrawList list = drawAfter(scene, 6);
    EXPECT_TRUE(says(list, "broken") && plays(list, "broken"));
    EXPECT_EQ(placesOf(list, "icon/pin").size(), 1U);
    EXPECT_LT(placesOfFigure(list, "monster/marksman").at(0).height, 0.9 * standing);
}

TEST(Firefight, AMissedShellIsDrawnOnceAndSaidToMissWhereItBursts) {
    FieldScene scene(firefight(R"("bounty": 1)", placing("wild", {3, 3})));
    ASSERT_FALSE(runTo(scene, EventType::Shot).hit);
    EXPECT_EQ(placesOf(drawAfter(scene, 10), "shot/ball").size(), 1U);
    const Vec2 burst = runTo(scene, EventType::Blast).at;
    const DrawList list = drawAfter(scene, 3);
    EXPECT_TRUE(says(list, "miss"));
    EXPECT_LT(sim::distance(scene.field.missAt(burst).value().at, burst - Vec2{0, 0.2}), 1e-9);
    EXPECT_EQ(placesOf(list, "fx/blast").size(), 1U);
}

TEST(Firefight, BrushBurnsToAshAndItsCoverGoes) {
    FieldScene scene(firefight(R"("bounty": 1)", "", "S%#########E"));
    const auto tufts = [](const DrawList& list) {
        return placesOf(list, "meadow/brush1").size() + placesOf(list, "meadow/brush2").size() +
               placesOf(list, "meadow/brush3").size();
    };
    const DrawList hidden = drawAfter(scene, 70);
    EXPECT_EQ(tufts(hidden), 5U);
    EXPECT_EQ(placesOf(hidden, "icon/ruin").size(), 1U) << "the badge of cover";
    const auto torch = *sim::findNamed<sim::TowerKindId>(scene.level->rules.towers, "torch");
    ASSERT_FALSE(sim::apply(scene.state, sim::Build{torch, {2, 3}}, scene.events));
    runTo(scene, EventType::Ignited);
    const DrawList burning = drawAfter(scene, 30);
    EXPECT_GT(placesOf(burning, "fx/fire").size() + placesOf(burning, "fx/fire_b").size(), 2U)
        << "two are the monster's";
    EXPECT_TRUE(placesOf(burning, "icon/ruin").empty());
    const DrawList burnt = drawAfter(scene, 100);
    EXPECT_EQ(tufts(burnt), 0U);
    EXPECT_EQ(placesOf(burnt, "prop/ashes").size(), 1U);
}

TEST(Firefight, HighGroundLiftsATowerAndLengthensItsPreview) {
    FieldScene scene(firefight(R"("bounty": 1)"));
    const auto sling = *sim::findNamed<sim::TowerKindId>(scene.level->rules.towers, "sling");
    const auto preview = [&](Tile at) {
        scene.view.placing = Ghost{sling, at};
        const DrawList list = scene.draw();
        return std::pair(textsOf(list).size(), placesOf(list, "tower/archer").at(0).y);
    };
    // From one tile off the road, a range of 4 reaches 3 tiles to each side, and one of 5 reaches 4.
    EXPECT_EQ(preview({6, 1}).first, 7U);
    EXPECT_EQ(preview({5, 1}).first, 9U);
    EXPECT_NEAR(preview({6, 1}).second - preview({5, 1}).second, hillHeight * scene.camera.tileSize(), 0.01);
    const TerrainShapes shapes(*scene.level);
    EXPECT_LT(shapes.fromHill(5.45F, 1), 0);
    EXPECT_GT(shapes.fromHill(5.65F, 1), 0);
}

TEST(Firefight, EachAbilityShowsOnTheField) {
    const std::vector<std::pair<std::string, std::string>> signs{
        {R"({"type": "barrier"})", "fx/barrier"},
        {R"({"type": "unseen", "radius": 0})", "icon/unseen"},
        {R"({"type": "burrow", "every": 2, "duration": 2})", "prop/mound"},
        {R"({"type": "fume", "every": 0.5})", "fx/smoke"},
        {R"({"type": "drum"})", "fx/note"},
        {R"({"type": "blink", "every": 0.5})", "fx/spark"},
        {R"({"type": "summon", "monster": "skeleton", "every": 0.5})", "fx/spark"},
        {R"({"type": "sap", "range": 9})", "icon/bomb"}};
    const auto shows = [](const std::string& foe, const std::string& sprite) {
        FieldScene scene(firefight(foe, placing("post", {6, 3})));
        bool seen = false;
        for (int frame = 0; frame < 10; ++frame) {
            seen = seen || !placesOf(drawAfter(scene, 6), sprite).empty();
        }
        return seen;
    };
    for (const auto& [ability, sprite] : signs) {
        EXPECT_TRUE(shows(R"("movement": "steer", "effects": [)" + ability + "]", sprite)) << ability;
        EXPECT_FALSE(shows(R"("movement": "steer")", sprite)) << sprite;
    }
}

TEST(Firefight, ShieldsStunsAndPhasesAreSaid) {
    FieldScene guarded(firefight(R"("effects": [{"type": "guard"}])", placing("sling", {3, 3})));
    runTo(guarded, EventType::Damage);
    EXPECT_TRUE(says(guarded.draw(), "blocked"));
    drawAfter(guarded, 540); // Past the tower, with its back to it.
    runTo(guarded, EventType::Damage);
    EXPECT_FALSE(says(guarded.draw(), "blocked"));

    FieldScene frozen(firefight(replaced(musket, "\"wind_up\"", "\"stun\""), placing("sling", {3, 3})));
    EXPECT_TRUE(placesOf(frozen.draw(), "fx/stun").empty()) << "before the first tick";
    runTo(frozen, EventType::Stunned);
    EXPECT_EQ(placesOf(drawAfter(frozen, 110), "fx/stun").size(), 1U);
    EXPECT_TRUE(placesOf(drawAfter(frozen, 20), "fx/stun").empty());

    FieldScene boss(
        firefight(R"("effects": [{"type": "phase", "into": "ogre2", "below": 0.999}])", placing("sling", {3, 3})));
    const sim::Event phase = runTo(boss, EventType::Phase);
    EXPECT_TRUE(says(boss.draw(), boss.level->rules[phase.monsterKind].title + "!"));
}

TEST(Firefight, SoldiersAreDrawnAndFoundUnderThePointer) {
    FieldScene scene(firefight(R"("bounty": 1)", placing("camp", {8, 3})));
    const std::vector<Rect> men = placesOf(drawAfter(scene, 120), "unit/militia");
    ASSERT_EQ(men.size(), 3U);
    std::set<int> ranks;
    for (const Rect man : men) {
        ranks.insert(scene.field.subjectAt(scene.state, scene.camera.toMap(man.centre())).soldier.value().rank);
    }
    EXPECT_EQ(ranks.size(), 3U);
}

TEST(Firefight, EveryMonsterIsDrawnAndHeardWithSpritesAndSoundsThatExist) {
    std::string groups;
    double delay = 0;
    for (const sim::MonsterKind& kind : io::builtInCatalogue().find("frontier")->rules.monsters) {
        groups += R"({"monster": ")" + kind.name + R"(", "delay": )" + std::to_string(delay += 0.4) + "},";
    }
    FieldScene scene(
        replaced(firefight(R"("bounty": 1)",
                           R"("hero": {"base": "warden", "at": [4, 2]}, "placed": [{"tower": "repeater", "at": [1, 1]},
            {"tower": "mortar", "at": [5, 1]}, {"tower": "guardhall", "at": [3, 3]}, {"tower": "censer", "at": [6, 3]},
            {"tower": "lodge", "at": [7, 1]}, {"tower": "forge", "at": [4, 0]}, {"tower": "glacier", "at": [8, 3]}],)",
                           "S####%%%###E"),
                 R"({"monster": "foe"})", "{\"groups\": [" + groups + "]}"));
    std::set<std::string> sounds;
    std::set<std::string_view> icons;
    for (; scene.state.outcome == sim::Outcome::Running && scene.state.tick < 2400; scene.view.seconds += 1) {
        for (const DrawList::Sound& sound : drawAfter(scene, 15).sounds) {
            sounds.insert(sound.name);
        }
        Conditions conditions;
        sim::forEachMonster(scene.state, [&](sim::Slot slot) { listConditions(scene.state, slot, true, conditions); });
        for (const sim::Tower& tower : scene.state.towers) {
            listConditions(scene.state, tower, conditions);
        }
        for (const Condition& condition : conditions) {
            icons.insert(condition.icon);
        }
    }
    EXPECT_GT(sounds.size(), 15U);
    for (const std::string& sound : sounds) {
        EXPECT_TRUE(std::ifstream(WAYMARK_SOURCE_DIR "/assets/sounds/" + sound + ".ogg")) << sound;
    }
    EXPECT_GT(icons.size(), 12U);
    for (const std::string_view icon : icons) {
        EXPECT_TRUE(atlas()["icon/" + std::string(icon)]) << icon;
    }
}

class FrontierBattle : public testing::Test {
protected:
    Options optionsFor(const std::string& text) const { return home.options(home.write("level.json", text)); }

    Home home;
};

TEST_F(FrontierBattle, TheRallyPointMovesFromTheRingOrByClickingASoldier) {
    Player player(optionsFor(firefight(R"("bounty": 1)", placing("camp", {8, 3}))));
    player.clickTile({8, 3});
    player.click("rally");
    player.clickTile({4, 2});
    EXPECT_TRUE(player.sees("Too far")) << player.screenText();
    player.clickTile({10, 2});
    player.click("start");
    player.wait(3);
    player.click(player.pointAt({10, 2.5}));
    EXPECT_TRUE(player.sees("Militia"));
    player.clickTile({7, 1});
    const io::GameFile saved = player.quit();
    EXPECT_EQ(saved.orders.size(), 2U);
    EXPECT_EQ(sim::rallyPointOf(*saved.snapshot, saved.snapshot->towers.at(0)), (Tile{7, 1}));
}

TEST_F(FrontierBattle, ASkillShowsHowFarOffItIsUntilItIsEarned) {
    Player player(optionsFor(firefight(R"("bounty": 1)", R"("hero": {"at": [1, 3], "range": 5, "damage": 10,
        "reload": 1, "accuracy": 9, "leash": 0, "skills": [{"title": "Smite", "earned": 25, "damage": 1}]},)")));
    player.click("start");
    player.wait(1.5);
    player.hover(player.pointOn("skill/0"));
    EXPECT_TRUE(player.sees("Earned at 25 damage: 20 so far")) << player.screenText();
    player.wait(1);
    EXPECT_TRUE(player.sees("Smite"));
    EXPECT_FALSE(player.sees("so far"));
}

TEST_F(FrontierBattle, ThePanelsListEachConditionWithItsFigure) {
    Player player(optionsFor(firefight(musket, placing("post", {1, 1}))));
    player.click("start");
    player.wait(0.5);
    player.click("pause");
    player.click(player.pointAt({-0.2, 1.8}));
    EXPECT_TRUE(player.sees("Winding up fires in 1.")) << player.screenText();
    player.clickTile({1, 1});
    EXPECT_TRUE(player.sees("In cover shots at it ×")) << player.screenText();
}

TEST_F(FrontierBattle, TheEditorChoosesTheRulesetAndPaintsItsGround) {
    Options options = optionsFor(smallLevel("Mine"));
    options.edit = true;
    Player author(options);
    for (const auto& [swatch, tile] : {std::pair("terrain/hill", Tile{2, 1}), {"terrain/ruin", Tile{3, 1}}}) {
        author.click(swatch);
        author.clickTile(tile);
    }
    author.click("tab/3");
    author.click("ruleset/frontier");
    author.send({{.type = InputEvent::Type::Key, .text = "S", .control = true}});
    const io::LevelFile saved = io::loadLevel(home.path("level.json"));
    ASSERT_TRUE(saved) << toText(saved.diagnostics);
    EXPECT_EQ(saved.level->ruleset, "frontier");
    EXPECT_EQ(saved.level->map.at({2, 1}), sim::Terrain::Hill);
    EXPECT_EQ(saved.level->map.at({3, 1}), sim::Terrain::Ruin);

    author.click("ruleset/classic");
    author.send({{.type = InputEvent::Type::Key, .text = "S", .control = true}});
    EXPECT_EQ(home.read("level.json").find("ruleset"), std::string::npos);
}

} // namespace
} // namespace waymark::ui
