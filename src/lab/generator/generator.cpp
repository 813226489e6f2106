#include "lab/generator/generator.hpp"

#include "io/edit/level_edit.hpp"
#include "io/edit/value_edit.hpp"
#include "io/level/map_reader.hpp"
#include "io/tables.hpp"
#include "lab/generator/ground.hpp"
#include "lab/generator/waves.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <vector>

namespace waymark::lab {
namespace {

using Words = std::vector<std::string>;

std::string wordsText(const std::vector<std::string_view>& words) {
    Words items(words.size());
    std::ranges::transform(words, items.begin(), json::jsonString);
    return json::inlineText("[]", items);
}

std::string placesText(const auto& places) {
    Words items(places.size());
    std::ranges::transform(places, items.begin(), [](auto place) { return json::placeText(place); });
    return json::inlineText("[]", items);
}

class Outliner {
public:
    explicit Outliner(const Recipe& recipe)
        : recipe_(recipe), idea_(Dice(recipe.seed, Lot::Idea).among(levelIdeas())), lay_(layOut()) {}

    std::string run() {
        add("format", "2");
        addWord("kind", "level");
        addWord("ruleset", "frontier");
        addWord("name", name());
        addWord("description", fmt::format("{} {}", lay_.line, idea_.line));
        addWord("region", io::spellingOf(recipe_.region));
        addWord("landmark", io::spellingOf(lay_.landmark));
        ground();
        kit();
        add("waves", R"([{"monster": "grunt"}])");
        const std::string bare = json::blockText("{}", members_) + "\n";
        const io::LevelFile file = io::parseLevel(bare, "");
        Dice dice(recipe_.seed, Lot::Waves);
        const Words cast = castWithGuests(dice);
        return file ? io::withWaves(bare, draftWaves(*file.level, cast, waveCountOf(recipe_.length), dice)) : bare;
    }

private:
    bool isOpen() const { return recipe_.routing == sim::Routing::Open; }
    bool brings(std::string_view monster) const { return std::ranges::count(idea_.monsters, monster) > 0; }
    void add(std::string_view key, std::string_view value) { members_.push_back(json::memberText(key, value)); }
    void addWord(std::string_view key, std::string_view word) { add(key, json::jsonString(word)); }

    Lay layOut() const {
        Dice dice(recipe_.seed, Lot::Ground);
        if (isOpen()) {
            return layField(recipe_.size, recipe_.region, idea_, dice);
        }
        Lay lay = layRoads(recipe_.size, dice);
        dressRoads(lay, recipe_.region, idea_, dice);
        return lay;
    }

    /// The idea's monsters, and a few others, so that no idea plays the same way twice.
    Words castWithGuests(Dice& dice) const {
        Words cast(idea_.monsters.begin(), idea_.monsters.end());
        const std::array<std::string_view, 2> guests{
            dice.among(std::array{"runner", "wolf", "scarab", "mite", "rider", "grunt", "imp"}),
            dice.among(std::array{"brute", "troll", "slime", "berserker", "shieldbearer", "ram"})};
        std::ranges::copy_if(Words(guests.begin(), guests.end()), std::back_inserter(cast),
                             [&](const std::string& guest) { return !brings(guest); });
        if (isOpen() && dice.percent(50)) {
            cast.emplace_back("wrecker");
        }
        return cast;
    }

    std::string name() const {
        Dice dice(recipe_.seed, Lot::Name);
        const std::string_view first = dice.percent(50)
                                           ? dice.among(idea_.titles)
                                           : dice.among(titlesByRegion.at(static_cast<std::size_t>(recipe_.region)));
        return fmt::format("{} {}", first, dice.among(lay_.nouns));
    }

    void ground() {
        const sim::Map& map = lay_.map;
        if (isOpen()) {
            addWord("routing", "open");
        }
        Words rows(static_cast<std::size_t>(map.height));
        for (std::size_t index = 0; index < map.tiles.size(); ++index) {
            rows[map.tileAt(index).y] += io::terrainSymbols[static_cast<std::size_t>(map.tiles[index])];
        }
        std::ranges::transform(rows, rows.begin(), json::jsonString);
        add("map", json::blockText("[]", rows));
        if (!lay_.checkpoints.empty()) {
            add("checkpoints", placesText(lay_.checkpoints));
        }
        if (!isOpen()) {
            roads();
        }
    }

