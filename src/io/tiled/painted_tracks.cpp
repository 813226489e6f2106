// Routes painted as a road. Once its ends are known, it is read as a level's drawn road is.
#include "io/foundation.hpp"
#include "io/level/lanes.hpp"
#include "io/level/level_fields.hpp"
#include "io/level/routes.hpp"
#include "io/tiled/road_shape.hpp"
#include "sim/model/geometry.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace waymark::io::tiled {
namespace {

using sim::Terrain;

std::string someOf(const std::vector<Tile>& tiles) {
    constexpr std::size_t mostListed = 12;
    std::vector<std::string> places;
    for (const Tile tile : std::span(tiles).first(std::min(tiles.size(), mostListed))) {
        places.push_back(placeText(tile));
    }
    return joined(places, ", ") + (tiles.size() > mostListed ? " and more" : "");
}

/// For one piece of road: by Euler's formula, its tiles less its joins plus its blocks of four is 1 less its holes.
bool hasHole(const sim::Map& road) {
    int sum = 0;
    for (std::size_t index = 0; index < road.tiles.size(); ++index) {
        if (const Tile tile = road.tileAt(index); sim::isRoad(road.at(tile))) {
            sum += 2 - roadsBeside(road, tile) + (isWideAt(road, tile) ? 2 : 0);
        }
    }
    return sum < 2;
}

/// Tiles that touch, on a map just large enough for them.
struct Piece {
    Tile corner; ///< Where Tiled has the map's [0, 0].
    sim::Map map;
    std::vector<RoadEnd> ends;
    std::size_t size = 0;

    explicit Piece(const std::vector<Tile>& tiles) : size(tiles.size()) {
        const auto [left, right] = std::ranges::minmax(tiles, {}, &Tile::x);
        const auto [top, bottom] = std::ranges::minmax(tiles, {}, &Tile::y);
        corner = {left.x, top.y};
        map = {right.x - left.x + 1, bottom.y - top.y + 1, {}};
        map.tiles.resize(map.indexOf({0, map.height}), Terrain::Ground);
        for (const Tile tile : tiles) {
            (*this)[stepped(tile, corner, -1)] = Terrain::Road;
        }
    }

    Terrain& operator[](Tile tile) { return map.tiles[map.indexOf(tile)]; }
    /// As Tiled shows it.
    Tile placeOf(const RoadEnd& end) const { return stepped(end[(end.size() - 1) / 2], corner); }
    std::vector<Tile> tiles() const {
        std::vector<Tile> all;
        for (std::size_t index = 0; index < map.tiles.size(); ++index) {
            if (sim::isRoad(map.tiles[index])) {
                all.push_back(map.tileAt(index));
            }
        }
        return all;
    }
};

class PaintedRoad {
public:
    PaintedRoad(const Paint& paint, const Survey& survey, std::optional<Tile> spawn)
        : paint_(paint), survey_(survey), spawn_(spawn), strays_(paint.strays) {}

    Routing read() {
        std::vector<Piece> pieces = piecesOfPaint();
        for (Piece& piece : pieces) {
            piece.ends = endsOf(piece.map, [&](Tile tile) { return isAtEdge(piece, tile); });
            dropStubs(piece);
        }
        if (pieces.size() > 1) {
            checkForGaps(pieces);
            dropScraps(pieces);
        }
        if (pieces.empty() || 2 * strays_.size() > paint_.tiles.size()) {
            refuse("is scattered tiles, which do not join across or down");
        }
        if (spawn_ && std::ranges::none_of(pieces, [&](const Piece& piece) {
                return std::ranges::any_of(piece.ends, [&](const RoadEnd& end) { return isSpawn(piece, end); });
            })) {
            refuse(fmt::format("has no end at {}, which --spawn names", placeText(*spawn_)));
        }
        for (Piece& piece : pieces) {
            markEnds(piece);
            addRoutes(piece);
        }
        if (!strays_.empty()) {
            routing_.notes.push_back(fmt::format("left out {} of {}, at {}", counted(std::ssize(strays_), "stray tile"),
                                                 paint_.origin, someOf(strays_)));
        }
        return std::move(routing_);
    }

private:
    [[noreturn]] void refuse(std::string_view why) const { throw Unreadable{fmt::format("{} {}", paint_.origin, why)}; }

