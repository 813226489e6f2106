#include "io/level/path_reader.hpp"

#include "io/foundation.hpp"
#include "io/level/level_fields.hpp"
#include "io/level/map_reader.hpp"
#include "json/translate.hpp"

namespace waymark::io {
namespace {

/// A level may have 100,000 segments that cross the whole map, so this looks at few tiles beyond those it marks.
void markNear(const sim::Map& map, Vec2 from, Vec2 to, std::vector<std::uint8_t>& marks) {
    constexpr double reach = roadReach + 1e-6; // Past any rounding: `within` decides.
    // With the axes swapped for a steep segment, each column has three such tiles at the most.
    const bool steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    const auto swapped = [&](auto point) { return steep ? decltype(point){point.y, point.x} : point; };
    const Vec2 start = swapped(from);
    const Vec2 end = swapped(to);
    const Tile size = swapped(Tile{map.width, map.height});
    const double slope = start.x == end.x ? 0 : (end.y - start.y) / (end.x - start.x);
    const double half = reach * std::sqrt(1 + slope * slope);
    const auto past = [](double place, int most) { return std::clamp(static_cast<int>(place + 1), 0, most); };
    const int right = past(std::max(start.x, end.x) + reach, size.x);
    for (int x = past(std::min(start.x, end.x) - reach, size.x); x < right; ++x) {
        const double middle = start.y + slope * (x - start.x);
        for (int y = past(middle - half, size.y), bottom = past(middle + half, size.y); y < bottom; ++y) {
            const Tile tile = swapped(Tile{x, y});
            if (std::uint8_t& mark = marks[map.indexOf(tile)]; mark == 0) {
                mark = sim::within(sim::nearestOnSegment(from, to, centreOf(tile)), centreOf(tile), roadReach) ? 1 : 0;
            }
        }
    }
}

bool isNearMap(Vec2 token, const sim::Map& map) {
    return token.x >= -tokenMargin && token.y >= -tokenMargin && token.x <= map.width - 1 + tokenMargin &&
           token.y <= map.height - 1 + tokenMargin;
}

void checkOnMap(Reader& reader, const Value& item, Vec2 token, const sim::Map& map) {
    const Tile most{map.width - 1 + tokenMargin, map.height - 1 + tokenMargin};
    if (!isNearMap(token, map)) {
        reader.error(item, tr("this token is too far off the map; keep x from {0} to {1} and y from {0} to {2}",
                              -tokenMargin, most.x, most.y));
    }
}

void checkClear(Reader& reader, const Value& list, std::string_view name, std::span<const Vec2> tokens,
                const sim::Map& map) {
    std::size_t index = 0;
    for (const Value& item : list) {
        const auto tile = index > 0 && tokens[index - 1] != tokens[index]
                              ? sim::firstEntered(map, tokens[index - 1], tokens[index], sim::isObstacle)
                              : std::nullopt;
        if (tile) {
            reader.error(item,
                         tr("on its way to this token, path {} enters the {} at {}; lead it round, or "
                            "change that tile",
                            cited(name), nounOf(map.at(*tile)), placeText(*tile)),
                         tile);
        }
        ++index;
    }
}

/// Nothing if they have errors.
std::optional<Polyline> readTokens(Decoder& decoder, const Value& list, std::string_view name, const sim::Map* map) {
    Reader& reader = decoder.reader();
    const std::size_t before = reader.errorCount();
    if (!list.is(JsonType::Array)) {
        reader.mismatch(list, tr("a list of tokens, such as [[0, 1], [5, 1]]"));
        return std::nullopt;
    }
    Polyline tokens;
    for (const Value& item : list) {
        if (decoder.readNew(item, tokens.emplace_back(), allowed::place) && map != nullptr) {
            checkOnMap(reader, item, tokens.back(), *map);
        }
    }
    if (reader.errorCount() != before) {
        return std::nullopt;
    }
    double length = 0;
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        length += sim::distance(tokens[index - 1], tokens[index]);
    }
    if (length <= sim::slack) {
        reader.error(findingWith(list.start(), tr("path {} has no length", cited(name)),
                                 {tr("give it two or more tokens that differ"),
                                  tr("choose it in the Paths tab, and click the map to add tokens")}));
        return std::nullopt;
    }
    return tokens;
}

/// One error for a road, since a rock beside it is in the way of few lanes but many of their tokens.
void checkLanes(Reader& reader, const Value& entry, std::span<const sim::Path> lanes, const sim::Map& map) {
    for (const sim::Path& lane : lanes) {
        if (!std::ranges::all_of(lane.tokens(), [&](Vec2 token) { return isNearMap(token, map); })) {
            reader.errorAtKey(entry, tr("lane {} runs more than {} tiles off the map; move the path inward",
                                        cited(lane.name()), tokenMargin));
            return;
        }
        for (const sim::Segment& segment : lane.air() ? std::span<const sim::Segment>() : lane.segments()) {
            if (const auto tile = sim::firstEntered(map, segment.from, lane.tokens()[segment.token], sim::isObstacle)) {
                reader.error({.offset = entry.start(),
                              .message = tr(R"(path {} enters the {} at {}; lessen its "width" or "bend", )"
                                            "lead it round, or change that tile",
                                            cited(lane.name()), nounOf(map.at(*tile)), placeText(*tile)),
                              .tile = tile});
                return;
            }
        }
    }
}

/// Its lanes. One with errors is a single path with no tokens.
std::vector<sim::Path> readPath(Decoder& decoder, const Value& entry, const sim::Map* map, bool air) {
    Reader& reader = decoder.reader();
    const std::string name(trimmed(entry.key()));
    RoadShape shape;
    const Value* list = &entry;
    if (entry.is(JsonType::Object)) {
        Members members(reader, entry);
        list = members.need("tokens");
        decoder.readFields(members, shape);
        members.finish();
    }
    std::optional<Polyline> tokens = list != nullptr ? readTokens(decoder, *list, name, map) : std::nullopt;
    if (!tokens) {
        return {{name, {}, air}};
    }
    shape.tokens = std::move(*tokens);
    RoadLanes road = lanesOf(shape);
    if (road.lanes.empty()) {
        reader.errorAtKey(entry, tr(R"(path {} turns too tightly for its "width" at {}; )"
                                    "move the tokens there apart, or make it narrower",
                                    cited(name), placeText(road.tightAt)));
        return {{name, {}, air}};
    }
    std::vector<sim::Path> lanes = lanePaths(name, std::move(road.lanes), air);
    if (map != nullptr && (shape.width > 1 || shape.bend > 0)) {
        checkLanes(reader, entry, lanes, *map);
    } else if (map != nullptr && !air) {
        checkClear(reader, *list, name, shape.tokens, *map);
    }
    return lanes;
}

void refuseTooMany(Reader& reader, const Value& entry, std::size_t paths, std::size_t tokens) {
    if (paths > pathLimit) {
        reader.refuse(entry.start(), tr("there are more paths than the limit of {}", pathLimit));
    }
    if (tokens > tokenLimit) {
        reader.refuse(entry.start(), tr("there are more tokens than the limit of {} in all", tokenLimit));
    }
}

std::size_t tokensIn(std::span<const sim::Path> paths) {
    std::size_t tokens = 0;
    for (const sim::Path& path : paths) {
        tokens += path.tokens().size();
    }
    return tokens;
}

void refusePastLimits(Reader& reader, std::span<const sim::Path> drawn, std::initializer_list<const Value*> lists) {
    std::size_t paths = drawn.size();
    std::size_t tokens = tokensIn(drawn);
    for (const Value* list : lists) {
        if (list == nullptr || !list->is(JsonType::Object)) {
            continue;
        }
        for (const Value& entry : *list) {
            const Value* inner = entry.is(JsonType::Object) ? entry.find("tokens") : nullptr;
            tokens += inner != nullptr ? inner->size() : entry.size();
            refuseTooMany(reader, entry, ++paths, tokens);
        }
    }
}

void readListed(Decoder& decoder, const Value& list, const sim::Map* map, bool air, PathSet& set) {
    Reader& reader = decoder.reader();
    if (!list.is(JsonType::Object)) {
        reader.mismatch(list, tr("an object that names each path, such as {}", R"({"main": [[0, 1], [5, 1]]})"));
        set.allNamed = false;
        return;
    }
    std::vector<const Value*> entries = reader.entries(list, pathLimit);
    std::ranges::sort(entries, naturalLess, [](const Value* entry) { return trimmed(entry->key()); });
    for (const Value* entry : entries) {
        if (const auto other = findPath(set.paths, entry->key())) {
            const sim::Path& path = set.paths[sim::indexOf(*other)];
            const bool isLane = path.lane().of > 1 && sameName(path.name(), entry->key());
            reader.errorAtKey(*entry, isLane
                                          ? tr("a lane is named {} too; rename this one", cited(entry->key()))
                                          : tr("a ground path is named {} too; rename this one", cited(entry->key())));
            continue;
        }
        for (sim::Path& lane : readPath(decoder, *entry, map, air)) {
            if (findPath(set.paths, lane.name())) {
                reader.errorAtKey(
                    *entry, tr("its lane {} has the name of another path; rename one of them", cited(lane.name())));
            }
            set.paths.push_back(std::move(lane));
        }
        refuseTooMany(reader, *entry, set.paths.size(), tokensIn(set.paths));
    }
}

void layRoad(sim::Map& map, std::span<const sim::Path> paths) {
    const std::vector<bool> under = tilesUnder(paths, map);
    for (std::size_t index = 0; index < under.size(); ++index) {
        if (under[index] && !isRoad(map.tiles[index]) && !isObstacle(map.tiles[index])) {
            map.tiles[index] = sim::Terrain::Road;
        }
    }
}

} // namespace