    void roads() {
        Words paths;
        paths.reserve(lay_.paths.size());
        for (const io::PathSketch& path : lay_.paths) {
            const std::string width = path.width > 1 ? fmt::format(R"(, "width": {})", path.width) : "";
            const std::string tokens = placesText(path.tokens);
            paths.push_back(json::memberText(
                path.name, path.bend + path.width > 1
                               ? fmt::format(R"({{"tokens": {}{}, "bend": {}}})", tokens, width, path.bend)
                               : tokens));
        }
        add("paths", json::blockText("{}", paths));
        if (brings("bat")) {
            add("air_paths", json::blockText("{}", Words{json::memberText("sky", placesText(flight()))}));
        }
    }

    /// From across the map to the first road's exit, by way of where there is most to build on.
    std::vector<Tile> flight() const {
        const sim::Map& map = lay_.map;
        const Tile exit = tileOf(lay_.paths.front().tokens.back());
        const Tile spawn = tileOf(lay_.paths.front().tokens.front());
        const Tile start{2 * exit.x < map.width ? map.width : -1, 2 * spawn.y < map.height ? map.height - 3 : 2};
        const std::vector<Tile> plots = tilesWhere(map, [&](Tile tile) { return isBuildable(map.at(tile)); });
        const Tile halfway{(start.x + exit.x) / 2, map.height / 2};
        const Tile over = *std::ranges::max_element(plots, {}, [&](Tile tile) {
            return 2 * std::ranges::count_if(plots, [&](Tile other) { return squaredGap(tile, other) <= 9; }) -
                   squaredGap(tile, halfway);
        });
        return {start, over, exit};
    }

    /// The idea's own towers and a few more, so that no one favourite serves in every level.
    void kit() {
        Dice dice(recipe_.seed, Lot::Kit);
        add("gold", std::to_string(10 * dice.roll(40, 50) + 170 * (lay_.fronts - 1) + (isOpen() ? 80 : 0)));
        const std::vector<std::string_view> all{"archer", "cannon",   "frost",   "ballista",
                                                "rocket", "barracks", "brazier", "beacon"};
        std::vector<std::string_view> offered = all;
        dice.shuffle(offered);
        std::ranges::stable_partition(offered, [&](auto name) { return std::ranges::count(idea_.towers, name) > 0; });
        offered.resize(static_cast<std::size_t>(dice.roll(5, 6)));
        std::ranges::sort(offered, {}, [&](auto name) { return std::ranges::find(all, name); });
        if (isOpen()) {
            offered.insert(offered.begin(), "wall");
        }
        add("allow", wordsText(offered));
        if (dice.percent(70)) {
            add("hero",
                fmt::format(R"({{"base": "{}", "at": {}}})", dice.among(idea_.heroes), json::placeText(lay_.heroPost)));
        }
        const std::string_view other = dice.among(std::array{"meteor", "freeze", "smoke"});
        add("spells", other == idea_.spell ? wordsText({other}) : wordsText({idea_.spell, other}));
    }

    Recipe recipe_;
    LevelIdea idea_;
    Lay lay_;
    Words members_;
};

} // namespace

std::string outlineOf(const Recipe& recipe) {
    return Outliner(recipe).run();
}

std::string withTuning(std::string_view text, const Tuning& tuning) {
    const sim::Par par = tuning.level->par;
    return io::withValue(io::withHealthOf(io::withoutProof(text), tuning.level->waves), {"par"},
                         fmt::format(R"({{"lives": {}, "gold": {}}})", par.lives, par.gold));
}

Generated generate(const Recipe& recipe, const Labour& labour) {
    const io::LevelFile outline = io::parseLevel(outlineOf(recipe), "");
    if (!outline) {
        return {.tuning = {.problem = outline.diagnostics.front().message}};
    }
    Generated made{.tuning = tune(outline.level, {headroomFor(recipe.grade), true}, labour)};
    if (made.tuning.wonIdle) {
        made.tuning = {.problem = tr("it is won with no orders at all")};
    }
    if (made.tuning.level) {
        made.text = withTuning(outline.text, made.tuning);
        if (labour.budget == tuningBudget) {
            made.text = io::withSetting(made.text, "code", codeOf(recipe));
        }
        made.plan = io::planText(made.tuning.plan, *made.tuning.level);
    }
    return made;
}

} // namespace waymark::lab
