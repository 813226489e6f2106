#include "io/level/schema.hpp"

#include "io/encoder.hpp"
#include "io/level/level_fields.hpp"
#include "io/level/level_file.hpp"
#include "io/level/path_reader.hpp"
#include "io/rules/families.hpp"
#include "io/stored_file.hpp"
#include "sim/field/flow.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

namespace waymark::io {
namespace {

/// An object: all or part of a schema, or of its properties.
using Keywords = nlohmann::ordered_json;

Keywords noKeywords() {
    return Keywords::object();
}
Keywords keyword(std::string_view key, Keywords value) {
    Keywords one;
    one[std::string(key)] = std::move(value);
    return one;
}
Keywords operator+(Keywords first, const Keywords& second) {
    first.update(second);
    return first;
}
/// A whole number is written with no point.
Keywords numeral(double number) {
    return number == std::floor(number) ? Keywords(static_cast<std::int64_t>(number)) : Keywords(number);
}
Keywords typed(std::string_view type) {
    return keyword("type", type);
}
Keywords ranged(std::string_view type, sim::Range range) {
    return typed(type) + keyword("minimum", numeral(range.least)) + keyword("maximum", numeral(range.most));
}
Keywords anyOf(std::initializer_list<Keywords> forms) {
    return keyword("anyOf", Keywords::array_t(forms));
}
Keywords listOf(const Keywords& item, std::size_t least = 0, std::size_t most = 0) {
    return typed("array") + (least > 0 ? keyword("minItems", least) : noKeywords()) +
           (most > 0 ? keyword("maxItems", most) : noKeywords()) + keyword("items", item);
}
Keywords dictionaryOf(const Keywords& entry) {
    return typed("object") + keyword("additionalProperties", entry);
}
Keywords property(std::string_view key, std::string_view about, const Keywords& form) {
    return keyword(key, keyword("description", about) + form);
}
Keywords recordOf(const Keywords& properties, std::span<const std::string_view> required = {}) {
    return typed("object") + keyword("properties", properties) +
           (required.empty() ? noKeywords() : keyword("required", required)) + keyword("additionalProperties", false);
}

/// For the editor: the keys that a record needs where it has nothing to fall back on.
template <class Record>
Keywords requiredIfNew() {
    return requiredKeys<Record>().empty() ? noKeywords() : keyword("requiredIfNew", requiredKeys<Record>());
}

/// The key under which a level defines such kinds.
template <class Kind>
constexpr std::string_view sectionKeyOf = std::same_as<Kind, sim::MonsterKind> ? "monsters"
                                          : std::same_as<Kind, sim::TowerKind> ? "towers"
                                          : std::same_as<Kind, sim::UnitKind>  ? "units"
                                          : std::same_as<Kind, sim::Spell>     ? "spells"
                                                                               : "targeting";

Keywords fileForm(std::string_view ending) {
    return typed("string") + keyword("fileEnding", ending);
}

/// A name that a level may define itself, with those of the rulesets offered for completion.
template <class Kind>
Keywords nameAmong(std::span<const Ruleset> rulesets, std::vector<Kind> sim::Rules::* kinds) {
    NameIndex names("name");
    for (const Ruleset& ruleset : rulesets) {
        for (const Kind& kind : ruleset.rules.*kinds) {
            names.add(kind.name);
        }
    }
    return typed("string") + keyword("names", sectionKeyOf<Kind>) + keyword("examples", names.names());
}

class Forms {
public:
    explicit Forms(std::span<const Ruleset> rulesets) : rulesets_(rulesets) {}

    Keywords names(auto kinds) const { return nameAmong(rulesets_, kinds); }

    template <class Record>
    Keywords properties(std::string_view skipped = {}) const {
        const auto blank = blankRecord<Record>();
        Keywords properties = noKeywords();
        sim::Fields<Record>::list([&](std::string_view key, auto member, auto bounds, std::string_view about) {
            Keywords form = this->of(blank.*member, bounds);
            // The hero's defaults are the ruleset's.
            if (std::ranges::count(requiredKeys<Record>(), key) == 0 && !std::same_as<Record, sim::HeroPost>) {
                form = form + this->defaultOf(blank.*member, bounds);
            }
            if (key != skipped) {
                properties = properties + property(key, about, form);
            }
        });
        return properties;
    }

