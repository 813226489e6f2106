#include "io/tiled/level_text.hpp"

#include "io/level/map_reader.hpp"
#include "sim/model/geometry.hpp"
#include "json/json_edit.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace waymark::io::tiled {
namespace {

constexpr std::array<std::string_view, 11> levelKeyOrder{
    "$schema", "format", "kind", "name", "background", "routing", "legend", "map", "paths", "air_paths", "checkpoints"};

std::vector<std::string> rowTexts(const sim::Map& map) {
    std::vector<std::string> rows;
    for (int y = 0; y < map.height; ++y) {
        std::string row;
        for (int x = 0; x < map.width; ++x) {
            row += terrainSymbols[static_cast<std::size_t>(map.at({x, y}))];
        }
        rows.push_back(jsonString(row));
    }
    return rows;
}

template <class Place>
std::string placeListText(const std::vector<Place>& places) {
    std::vector<std::string> texts;
    texts.reserve(places.size());
    for (const Place place : places) {
        texts.push_back(placeText(place));
    }
    return inlineText("[]", texts);
}

std::string trackText(const Track& track) {
    const std::string tokens = placeListText(track.tokens);
    return track.width > 1 ? fmt::format(R"({{"tokens": {}, "width": {}}})", tokens, track.width) : tokens;
}

std::vector<std::string> trackMembers(const Tracks& tracks, bool air) {
    std::vector<std::string> members;
    for (const Track& track : tracks) {
        if (track.air == air) {
            members.push_back(memberText(track.name, trackText(track)));
        }
    }
    return members;
}

/// One change at a time, since the changes of one JsonEdit must not touch.
class LevelRewrite {
public:
    explicit LevelRewrite(std::string text) : text_(std::move(text)) {}

    void change(const std::function<void(JsonEdit&)>& how) {
        JsonEdit edit(text_);
        how(edit);
        text_ = edit.result();
    }

    void set(std::string_view key, const std::string& json) {
        change([&](JsonEdit& edit) {
            const Value* old = edit.root().find(key);
            if (old == nullptr || edit.document().sourceOf(*old) != json) {
                edit.set(edit.root(), key, json, levelKeyOrder);
            }
        });
    }

    void unset(std::string_view key) {
        change([&](JsonEdit& edit) { edit.unset(edit.root(), key); });
    }

    /// Row by row where it can, so that a comment stays beside its row.
    void setRows(const std::vector<std::string>& rows) {
        change([&](JsonEdit& edit) {
            const Value* old = edit.root().find("map");
            if (old == nullptr || !old->is(JsonType::Array) || old->size() != rows.size()) {
                edit.set(edit.root(), "map", blockText("[]", rows), levelKeyOrder);
                return;
            }
            std::size_t index = 0;
            for (const Value& row : *old) {
                edit.replace(row, rows[index++]);
            }
        });
    }

    /// A path that the author has given a width or a bend keeps them.
    void setTrack(const Track& track) {
        change([&](JsonEdit& edit) {
            const std::string_view key = track.air ? "air_paths" : "paths";
            const Value* list = edit.root().find(key);
            if (list == nullptr || !list->is(JsonType::Object)) {
                edit.set(edit.root(), key, blockText("{}", trackMembers({track}, track.air)), levelKeyOrder);
                return;
            }
            const Value* old = list->find(track.name);
            if (old != nullptr && old->is(JsonType::Object)) {
                edit.set(*old, "tokens", placeListText(track.tokens));
            } else {
                edit.set(*list, track.name, trackText(track));
            }
        });
    }

    /// For a painted road, whose width is the map's to say.
    void setWidth(const Track& track) {
        change([&](JsonEdit& edit) {
            const Value* entry = edit.root().find("paths")->find(track.name);
            if (entry->is(JsonType::Object) && (track.width > 1 || entry->find("width") != nullptr)) {
                edit.set(*entry, "width", std::to_string(track.width));
            }
        });
    }

    /// Removes the members of the object at `key` that `goes` picks, and gives their keys.
    std::vector<std::string> removeFrom(std::string_view key, const std::function<bool(std::string_view)>& goes) {
        std::vector<std::string> keys = keysIn(key);
        std::erase_if(keys, [&](const std::string& member) { return !goes(member); });
        for (const std::string& member : keys) {
            change([&](JsonEdit& edit) { edit.unset(*edit.root().find(key), member); });
        }
        return keys;
    }

    std::vector<std::string> keysIn(std::string_view key) const {
        const Document document(text_);
        std::vector<std::string> keys;
        if (const Value* object = document.root().find(key); object != nullptr && object->is(JsonType::Object)) {
            for (const Value& member : *object) {
                keys.emplace_back(member.key());
            }
        }
        return keys;
    }

