#include "io/tiled/traits.hpp"

#include <algorithm>

namespace waymark::io::tiled {
namespace {

using Words = std::vector<std::string>;

/// In lower case, parted at capitals and at whatever is no letter.
Words wordsOf(std::string_view label) {
    constexpr std::size_t longestLabel = 100;
    Words words;
    char before = ' ';
    const auto isSmall = [](char one) { return one >= 'a' && one <= 'z'; };
    const auto isCapital = [](char one) { return one >= 'A' && one <= 'Z'; };
    for (const char one : label.substr(0, longestLabel)) {
        if (isSmall(one) || isCapital(one)) {
            if (isSmall(before) ? isCapital(one) : !isCapital(before)) {
                words.emplace_back();
            }
            words.back() += isCapital(one) ? static_cast<char>(one - 'A' + 'a') : one;
        }
        before = one;
    }
    return words;
}

bool anyAmong(const Words& words, std::initializer_list<std::string_view> wanted) {
    return std::ranges::any_of(words, [&](std::string_view word) {
        return std::ranges::any_of(wanted, [&](std::string_view stem) {
            const std::string_view rest = word.substr(std::min(stem.size(), word.size()));
            return word.starts_with(stem) && (rest.empty() || rest == "s" || rest == "es" || rest == "layer");
        });
    });
}

Meaning sceneryAmong(const Words& words) {
    if (anyAmong(words, {"water", "waterway", "river", "lake", "sea", "ocean", "pond", "lava", "stream", "moat"})) {
        return Meaning::Water;
    }
    if (anyAmong(words, {"tree", "forest", "woods", "pine", "palm", "hedge"})) {
        return Meaning::Tree;
    }
    return anyAmong(words, {"rock", "stone", "boulder", "cliff", "mountain", "wall", "building", "house", "fence"})
               ? Meaning::Rock
               : Meaning::None;
}

/// What it says of where towers go.
Meaning buildingAmong(const Words& words, std::string_view run) {
    if (containsAny(run, {"nobuild", "nonbuild", "notbuild", "unbuild", "cantbuild", "cannotbuild", "notower",
                          "noplace", "nonplace", "notplace", "unplace"})) {
        return Meaning::NoBuilding;
    }
    const bool tower = containsAny(run, {"tower", "turret", "build"});
    if (containsAny(run, {"buildable", "canbuild", "canplace", "placeable", "placable"}) ||
        anyAmong(words, {"build", "plot", "placement"}) ||
        (tower && containsAny(run, {"spot", "slot", "place", "site", "pad", "zone", "area", "pos", "point", "base",
                                    "location", "platform", "tile", "spawn"}))) {
        return Meaning::Plot;
    }
    return anyAmong(words, {"tower", "turret", "pad", "slot"}) ? Meaning::Tower : Meaning::None;
}

Meaning endAmong(const Words& words, std::string_view run) {
    const bool ours = anyAmong(words, {"player", "hero", "camera", "item", "coin"});
    if (containsAny(run, {"spawn", "start"}) || anyAmong(words, {"entry", "entrance", "begin"})) {
        return ours ? Meaning::Decoration : Meaning::Spawn;
    }
    return containsAny(run, {"goal", "exit", "finish", "destination"}) || anyAmong(words, {"end", "endpoint"})
               ? Meaning::Exit
               : Meaning::None;
}

std::optional<bool> truthOf(std::string_view value) {
    const std::string word = folded(value);
    if (word == "true" || word == "1" || word == "yes") {
        return true;
    }
    return word == "false" || word == "0" || word == "no" ? std::optional(false) : std::nullopt;
}

void applyFlag(Traits& traits, Meaning meaning, bool holds) {
    if (meaning == Meaning::Plot || meaning == Meaning::Tower) {
        traits.buildable = holds;
    } else if (meaning == Meaning::Walkable) {
        traits.walkable = holds;
    } else if (holds && meaning == Meaning::NoBuilding) {
        traits.buildable = false;
    } else if (holds && meaning > Meaning::Decoration &&
               (traits.meaning <= Meaning::Decoration || meaning != Meaning::Solid)) {
        traits.meaning = meaning;
    }
}

} // namespace

Traits Traits::over(const Traits& other) const {
    return {meaning != Meaning::None ? meaning : other.meaning, buildable ? buildable : other.buildable,
            walkable ? walkable : other.walkable};
}

void gatherProperties(const Node& list, Properties& properties) {
    // Before Tiled 1.2 they are the members of a JSON object.
    const bool members = list.is(JsonType::Object);
    for (const Node& property : list.children()) {
        std::vector<std::string>& values =
            properties[folded(members ? property.key() : property.text("name").value_or(""))];
        values.clear();
        if (members) {
            values.emplace_back(property.content());
        } else if (property.text("type") == "list" || property.child("value").is(JsonType::Array)) {
            for (const Node& item : property.all("item", "value")) {
                values.emplace_back(item.text("value").value_or(item.content()));
            }
        } else {
            values.emplace_back(property.text("value").value_or(""));
        }
    }
}

std::optional<std::string_view> classOf(const Node& node) {
    const std::optional<std::string_view> type =
        node.text("type").value_or("").empty() ? node.text("class") : node.text("type");
    return type.value_or("").empty() ? std::nullopt : type;
}

bool containsAny(std::string_view name, std::initializer_list<std::string_view> parts) {
    const std::string lower = folded(name);
    return std::ranges::any_of(parts, [&](std::string_view part) { return lower.find(part) != std::string::npos; });
}

bool hasWord(std::string_view label, std::initializer_list<std::string_view> wanted) {
    return anyAmong(wordsOf(label), wanted);
}

Meaning meaningOf(std::string_view label) {
    const Words words = wordsOf(label);
    if (words.empty()) {
        return Meaning::None;
    }
    const std::string run = joined(words, "");
    if (const Meaning building = buildingAmong(words, run);
        building != Meaning::None && (building != Meaning::Tower || !containsAny(run, {"path", "route", "way"}))) {
        return building;
    }
    if (containsAny(run, {"colli", "obstacle", "unwalk", "nonwalk", "notwalk", "nowalk", "impass"}) ||
        anyAmong(words, {"solid", "block", "blocked", "blocker", "blocking", "barrier"})) {
        return Meaning::Solid;
    }
    if (const Meaning end = endAmong(words, run); end != Meaning::None) {
        return end;
    }
    const bool trim = containsAny(run, {"deco", "shadow", "detail", "roadside", "offroad", "doorway", "railway"});
    if (!trim &&
        (containsAny(run, {"path", "road", "route"}) || anyAmong(words, {"street", "track", "trail", "lane"}) ||
         (containsAny(run, {"way"}) && !containsAny(run, {"water", "always"})))) {
        return Meaning::Road;
    }
    if (containsAny(run, {"bridge"})) {
        return Meaning::Bridge;
    }
    if (containsAny(run, {"walkable", "passable", "canwalk"})) {
        return Meaning::Walkable;
    }
    // "Grass and water" says nothing of any one tile, and a stone floor is no rock.
    if (anyAmong(words, {"ground", "grass", "floor", "land", "sand", "dirt", "island", "terrain", "background"})) {
        return sceneryAmong(words) == Meaning::Water && anyAmong(words, {"background"}) ? Meaning::Water
                                                                                        : Meaning::Ground;
    }
    if (const Meaning scenery = sceneryAmong(words); scenery != Meaning::None && !containsAny(run, {"shadow"})) {
        return scenery;
    }
    return trim || anyAmong(words,
                            {"prop", "scenery", "light", "unit", "item", "pickup", "ui", "hud", "camera", "bound",
                             "boundary", "border", "flower", "bush", "cloud", "sky", "foreground", "npc"})
               ? Meaning::Decoration
               : Meaning::None;
}

Meaning sceneryIn(std::string_view fileName) {
    Words words = wordsOf(stemOf(fileName));
    std::erase_if(words, [](const std::string& word) {
        return word.size() == 1 || anyAmong({word}, {"tile", "tileset", "set", "sheet", "big", "small", "large"});
    });
    return words.size() == 1 ? sceneryAmong(words) : Meaning::None;
}

Traits traitsOf(std::string_view name, std::string_view type, const Properties& properties) {
    Traits traits = Traits{meaningOf(type)}.over({meaningOf(name)});
    for (const auto& [key, values] : properties) {
        const std::string_view value = values.empty() ? std::string_view() : values.front();
        if (const std::optional<bool> truth = truthOf(value)) {
            // Folding has lost the capital that parts `isWater`.
            applyFlag(traits, meaningOf(key.starts_with("is") ? key.substr(2) : key), *truth);
        } else if (key.ends_with("type") || key == "kind" || key == "terrain" || key == "class" || key == "name") {
            traits = Traits{meaningOf(value)}.over(traits);
        }
    }
    return traits;
}

} // namespace waymark::io::tiled
