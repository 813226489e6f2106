// Every wrong file gets one error, at the right place, that says what would be right.
#include "io/support.hpp"

namespace waymark::io::test {
namespace {

using testing::HasSubstr;

TEST(Syntax, NamesTheCause) {
    for (const Fault& fault : std::initializer_list<Fault>{
             {"@", "empty"},
             {R"({"gold": 1@ "lives": 2})", "comma is missing"},
             {R"({"map": ["S#E"@ "..."]})", "comma is missing"},
             {R"({"waves": [{}@{}]})", "comma is missing"},
             {R"({"gold"@ 1})", "colon is missing"},
             {R"({@“gold”: 1})", "curly quote"},
             {R"({"gold@”: 1, "lives": 2})", "curly quote"},
             {R"({"name": "a@”})", "curly quote"},
             {R"({@'gold': 1})", "single quotes"},
             {R"({@gold: 1})", R"(write "gold")"},
             {R"({"name": @Bend})", R"(write "Bend")"},
             {R"({"a": @True})", "lower case"},
             {R"({"gold": @.5})", "not a finite number"},
             {R"({"gold": @NaN})", "not a finite number"},
             {"@```json {}", "starts with {"},
             {R"({"gold": @007})", "not a finite number"},
             {R"({"gold": @5s})", "not a finite number"},
             {R"({"gold": @1e999})", "not a finite number"},
             {R"({"gold": 1@,5})", "decimal number takes a point"},
             {R"({"gold": @, "lives": 1})", "value is missing"},
             {R"({"gold": 1,@, "lives": 1})", "missing before"},
             {R"({"map": [@,]})", "value is missing"},
             {R"({"map": ["S"@})", "expected ]"},
             {R"({"map": @["S")", "ends before this ["},
             {R"({"name": @"Be)", "cut off"},
             {R"({"name": "a@\d"})", "escape"},
             {"{\"name\": \"a@\tb\"}", "tab"},
             {R"({} @{})", "after the end"},
             {R"({@# note})", "comment starts with //"},
             {R"({@/* note})", "never ends"},
             {"{\"gold\":@\u00a01}", "non-breaking"},
             {"{\"name\": \"Caf@\xe9\"}", "UTF-8"},
             {"{} // Caf@\xe9", "UTF-8"},
             {"@\xff\xfe{", "UTF-8"},
             {std::string("{}@\0x", 5), "UTF-8"},
             {"@[1]", "must be a JSON object"},
             {R"({"format": @99, "new": 1})", "newer release"},
             {R"(@{"commands": []})", "this is a plan, not a level"},
             {R"(@{"paths": [], "trips": []})", "this is a pathing baseline, not a level"},
             {R"(@{"map": ["S#E"]})", R"(needs "waves")"},
             {std::string(64, '[') + "@[", "limit of 64"},
         }) {
        expectFault(fault, errorsOf);
    }
}

TEST(Errors, CountColumnsInCharactersWithAnyLineEnd) {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        const std::string text = fmt::format("\xef\xbb\xbf{{{0}{1}{0}\"name\": \"Жук\",\t\"gold\": 2.7{0}}}", end,
                                             R"("map": ["S#E"], "waves": [{"monster": "grunt"}],)");
        EXPECT_EQ(toText(errorsOf(text)),
                  "test.json:3:24: error: \"gold\" must be a whole number from 0 to 1000000000, not 2.7\n"
                  "    3 | \"name\": \"Жук\", \"gold\": 2.7\n"
                  "      |                        ^\n");
    }
}

TEST(Errors, AllComeInFileOrderUpToFifty) {
    const Diagnostics three = errorsOf(levelWith(R"("lives": 0, "hit": {"cover": 2}, "gold": -1)"));
    ASSERT_EQ(three.size(), 3U);
    EXPECT_THAT(three[0].message, HasSubstr("lives"));
    EXPECT_THAT(three[1].message, HasSubstr("cover"));
    EXPECT_THAT(three[2].message, HasSubstr("gold"));
    EXPECT_EQ(errorsOf(levelWith(repeated(R"("key$": 1)", 80))).size(), 50U);
}

TEST(Errors, LetNoControlCharacterThrough) {
    for (const std::string members :
         {R"("\u001b[2J\u009b": 1)", "\"gold\": -1 /* \x1b[2J \xc2\x9b */", "\"gold\": \x1b[2J"}) {
        const std::string text = toText(parseLevel(levelWith(members), "\x1b.json").diagnostics);
        EXPECT_THAT(text, HasSubstr("error"));
        EXPECT_EQ(text.find_first_of("\x1b\x9b"), std::string::npos) << text;
    }
}

TEST(Refusals, OfKeysNamesAndTypes) {
    expectLevelFaults({
        {R"(@"glod": 5)", R"(did you mean "gold"?)"},
        {R"("gold": 1, @"Gold": 2)", "duplicate key"},
        {R"("gold": @"200")", "a number in quotes"},
        {R"("gold": @null)", "whole number"},
        {R"("name": @5)", "text in quotes"},
        {R"("format": @0)", "from 1"},
        {R"("region": @"autum")", R"(did you mean "autumn"?)"},
        {R"("ruleset": @"modern")", "classic"},
        {R"("waves": @[])", "one wave or more"},
        {R"("waves": [{"groups": @[]}])", "one group or more"},
        {R"("waves": [{@"group": [{"monster": "grunt"}]}])", R"(did you mean "groups"?)"},
        {R"("waves": [{"monster": @"grnut"}])", R"(did you mean "grunt"?)"},
        {R"("waves": [{@"monstre": "grunt"}])", R"(did you mean "monster"?)"},
        {R"("waves": [@{"count": 2}])", R"(needs "monster")"},
        {R"("waves": [{"monster": "grunt", "count": @2.7}])", "whole number from 1 to 1000000"},
        {R"("waves": [{"monster": "grunt", "when_clear": @"true"}])", "remove the quotes"},
        {R"("waves": [{"monster": "grunt", "path": @"2"}])", "unknown path"},
        {R"("waves": [{"monster": "grunt", "path": @1}])", R"(write "1")"},
        {R"("monsters": {"a": {"base": "bat"}, @" A": {}})", "duplicate key"},
        {R"("monsters": {@"\u0007": {}})", "control character"},
        {R"("monsters": {@"moth": {"health": 1}})", R"(needs "speed")"},
        {R"("monsters": {"grunt": {@"weapon": {"range": 1, "damage": 1}}})", R"(needs "reload")"},
        {R"("monsters": {"grunt": {"sprite": @"hippogriff"}})", "grunt"},
        {R"("monsters": {"grunt": {"tint": @"red"}})", "#rrggbb"},
        {R"("monsters": {"grunt": {@"hunts": 2}})", "must steer"},
        {R"("monsters": {"a": {"base": "b"}, "b": {"base": @"a"}})", "cycle"},
        {R"("monsters": {"grunt": {"effects": [{"type": @"pierce"}]}})", "heal, split"},
        {R"("monsters": {"a": {"base": "bat", @"effects": [{"type": "split", "into": "a"}]}})", "form a cycle"},
        {R"("towers": {@"sling": {"range": 1, "reload": 1}})", R"(needs "damage")"},
        {R"("towers": {"archer": {"shot_speed": @1e-300}})", "0, or a number from 0.001"},
        {R"("towers": {"archer": {"shot": @"laser"}})", "arrow"},
        {R"("towers": {"archer": {"targeting": @"frist"}})", R"(did you mean "first"?)"},
        {R"("towers": {"archer": {"effects": [@{"radius": 1}]}})", R"(needs "type")"},
        {R"("towers": {"archer": {"effects": [{"type": "slow"}, {"type": @"slow"}]}})", "already"},
        {R"("towers": {"archer2": {@"upgrades": ["archer"]}})", "upgrades form a cycle"},
        {R"("towers": {@"archer2": {"cost": null}})", R"(needs a "cost")"},
        {R"("allow": [@"archer2"])", "max_tier"},
        {R"("towers": {"archer": {"cost": null}}, "allow": [@"archer"])", "can only be placed"},
        {R"("placed": [{"tower": "archer", "at": @[1, 0]}])", "road at [1, 0]"},
        {R"("placed": [{"tower": "archer", "at": @[5, 1]}])", "x from 0 to 4"},
        {R"("placed": [{"tower": "archer", "at": [@1.5, 1]}])", "whole number"},
        {R"("placed": [{"tower": "archer", "at": [1, 1]}, {"tower": "frost", "at": @[1, 1]}])", "already"},
        {R"("hero": {"at": @[1, 2]})", "water at [1, 2]"},
        {R"(@"hero": {})", R"(needs "at")"},
        {R"("spells": [@"meteo"])", R"(did you mean "meteor"?)"},
        {R"("spells": @"meteor")", "a list of names"},
    });
}

TEST(Refusals, OfMapsAndPaths) {
    expectLevelFaults({
        {R"("map": [@"S#E.", "...", "..."])", "4 tiles where others have 3"},
        {R"("map": ["S\u0023@xE"])", R"(unknown tile "x")"},
        {R"("map": ["@s#E"])", R"(did you mean "S"?)"},
        {R"("map": [["S", @7, "E"]])", "legend"},
        {R"("legend": {"x": @"rode"})", "road"},
        {R"("legend": {@"road": "road"})", "one character"},
        {R"(@"map": ["S##"])", "no exit"},
        {R"("map": ["@S#.#E"])", "spawn at [0, 0] has no route"},
        {R"("map": ["@S+", ".E"])", "no route"},
        {R"("map": ["S##E", ".@#.."])", "no route walks the road at [1, 1]"},
        {R"("map": ["S#E@#"])", "no route walks the road at [3, 0]"},
        {R"("map": ["..@###", "..#.#", "S####", "..E.."])", "crosses itself at [2, 2], draw a +"},
        {R"("paths": @{})", "empty"},
        {R"("paths": {@"a": [[1, 1], [1, 1]]})", "no length"},
        {R"("paths": {"a": [[0, 0], @[9.5, 0]]})", "x from -5 to 9"},
        {R"("paths": {"a": [[0, 0], @[1, 2, 3]]})", "[x, y]"},
        {R"("paths": {"a": [[0, 0], @[0, 4]]})", "enters the rock at [0, 2]"},
        {R"("air_paths": {@"1": [[0, 0], [0, 4]]})", "ground path is named"},
        {R"("air_paths": {"a": [[0, 0], [0, 4]]}, "waves": [{"monster": "grunt", "path": @"a"}])", "cannot fly"},
        {R"("air_paths": {"a": [[0, 0], [0, 4]]}, "waves": [{"monster": @"bat"}],)"
         R"("monsters": {"bat": {"effects": [{"type": "split", "into": "mite"}]}})",
         R"(brings "mite", which cannot fly)"},
    });
}

/// Members with a % for a number, and the ends of its range.
struct Bounded {
    std::string members;
    std::string least;
    std::string most;
};

std::vector<Bounded> boundedFields() {
    const std::string billion = "1000000000";
    std::vector<Bounded> all;
    const auto add = [&](const std::string& before, const std::string& after, std::initializer_list<Bounded> fields) {
        for (const Bounded& field : fields) {
            all.push_back({fmt::format(R"({}"{}": %{})", before, field.members, after), field.least, field.most});
        }
    };
    const auto addEffect = [&](const std::string& type, std::initializer_list<Bounded> fields) {
        add(R"("towers": {"archer": {"effects": [{"type": ")" + type + "\", ", "}]}}", fields);
    };
    add("", "", {{"gold", "0", billion}, {"lives", "1", billion}, {"max_tier", "1", "100"}});
    add(R"("waves": [{"monster": "grunt", )", "}]",
        {{"delay", "0", "86400"}, {"interval", "0", "86400"}, {"health_scale", "1e-06", "1000000"}});
    add(R"("placed": [{"tower": "archer", "at": [1, 1], )", "}]", {{"aim", "-360", "360"}});
    add(R"("monsters": {"bat": {)", "}}",
        {{"health", "0.001", billion},
         {"speed", "0.001", "1000"},
         {"armour", "0", "0.95"},
         {"bounty", "0", billion},
         {"lives", "0", billion},
         {"acceleration", "1", "10000"},
         {"friction", "0.5", "0.99"},
         {"hunts", "0", "64"},
         {"strike", "0", billion}});
    add(R"("monsters": {"gunner": {"weapon": {)", "}}}",
        {{"range", "0.001", "64"}, {"damage", "0", billion}, {"reload", "0", "86400"}, {"accuracy", "0", "1000"}});
    add(R"("monsters": {"bat": {"effects": [{"type": "heal", )", "}]}}",
        {{"amount", "0", billion}, {"radius", "0.001", "64"}});
    add(R"("monsters": {"bat": {"effects": [{"type": "split", "into": "mite", )", "}]}}", {{"count", "1", "1000"}});
    add(R"("towers": {"archer": {)", "}}",
        {{"cost", "0", billion},
         {"health", "0.001", billion},
         {"range", "0.001", "64"},
         {"damage", "0", billion},
         {"reload", "0", "86400"},
         {"accuracy", "0", "1000"},
         {"downtime", "0", "86400"},
         {"turn", "0", "1000000"},
         {"arc", "0.001", "180"},
         {"shot_speed", "0", "1000"}});
    add(R"("towers": {"rocket": {"homing": {)", "}}}",
        {{"speed", "0.001", "1000"}, {"acceleration", "1", "10000"}, {"friction", "0.5", "0.99"}});
    addEffect("splash", {{"radius", "0.001", "64"}, {"edge", "0", "1"}});
    addEffect("chain", {{"jumps", "1", "100"}, {"radius", "0.001", "64"}, {"keep", "0", "1"}});
    addEffect("slow", {{"amount", "0", "0.9"}, {"duration", "0", "86400"}});
    addEffect("poison", {{"damage", "0", billion}, {"duration", "0", "86400"}});
    addEffect("expose", {{"amount", "0", "10"}, {"duration", "0", "86400"}});
    addEffect("pierce", {{"amount", "0", "1"}});
    addEffect("bonus", {{"factor", "0", "100"}});
    addEffect("steady", {{"accuracy", "0", "1000"}, {"calm", "0", "1"}});
    addEffect("mend", {{"rate", "0", billion}});
    addEffect("haste", {{"amount", "0", "10"}});
    addEffect("shield", {{"amount", "0", "1"}});
    for (const sim::ThreatTerm& term : sim::threatTerms) {
        add(R"("targeting": {"own": {)", "}}", {{std::string(term.name), "-1000", "1000"}});
    }
    add(R"("hit": {)", "}",
        {{"distance", "0", "1"},
         {"angle", "0", "1"},
         {"cover", "0", "1"},
         {"health", "0", "1"},
         {"under_fire", "0", "1"},
         {"rattle", "0", "1"},
         {"recover", "0", "100"},
         {"rapid", "0", "1"},
         {"rapid_reload", "0.01", "1"}});
    add(R"("economy": {)", "}", {{"refund", "0", "1"}, {"call", "0", "1000"}, {"repair", "0", "10"}});
    add(R"("hero": {"at": [1, 1], )", "}",
        {{"speed", "0.001", "1000"}, {"hold", "0", "86400"}, {"regain", "0", billion}});
    add(R"("spells": {"meteor": {)", "}}",
        {{"damage", "0", billion}, {"radius", "0.001", "64"}, {"delay", "0", "86400"}, {"cooldown", "0", "86400"}});
    return all;
}

TEST(Refusals, OfEachNumberJustOutsideItsRange) {
    for (const Bounded& field : boundedFields()) {
        const auto with = [&](const std::string& number) {
            return levelWith(std::string(field.members).replace(field.members.find('%'), 1, number));
        };
        EXPECT_EQ(toText(errorsOf(with(field.least))), "");
        EXPECT_EQ(toText(errorsOf(with(field.most))), "");
        for (const double outside : {std::stod(field.least) - 0.001, std::stod(field.most) + 0.001}) {
            expectFault({with('@' + std::to_string(outside)), "from " + field.least + " to " + field.most}, errorsOf);
        }
    }
}

TEST(Limits, TakeTheLastThatFitsAndNameThemselvesPastIt) {
    const auto check = [](std::size_t limit, const std::string& words, auto&& members) {
        SCOPED_TRACE(words);
        EXPECT_EQ(toText(errorsOf(levelWith(members(limit)))), "");
        const Diagnostics errors = errorsOf(levelWith(members(limit + 1)));
        ASSERT_EQ(errors.size(), 1U);
        EXPECT_THAT(errors[0].message, HasSubstr("limit of " + words));
    };
    check(512, "512 x 512", [](std::size_t n) { return R"("map": ["SE)" + std::string(n - 2, '.') + "\"]"; });
    check(512, "512 x 512", [](std::size_t n) { return R"("map": ["SE", )" + repeated(R"("..")", n - 1) + "]"; });
    check(256, "256", [](std::size_t n) { return R"("paths": {)" + repeated(R"("$": [[0, 0], [1, 0]])", n) + "}"; });
    check(256, "256",
          [](std::size_t n) { return R"("air_paths": {)" + repeated(R"("a$": [[0, 0], [1, 0]])", n - 1) + "}"; });
    check(100'000, "100000",
          [](std::size_t n) { return R"("air_paths": {"a": [[1, 1], )" + repeated("[0, 0]", n - 3) + "]}"; });
    check(1000, "1000", [](std::size_t n) { return R"("waves": [)" + repeated(R"({"monster": "mite"})", n) + "]"; });
    check(250'000, "1000000", [](std::size_t n) {
        return R"("monsters": {"bat": {"effects": [{"type": "split", "into": "mite", "count": 3}]}},)"
               R"("waves": [{"monster": "bat", "count": )" +
               std::to_string(n) + "}]";
    });
    EXPECT_THAT(toText(errorsOf(levelWith(R"("placed": [)" + repeated("{}", 20'001) + "]"))),
                HasSubstr("limit of 20000"));
    EXPECT_THAT(toText(errorsOf(std::string(levelByteLimit + 1, ' '))), HasSubstr("limit of 16 MB"));
}

TEST(Refusals, OfEachCommand) {
    const sim::Level level = levelOf(R"("spells": ["meteor"])");
    const auto read = [&](const std::string& text) { return parsePlan(text, "plan.json", level).diagnostics; };
    for (const Fault& fault : std::initializer_list<Fault>{
             {R"({"tick": @-1, "do": "call"})", "whole number from 0"},
             {R"(@{"do": "call"})", R"(needs "tick")"},
             {R"(@{"tick": 0})", R"(needs "do")"},
             {R"({"tick": 0, "do": @"biuld"})", R"(did you mean "build"?)"},
             {R"({"tick": 0, "do": "build", "tower": @"arhcer", "at": [1, 1]})", R"(did you mean "archer"?)"},
             {R"(@{"tick": 0, "do": "build", "tower": "archer"})", R"(needs "at")"},
             {R"({"tick": 0, "do": "upgrade", "at": [1, 1], "to": @"x"})", "unknown tower"},
             {R"({"tick": 0, "do": "sell", "at": [1, @0.5]})", "whole number from -1000000 to 1000000"},
             {R"({"tick": 0, "do": "target", "at": [1, 1], "mode": @"rapid"})", "unknown targeting mode"},
             {R"(@{"tick": 0, "do": "target", "tower": "archer"})", R"(needs "mode")"},
             {R"({"tick": 0, "do": "target", "at": [1, 1], "weights": {"angle": @1001}})", "from -1000 to 1000"},
             {R"({"tick": 0, "do": "fire", "at": [1, 1], "mode": @"first"})", "aimed, rapid"},
             {R"({"tick": 0, "do": "repair", "at": @3})", "[x, y]"},
             {R"({"tick": 0, "do": "call", @"at": [1, 1]})", "unknown key"},
             {R"({"tick": 0, "do": "mark", "monster": @"grunt"})", "whole number from 0"},
             {R"(@{"tick": 0, "do": "send"})", R"(needs "at")"},
             {R"({"tick": 0, "do": "cast", "spell": @"freeze", "at": [1, 1]})", "use one of: meteor"},
         }) {
        expectFault({R"({"commands": [)" + fault.marked + "]}", fault.words}, read);
    }
    expectFault({R"({"seed": @18446744073709551616})", "from 0 to 18446744073709551615"}, read);
    expectFault({R"({"difficulty": @"brutal"})", "easy, normal, hard"}, read);
    expectFault({R"({"endless": @1})", "true or false"}, read);
    expectFault({R"({"expect": {@"live": 3}})", R"(did you mean "lives"?)"}, read);
}

TEST(Lint, WarnsOfWhatIsProbablyUnmeant) {
    const auto read = [](const std::string& text) { return diagnosticsOf(parsed(text)); };
    for (
        const Fault& fault : std::initializer_list<Fault>{
            {R"("air_paths": {@"sky": [[0, 0], [4, 0]]})", R"(no wave uses path "sky")"},
            {R"("map": ["S#E#@S"], "allow": [], "spells": ["meteor"], "waves": [{"monster": "mite", "path": "1"}])",
             R"(no wave uses path "2")"},
            {R"("map": ["S#E", "...", "@S#E"], "waves": [{"monster": "grunt", "count": 1}])",
             R"(no wave uses path "2")"},
            {R"("allow": ["cannon"], "max_tier": 1, "waves": [{"monster": @"bat"}])", "nothing here can hit a flier"},
            {R"(@"gold": 0)", "no tower is affordable"},
            {R"(@"allow": [])", "no tower is on offer"},
            {R"(@"map": ["S#E", ",,,"])", "no tile to build on"},
            {R"("map": ["S#E", ".@#."], "paths": {"a": [[0, 0], [2, 0]]})", "ignore the road drawn at [1, 1]"},
            {R"("waves": [{"monster": @"witch"}])", "hunts the hero, but there is none"},
            {R"("monsters": {@"bat": {"speed": 2, "acceleration": 60, "friction": 0.5}}, "waves": [{"monster": "bat"}])",
             "speed of 2, only 1"},
        }) {
        expectFault({levelWith(fault.marked), fault.words}, read);
    }
}

TEST(Lint, PassesWhatIsMeant) {
    for (const std::string members : {
             R"("map": ["S#E", "###", "..."], "paths": {"a": [[0, 0], [2, 0]]})",
             R"("waves": [{"monster": "witch"}], "hero": {"at": [1, 1]})",
             R"("allow": ["cannon"], "max_tier": 2, "towers": {"cannon2": {"hurts": "both"}},
                "waves": [{"monster": "bat"}])",
             R"("monsters": {"grunt": {"movement": "steer", "speed": 7}})",
         }) {
        EXPECT_EQ(toText(diagnosticsOf(parsed(levelWith(members)))), "");
    }
    EXPECT_EQ(toText(diagnosticsOf(parsed(starterLevel()))), "");
}

} // namespace
} // namespace waymark::io::test