    const std::string& text() const { return text_; }

private:
    std::string text_;
};

/// Hills, ruins and brush never come from a map, so they are the author's own.
void keepHandiwork(const sim::Map& old, Layout& layout) {
    using sim::Terrain;
    int lost = 0;
    for (std::size_t index = 0; index < old.tiles.size(); ++index) {
        const Terrain terrain = old.tiles[index];
        const Tile tile = old.tileAt(index);
        if (terrain != Terrain::Hill && terrain != Terrain::Ruin && terrain != Terrain::Brush) {
            continue;
        }
        if (const Terrain now = layout.terrain.at(tile);
            terrain == Terrain::Brush ? now == Terrain::Road : sim::isBuildable(now)) {
            layout.terrain.tiles[layout.terrain.indexOf(tile)] = terrain;
        } else {
            ++lost;
        }
    }
    if (lost > 0) {
        layout.notes.push_back(
            fmt::format("{} of hill, ruin or brush gave way to the map's terrain", counted(lost, "tile")));
    }
}

/// Options are not stored, so it is easy to leave out the --reverse that the level was made with.
void warnIfTurned(const sim::Level& old, Layout& layout) {
    for (const Track& track : layout.tracks) {
        const auto path =
            std::ranges::find_if(old.paths, [&](const sim::Path& one) { return sameName(one.road(), track.name); });
        if (path != old.paths.end() && sim::within(path->tokens().back(), track.tokens.front(), track.width) &&
            !sim::within(path->tokens().front(), track.tokens.front(), track.width)) {
            layout.notes.push_back(
                fmt::format("path {} now runs the other way; if it should not, update again with or without --reverse",
                            cited(track.name)));
        }
    }
}

} // namespace

std::string newLevelText(const std::string& title, const Layout& layout) {
    // Monsters take the paths in turn, so with this many every path is used.
    auto paths = layout.isOpen() ? std::ranges::count(layout.terrain.tiles, sim::Terrain::Spawn) : 0;
    for (const Track& track : layout.tracks) {
        paths += track.width;
    }
    const auto count = std::max<std::ptrdiff_t>(paths, 6);
    const std::vector<std::string> air = trackMembers(layout.tracks, true);
    std::vector waves{fmt::format(R"({{"monster": "grunt", "count": {}, "interval": 2}})", count),
                      fmt::format(R"({{"monster": "runner", "count": {}, "interval": 1.2}})", count),
                      fmt::format(R"({{"monster": "grunt", "count": {}, "interval": 1}})", 2 * count)};
    const bool wide = std::ranges::any_of(layout.tracks, [](const Track& track) { return track.width > 1; });
    std::vector members{memberText("format", wide || layout.isOpen() ? "2" : "1"),
                        memberText("name", jsonString(printable(title)))};
    if (layout.isOpen()) {
        members.push_back(memberText("routing", jsonString("open")));
    }
    members.push_back(memberText("map", blockText("[]", rowTexts(layout.terrain))));
    if (!layout.isOpen()) {
        members.push_back(memberText("paths", blockText("{}", trackMembers(layout.tracks, false))));
    }
    if (!air.empty()) {
        members.push_back(memberText("air_paths", blockText("{}", air)));
        waves.push_back(fmt::format(R"({{"monster": "bat", "count": {}, "interval": 1.5}})", count));
    }
    if (!layout.checkpoints.empty()) {
        members.push_back(memberText("checkpoints", placeListText(layout.checkpoints)));
    }
    members.push_back(memberText("waves", blockText("[]", waves)));
    return blockText("{}", members) + "\n";
}

std::string updatedLevelText(const LevelFile& old, Layout& layout) {
    LevelRewrite level(old.text);
    // Waves name their paths, so an only path keeps its name.
    if (const std::vector<std::string> names = level.keysIn("paths");
        names.size() == 1 && layout.tracks.size() == 1 && !sameName(names[0], layout.tracks[0].name)) {
        layout.notes.push_back(
            fmt::format("path {} keeps the level's name for it, {}", cited(layout.tracks[0].name), cited(names[0])));
        layout.tracks[0].name = names[0];
    }
    if (old) {
        keepHandiwork(old.level->map, layout);
        warnIfTurned(*old.level, layout);
    }
    level.setRows(rowTexts(layout.terrain));
    level.removeFrom("legend", [](std::string_view symbol) {
        return symbol.size() == 1 && terrainSymbols.find(symbol) != std::string_view::npos;
    });
    for (const Track& track : layout.tracks) {
        level.setTrack(track);
        if (track.painted) {
            level.setWidth(track);
        }
    }
    const auto isGone = [&](std::string_view name) {
        return std::ranges::none_of(layout.tracks,
                                    [&](const Track& track) { return !track.air && sameName(track.name, name); });
    };
    for (const std::string& name : level.removeFrom("paths", isGone)) {
        layout.notes.push_back(fmt::format("removed path {}, which the map does not have", cited(name)));
    }
    if (layout.isOpen()) {
        level.unset("paths");
        level.set("routing", jsonString("open"));
    } else {
        level.unset("routing");
        level.unset("checkpoints");
    }
    if (!layout.checkpoints.empty()) {
        level.set("checkpoints", placeListText(layout.checkpoints));
    } else if (layout.isOpen() && old && !old.level->checkpoints.empty()) {
        layout.notes.emplace_back("kept the level's checkpoints, since the map has none");
    }
    return level.text();
}

std::string withBackground(const std::string& text, const std::string& fileName) {
    LevelRewrite level(text);
    level.set("background", jsonString(fileName));
    level.change([](JsonEdit& edit) {
        if (const Value* format = edit.root().find("format"); format != nullptr && format->number() == 1) {
            edit.replace(*format, "2");
        }
    });
    return level.text();
}

} // namespace waymark::io::tiled