    /// An entry may change a built-in kind, so none of its keys is required.
    template <class Kind>
    Keywords kinds(auto builtIn) const {
        const Keywords base = property("base", "Starts as a copy of this kind, less its upgrades.", names(builtIn));
        return dictionaryOf(recordOf(base + properties<Kind>()));
    }

    template <sim::HasFields Record>
    Keywords of(const Record& /*record*/, sim::Range /*range*/ = {}) const {
        return recordOf(properties<Record>()) + requiredIfNew<Record>();
    }
    template <class Type>
    Keywords of(const std::optional<Type>& /*value*/, auto bounds) const {
        return anyOf({of(Type{}, bounds), typed("null")});
    }
    template <class Item>
    Keywords of(const std::vector<Item>& /*items*/, sim::Range range = {}) const {
        return listOf(of(Item{}, range));
    }
    Keywords of(const sim::Effects& /*effects*/, EffectsOf place) const {
        Keywords forms;
        for (const std::string_view type : place.types) {
            const auto effect = alternativeAt<sim::Effect>(std::ranges::find(effectTypes, type) - effectTypes.begin());
            const Keywords tag = property("type", "The type of effect.", keyword("const", type));
            std::visit(
                [&]<class Type>(const Type& /*record*/) {
                    std::vector<std::string_view> required(requiredKeys<Type>().begin(), requiredKeys<Type>().end());
                    required.emplace_back("type");
                    forms.push_back(recordOf(tag + properties<Type>(), required));
                },
                effect);
        }
        return listOf(keyword("anyOf", forms), 0, effectLimit);
    }
    template <Spelt Enum>
    static Keywords of(Enum /*value*/, sim::Range /*range*/ = {}) {
        return keyword("enum", spellings<Enum>);
    }
    Keywords of(sim::MonsterKindId /*id*/, sim::Range /*range*/) const { return names(&sim::Rules::monsters); }
    Keywords of(sim::TowerKindId /*id*/, sim::Range /*range*/) const { return names(&sim::Rules::towers); }
    Keywords of(sim::UnitKindId /*id*/, sim::Range /*range*/) const { return names(&sim::Rules::units); }
    Keywords of(sim::ModeId /*id*/, sim::Range /*range*/) const { return names(&sim::Rules::modes); }
    static Keywords of(std::integral auto /*whole*/, sim::Range range) { return ranged("integer", range); }
    static Keywords of(double /*number*/, sim::Range range) { return ranged("number", range); }
    static Keywords of(bool /*flag*/, sim::Range /*range*/) { return typed("boolean"); }
    static Keywords of(std::uint32_t /*colour*/, Colour /*form*/) {
        return typed("string") + keyword("pattern", "^#[0-9a-fA-F]{6}$");
    }
    static Keywords of(const std::string& /*text*/, OneOf choices) {
        const Keywords words = keyword("enum", choices.words);
        return choices.fileEnding.empty() ? words
                                          : anyOf({words, fileForm(choices.fileEnding) + keyword("pattern", "\\.")});
    }
    static Keywords of(const std::string& /*text*/, FileName file) { return fileForm(file.ending); }
    static Keywords of(Vec2 /*point*/, sim::Range range) { return pointOf(ranged("number", range)); }
    static Keywords of(const std::string& /*text*/, sim::Range range) {
        return typed("string") + (range.most > 0 ? keyword("maxLength", numeral(range.most)) : noKeywords());
    }
    static Keywords of(Tile /*tile*/, sim::Range /*range*/) { return pointOf(ranged("integer", {0, sideLimit - 1})); }

