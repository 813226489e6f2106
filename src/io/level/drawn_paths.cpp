#include "io/foundation.hpp"
#include "io/level/drawn_lanes.hpp"
#include "io/level/level_fields.hpp"
#include "io/level/map_reader.hpp"
#include "io/level/path_reader.hpp"
#include "io/level/routes.hpp"
#include "json/translate.hpp"

#include <iterator>
#include <utility>

namespace waymark::io {
namespace {

using sim::Terrain;

std::array<Tile, 4> neighboursOf(Tile tile) {
    return {{{tile.x + 1, tile.y}, {tile.x, tile.y + 1}, {tile.x - 1, tile.y}, {tile.x, tile.y - 1}}};
}

/// Whatever is wrong with a drawn road, listed paths are a way round it.
Finding findingOrListing(std::size_t offset, std::string_view fault, Remedy redraw) {
    return findingWith(offset, fault,
                       {tr(R"({}, or list the routes under "paths")", redraw.inText),
                        tr("{}, or use tokens, in the Paths tab", redraw.inEditor)});
}

Finding findingOrListing(std::size_t offset, std::string_view fault, std::string_view redraw) {
    return findingOrListing(offset, fault, Remedy{redraw, redraw});
}

class DrawnRoad {
public:
    DrawnRoad(Reader& reader, const Value& rows, const sim::Map& map)
        : reader_(reader), rows_(rows), spine_(map), map_(spine_.map()), roads_(map_) {
        reader.noteFormat(spine_.isWide() ? 2 : 1);
    }

    std::optional<std::vector<sim::Path>> read() {
        const std::size_t before = reader_.errorCount();
        checkEnds();
        if (reader_.errorCount() != before) {
            return std::nullopt;
        }
        if (roads_.junctions().size() > junctionLimit) {
            reader_.refuse(findingOrListing(offsetOf(map_.tileAt(roads_.junctions()[junctionLimit])),
                                            tr("the road has more junctions than the limit of {}", junctionLimit),
                                            tr("remove some")));
        }
        auto all = roads_.allRoutes(pathLimit);
        if (!all) {
            reportWithPaths(findingOrListing(rows_.start(),
                                             tr("the road has more routes than the limit of {} paths", pathLimit),
                                             tr("remove some forks")));
            throw Reader::Stop{};
        }
        const std::vector<Route> routes = roads_.keptRoutes(std::move(*all));
        checkWalked(routes);
        return reader_.errorCount() == before ? std::optional(pathsOf(routes)) : std::nullopt;
    }

private:
    std::size_t offsetOf(Tile point) const {
        return spanOfTile(reader_.document(), rows_, spine_.tileUnder(point)).begin;
    }
    std::string whereIs(Tile point) const { return placeText(spine_.tileUnder(point)); }

    std::vector<sim::Path> pathsOf(const std::vector<Route>& routes) {
        std::vector<sim::Path> paths;
        std::size_t tokens = 0;
        int number = 0;
        for (const Route& route : routes) {
            for (sim::Path& lane : lanePaths(std::to_string(++number), lanesAlong(spine_, roads_.tokensOf(route)))) {
                tokens += paths.emplace_back(std::move(lane)).tokens().size();
            }
            if (paths.size() > pathLimit) {
                reader_.refuse(findingOrListing(
                    rows_.start(), tr("the road's routes have more lanes than the limit of {} paths", pathLimit),
                    tr("remove some forks")));
            }
            if (tokens > tokenLimit) {
                reader_.refuse(rows_.start(), tr("the road's routes have more corners than the limit of {} "
                                                 "tokens in all",
                                                 tokenLimit));
            }
        }
        return paths;
    }

    /// The block to paste goes with the first such error only.
    void reportWithPaths(Finding finding) {
        if (!std::exchange(suggested_, true)) {
            if (const std::vector<Route> shortest =
                    roads_.shortestRoutes(pathLimit / (spine_.isWide() ? laneLimit : 1));
                !shortest.empty()) {
                finding.message = tr("{}. These are the shortest, to paste", finding.message);
                finding.suggestion = memberText("paths", pathsText(pathsOf(shortest))) + ',';
            }
        }
        reader_.error(std::move(finding));
    }

    void checkEnds() {
        for (const Terrain end : {Terrain::Spawn, Terrain::Exit}) {
            if (std::ranges::find(map_.tiles, end) == map_.tiles.end()) {
                const bool starts = end == Terrain::Spawn;
                reader_.error(
                    findingWith(rows_.start(), starts ? tr("the map has no spawn") : tr("the map has no exit"),
                                {starts ? tr(R"(draw an S where the road starts, or list "paths")")
                                        : tr(R"(draw an E where the road ends, or list "paths")"),
                                 starts ? tr("draw one where the road starts, or add a path in the Paths tab")
                                        : tr("draw one where the road ends, or add a path in the Paths tab")}));
            }
        }
    }