    std::vector<Piece> piecesOfPaint() {
        Box box;
        for (const Tile tile : paint_.tiles) {
            box.reach(centreOf(tile));
        }
        if (paint_.tiles.empty() || !box.fits()) {
            refuse(fmt::format("has no tiles, or spans more than the limit of {0} x {0}", sideLimit));
        }
        const Piece whole(paint_.tiles);
        std::vector<bool> seen(whole.map.tiles.size());
        std::vector<Piece> pieces;
        for (const Tile first : whole.tiles()) {
            if (seen[whole.map.indexOf(first)]) {
                continue;
            }
            std::vector<Tile> tiles =
                sim::patchAround(whole.map, first, seen, [&](Tile next) { return sim::isRoad(whole.map.at(next)); });
            for (Tile& tile : tiles) {
                tile = stepped(tile, whole.corner);
            }
            if (tiles.size() == 1) {
                strays_.push_back(tiles.front());
            } else if (pieces.size() == pathLimit) {
                refuse(fmt::format("has more than the limit of {} pieces", pathLimit));
            } else {
                pieces.emplace_back(tiles);
            }
        }
        return pieces;
    }

    bool isAtEdge(const Piece& piece, Tile tile) const {
        return survey_.extent.depthOf(centreOf(stepped(tile, piece.corner))) <= 0;
    }

    bool isBy(const Piece& piece, const RoadEnd& end, const std::vector<Landmark>& landmarks) const {
        return std::ranges::any_of(end, [&](Tile tile) {
            const Vec2 place = centreOf(stepped(tile, piece.corner)) + paint_.shift;
            return std::ranges::any_of(landmarks, [&](const Landmark& landmark) { return landmark.isBy(place); });
        });
    }

    bool isSpawn(const Piece& piece, const RoadEnd& end) const {
        return spawn_ ? std::ranges::count(end, stepped(*spawn_, piece.corner, -1)) > 0
                      : isBy(piece, end, survey_.spawns);
    }

    /// Whether a road has a reason to stop there.
    bool isMeant(const Piece& piece, const RoadEnd& end) const {
        return isAtEdge(piece, end[end.size() / 2]) || isSpawn(piece, end) || isBy(piece, end, survey_.spawns) ||
               isBy(piece, end, survey_.exits);
    }

    /// A single tile that sticks out of the side of a road is a slip of the brush, if two other ends remain.
    void dropStubs(Piece& piece) {
        const auto isStub = [&](const RoadEnd& end) {
            return end.size() == 1 && !isMeant(piece, end) && std::ranges::any_of(fourWays, [&](Tile way) {
                       const Tile next = stepped(end.front(), way);
                       return sim::isRoad(piece.map.at(next)) && roadsBeside(piece.map, next) > 2;
                   });
        };
        std::vector<RoadEnd> stubs;
        std::vector<RoadEnd> others;
        std::ranges::partition_copy(piece.ends, std::back_inserter(stubs), std::back_inserter(others), isStub);
        if (others.size() >= 2) {
            for (const RoadEnd& stub : stubs) {
                strays_.push_back(piece.placeOf(stub));
                piece[stub.front()] = Terrain::Ground;
            }
            piece.ends = std::move(others);
        }
    }

    /// Two halves of a road that a bridge or a gate parts are not two roads.
    void checkForGaps(const std::vector<Piece>& pieces) const {
        constexpr double widestGap = 6;
        constexpr std::size_t mostEnds = 2000;
        std::vector<std::pair<const Piece*, Tile>> loose;
        for (const Piece& piece : pieces) {
            for (const RoadEnd& end : piece.ends) {
                if (loose.size() < mostEnds && !isMeant(piece, end) && !isScrap(piece)) {
                    loose.emplace_back(&piece, piece.placeOf(end));
                }
            }
        }
        for (const auto& [piece, end] : loose) {
            for (const auto& [otherPiece, otherEnd] : loose) {
                if (piece != otherPiece && sim::within(centreOf(end), centreOf(otherEnd), widestGap)) {
                    refuse(fmt::format("has a gap between {} and {}; paint it over, or put a spawn or an exit there",
                                       placeText(end), placeText(otherEnd)));
                }
            }
        }
    }

