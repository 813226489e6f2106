#include "lab/coach/naming.hpp"

#include "sim/combat/towers.hpp"
#include "sim/field/field.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

namespace waymark::lab {
namespace {

/// Places of one sort, such as the bends.
struct Landmarks {
    std::string only;       ///< The words for it, where there is one.
    std::string_view among; ///< Likewise, with a place for its bearing among others.

    double reach = 0;
    std::vector<Vec2> places{};
    std::vector<std::string> inOrder{}; ///< A player would count them along the way.

    /// The lanes of a wide road, and roads that share a stretch, give the same place several times.
    void add(Vec2 place) {
        constexpr std::size_t most = 200;
        if (places.size() < most &&
            std::ranges::none_of(places, [&](Vec2 at) { return sim::within(at, place, 1.5); })) {
            places.push_back(place);
        }
    }
};

/// A place among nine, in reading order.
std::size_t compassPoint(int across, int down) {
    return 3 * static_cast<std::size_t>(down + 1) + static_cast<std::size_t>(across + 1);
}

int signBeyond(double value, double least) {
    return value < -least ? -1 : value > least ? 1 : 0;
}

/// Which way a place lies among others of its sort.
std::string bearingAmong(std::span<const Vec2> places, Vec2 place) {
    Vec2 least = place;
    Vec2 most = place;
    for (const Vec2 at : places) {
        least = {std::min(least.x, at.x), std::min(least.y, at.y)};
        most = {std::max(most.x, at.x), std::max(most.y, at.y)};
    }
    const Vec2 offset = place - (least + most) / 2;
    return std::array{trc("which", "north-west"), trc("which", "north"),  trc("which", "north-east"),
                      trc("which", "west"),       trc("which", "middle"), trc("which", "east"),
                      trc("which", "south-west"), trc("which", "south"),  trc("which", "south-east")}
        .at(compassPoint(signBeyond(offset.x, std::max((most.x - least.x) / 6, 1.0)),
                         signBeyond(offset.y, std::max((most.y - least.y) / 6, 1.0))));
}

std::string nameAmong(const Landmarks& sort, std::size_t place) {
    if (sort.places.size() == 1) {
        return sort.only;
    }
    if (!sort.inOrder.empty() && place + 1 == sort.places.size()) {
        return sort.inOrder.back();
    }
    return place + 1 < sort.inOrder.size() ? sort.inOrder[place]
                                           : tr(sort.among, bearingAmong(sort.places, sort.places[place]));
}

bool isBridge(const sim::Map& map, Tile tile) {
    const auto isWater = [&](int across, int down) {
        return map.at({tile.x + across, tile.y + down}) == sim::Terrain::Water;
    };
    return sim::isRoad(map.at(tile)) && ((isWater(-1, 0) && isWater(1, 0)) || (isWater(0, -1) && isWater(0, 1)));
}

Landmarks tilesThatAre(const sim::Map& map, Landmarks sort, const auto& isMeant) {
    for (std::size_t index = 0; index < map.tiles.size(); ++index) {
        if (isMeant(map.tileAt(index))) {
            sort.add(centreOf(map.tileAt(index)));
        }
    }
    return sort;
}

Landmarks bendsOf(std::span<const sim::Path> paths) {
    Landmarks bends{tr("at the bend"), phrase("at the {} bend"), 2.3};
    if (std::ranges::all_of(paths, [&](const sim::Path& path) { return path.road() == paths[0].road(); })) {
        bends.inOrder = {tr("at the first bend"), tr("at the second bend"), tr("at the third bend"),
                         tr("at the fourth bend"), tr("at the last bend")};
    }
    for (const sim::Path& path : paths) {
        // A curve turns a little at each of many tokens, so the headings are taken a tile to either side.
        constexpr double stride = 0.5;
        constexpr int mostSamples = 1000;
        int turning = 0;
        for (int sample = 2; sample < mostSamples && sample * stride + 1 < path.length(); ++sample) {
            const double along = sample * stride;
            if (sim::dot(path.poseAt(along - 1).heading, path.poseAt(along + 1).heading) < 0.72) {
                ++turning;
            } else if (turning > 0) {
                bends.add(path.poseAt(along - turning * stride / 2).position);
                turning = 0;
            }
        }
    }
    return bends;
}

/// Where one road joins another that came by a different way.
Landmarks junctionsOf(std::span<const sim::Path> paths) {
    constexpr std::size_t mostPaths = 8;
    constexpr std::size_t mostTokens = 64;
    Landmarks junctions{tr("at the junction"), phrase("at the {} junction"), 2.3};
    paths = paths.first(std::min(paths.size(), mostPaths));
    std::vector<sim::Stretch> near;
    for (const sim::Path& path : paths) {
        for (const sim::Path& other : paths) {
            bool together = true;
            for (const Vec2 token : path.tokens().first(std::min(path.tokens().size(), mostTokens))) {
                near.clear();
                other.stretchesNear(token, 0.3, near);
                if (!together && !near.empty() && other.road() != path.road() && token != path.tokens().back()) {
                    junctions.add(token);
                }
                together = !near.empty();
            }
        }
    }
    return junctions;
}

/// The most telling first.
std::vector<Landmarks> landmarksOf(const sim::Level& level) {
    const sim::Map& map = level.map;
    const std::span<const sim::Path> paths = sim::groundPathsOf(level);
    const auto terrain = [&](sim::Terrain meant) { return [&map, meant](Tile tile) { return map.at(tile) == meant; }; };
    Landmarks entrances{tr("by the entrance"), phrase("by the {} entrance"), 2.9};
    Landmarks castles{tr("by the castle"), phrase("by the {} castle"), 2.9};
    for (const sim::Path& path : paths) {
        entrances.add(path.tokens().front());
        castles.add(path.tokens().back());
    }
    Landmarks checkpoints{tr("by the checkpoint"), phrase("by the {} checkpoint"), 2.3};
    checkpoints.inOrder = {tr("by the first checkpoint"), tr("by the second checkpoint"), tr("by the third checkpoint"),
                           tr("by the fourth checkpoint"), tr("by the last checkpoint")};
    for (const Tile checkpoint : level.checkpoints) {
        checkpoints.places.push_back(centreOf(checkpoint));
    }
    std::vector<Landmarks> all{tilesThatAre(map, {tr("at the bridge"), phrase("at the {} bridge"), 2.3},
                                            [&](Tile at) { return isBridge(map, at); }),
                               tilesThatAre(map, {tr("at the crossroads"), phrase("at the {} crossroads"), 2.3},
                                            terrain(sim::Terrain::Crossing)),
                               checkpoints, castles, entrances};
    if (level.routing == sim::Routing::Roads) {
        all.push_back(junctionsOf(paths));
        all.push_back(bendsOf(paths));
    }
    return all;
}

std::size_t nearestOf(const Landmarks& sort, Vec2 point) {
    const auto nearest = std::ranges::min_element(sort.places, {}, [&](Vec2 at) { return sim::distance(at, point); });
    return static_cast<std::size_t>(nearest - sort.places.begin());
}

std::optional<std::string> groundName(const sim::Map& map, Tile tile) {
    const sim::Terrain terrain = map.at(tile);
    if (terrain != sim::Terrain::Hill && terrain != sim::Terrain::Ruin) {
        return std::nullopt;
    }
    const Landmarks sort =
        tilesThatAre(map,
                     terrain == sim::Terrain::Hill ? Landmarks{tr("on the hill"), phrase("on the {} hill")}
                                                   : Landmarks{tr("in the ruins"), phrase("in the {} ruins")},
                     [&](Tile at) { return map.at(at) == terrain; });
    return nameAmong(sort, nearestOf(sort, centreOf(tile)));
}

std::optional<std::string> landmarkName(const sim::Level& level, Vec2 point) {
    // What a sort's place in the list is worth, in tiles.
    constexpr double precedence = 0.2;
    std::optional<std::string> name;
    double least = 0;
    double handicap = 0;
    for (const Landmarks& sort : landmarksOf(level)) {
        handicap += precedence;
        if (sort.places.empty()) {
            continue;
        }
        const std::size_t place = nearestOf(sort, point);
        if (const double away = sim::distance(sort.places[place], point);
            away <= sort.reach && (!name || away + handicap < least)) {
            name = nameAmong(sort, place);
            least = away + handicap;
        }
    }
    return name;
}

std::string quarterName(const sim::Map& map, Tile tile) {
    return std::array{tr("in the north-west"), tr("in the north"),  tr("in the north-east"),
                      tr("in the west"),       tr("in the middle"), tr("in the east"),
                      tr("in the south-west"), tr("in the south"),  tr("in the south-east")}
        .at(compassPoint(signBeyond(tile.x - (map.width - 1) / 2.0, map.width / 6.0),
                         signBeyond(tile.y - (map.height - 1) / 2.0, map.height / 6.0)));
}

} // namespace

std::string placeName(const sim::State& state, Tile tile) {
    const sim::Level& level = *state.level;
    if (std::optional<std::string> name = groundName(level.map, tile)) {
        return *name;
    }
    if (std::optional<std::string> name = landmarkName(level, centreOf(tile))) {
        return *name;
    }
    const sim::Tower* neighbour =
        sim::nearestWorkingTower(state, centreOf(tile), 1.5, [&](const sim::Tower& tower) { return tower.at != tile; });
    if (neighbour == nullptr) {
        return quarterName(level.map, tile);
    }
    const sim::TowerKindId family = level.rules[neighbour->kind].family;
    const bool only = std::ranges::count(state.towers, family,
                                         [&](const sim::Tower& tower) { return level.rules[tower.kind].family; }) == 1;
    const std::string title = tr(level.rules[family].title);
    return only ? tr("beside your {}", title) : tr("beside your {0} {1}", title, quarterName(level.map, tile));
}

std::string offsetName(Tile from, Tile to) {
    const int across = to.x - from.x;
    const int down = to.y - from.y;
    const int steps = std::max(std::abs(across), std::abs(down));
    const std::array<std::string, 9> ways{
        tr("to the north-west"), tr("to the north"),      tr("to the north-east"), tr("to the west"),      "",
        tr("to the east"),       tr("to the south-west"), tr("to the south"),      tr("to the south-east")};
    return trn("{0} tile {1}", "{0} tiles {1}", steps,
               ways.at(compassPoint(signBeyond(across, steps / 2.5), signBeyond(down, steps / 2.5))));
}

std::string timeName(sim::Tick tick, std::span<const sim::Tick> waveStarts) {
    constexpr sim::Tick shortly = sim::Tick{5} * sim::ticksPerSecond;
    const auto next = std::ranges::lower_bound(waveStarts, tick);
    const auto started = next - waveStarts.begin();
    if (tick <= 0) {
        return tr("at the start");
    }
    return started == 0 || (next != waveStarts.end() && *next - tick <= shortly) ? tr("before wave {}", started + 1)
                                                                                 : tr("during wave {}", started);
}

std::string clockName(sim::Tick tick) {
    const sim::Tick seconds = tick / sim::ticksPerSecond;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string ordinalName(std::size_t number) {
    const std::array words{trc("tower", "first"),   trc("tower", "second"), trc("tower", "third"),
                           trc("tower", "fourth"),  trc("tower", "fifth"),  trc("tower", "sixth"),
                           trc("tower", "seventh"), trc("tower", "eighth"), trc("tower", "ninth"),
                           trc("tower", "tenth")};
    if (number >= 1 && number <= words.size()) {
        return words[number - 1];
    }
    const std::array endings{trc("tower", "{}th", number), trc("tower", "{}st", number), trc("tower", "{}nd", number),
                             trc("tower", "{}rd", number)};
    return endings[number % 10 > 3 || number % 100 / 10 == 1 ? 0 : number % 10];
}

std::string withArticle(std::string_view title) {
    const bool vowel = !title.empty() && std::string_view("AEIOUaeiou").find(title.front()) != std::string_view::npos;
    return vowel ? trc("tower", "an {}", title) : trc("tower", "a {}", title);
}

std::string titleFor(std::int64_t count, const sim::MonsterKind& kind) {
    const std::string_view english = kind.title;
    return json::translated(english, pluralOf(english), count, {});
}

std::string pluralOf(std::string_view title) {
    using Ending = std::pair<std::string_view, std::string_view>;
    static constexpr auto endings = std::to_array<Ending>({{"sman", "smen"},
                                                           {"lf", "lves"},
                                                           {"ay", "ays"},
                                                           {"ey", "eys"},
                                                           {"oy", "oys"},
                                                           {"y", "ies"},
                                                           {"ss", "sses"},
                                                           {"s", "s"},
                                                           {"x", "xes"},
                                                           {"ch", "ches"},
                                                           {"sh", "shes"}});
    for (const auto& [one, many] : endings) {
        if (title.ends_with(one)) {
            return fmt::format("{}{}", title.substr(0, title.size() - one.size()), many);
        }
    }
    return fmt::format("{}s", title);
}

} // namespace waymark::lab
