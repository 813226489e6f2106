#include "io/tiled/import.hpp"

#include "io/level/level_fields.hpp"
#include "io/level/path_reader.hpp"
#include "io/stored_file.hpp"
#include "io/tiled/tracks.hpp"

#include <cmath>
#include <fmt/format.h>
#include <limits>

namespace waymark::io::tiled {
namespace {

/// The tile centres at two opposite corners.
struct Box {
    static constexpr double none = std::numeric_limits<double>::infinity();
    Vec2 least{none, none};
    Vec2 most{-none, -none};

    /// Grows by whole tiles until the point is no more than `margin` beyond it.
    void reach(Vec2 point, double margin = 0) {
        least = {std::min(least.x, std::floor(point.x + margin)), std::min(least.y, std::floor(point.y + margin))};
        most = {std::max(most.x, std::ceil(point.x - margin)), std::max(most.y, std::ceil(point.y - margin))};
    }
    Vec2 size() const { return most - least + Vec2{1, 1}; }
    bool fits() const { return std::max(size().x, size().y) <= sideLimit; }
};

/// The part of Tiled's plane that becomes the level. It starts at Tiled's origin wherever it can.
Box boxOf(const TiledMap& map, const Tracks& tracks) {
    Box box;
    if (map.infinite) {
        for (const Layer& layer : map.layers) {
            for (const PaintedTile& tile : layer.tiles) {
                box.reach(centreOf(tile.at));
            }
        }
    } else {
        box = {{}, centreOf({map.width - 1, map.height - 1})};
    }
    for (const Track& track : tracks) {
        for (const Vec2 token : track.tokens) {
            box.reach(token, map.infinite ? 0 : tokenMargin);
        }
    }
    if (!box.fits()) {
        throw Unreadable{fmt::format("with its paths the map spans {0} x {1} tiles, and the limit is {2} x {2}",
                                     box.size().x, box.size().y, sideLimit)};
    }
    const Box fromOrigin{{std::min(box.least.x, 0.0), std::min(box.least.y, 0.0)}, box.most};
    return fromOrigin.fits() ? fromOrigin : box;
}

/// Four decimals are finer than any pixel. Adding zero turns -0 into 0.
Vec2 tidied(Vec2 point) {
    return {std::round(point.x * 1e4) / 1e4 + 0.0, std::round(point.y * 1e4) / 1e4 + 0.0};
}

/// Rounds tokens, and drops the tracks that a stray click left with no length.
void tidy(Tracks& tracks, bool reverse, std::vector<std::string>& notes) {
    for (Track& track : tracks) {
        std::ranges::transform(track.tokens, track.tokens.begin(), tidied);
        if (reverse) {
            std::ranges::reverse(track.tokens);
        }
    }
    std::erase_if(tracks, [&](const Track& track) {
        const bool still = std::ranges::adjacent_find(track.tokens, std::not_equal_to{}) == track.tokens.end();
        if (still) {
            notes.push_back(fmt::format("passed over {}: it has no length", track.origin));
        }
        return still;
    });
    if (tracks.empty()) {
        throw Unreadable{notes.back() + ", and there is no other route"};
    }
}

/// Tracks that share a name are numbered.
std::vector<std::string> namesFor(const Tracks& tracks) {
    const auto stemFor = [](const Track& track) {
        constexpr std::size_t longest = 60;
        const std::string stem(trimmed(printable(track.name)));
        return stem.empty() || stem.size() > longest ? "path" : stem;
    };
    std::vector<std::string> stems;
    std::ranges::transform(tracks, std::back_inserter(stems), stemFor);
    NameIndex taken("path");
    std::vector<std::string> names;
    for (const std::string& stem : stems) {
        int number = std::ranges::count_if(stems, [&](const std::string& other) { return sameName(stem, other); }) > 1;
        std::string name;
        do {
            name = number == 0 ? stem : fmt::format("{}-{}", stem, number);
            ++number;
        } while (!taken.add(name));
        names.push_back(name);
    }
    return names;
}

std::string levelText(const std::string& name, Vec2 size, const std::vector<sim::Path>& paths) {
    sim::Map map{static_cast<int>(size.x), static_cast<int>(size.y)};
    map.tiles.resize(static_cast<std::size_t>(map.width) * map.height);
    const std::vector<bool> road = tilesUnder(paths, map);
    std::vector<std::string> rows;
    for (int y = 0; y < map.height; ++y) {
        std::string row;
        for (int x = 0; x < map.width; ++x) {
            row += road[map.indexOf({x, y})] ? '#' : '.';
        }
        rows.push_back(jsonString(row));
    }
    // Monsters take the paths in turn, so with this many every path is used.
    const std::size_t count = std::max<std::size_t>(paths.size(), 6);
    const std::array waves{fmt::format(R"({{"monster": "grunt", "count": {}, "interval": 2}})", count),
                           fmt::format(R"({{"monster": "runner", "count": {}, "interval": 1.2}})", count),
                           fmt::format(R"({{"monster": "grunt", "count": {}, "interval": 1}})", 2 * count)};
    const std::array members{memberText("format", "1"), memberText("name", jsonString(printable(stemOf(name)))),
                             memberText("map", blockText("[]", rows)), memberText("paths", pathsText(paths)),
                             memberText("waves", blockText("[]", waves))};
    return blockText("{}", members) + "\n";
}

Import convert(const TiledMap& map, const std::string& name, const ImportOptions& options) {
    Import result;
    Tracks tracks = findTracks(map, options, result.notes);
    tidy(tracks, options.reverse, result.notes);
    const Box box = boxOf(map, tracks);
    if (box.least != Vec2{} || (!map.infinite && box.most != centreOf({map.width - 1, map.height - 1}))) {
        result.notes.push_back(
            fmt::format("to hold everything the level is {} x {} tiles, and its [0, 0] is Tiled's {}", box.size().x,
                        box.size().y, placeText(tidied(box.least))));
    }
    const std::vector<std::string> names = namesFor(tracks);
    std::vector<sim::Path> paths;
    for (Track& track : tracks) {
        for (Vec2& token : track.tokens) {
            token = tidied(token - box.least);
        }
        const sim::Path& path = paths.emplace_back(names[paths.size()], track.tokens);
        result.notes.push_back(fmt::format("path {} is {}: {} tokens, from the spawn at {} to the exit at {}",
                                           cited(path.name()), track.origin, track.tokens.size(),
                                           placeText(track.tokens.front()), placeText(track.tokens.back())));
    }
    result.level = levelText(name, box.size(), paths);
    return result;
}

} // namespace

Loaded<Import> importMap(std::string_view text, const std::string& name, const ImportOptions& options,
                         const FileReader& readBeside) {
    try {
        return {convert(readMap(text, name, readBeside), name, options), {}};
    } catch (const Unreadable& fault) {
        if (fault.offset) {
            return {{}, diagnosticsOf(locate({{*fault.offset, fault.message}}, Severity::Error, text, name))};
        }
        Diagnostic error = fileError(name, fault.message);
        error.suggestion = fault.suggestion;
        return {{}, {error}};
    }
}

Loaded<Import> importFile(const std::string& path, const ImportOptions& options) {
    const Loaded<std::string> text = readFile(path);
    if (!text) {
        return {{}, text.diagnostics};
    }
    // A map may name any path, and reading a pipe or a terminal would never end.
    return importMap(*text, path, options, [](const std::string& beside, std::size_t byteLimit) {
        return holdsData(beside) ? readFile(beside, byteLimit) : Loaded<std::string>{};
    });
}

} // namespace waymark::io::tiled
