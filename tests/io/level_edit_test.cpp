#include "io/edit/level_edit.hpp"
#include "io/level/level_file.hpp"
#include "json/text.hpp"

#include <gmock/gmock.h>

#include <random>

namespace waymark::io {
namespace {

using sim::Terrain;
using testing::HasSubstr;

std::string painted(std::string_view text, Tile tile, Terrain terrain) {
    return withTerrain(text, std::array{tile}, terrain);
}

TEST(LevelEdit, PaintingReplacesOneSymbolInAnySpelling) {
    EXPECT_EQ(painted("\xef\xbb\xbf{\"Map\": [\"S#E\", // top\r\n \"...\",],}", {1, 1}, Terrain::Rock),
              "\xef\xbb\xbf{\"Map\": [\"S#E\", // top\r\n \".^.\",],}");
    EXPECT_EQ(painted(R"({"map": [["S", /* a */ "#", "E"]]})", {1, 0}, Terrain::Brush),
              R"({"map": [["S", /* a */ "%", "E"]]})");
    EXPECT_EQ(painted(R"({"legend": {"0": "ground", "17": "Water"}, "map": [[0,0.0,0]]})", {1, 0}, Terrain::Water),
              R"({"legend": {"0": "ground", "17": "Water"}, "map": [[0,17,0]]})");
    EXPECT_EQ(painted(R"({"legend": {"🌲": "tree", "é": "ground"}, "map": ["🌲\u00e9é"]})", {2, 0}, Terrain::Tree),
              R"({"legend": {"🌲": "tree", "é": "ground"}, "map": ["🌲\u00e9🌲"]})");
}

TEST(LevelEdit, ATerrainWhoseSymbolIsTakenGetsANewOne) {
    EXPECT_EQ(painted(R"({"legend": {"#": "rock"}, "map": ["#."]})", {1, 0}, Terrain::Road),
              R"({"legend": {"#": "rock", "a": "road"}, "map": ["#a"]})");
}

TEST(LevelEdit, PaintingWhatIsThereChangesNothing) {
    const std::string text = R"({"legend": {"_": "ground"}, "map": ["_.."]})";
    EXPECT_EQ(painted(text, {0, 0}, Terrain::Ground), text);
    EXPECT_EQ(painted(text, {3, 0}, Terrain::Rock), text);
}

TEST(LevelEdit, PaintingMendsAMapThatIsRaggedUnknownOrAbsent) {
    EXPECT_EQ(painted(R"({"map": ["S#E", "?", 7]})", {0, 1}, Terrain::Ground), R"({"map": ["S#E", "...", "..."]})");
    const sim::Map map = sketchOf(painted("{}", {15, 8}, Terrain::Exit)).map;
    EXPECT_EQ(map.tiles.size(), 16U * 9U);
    EXPECT_EQ(map.tiles.back(), Terrain::Exit);
}

TEST(LevelEdit, GrowingAtTheLeftAndTopKeepsThingsOnTheirTiles) {
    const std::string text = R"({"map": ["..."], "paths": {"a": [[0.1, 0], {"Y": 0, "x": 2}]}, "hero": {"at": [1, 0]},
        "placed": [{"tower": "archer", "at": [2, 0]}]})";
    EXPECT_EQ(withEdgeMoved(withEdgeMoved(text, Edge::Left, 2), Edge::Top, 1),
              R"({"map": [".....", "....."], "paths": {"a": [[2.1, 1], {"Y": 1, "x": 4}]}, "hero": {"at": [3, 1]},
        "placed": [{"tower": "archer", "at": [4, 1]}]})");
}

TEST(LevelEdit, TheMapKeepsToItsLimits) {
    const std::string text = R"({"map": ["S#E", "..."]})";
    EXPECT_EQ(withEdgeMoved(text, Edge::Right, -9), R"({"map": ["S", "."]})");
    EXPECT_EQ(sketchOf(withEdgeMoved(text, Edge::Bottom, 9999)).map.height, 512);
}

TEST(LevelEdit, NewTextFollowsTheIndentAndLineEnds) {
    const std::string text = "{\r\n\t\"map\": [\r\n\t\t\"S#E\" // road\r\n\t],\r\n\t\"waves\": []\r\n}";
    EXPECT_EQ(withSetting(withEdgeMoved(text, Edge::Bottom, 1), "gold", 1e6),
              "{\r\n\t\"map\": [\r\n\t\t\"S#E\", // road\r\n\t\t\"...\"\r\n\t],\r\n\t\"gold\": "
              "1000000,\r\n\t\"waves\": []\r\n}");
}

TEST(LevelEdit, AddingAndRemovingLeavesNoTrace) {
    const std::string text = starterLevel();
    for (std::size_t wave = 0; wave < 3; ++wave) {
        EXPECT_EQ(withoutWave(withWaveRepeated(text, wave), wave + 1), text);
        EXPECT_EQ(withWaveSetting(withWaveSetting(text, wave, "when_clear", true), wave, "when_clear", false), text);
    }
    EXPECT_EQ(withoutGroup(withGroupAdded(text, 2, "bat", 2), {2, 2}), text);
    EXPECT_EQ(withoutPath(withPathAdded(text, {"sky", true, {{0, 0}, {1, 1}}}), 0), text);
    EXPECT_EQ(withSetting(withSetting(text, "author", "Me"), "author", ""), text);
    for (const Edge edge : {Edge::Left, Edge::Top, Edge::Right, Edge::Bottom}) {
        EXPECT_EQ(withEdgeMoved(withEdgeMoved(text, edge, 2), edge, -2), text);
    }
}

TEST(LevelEdit, AWaveWrittenAsOneGroupKeepsItsOwnDelay) {
    const std::string text = R"({"map": ["S#E"], "waves": [{"Monster": "grunt", "delay": 4, "count": 3.0}]})";
    const LevelFile file = parseLevel(withGroupSetting(text, {0, 0}, "delay", 1.5), "level");
    ASSERT_TRUE(file) << toText(file.diagnostics);
    EXPECT_EQ(file.level->waves[0].delay, 4);
    EXPECT_EQ(file.level->waves[0].groups[0].delay, 1.5);
    EXPECT_THAT(file.text, HasSubstr(R"({"Monster": "grunt", "count": 3.0, "delay": 1.5})"));
}

TEST(LevelEdit, ListedRoutesAreTheDrawnOnesUnderTheSameNames) {
    const std::string text = R"({"map": ["S#%#.", ".#.#E", ".###."], "waves": [{"monster": "grunt", "path": "2"}]})";
    const LevelFile listed = parseLevel(withRoutesListed(text), "level");
    ASSERT_TRUE(listed) << toText(listed.diagnostics);
    EXPECT_THAT(sketchOf(listed.text).paths,
                testing::ElementsAre(PathSketch{"1", false, {{0, 0}, {3, 0}, {3, 1}, {4, 1}}},
                                     PathSketch{"2", false, {{0, 0}, {1, 0}, {1, 2}, {3, 2}, {3, 1}, {4, 1}}}));
    EXPECT_THAT(listed.text, HasSubstr(R"(["..%..", ".....", "....."])"));
}

TEST(LevelEdit, ProblemsKnowTheirTileOrWave) {
    const auto only = [](const std::string& text) {
        const Problems problems = placedProblemsOf(parseLevel(text, "level"));
        EXPECT_EQ(problems.size(), 1U);
        return problems.at(0);
    };
    const std::string waves = R"(, "waves": [{"monster": "grunt"}]})";
    EXPECT_EQ(only("\xef\xbb\xbf{\"legend\": {\"é\": \"tree\"},\r\n\"map\": [\"S#E\",\r\"éé?\"]" + waves).tile,
              (Tile{2, 1}));
    EXPECT_EQ(only(R"({"map": ["..^."], "paths": {"a": [[0, 0], [3, 0]]})" + waves).tile, (Tile{2, 0}));
    EXPECT_EQ(only(R"({"map": ["S#E"], "placed": [{"tower": "archer", "at": [1, 0]}])" + waves).tile, (Tile{1, 0}));
    EXPECT_EQ(only(R"({"map": ["S#E", "..~"], "hero": {"at": [2, 1]})" + waves).tile, (Tile{2, 1}));
    EXPECT_FALSE(only(R"({"map": ["S#E"], "look at [1, 0]": 1)" + waves).tile);
    const Problem monster = only(R"({"map": ["S#E"], "waves": [{"monster": "bat"}, {"monster": "bot"}]})");
    EXPECT_EQ(monster.wave, 1U);
    EXPECT_FALSE(monster.tile);
}

TEST(LevelEdit, ProblemsOfTheMapAndPathsAreWordedForTheMouse) {
    for (const auto& [members, ending] : std::vector<std::pair<std::string, std::string>>{
             {R"("map": ["S##"])", "draw one where the road ends, or add a path in the Paths tab"},
             {R"("map": ["S.E"])", "does not turn on a Crossing"},
             {R"("map": [".###", ".#.#", "S###", ".#..", ".E.."])",
              "draw a Crossing there, or use tokens, in the Paths tab"},
             {R"("map": ["S#E"])", "draw some ground or pads beside the road"},
             {R"("map": [".."], "paths": {"a": []})", "click the map to add tokens"},
             {R"("map": ["S#E."], "air_paths": {"a": [[0, 0], [1, 0]]})", "in the Waves tab, or remove it"},
             {R"("map": ["S#E."], "region": "an E ")",
              R"(cannot be "an E "; use one of: meadow, autumn, snow, desert, ash)"}}) {
        const LevelFile file = parseLevel("{" + members + R"(, "waves": [{"monster": "grunt"}]})", "level");
        EXPECT_THAT(problemsOf(file).at(0).editorMessage, testing::EndsWith(ending));
    }
}

TEST(LevelEdit, OnlyLevelsThatParseAreEditable) {
    EXPECT_TRUE(isEditable("{}"));
    EXPECT_TRUE(isEditable(R"({"map": 3})"));
    for (const char* text : {"", "[]", R"({"map": [})", R"({"format": 99, "map": []})", R"({"commands": []})"}) {
        EXPECT_FALSE(isEditable(text)) << text;
    }
}

/// Writes a level as a whimsical author might, makes random edits to it, and makes the same ones to a plain model.
class Author {
public:
    explicit Author(unsigned seed) : dice_(seed), lineEnd_(oneOf({"\n", "\r\n", "\r"})) {
        model.map = {4, 3, {}};
        model.gold = 200;
        std::vector<std::string> members{
            member("map", list({row(), row(), row()})),
            member("legend", object({R"("0": "ground")", R"("12": "Pad")", R"("🌼": "meadow")", R"("\"": "brush")"})),
            member("paths", object({path("main"), path("side")})), member("waves", list({wave(), wave()}))};
        if (chance()) {
            members.push_back(member("gold", "200.0"));
        }
        text = oneOf({"", "\xef\xbb\xbf"}) + gap() + object(members) + gap();
    }

    void edit() {
        switch (roll(6)) {
        case 0: editSettings(); break;
        case 1: editMap(); break;
        case 2: editPath(); break;
        case 3: editWave(); break;
        default: editGroup(); break;
        }
    }

    std::string text;
    LevelSketch model;
    std::vector<std::string> comments;

private:
    std::size_t roll(std::size_t sides) { return dice_() % sides; }
    bool chance() { return roll(2) == 0; }
    std::string oneOf(const std::vector<std::string>& choices) { return choices[roll(choices.size())]; }

    std::string gap() {
        if (roll(7) > 0) {
            return oneOf({"", "", " ", " ", lineEnd_, lineEnd_ + "\t  "});
        }
        const std::string words = " \"note\", ]} " + std::to_string(comments.size()) + ";";
        const bool block = chance();
        comments.push_back(block ? "/*" + words + " // */" : "//" + words + " /*");
        return oneOf({"", " ", lineEnd_}) + comments.back() + (block ? oneOf({"", lineEnd_}) : lineEnd_);
    }

    std::string list(const std::vector<std::string>& items, const std::string& brackets = "[]") {
        std::string json(1, brackets[0]);
        for (const std::string& item : items) {
            json += gap() + item;
            json += gap();
            json += &item != &items.back() || roll(3) == 0 ? "," : "";
        }
        return json + gap() + brackets[1];
    }

    std::string object(std::vector<std::string> members) {
        std::rotate(members.begin(), members.begin() + static_cast<long>(roll(members.size())), members.end());
        return list(members, "{}");
    }

    std::string member(std::string key, const std::string& json) {
        key[0] = static_cast<char>(chance() ? key[0] : key[0] - 'a' + 'A');
        const std::string start = '"' + key + '"' + gap() + ":";
        return start + gap() + json;
    }

    std::string row() {
        const std::size_t style = roll(3);
        std::vector<std::string> items;
        for (int x = 0; x < model.map.width; ++x) {
            const std::size_t kind = roll(4);
            model.map.tiles.push_back(std::array{Terrain::Ground, Terrain::Pad, Terrain::Meadow, Terrain::Brush}[kind]);
            const std::string symbol =
                std::array{oneOf({".", "0", "\\u002e"}), oneOf({"o"}), oneOf({",", "🌼"}), oneOf({"%", "\\\""})}[kind];
            items.push_back(style == 0               ? symbol
                            : style == 1 && kind < 2 ? std::array{"0", "12"}[kind]
                                                     : '"' + symbol + '"');
        }
        return style == 0 ? '"' + joined(items, "") + '"' : list(items);
    }

    /// The members of `paths` are shuffled, so the model finds its own by name.
    std::string path(const std::string& name) {
        model.paths.push_back({name, false, {{0, 0.5}, {3, 1}}});
        const auto token = [&](const std::string& x, const std::string& y) {
            return chance() ? list({x, y}) : object({member("x", x), member("y", y)});
        };
        return jsonString(name) + ":" + list({token("0", "0.50"), token("3e0", "1")});
    }

    std::vector<std::string> group() {
        GroupSketch& made = model.waves.back().groups.emplace_back(GroupSketch{"grunt"});
        std::vector<std::string> members{member("monster", "\"grunt\"")};
        if (chance()) {
            made.count = 3;
            members.push_back(member("count", "3"));
        }
        if (chance()) {
            made.paths = {"side", "main"};
            members.push_back(member("path", list({"\"side\"", "\"main\""})));
        }
        return members;
    }

    std::string wave() {
        model.waves.push_back({.delay = 7});
        std::vector<std::string> members =
            chance() ? group() : std::vector{member("groups", list({object(group()), object(group())}))};
        members.push_back(member("delay", "7"));
        return object(members);
    }

    void editSettings() {
        model.gold = static_cast<double>(roll(5000));
        model.name = oneOf({"", "A \"name\" // of /* sorts", "Ünï\\code\n"});
        text = withSetting(withSetting(text, "gold", model.gold), "name", model.name);
    }

    void editMap() {
        sim::Map& map = model.map;
        if (chance()) {
            const Tile tile{static_cast<int>(roll(map.width)), static_cast<int>(roll(map.height))};
            map.tiles[map.indexOf(tile)] = static_cast<Terrain>(roll(8)); // No obstacle, so that the level stays valid.
            text = painted(text, tile, map.at(tile));
            return;
        }
        const auto edge = static_cast<Edge>(roll(4));
        const bool sideways = edge == Edge::Left || edge == Edge::Right;
        const int by = std::max(static_cast<int>(roll(5)) - 2, 1 - (sideways ? map.width : map.height));
        const Tile shift{edge == Edge::Left ? by : 0, edge == Edge::Top ? by : 0};
        sim::Map next{map.width + (sideways ? by : 0), map.height + (sideways ? 0 : by), {}};
        for (int index = 0; index < next.width * next.height; ++index) {
            const Tile old{index % next.width - shift.x, index / next.width - shift.y};
            next.tiles.push_back(map.contains(old) ? map.at(old) : Terrain::Ground);
        }
        map = next;
        for (PathSketch& listed : model.paths) {
            for (Vec2& token : listed.tokens) {
                token = token + centreOf(shift);
            }
        }
        text = withEdgeMoved(text, edge, by);
    }

    void dropPath(std::size_t index, const std::string& name) {
        text = withoutPath(text, index);
        for (WaveSketch& each : model.waves) {
            for (GroupSketch& one : each.groups) {
                std::erase(one.paths, name);
            }
        }
        std::erase_if(model.paths, [&](const PathSketch& other) { return other.name == name; });
    }

    void editPath() {
        PathSketch& chosen = model.paths[roll(model.paths.size())];
        const std::vector<PathSketch> inFile = sketchOf(text).paths;
        const auto index =
            static_cast<std::size_t>(std::ranges::find(inFile, chosen.name, &PathSketch::name) - inFile.begin());
        const Vec2 at{static_cast<double>(roll(16)) / 4, static_cast<double>(roll(16)) / 8};
        const std::size_t token = roll(chosen.tokens.size());
        const std::size_t kind = roll(5);
        if (kind == 0) {
            chosen.tokens[token] = at;
            text = withTokenMoved(text, index, token, at);
        } else if (kind == 1 && chosen.tokens.size() > 2) {
            chosen.tokens.erase(chosen.tokens.begin() + static_cast<long>(token));
            text = withoutToken(text, index, token);
        } else if (kind == 2 && chosen.name != "main") {
            dropPath(index, std::string(chosen.name));
        } else if (kind == 3) {
            model.paths.push_back({"new" + std::to_string(++added_), chance(), {at, {-1, -1}}});
            text = withPathAdded(text, model.paths.back());
        } else {
            const std::size_t place = token + roll(2);
            chosen.tokens.insert(chosen.tokens.begin() + static_cast<long>(place), at);
            text = withTokenAdded(text, index, place, at);
        }
    }

    void editWave() {
        std::vector<WaveSketch>& waves = model.waves;
        const std::size_t index = roll(waves.size());
        const auto place = waves.begin() + static_cast<long>(index);
        const std::size_t kind = roll(4);
        if (kind == 0) {
            waves.insert(place + 1, WaveSketch(*place))->message.clear();
            text = withWaveRepeated(text, index);
        } else if (kind == 1 && waves.size() > 1) {
            waves.erase(place);
            text = withoutWave(text, index);
        } else if (kind == 2 && index + 1 < waves.size()) {
            std::iter_swap(place, place + 1);
            text = withWavesSwapped(text, index);
        } else {
            *place = {static_cast<double>(roll(30)), chance(), oneOf({"", "Look out"}), place->groups};
            text = withWaveSetting(withWaveSetting(text, index, "delay", place->delay), index, "when_clear",
                                   place->whenClear);
            text = withWaveSetting(text, index, "message", place->message);
        }
    }

    void editGroup() {
        const std::size_t index = roll(model.waves.size());
        std::vector<GroupSketch>& groups = model.waves[index].groups;
        const GroupPlace place{index, roll(groups.size())};
        GroupSketch& chosen = groups[place.group];
        const std::size_t kind = roll(6);
        if (kind == 0) {
            groups.push_back({"bat", 4});
            text = withGroupAdded(text, index, "bat", 4);
        } else if (kind == 1 && groups.size() > 1) {
            groups.erase(groups.begin() + static_cast<long>(place.group));
            text = withoutGroup(text, place);
        } else if (kind == 2) {
            text = withGroupSetting(text, place, "delay", chosen.delay = static_cast<double>(roll(40)) / 10);
        } else if (kind == 3) {
            chosen.paths.assign(roll(3), "main");
            text = withGroupPaths(text, place, chosen.paths);
        } else {
            text = withGroupSetting(text, place, "count", chosen.count = static_cast<double>(1 + roll(50)));
            text = withGroupSetting(text, place, "after", chosen.after = chance());
        }
    }

    std::mt19937 dice_;
    std::string lineEnd_;
    int added_ = 0;
};

/// Holds the loader, which the edits do not use, to the model. Says whether the level loaded.
bool expectLoadsAs(const std::string& text, const LevelSketch& model) {
    const LevelFile file = parseLevel(text, "level");
    for (const Diagnostic& error : file.diagnostics) {
        EXPECT_THAT(error.message, testing::AnyOf(HasSubstr("too far off the map"), HasSubstr("has no length")));
    }
    if (!file) {
        return false;
    }
    const sim::Level& level = *file.level;
    EXPECT_EQ(static_cast<double>(level.gold), model.gold);
    EXPECT_TRUE(std::ranges::equal(level.map.tiles, model.map.tiles, [](Terrain loaded, Terrain meant) {
        return loaded == meant || (loaded == Terrain::Road && !isRoad(meant));
    }));
    EXPECT_TRUE(std::ranges::is_permutation(level.paths, model.paths, {}, [](const sim::Path& path) {
        return PathSketch{path.name(), path.air(), {path.tokens().begin(), path.tokens().end()}};
    }));
    EXPECT_TRUE(std::ranges::equal(level.waves, model.waves, [](const sim::Wave& wave, const WaveSketch& meant) {
        return wave.delay == meant.delay && wave.whenClear == meant.whenClear && wave.message == meant.message &&
               std::ranges::equal(wave.groups, meant.groups, {}, &sim::Group::count, &GroupSketch::count);
    }));
    return true;
}

TEST(LevelEdit, RandomEditsOfOddTextsGiveTheIntendedLevelAndKeepEveryComment) {
    constexpr unsigned authors = 60;
    constexpr unsigned edits = 20;
    unsigned loaded = 0;
    for (unsigned seed = 1; seed <= authors; ++seed) {
        Author author(seed);
        const bool hadMark = author.text.starts_with("\xef\xbb\xbf");
        for (unsigned step = 0; step < edits; ++step) {
            const std::string before = author.text;
            author.edit();
            SCOPED_TRACE("seed " + std::to_string(seed) + ", from:\n" + before + "\nto:\n" + author.text);
            ASSERT_TRUE(isEditable(author.text));
            const LevelSketch sketch = sketchOf(author.text);
            ASSERT_EQ(sketch.name, author.model.name);
            ASSERT_EQ(sketch.map.width, author.model.map.width);
            ASSERT_EQ(sketch.map.tiles, author.model.map.tiles);
            ASSERT_TRUE(std::ranges::is_permutation(sketch.paths, author.model.paths));
            ASSERT_EQ(sketch.waves, author.model.waves);
            ASSERT_EQ(author.text.starts_with("\xef\xbb\xbf"), hadMark);
            for (const std::string& comment : author.comments) {
                ASSERT_THAT(author.text, HasSubstr(comment));
                ASSERT_EQ(author.text.find(comment), author.text.rfind(comment));
            }
        }
        loaded += expectLoadsAs(author.text, author.model) ? 1 : 0;
    }
    EXPECT_GT(loaded, authors / 2);
}

} // namespace
} // namespace waymark::io