    static Keywords pointOf(const Keywords& coordinate) {
        return anyOf({listOf(coordinate, 2, 2), recordOf(property("x", "Tiles to the right, from 0.", coordinate) +
                                                             property("y", "Tiles down, from 0.", coordinate),
                                                         wordList("x", "y"))});
    }

private:
    /// Only plain values have one, and a number outside its range stands for a default that is worked out later.
    template <class Type>
    Keywords defaultOf(const Type& value, auto bounds) const {
        if constexpr (std::same_as<Type, double>) {
            return value < bounds.least ? noKeywords() : keyword("default", numeral(value));
        } else if constexpr (std::integral<Type> || Spelt<Type> || std::same_as<decltype(bounds), OneOf>) {
            return keyword("default", Keywords::parse(Encoder(noLevel_).text(value, bounds)));
        } else {
            return noKeywords();
        }
    }

    std::span<const Ruleset> rulesets_;
    sim::Level noLevel_;
};

Keywords mapProperties(const Forms& forms) {
    const Keywords textRow = typed("string") + keyword("minLength", 1) + keyword("maxLength", sideLimit);
    const Keywords listRow = listOf(anyOf({typed("string"), typed("integer")}), 1, sideLimit);
    const Keywords tokens =
        listOf(Forms::pointOf(ranged("number", {-tokenMargin, sideLimit - 1 + tokenMargin})), 2, tokenLimit);
    const Keywords road = recordOf(
        property("tokens", "The points along its middle.", tokens) + forms.properties<RoadShape>(), wordList("tokens"));
    const Keywords paths = dictionaryOf(anyOf({tokens, road})) + keyword("maxProperties", pathLimit);
    return property("map",
                    "Rows of tiles: . ground, o pad, `,` meadow, # road, + crossing, % brush, S spawn, E exit, "
                    "^ rock, ~ water, T tree, A hill, n ruin.",
                    listOf(anyOf({textRow, listRow}), 1, sideLimit)) +
           property("legend", "Adds or changes the map's symbols.", dictionaryOf(Forms::of(sim::Terrain{}))) +
           property("paths", "Named lists of tokens. Without them, paths follow the drawn road.", paths) +
           property("checkpoints", "On an open field, tiles that every monster must cross, in order.",
                    listOf(Forms::of(Tile{}, {}), 0, sim::checkpointLimit)) +
           property("air_paths", "Named lists of tokens, for fliers only.", paths);
}

Keywords waveForm(const Forms& forms) {
    const Keywords path = property("path", "A path's name, or names to take in turn. By default, all that it can take.",
                                   anyOf({typed("string"), listOf(typed("string"), 1)}));
    const Keywords group = recordOf(forms.properties<GroupEntry>() + path, requiredKeys<GroupEntry>());
    const Keywords wave = forms.properties<sim::Wave>();
    return anyOf({recordOf(wave + property("groups", "They run side by side.", listOf(group, 1)), wordList("groups")),
                  recordOf(wave + forms.properties<GroupEntry>("delay") + path, requiredKeys<GroupEntry>())});
}

Keywords familyForm(const Forms& forms) {
    Keywords keys = forms.properties<sim::TowerKind>();
    for (const std::string_view key : keysOfOneTower) {
        keys.erase(std::string(key));
    }
    Keywords factors = noKeywords();
    for (const std::string_view key : scaledKeys) {
        factors = factors + property(key, "Multiplies it in every tier.", ranged("number", familyScale));
    }
    return recordOf(keys + property("multiply", "Multiplies numbers of every tier.", recordOf(factors)));
}

Keywords ruleProperties(const Forms& forms, std::span<const Ruleset> rulesets) {
    std::vector<std::string> rulesetNames(rulesets.size());
    std::ranges::transform(rulesets, rulesetNames.begin(), &Ruleset::name);
    return property("ruleset", "The built-in rules that the level starts from.", keyword("enum", rulesetNames)) +
           property("monsters", "New monsters, and changes to built-in ones.",
                    forms.kinds<sim::MonsterKind>(&sim::Rules::monsters)) +
           property("towers", "New towers, and changes to built-in ones.",
                    forms.kinds<sim::TowerKind>(&sim::Rules::towers)) +
           property("families", "Changes to a tower and all that it upgrades into.",
                    dictionaryOf(familyForm(forms)) + keyword("propertyNames", forms.names(&sim::Rules::towers))) +
           property("units", "New soldiers and heroes, and changes to built-in ones.",
                    forms.kinds<sim::UnitKind>(&sim::Rules::units)) +
           property("targeting", "Named sets of threat weights.", forms.kinds<sim::Threat>(&sim::Rules::modes)) +
           property("hit", "The coefficients of the hit chance.", forms.of(sim::HitTable{})) +
           property("economy", "Refunds, early calls and repairs.", forms.of(sim::Economy{})) +
           property("hero", "Gives the level a hero.",
                    recordOf(property("base", "Starts as a copy of this unit.", forms.names(&sim::Rules::units)) +
                                 forms.properties<sim::HeroPost>(),
                             requiredKeys<sim::HeroPost>())) +
           property("spells", "The spells on offer: built-in names, or entries that change or define them.",
                    anyOf({listOf(forms.names(&sim::Rules::spells)), forms.kinds<sim::Spell>(&sim::Rules::spells)}));
}

} // namespace

std::string levelSchema(std::span<const Ruleset> rulesets) {
    const Forms forms(rulesets);
    const Keywords placed = recordOf(forms.properties<sim::Placed>(), requiredKeys<sim::Placed>());
    const Keywords properties =
        property("$schema", "Where an editor finds this schema.", typed("string")) +
        property("format", "The version of the file format.",
                 ranged("integer", {1, newestFormat}) + keyword("default", 1)) +
        property("kind", "What the file is.", keyword("const", factsOf(FileKind::Level).word)) +
        forms.properties<sim::Level>() + mapProperties(forms) +
        property("waves", "Each is a list of groups, or one group.", listOf(waveForm(forms), 1, waveLimit)) +
        property("allow", "The towers on offer; by default, all.", forms.of(std::vector<sim::TowerKindId>{})) +
        property("challenges", "Ways to play it with something taken away.",
                 listOf(recordOf(forms.properties<sim::Challenge>(), requiredKeys<sim::Challenge>()))) +
        property("placed", "Towers that stand there, free, from the start.", listOf(placed, 0, sim::towerLimit)) +
        ruleProperties(forms, rulesets);
    return (keyword("$schema", "http://json-schema.org/draft-07/schema#") + keyword("title", "Waymark level") +
            keyword("allowComments", true) + keyword("allowTrailingCommas", true) +
            recordOf(properties, wordList("map", "waves")))
               .dump(2) +
           '\n';
}

std::string packOutlineSchema() {
    const Keywords levels = listOf(typed("string") + keyword("names", "levels"), 1);
    const Keywords region = recordOf(property("name", "What the map calls it.", typed("string")) +
                                         property("region", "The look of its terrain.", Forms::of(sim::Region{})) +
                                         property("levels", "The levels in it.", levels),
                                     wordList("name", "levels"));
    return recordOf(
               property("name", "The title that the player reads.", typed("string")) +
               property("description", "A line about the pack.", typed("string")) +
               property("author", "Who made it.", typed("string")) +
               property("open", "No level waits for a win on the one before.", typed("boolean")) +
               property("music", "An Ogg file, played in a loop.", fileForm(oggFile.ending)) +
               property("map", "A PNG file of the campaign's map; by default, one is made.", fileForm(pngFile.ending)) +
               property("stops", "Where each level lies on that map, from [0, 0] to [1, 1].",
                        listOf(Forms::of(Vec2{}, allowed::share))) +
               property("translations", "A gettext catalogue for each language.", listOf(fileForm(".po"))) +
               property("fonts", "The names of .ttf or .otf files, for letters that the game's fonts lack.",
                        listOf(typed("string"))) +
               property("upgrades", "What its stars buy.",
                        listOf(recordOf(Forms({}).properties<sim::Perk>(), requiredKeys<sim::Perk>()))) +
               property("regions", "Named parts of the map.", listOf(region)))
        .dump();
}

} // namespace waymark::io