    std::ptrdiff_t meantEndsOf(const Piece& piece) const {
        return std::ranges::count_if(piece.ends, [&](const RoadEnd& end) { return isMeant(piece, end); });
    }

    bool isScrap(const Piece& piece) const { return 8 * piece.size < paint_.tiles.size() && meantEndsOf(piece) == 0; }

    /// Beside a road that plainly leads somewhere, a piece that does not is scenery.
    void dropScraps(std::vector<Piece>& pieces) {
        const bool anyLeads = std::ranges::any_of(pieces, [&](const Piece& piece) { return meantEndsOf(piece) >= 2; });
        std::erase_if(pieces, [&](const Piece& piece) {
            const bool small = 8 * piece.size < paint_.tiles.size();
            const bool aimless = anyLeads && meantEndsOf(piece) < (small ? 2 : 1);
            if (!isScrap(piece) && !aimless) {
                return false;
            }
            for (const Tile tile : piece.tiles()) {
                strays_.push_back(stepped(tile, piece.corner));
            }
            return true;
        });
    }

    /// A wide road that stops in a rounded or ragged way has its end where its spawn or exit stands.
    void addEndsUnder(Piece& piece, const std::vector<Landmark>& landmarks) const {
        for (const Landmark& landmark : landmarks) {
            const Vec2 place = landmark.centre - paint_.shift - centreOf(piece.corner);
            if (piece.ends.size() != 1 || hasHole(piece.map) || isBy(piece, piece.ends.front(), {landmark}) ||
                Box{{}, centreOf({piece.map.width - 1, piece.map.height - 1})}.depthOf(place) < -0.5) {
                continue;
            }
            if (sim::isRoad(piece.map.at(tileOf(place)))) {
                piece.ends.push_back({tileOf(place)});
            }
        }
    }

    void checkEnds(Piece& piece) const {
        addEndsUnder(piece, survey_.exits);
        addEndsUnder(piece, survey_.spawns);
        // Failing those, a road that is long for its width ends where it has gone farthest.
        if (piece.ends.size() == 1) {
            const auto [tile, steps] = farthestFrom(piece.map, piece.ends.front());
            if (std::cmp_greater_equal(std::int64_t{steps} * steps, 2 * piece.size) && !hasHole(piece.map)) {
                piece.ends.push_back({tile});
            }
        }
        const auto [breadth, length] = std::minmax(piece.map.width, piece.map.height);
        const bool yard = length < 3 * breadth && 10 * piece.size >= 9 * piece.map.tiles.size() && breadth > 1 &&
                          meantEndsOf(piece) < 2;
        if (piece.ends.size() < 2 || yard) {
            refuse(
                fmt::format("runs in a ring or fills an area round {}, so it has no two ends; erase a tile to open it, "
                            "say which tiles are road with --road-tiles, or draw a polyline along it",
                            placeText(stepped(piece.tiles().front(), piece.corner))));
        }
    }

    void markEnds(Piece& piece) {
        checkEnds(piece);
        std::vector<Terrain> roles;
        std::vector<Tile> places;
        for (const RoadEnd& end : piece.ends) {
            const bool exit = !spawn_ && isBy(piece, end, survey_.exits);
            roles.push_back(isSpawn(piece, end) == exit ? Terrain::Road : exit ? Terrain::Exit : Terrain::Spawn);
            places.push_back(piece.placeOf(end));
        }
        const auto count = [&](Terrain role) { return std::ranges::count(roles, role); };
        if (std::ranges::count(roles, roles.front()) == std::ssize(roles)) {
            if (roles.size() > 2) {
                refuse(
                    fmt::format("has {} ends, among them {}; name the spawn with --spawn X,Y, or name the one exit so "
                                "and add --reverse",
                                roles.size(), someOf(places)));
            }
            roles = {Terrain::Spawn, Terrain::Exit};
        } else if (count(Terrain::Spawn) == 0 || count(Terrain::Exit) == 0) {
            std::ranges::replace(roles, Terrain::Road, count(Terrain::Spawn) == 0 ? Terrain::Spawn : Terrain::Exit);
        }
        for (const Tile tile : piece.tiles()) {
            // With only two ends, four ways can meet only where the road crosses itself.
            if (roles.size() == 2 && roadsBeside(piece.map, tile) == 4) {
                piece[tile] = Terrain::Crossing;
            }
        }
        for (std::size_t index = 0; index < roles.size(); ++index) {
            for (const Tile tile : piece.ends[index]) {
                piece[tile] = roles[index];
            }
            if (roles[index] == Terrain::Road) {
                routing_.notes.push_back(
                    fmt::format("left out the road to {}: no spawn or exit is marked there", placeText(places[index])));
                hasDeadEnds_ = true;
            }
        }
    }