    /// Reports each patch of flagged tiles that touch.
    void forEachPatch(const std::vector<bool>& flagged, auto&& report) const {
        std::vector<bool> seen(flagged.size());
        const auto isFlagged = [&](Tile tile) { return flagged[map_.indexOf(tile)]; };
        for (std::size_t index = 0; index < flagged.size(); ++index) {
            if (flagged[index] && !seen[index]) {
                report(sim::patchAround(map_, map_.tileAt(index), seen, isFlagged));
            }
        }
    }

    /// Walked plain road, beside a patch that is not, where four ways meet.
    std::optional<Tile> crossroadsBeside(const std::vector<Tile>& patch,
                                         const std::vector<std::uint8_t>& walked) const {
        const auto isRoadAt = [&](Tile tile) { return isRoad(map_.at(tile)); };
        for (const Tile tile : patch) {
            for (const Tile next : neighboursOf(tile)) {
                if ((map_.at(next) == Terrain::Road || map_.at(next) == Terrain::Brush) && walked[map_.indexOf(next)] &&
                    std::ranges::all_of(neighboursOf(next), isRoadAt)) {
                    return next;
                }
            }
        }
        return std::nullopt;
    }

    /// The tile that, as a crossing, would bring routes into a patch.
    std::optional<Tile> mendingCrossing(const std::vector<Tile>& patch, const std::vector<std::uint8_t>& walked) {
        // Each trial is a whole search, and a file with 50 errors is still to be answered at once.
        constexpr int mostTrials = 8;
        const auto crossroads = crossroadsBeside(patch, walked);
        if (!crossroads || ++trials_ > mostTrials) {
            return std::nullopt;
        }
        sim::Map trial = map_;
        trial.tiles[trial.indexOf(*crossroads)] = Terrain::Crossing;
        const Roads roads(trial);
        const auto now = roads.walkedBy(roads.allRoutes(pathLimit).value_or(std::vector<Route>{}));
        const bool mends = std::ranges::any_of(patch, [&](Tile tile) { return now[map_.indexOf(tile)]; });
        return mends ? crossroads : std::nullopt;
    }

    void reportUnwalked(const std::vector<Tile>& patch, const std::vector<std::uint8_t>& walked) {
        const auto spawn = std::ranges::find(patch, Terrain::Spawn, [&](Tile tile) { return map_.at(tile); });
        if (spawn != patch.end()) {
            reader_.error(findingWith(
                offsetOf(*spawn), tr("the spawn at {} has no route to an exit", whereIs(*spawn)),
                {tr("join it to an E with road that runs across or down, and does not turn on a +"),
                 tr("join it to an Exit with road that runs across or down, and does not turn on a Crossing")}));
            return;
        }
        const std::string fault = tr("no route walks the road at {}", whereIs(patch[0]));
        if (const auto crossing = mendingCrossing(patch, walked)) {
            const std::string place = whereIs(*crossing);
            reportWithPaths(
                findingOrListing(offsetOf(patch[0]), fault,
                                 Remedy{tr("if the road crosses itself at {}, draw a + there", place),
                                        tr("if the road crosses itself at {}, draw a Crossing there", place)}));
        } else {
            reportWithPaths(findingOrListing(offsetOf(patch[0]), fault, tr("remove it, lead it on to an exit")));
        }
    }

    void checkWalked(const std::vector<Route>& routes) {
        const auto walked = roads_.walkedBy(routes);
        std::vector<bool> unwalked(walked.size());
        for (std::size_t index = 0; index < walked.size(); ++index) {
            unwalked[index] = isRoad(map_.tiles[index]) && !walked[index];
        }
        const auto spawns = std::ranges::count_if(roads_.spawns(), [&](int spawn) { return !walked[spawn]; });
        forEachPatch(unwalked, [&](const std::vector<Tile>& patch) {
            // The road beyond a gap is unwalked only because of the gap, which the spawn's error covers.
            const auto holds = [&](Terrain end) {
                return std::ranges::any_of(patch, [&](Tile tile) { return map_.at(tile) == end; });
            };
            if (spawns == 0 || holds(Terrain::Spawn) || !holds(Terrain::Exit)) {
                reportUnwalked(patch, walked);
            }
        });
    }

    Reader& reader_;
    const Value& rows_;
    RoadSpine spine_;
    const sim::Map& map_; ///< The spine's.
    Roads roads_;
    bool suggested_ = false;
    int trials_ = 0;
};

} // namespace

std::optional<std::vector<sim::Path>> readDrawnPaths(Reader& reader, const Value& rows, const sim::Map& map) {
    return DrawnRoad(reader, rows, map).read();
}

std::vector<sim::Path> pathsDrawnOn(const sim::Map& map) {
    const RoadSpine spine(map);
    const Roads roads(spine.map());
    auto all = roads.junctions().size() <= junctionLimit ? roads.allRoutes(pathLimit) : std::nullopt;
    std::vector<sim::Path> paths;
    int number = 0;
    for (const Route& route : all ? roads.keptRoutes(std::move(*all)) : roads.shortestRoutes(pathLimit)) {
        std::ranges::move(lanePaths(std::to_string(++number), lanesAlong(spine, roads.tokensOf(route))),
                          std::back_inserter(paths));
    }
    return paths;
}

} // namespace waymark::io