PathSet readPaths(Decoder& decoder, Members& members, const Value* rows, sim::Map* map) {
    Reader& reader = decoder.reader();
    const Value* ground = members.take("paths");
    const Value* air = members.take("air_paths");
    const bool hasAir = air != nullptr && air->size() > 0;
    PathSet set;
    const bool airOnly = hasAir && map != nullptr && std::ranges::none_of(map->tiles, sim::isRoad);
    if (ground == nullptr && !airOnly) {
        auto drawn = map != nullptr ? readDrawnPaths(reader, *rows, *map) : std::nullopt;
        set.allNamed = drawn.has_value();
        set.paths = std::move(drawn).value_or(std::vector<sim::Path>{});
    }
    refusePastLimits(reader, set.paths, {ground, air});
    if (ground != nullptr) {
        if (ground->is(JsonType::Object) && ground->size() == 0 && !hasAir) {
            reader.error(*ground, tr(R"("paths" is empty; list a path, or remove the key to use the drawn road)"));
            set.allNamed = false;
        }
        readListed(decoder, *ground, map, false, set);
        if (map != nullptr) {
            layRoad(*map, set.paths);
        }
    }
    if (air != nullptr) {
        readListed(decoder, *air, map, true, set);
    }
    return set;
}

void readAirPaths(Decoder& decoder, Members& members, const sim::Map* map, PathSet& set) {
    if (const Value* air = members.take("air_paths")) {
        refusePastLimits(decoder.reader(), set.paths, {air});
        readListed(decoder, *air, map, true, set);
    }
}

std::vector<bool> tilesUnder(std::span<const sim::Path> paths, const sim::Map& map) {
    std::vector<std::uint8_t> under(map.tiles.size());
    for (const sim::Path& path : paths) {
        for (std::size_t index = 1; !path.air() && index < path.tokens().size(); ++index) {
            markNear(map, path.tokens()[index - 1], path.tokens()[index], under);
        }
    }
    return {under.begin(), under.end()};
}

std::string pathsText(std::span<const sim::Path> paths) {
    std::vector<std::string> members;
    for (const sim::Path& path : paths) {
        std::vector<std::string> tokens;
        for (const Vec2 token : path.tokens()) {
            tokens.push_back(placeText(token));
        }
        members.push_back(memberText(path.name(), inlineText("[]", tokens)));
    }
    return blockText("{}", members);
}

} // namespace waymark::io