    /// A route across a yard or a field would be a guess, and so would one that misses a whole arm of the road.
    void checkCovers(const Piece& piece, const RoadSpine& spine, const std::vector<std::uint8_t>& walked) const {
        std::vector<bool> near(piece.map.tiles.size());
        for (std::size_t index = 0; index < walked.size(); ++index) {
            const Tile point = spine.map().tileAt(index);
            if (walked[index] == 0) {
                continue;
            }
            if (spine.widthAt(point) > laneLimit) {
                refuse(
                    fmt::format("is more than {} tiles wide at {}; say which of its tiles are road with --road-tiles, "
                                "or draw a polyline along it",
                                laneLimit, placeText(stepped(spine.tileUnder(point), piece.corner))));
            }
            sim::forEachTileNear(piece.map, centreOf(point) / 2, spine.widthAt(point) / 2.0 + 1,
                                 [&](Tile tile) { near[piece.map.indexOf(tile)] = true; });
        }
        std::vector<Tile> missed = piece.tiles();
        std::erase_if(missed, [&](Tile tile) -> bool { return near[piece.map.indexOf(tile)]; });
        if (!hasDeadEnds_ && 10 * missed.size() > piece.size) {
            refuse(fmt::format("has no clear middle line, as at {}; draw a polyline along it",
                               placeText(stepped(missed.front(), piece.corner))));
        }
    }

    void addRoutes(const Piece& piece) {
        const RoadSpine spine(piece.map);
        const Roads roads(spine.map());
        const bool simple = roads.junctions().size() <= junctionLimit && roads.spawns().size() <= pathLimit;
        const auto all = simple ? roads.allRoutes(pathLimit) : std::nullopt;
        if (!all) {
            refuse(fmt::format("has more than the limit of {} routes or {} junctions", pathLimit, junctionLimit));
        }
        const std::vector<Route> routes = roads.keptRoutes(*all);
        if (routes.empty()) {
            refuse(fmt::format("has no way through from its end at {}; draw a polyline along it",
                               placeText(piece.placeOf(piece.ends.front()))));
        }
        if (spine.isWide()) {
            checkCovers(piece, spine, roads.walkedBy(routes));
        }
        for (const Route& route : routes) {
            Track track = trackAlong(spine, roads.tokensOf(route));
            track.name = paint_.name;
            track.origin = paint_.origin;
            track.painted = true;
            for (Vec2& token : track.tokens) {
                token = token + centreOf(piece.corner) + paint_.shift;
            }
            addTrack(routing_.tracks, std::move(track));
        }
        for (const Tile tile : piece.tiles()) {
            const Vec2 place = centreOf(stepped(tile, piece.corner)) + paint_.shift;
            if (survey_.extent.depthOf(place) > -0.5) {
                routing_.road.push_back(tileOf(place));
            }
        }
    }

    const Paint& paint_;
    const Survey& survey_;
    std::optional<Tile> spawn_;
    std::vector<Tile> strays_;
    bool hasDeadEnds_ = false;
    Routing routing_;
};

} // namespace

Routing readPaintedRoad(const Paint& paint, const Survey& survey, std::optional<Tile> spawn) {
    return PaintedRoad(paint, survey, spawn).read();
}

} // namespace waymark::io::tiled
