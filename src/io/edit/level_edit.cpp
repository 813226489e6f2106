// Settings, paths and waves. The map's edits are in map_edit.cpp.
#include "io/edit/level_edit.hpp"

#include "io/edit/value_edit.hpp"
#include "io/foundation.hpp"
#include "io/level/path_reader.hpp"
#include "json/json_edit.hpp"

#include <algorithm>
#include <iterator>

namespace waymark::io {
namespace {

constexpr auto waveKeys = wordList("delay", "when_clear", "message", "gold", "groups");
constexpr auto groupKeys =
    wordList("monster", "count", "interval", "delay", "after", "health_scale", "bounty_scale", "formation", "path");

/// Gives an object a setting. Any other value in the object's place is an error already, and makes way for one.
void apply(JsonEdit& edit, const Value& object, std::string_view key, std::string_view json,
           std::span<const std::string_view> order) {
    if (json.empty()) {
        edit.unset(object, key);
    } else if (object.is(JsonType::Object)) {
        edit.set(object, key, json, order);
    } else {
        edit.replace(object, "{" + memberText(key, json) + "}");
    }
}

/// Empty for a setting that removes its key.
std::string jsonOf(const Setting& value) {
    if (const auto* words = std::get_if<std::string>(&value)) {
        return words->empty() ? "" : jsonString(*words);
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return decimalText(*number);
    }
    return std::get<bool>(value) ? "true" : "";
}

std::string tokenText(Vec2 token, bool asObject = false) {
    const std::string x = decimalText(token.x);
    const std::string y = decimalText(token.y);
    return asObject ? inlineText("{}", std::array{memberText("x", x), memberText("y", y)})
                    : inlineText("[]", std::array{x, y});
}

std::string pathText(const PathSketch& path) {
    std::vector<std::string> tokens;
    tokens.reserve(path.tokens.size());
    for (const Vec2 token : path.tokens) {
        tokens.push_back(tokenText(token));
    }
    return memberText(path.name, inlineText("[]", tokens));
}

std::string groupText(const GroupSketch& group) {
    const GroupSketch usual;
    std::vector<std::string> members{memberText("monster", jsonString(group.monster))};
    const auto number = [&](std::string_view key, double GroupSketch::* member) {
        if (group.*member != usual.*member) {
            members.push_back(memberText(key, decimalText(group.*member)));
        }
    };
    number("count", &GroupSketch::count);
    number("interval", &GroupSketch::interval);
    number("delay", &GroupSketch::delay);
    if (group.after) {
        members.push_back(memberText("after", "true"));
    }
    number("health_scale", &GroupSketch::healthScale);
    if (group.formation != usual.formation) {
        members.push_back(memberText("formation", jsonString(spellingOf(group.formation))));
    }
    std::vector<std::string> paths(group.paths.size());
    std::ranges::transform(group.paths, paths.begin(), jsonString);
    if (!paths.empty()) {
        members.push_back(memberText("path", paths.size() > 1 ? inlineText("[]", paths) : paths.front()));
    }
    return inlineText("{}", members);
}

std::string waveText(const WaveSketch& wave, bool first) {
    std::vector<std::string> members;
    if (!first || wave.delay != 0) {
        members.push_back(memberText("delay", decimalText(wave.delay)));
    }
    if (wave.whenClear) {
        members.push_back(memberText("when_clear", "true"));
    }
    if (!wave.message.empty()) {
        members.push_back(memberText("message", jsonString(wave.message)));
    }
    std::vector<std::string> groups(wave.groups.size());
    std::ranges::transform(wave.groups, groups.begin(), groupText);
    members.push_back(memberText("groups", "[\n  " + joined(groups, ",\n  ") + "]"));
    return inlineText("{}", members);
}

struct PathPlace {
    const Value& list;
    const Value& entry;
};

PathPlace pathAt(const Value& root, std::size_t path) {
    const Value* ground = memberOf(root, "paths", JsonType::Object);
    const std::size_t onGround = ground != nullptr ? ground->size() : 0;
    const Value& list = path < onGround ? *ground : *root.find("air_paths");
    return {list, *list.item(path < onGround ? path : path - onGround)};
}

const Value& waveAt(const Value& root, std::size_t wave) {
    return *root.find("waves")->item(wave);
}

const Value& groupAt(const Value& root, GroupPlace place) {
    const Value& wave = waveAt(root, place.wave);
    const Value* groups = wave.find("groups");
    return groups != nullptr ? *groups->item(place.group) : wave;
}

/// Rewrites a wave that is written as its one group so that it has a list of them.
std::string withGroupsListed(std::string text, std::size_t wave) {
    const auto change = [&](auto&& make) {
        JsonEdit edit(text);
        make(edit, waveAt(edit.root(), wave));
        text = edit.result();
    };
    if (const Document document(text); waveAt(document.root(), wave).find("groups") != nullptr) {
        return text;
    }
    std::vector<std::string> members;
    for (const std::string_view key : groupKeys) {
        change([&](JsonEdit& edit, const Value& object) {
            if (const Value* member = object.find(key); member != nullptr && key != "delay") {
                members.push_back(memberText(member->key(), compactText(edit.document(), *member)));
                edit.unset(object, key);
            }
        });
    }
    change([&](JsonEdit& edit, const Value& object) {
        apply(edit, object, "groups", "[\n  " + inlineText("{}", members) + "\n]", {});
    });
    return text;
}

/// A wave with no `groups` is its own one group.
void forEachGroup(const Value& root, const auto& visit) {
    if (const Value* waves = memberOf(root, "waves", JsonType::Array)) {
        for (const Value& wave : *waves) {
            if (const Value* groups = wave.find("groups")) {
                for (const Value& group : *groups) {
                    visit(group);
                }
            } else {
                visit(wave);
            }
        }
    }
}

/// Takes a name out of one group's `path`, where it stands at least once.
void dropPathName(JsonEdit& edit, const Value& group, std::string_view name) {
    const Value* names = group.find("path");
    if (names == nullptr) {
        return;
    }
    std::vector<std::string> kept;
    for (const Value& other : *names) {
        if (!sameName(other.text(), name)) {
            kept.push_back(compactText(edit.document(), other));
        }
    }
    if (names->is(JsonType::String) ? sameName(names->text(), name) : kept.empty()) {
        edit.unset(group, "path");
    } else if (kept.size() != names->size()) {
        edit.replace(*names, inlineText("[]", kept));
    }
}

} // namespace

std::string withSetting(std::string_view text, std::string_view key, const Setting& value) {
    JsonEdit edit(text);
    apply(edit, edit.root(), key, jsonOf(value), levelKeys);
    return edit.result();
}

std::string withTokenMoved(std::string_view text, std::size_t path, std::size_t token, Vec2 to) {
    JsonEdit edit(text);
    const Value& point = *tokensOf(pathAt(edit.root(), path).entry).item(token);
    const Value* x = coordinateOf(point, 0);
    const Value* y = coordinateOf(point, 1);
    if (x == nullptr || y == nullptr) {
        edit.replace(point, tokenText(to));
        return edit.result();
    }
    for (const auto& [value, number] : {std::pair(x, to.x), std::pair(y, to.y)}) {
        if (value->number() != number) {
            edit.replace(*value, decimalText(number));
        }
    }
    return edit.result();
}

std::string withTokenAdded(std::string_view text, std::size_t path, std::size_t token, Vec2 at) {
    JsonEdit edit(text);
    const Value& entry = tokensOf(pathAt(edit.root(), path).entry);
    if (entry.is(JsonType::Array)) {
        const Value* neighbour = entry.item(token == 0 ? 0 : token - 1);
        edit.insert(entry, token, tokenText(at, neighbour != nullptr && neighbour->is(JsonType::Object)));
    } else if (entry.is(JsonType::Object)) {
        edit.set(entry, "tokens", "[" + tokenText(at) + "]");
    } else {
        edit.replace(entry, "[" + tokenText(at) + "]");
    }
    return edit.result();
}

std::string withoutToken(std::string_view text, std::size_t path, std::size_t token) {
    JsonEdit edit(text);
    edit.remove(tokensOf(pathAt(edit.root(), path).entry), token);
    return edit.result();
}

std::string withPathAdded(std::string_view text, const PathSketch& path) {
    JsonEdit edit(text);
    const std::string_view key = path.air ? "air_paths" : "paths";
    if (const Value* list = memberOf(edit.root(), key, JsonType::Object)) {
        edit.insert(*list, list->size(), pathText(path));
    } else {
        edit.set(edit.root(), key, blockText("{}", std::array{pathText(path)}), levelKeys);
    }
    return edit.result();
}

std::string withRoadSetting(std::string_view text, std::size_t path, std::string_view key, double value) {
    JsonEdit edit(text);
    const Value& entry = pathAt(edit.root(), path).entry;
    if (entry.is(JsonType::Object)) {
        edit.set(entry, key, decimalText(value));
    } else {
        const Span span = entry.span();
        edit.splice({span.begin, span.begin}, R"({"tokens": )");
        edit.splice({span.end, span.end}, ", " + memberText(key, decimalText(value)) + "}");
    }
    return edit.result();
}

std::string withPathRenamed(std::string_view text, std::size_t path, std::string_view name) {
    JsonEdit edit(text);
    const auto [list, entry] = pathAt(edit.root(), path);
    const std::string old = folded(entry.key());
    const auto follow = [&](const Value& mention) {
        const std::string named = folded(mention.text());
        const bool lane = named.starts_with(old + ".") && wholeNumberIn<unsigned>(named.substr(old.size() + 1));
        if (mention.is(JsonType::String) && (named == old || lane)) {
            edit.replace(mention, jsonString(std::string(name) + named.substr(old.size())));
        }
    };
    forEachGroup(edit.root(), [&](const Value& group) {
        if (const Value* names = group.find("path")) {
            follow(*names);
            for (const Value& mention : *names) {
                follow(mention);
            }
        }
    });
    return withKey(edit.result(), {std::string(list.key()), std::string(entry.key())}, name);
}

std::string withoutPath(std::string_view text, std::size_t path) {
    JsonEdit edit(text);
    const auto [list, entry] = pathAt(edit.root(), path);
    if (list.size() == 1) {
        edit.remove(edit.root(), indexIn(edit.root(), list));
    } else {
        edit.remove(list, indexIn(list, entry));
    }
    const std::string_view name = entry.key();
    forEachGroup(edit.root(), [&](const Value& group) { dropPathName(edit, group, name); });
    return edit.result();
}

std::string withoutPaths(std::string_view text) {
    std::string result(text);
    // One key at a time, since the removals of two neighbours would overlap.
    for (const std::string_view key : {"paths", "air_paths"}) {
        JsonEdit edit(result);
        edit.unset(edit.root(), key);
        forEachGroup(edit.root(), [&](const Value& group) { edit.unset(group, "path"); });
        result = edit.result();
    }
    return result;
}

std::string withRoutesListed(std::string_view text) {
    const LevelSketch sketch = sketchOf(text);
    std::string listed(text);
    if (sketch.listsPaths) {
        return listed;
    }
    std::vector<sim::Path> paths;
    for (const PathSketch& route : drawnRoutes(sketch.map)) {
        listed = withPathAdded(listed, route);
        paths.emplace_back(route.name, route.tokens);
    }
    const std::vector<bool> under = tilesUnder(paths, sketch.map);
    std::vector<Tile> road;
    for (std::size_t index = 0; index < under.size(); ++index) {
        if (under[index] && isRoad(sketch.map.tiles[index]) && sketch.map.tiles[index] != sim::Terrain::Brush) {
            road.push_back(sketch.map.tileAt(index));
        }
    }
    return withTerrain(listed, road, sim::Terrain::Ground);
}

std::string withRouting(std::string_view text, sim::Routing routing, std::span<const PathSketch> routes) {
    const bool open = routing == sim::Routing::Open;
    std::string result = withSetting(text, "routing", std::string(open ? spellingOf(routing) : ""));
    if (!open) {
        result = withSetting(result, "checkpoints", "");
        for (const PathSketch& route : routes) {
            result = withPathAdded(result, route);
        }
        return result;
    }
    const LevelSketch sketch = sketchOf(text);
    std::vector<Tile> road;
    for (std::size_t index = 0; index < sketch.map.tiles.size(); ++index) {
        if (sketch.map.tiles[index] == sim::Terrain::Road || sketch.map.tiles[index] == sim::Terrain::Crossing) {
            road.push_back(sketch.map.tileAt(index));
        }
    }
    result = withTerrain(result, road, sim::Terrain::Ground);
    const auto onMap = [&](Vec2 token) {
        const Tile tile = tileOf(token);
        return std::array{
            Tile{std::clamp(tile.x, 0, sketch.map.width - 1), std::clamp(tile.y, 0, sketch.map.height - 1)}};
    };
    for (const PathSketch& path : sketch.paths) {
        if (!path.air && !path.tokens.empty()) {
            result = withTerrain(result, onMap(path.tokens.front()), sim::Terrain::Spawn);
            result = withTerrain(result, onMap(path.tokens.back()), sim::Terrain::Exit);
        }
        result = path.air ? result : withoutPath(result, 0);
    }
    return withSetting(result, "paths", "");
}

std::string withCheckpointAdded(std::string_view text, Tile at) {
    JsonEdit edit(text);
    if (const Value* list = memberOf(edit.root(), "checkpoints", JsonType::Array)) {
        edit.insert(*list, list->size(), tokenText(centreOf(at)));
    } else {
        edit.set(edit.root(), "checkpoints", "[" + tokenText(centreOf(at)) + "]", levelKeys);
    }
    return edit.result();
}

std::string withoutCheckpoint(std::string_view text, std::size_t checkpoint) {
    JsonEdit edit(text);
    if (const Value& list = *edit.root().find("checkpoints"); list.size() > 1) {
        edit.remove(list, checkpoint);
    } else {
        edit.unset(edit.root(), "checkpoints");
    }
    return edit.result();
}

std::string withoutProof(std::string_view text) {
    return withSetting(withSetting(text, "code", false), "par", false);
}

std::string withWaves(std::string_view text, std::span<const WaveSketch> waves) {
    std::vector<std::string> items;
    items.reserve(waves.size());
    for (const WaveSketch& wave : waves) {
        items.push_back(waveText(wave, items.empty()));
    }
    JsonEdit edit(text);
    edit.set(edit.root(), "waves", blockText("[]", items), levelKeys);
    return edit.result();
}

std::string withHealthOf(std::string_view text, std::span<const sim::Wave> waves) {
    std::vector<double> scales;
    for (const sim::Wave& wave : waves) {
        std::ranges::transform(wave.groups, std::back_inserter(scales), &sim::Group::healthScale);
    }
    JsonEdit edit(text);
    std::size_t next = 0;
    forEachGroup(edit.root(), [&](const Value& group) {
        if (const double scale = scales.at(next++); scale != 1 || group.find("health_scale") != nullptr) {
            edit.set(group, "health_scale", decimalText(scale), groupKeys);
        }
    });
    return edit.result();
}

std::string withWaveSetting(std::string_view text, std::size_t wave, std::string_view key, const Setting& value) {
    JsonEdit edit(text);
    const Value& object = waveAt(edit.root(), wave);
    const bool listsGroups = object.find("groups") != nullptr;
    apply(edit, object, key, jsonOf(value), listsGroups ? waveKeys : std::span<const std::string_view>{});
    return edit.result();
}

std::string withWaveRepeated(std::string_view text, std::size_t wave) {
    JsonEdit edit(text);
    const Value* waves = memberOf(edit.root(), "waves", JsonType::Array);
    if (waves == nullptr || waves->size() == 0) {
        edit.set(edit.root(), "waves", "[\n  {\"monster\": \"grunt\", \"count\": 5}\n]", levelKeys);
        return edit.result();
    }
    std::vector<std::string> members;
    for (const Value& member : *waves->item(wave)) {
        std::vector<std::string> groups;
        for (auto group = member.begin(); sameName(member.key(), "groups") && group != member.end(); ++group) {
            groups.push_back(compactText(edit.document(), *group));
        }
        if (!sameName(member.key(), "message")) {
            members.push_back(memberText(member.key(), groups.size() > 1 ? blockText("[]", groups)
                                                                         : compactText(edit.document(), member)));
        }
    }
    edit.insert(*waves, wave + 1, inlineText("{}", members));
    return edit.result();
}

std::string withoutWave(std::string_view text, std::size_t wave) {
    JsonEdit edit(text);
    edit.remove(*edit.root().find("waves"), wave);
    return edit.result();
}

std::string withWavesSwapped(std::string_view text, std::size_t wave) {
    JsonEdit edit(text);
    const Value& first = waveAt(edit.root(), wave);
    const Value& second = waveAt(edit.root(), wave + 1);
    edit.splice(first.span(), std::string(edit.document().sourceOf(second)));
    edit.splice(second.span(), std::string(edit.document().sourceOf(first)));
    return edit.result();
}

std::string withGroupSetting(std::string_view text, GroupPlace place, std::string_view key, const Setting& value) {
    // In a wave written as its group, "delay" would be the wave's.
    const std::string ready = key == "delay" ? withGroupsListed(std::string(text), place.wave) : std::string(text);
    JsonEdit edit(ready);
    apply(edit, groupAt(edit.root(), place), key, jsonOf(value), groupKeys);
    return edit.result();
}

std::string withGroupPaths(std::string_view text, GroupPlace place, std::span<const std::string> names) {
    std::vector<std::string> items;
    std::ranges::transform(names, std::back_inserter(items), jsonString);
    JsonEdit edit(text);
    apply(edit, groupAt(edit.root(), place), "path", items.size() > 1 ? inlineText("[]", items) : joined(items, ""),
          groupKeys);
    return edit.result();
}

std::string withGroupAdded(std::string_view text, std::size_t wave, std::string_view monster, int count) {
    const std::string ready = withGroupsListed(std::string(text), wave);
    const std::string group = inlineText(
        "{}", std::array{memberText("monster", jsonString(monster)), memberText("count", std::to_string(count))});
    JsonEdit edit(ready);
    const Value& groups = *waveAt(edit.root(), wave).find("groups");
    if (groups.is(JsonType::Array)) {
        edit.insert(groups, groups.size(), group);
    } else {
        edit.replace(groups, "[" + group + "]");
    }
    return edit.result();
}

std::string withoutGroup(std::string_view text, GroupPlace place) {
    JsonEdit edit(text);
    edit.remove(*waveAt(edit.root(), place.wave).find("groups"), place.group);
    return edit.result();
}

} // namespace waymark::io
