// What is legal, but has no effect or not the one that it seems to have. Each warning has a twin that must pass.
#include "io/support.hpp"

namespace waymark::io::test {
namespace {

struct Twins {
    std::string unmeant;
    std::string words;
    std::string meant;
};

void expectWarnings(std::initializer_list<Twins> cases) {
    const auto read = [](const std::string& text) { return diagnosticsOf(parsed(text)); };
    for (const Twins& twins : cases) {
        expectFault({levelWith(twins.unmeant), twins.words}, read);
        EXPECT_EQ(toText(read(levelWith(twins.meant))), "");
    }
}

std::string post(const std::string& members) {
    return R"("towers": {"post": {"cost": 5, "range": 2, )" + members + "}}";
}

std::string gun(const std::string& members) {
    return post(R"("reload": 1, )" + members);
}

TEST(Lint, WhatHurtsNothingHasNoUseForShots) {
    expectWarnings({
        {post(R"("hurts": "nothing", "effects": [@{"type": "slow"}])"), R"("slow" effect does nothing)",
         gun(R"("damage": 0, "effects": [{"type": "slow"}])")},
        {post(R"("hurts": "nothing", @"damage": 5)"), "it hurts nothing", gun(R"("hurts": "nothing", "damage": 0)")},
        {post(R"("hurts": "nothing", @"turn": 5)"), "never fires",
         post(R"("hurts": "nothing", "effects": [{"type": "mend"}])")},
        {R"("towers": {"post": {"base": "venom", @"hurts": "nothing"}})", R"("poison" effect does nothing)",
         R"("towers": {"post": {"base": "venom", "hurts": "nothing", "effects": []}})"},
        {R"("spells": {@"hail": {}})", "does nothing", R"("spells": {"hail": {"damage": 1}, "freeze": {}})"},
    });
}

TEST(Lint, AnEffectNeedsSomethingToActOn) {
    expectWarnings({
        {gun(R"("damage": 1, "hurts": "ground", "effects": [@{"type": "bonus"}])"), "leaves out",
         gun(R"("damage": 1, "effects": [{"type": "bonus"}])")},
        {gun(R"("damage": 0, "effects": [@{"type": "pierce"}])"), R"("damage" is 0)",
         gun(R"("damage": 0, "effects": [{"type": "splash"}, {"type": "slow"}])")},
        {gun(R"("damage": 1, "effects": [{"type": "splash"}, @{"type": "slow", "duration": 0}])"), "no time",
         gun(R"("damage": 1, "effects": [{"type": "splash", "edge": 0}])")},
        {R"("monsters": {"grunt": {"effects": [@{"type": "heal", "amount": 0}]}})", "strength is 0",
         R"("monsters": {"grunt": {"effects": [{"type": "heal"}]}})"},
    });
}

TEST(Lint, AnAbilityThatCannotAct) {
    const std::string watch = post(R"("hurts": "nothing", "effects": [{"type": "watch"}])");
    const std::string gunner = R"("waves": [{"monster": "gunner"}], )";
    expectWarnings({
        {post(R"("hurts": "nothing", "effects": [@{"type": "watch"}])"), "no monster here is unseen",
         watch + R"(, "monsters": {"grunt": {"effects": [{"type": "unseen"}]}})"},
        {R"("monsters": {"grunt": {@"effects": [{"type": "burrow", "every": 3}]}})", "never comes up",
         R"("monsters": {"grunt": {"effects": [{"type": "burrow", "every": 4}]}})"},
        {R"("hero": {"at": [1, 1], "skills": [@{"title": "Shrug"}]})", "this skill does nothing",
         R"("hero": {"at": [1, 1], "skills": [{"title": "Slash", "damage": 1}]})"},
        {gunner + R"("hit": {@"pinned_pace": 0.3})", "never falls below",
         gunner + R"("hit": {"pinned_pace": 0.3, "pinned": 0.6})"},
    });
}

TEST(Lint, AKeyThatAnotherOverrides) {
    expectWarnings({
        {R"("towers": {"rocket": {@"shot_speed": 9}})", "its shots steer",
         R"("towers": {"rocket": {"shot_speed": 9, "homing": null}})"},
        {R"("monsters": {"grunt": {@"friction": 0.9}})", "the monster walks",
         R"("monsters": {"grunt": {"friction": 0.9, "movement": "steer"}})"},
        {R"("monsters": {"grunt": {@"strike": 9}})", "no hero",
         R"("monsters": {"grunt": {"strike": 9}}, "hero": {"at": [1, 1]})"},
        {R"("max_tier": 1, "towers": {"archer": {@"upgrades": ["venom"]}})", "max_tier",
         R"("max_tier": 2, "towers": {"archer": {"upgrades": ["venom"]}})"},
        {R"("hit": {@"cover": 0.1})", "nothing here gives cover", R"("hit": {"cover": 0.1}, "map": ["S%E", "..."])"},
        {R"("hit": {@"rattle": 0.2})", "shoots back", R"("hit": {"rattle": 0.2}, "waves": [{"monster": "gunner"}])"},
    });
}

// Classic's archer does 8 in 0.6 s, and archer2 does 14 in 0.5 s: 16.8 is where they draw level.
TEST(Lint, AnUpgradeThatAChangeLeavesBehind) {
    expectWarnings({
        {R"("towers": {"archer": {@"damage": 17, "reload": 0.6}})", R"("archer2" does not inherit)",
         R"("towers": {"archer": {"damage": 16}})"},
        {R"("towers": {"archer": {@"range": 3.1}})", "less range",
         R"("towers": {"archer": {"range": 3.1}, "archer2": {"range": 3}})"},
        {R"("towers": {"archer": {@"effects": [{"type": "slow"}]}})", "lacks one",
         R"("max_tier": 1, "towers": {"archer": {"effects": [{"type": "slow"}]}})"},
        {R"("towers": {"cannon": {@"hurts": "both"}})", "cannot hurt all", R"("towers": {"archer": {"hurts": "air"}})"},
        {R"("towers": {"cannon2": {@"range": 4.5}})", R"("mortar")", R"("towers": {"cannon2": {"range": 4.4}})"},
    });
}

TEST(Lint, AKindThatNeverAppears) {
    expectWarnings({
        {R"("towers": {@"post": {"range": 1, "damage": 1, "reload": 1}})", R"(give it a "cost")",
         R"("towers": {"post": {"range": 1, "damage": 1, "reload": 1}}, "placed": [{"tower": "post", "at": [1, 1]}])"},
        {R"("allow": ["archer"], "towers": {@"cannon": {"cost": 1}})", R"(add it to "allow")",
         R"("allow": ["gun"], "towers": {"cannon": {"cost": 1}, "gun": {"base": "cannon"}})"},
        {R"("allow": ["archer"], "towers": {@"mortar": {"cost": 1}})", R"(upgrade of "cannon")",
         R"("towers": {"mortar": {"cost": 1}})"},
        {R"("max_tier": 2, "towers": {@"mortar": {"cost": 1}})", "of tier 3",
         R"("max_tier": 3, "towers": {"mortar": {"cost": 1}})"},
        {R"("monsters": {@"slimelet": {"bounty": 2}})", "no wave brings",
         R"("monsters": {"slimelet": {"bounty": 2}}, "waves": [{"monster": "slime"}])"},
        {R"("ruleset": "frontier", "allow": ["archer"], "units": {@"militia": {"health": 1}})", "never takes the field",
         R"("ruleset": "frontier", "units": {"militia": {"health": 1}})"},
    });
}

TEST(Lint, AMapThatMisleads) {
    expectWarnings({
        {R"("map": [".@o.", "..."], "paths": {"a": [[0, 0], [2, 0]]})", "turns the pad at [1, 0] into road",
         R"("map": ["...", ".o."], "paths": {"a": [[0, 0], [2, 0]]})"},
        {R"("paths": {@"a": [[4, 0], [0, 0]]})", "reverse its tokens", R"("paths": {"a": [[0, 0], [4, 0]]})"},
        {R"("map": ["S#E", "...", "...", "..."], "placed": [@{"tower": "archer", "at": [1, 3]}])", "no path in range",
         R"("map": ["S#E", "...", "...", "..."], "placed": [{"tower": "archer2", "at": [1, 3]}])"},
        {R"("allow": ["archer"], "max_tier": 1, "towers": {"archer": {"hurts": "air"}}, "waves": [{"monster": @"grunt"}])",
         "nothing here can hit a walker", R"("allow": ["archer"], "towers": {"archer": {"hurts": "air"}})"},
    });
}

TEST(Lint, AWavesKeyWithNothingToCountFrom) {
    const std::string twoRoads = R"("map": ["S#E", "...", "S#E"], "waves": [{"monster": "mite", "count": 2}, )";
    expectWarnings({
        {R"("waves": [{"monster": "mite", @"when_clear": true}])", "before the first wave",
         R"("waves": [{"monster": "mite", "when_clear": false}, {"monster": "mite", "when_clear": true}])"},
        {R"("waves": [{"monster": "mite"}, {"monster": "mite", @"after": true}])", R"(use "when_clear")",
         R"("waves": [{"groups": [{"monster": "mite"}, {"monster": "mite", "after": true}]}])"},
        {R"("waves": [{"monster": "mite", @"interval": 3}])", "one monster",
         R"("waves": [{"groups": [{"monster": "mite", "interval": 3}, {"monster": "mite", "after": true}]}])"},
        {twoRoads + R"({"monster": "mite", "path": ["1", @"2"]}])", R"(none takes "2")",
         twoRoads + R"({"monster": "mite", "count": 2, "path": ["1", "2"]}])"},
    });
}

} // namespace
} // namespace waymark::io::test
