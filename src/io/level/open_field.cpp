#include "io/level/open_field.hpp"

#include "io/foundation.hpp"
#include "io/level/lanes.hpp"
#include "io/level/level_fields.hpp"
#include "io/level/map_reader.hpp"
#include "sim/field/flow.hpp"
#include "json/translate.hpp"

#include <algorithm>

namespace waymark::io {
namespace {

constexpr int checkpointsFormat = 2;

class FieldReader {
public:
    FieldReader(Decoder& decoder, const Value& rows, const sim::Map& map, sim::Level& level)
        : decoder_(decoder), reader_(decoder.reader()), rows_(rows), map_(map), level_(level) {
        for (const sim::Placed& placed : level.placed) {
            if (isBuildable(map.at(placed.at))) {
                towers_.push_back(placed.at);
            }
        }
    }

    /// Nothing if the field has errors.
    std::optional<std::vector<sim::Path>> read(const Value* checkpoints) {
        const std::size_t before = reader_.errorCount();
        if (checkpoints != nullptr) {
            readCheckpoints(*checkpoints);
        }
        const std::vector<Tile> spawns = tilesOf(sim::Terrain::Spawn);
        tilesOf(sim::Terrain::Exit);
        if (spawns.size() > pathLimit) {
            reader_.refuse(offsetOf(spawns[pathLimit]),
                           tr("there are {} spawns, past the limit of {}", spawns.size(), pathLimit));
        }
        if (reader_.errorCount() != before) {
            return std::nullopt;
        }
        const sim::Flow& flow = flow_.emplace(sim::withRock(map_, towers_), level_.checkpoints);
        if (checkpoints != nullptr && reportSealedCheckpoint(flow, *checkpoints, spawns)) {
            return std::nullopt;
        }
        std::vector<sim::Path> routes;
        for (const Tile spawn : spawns) {
            if (flow.stepsFrom(spawn) == sim::Flow::noWay) {
                reportSealed(offsetOf(spawn), nounOf(sim::Terrain::Spawn), spawn, 0);
            } else {
                routes.emplace_back(std::to_string(routes.size() + 1), flow.routeFrom(flow.footingOn(spawn)));
            }
        }
        return reader_.errorCount() == before ? std::optional(std::move(routes)) : std::nullopt;
    }

    /// For the route of a field that has been read.
    sim::Path flightBeside(const sim::Path& route) const {
        return {route.name() + ".air", flow_->flightFrom(tileOf(route.tokens().front())), true};
    }

private:
    std::size_t offsetOf(Tile tile) const { return spanOfTile(reader_.document(), rows_, tile).begin; }

    void readCheckpoints(const Value& list) {
        if (!list.is(JsonType::Array) || (list.size() > 0 && list.item(0)->is(JsonType::Number))) {
            reader_.mismatch(list, tr("a list of tiles, such as [[3, 1], [8, 4]]"));
            return;
        }
        if (list.size() > sim::checkpointLimit) {
            reader_.refuse(list.item(sim::checkpointLimit)->start(),
                           tr("there are {} checkpoints, past the limit of {}", list.size(), sim::checkpointLimit));
        }
        for (const Value& item : list) {
            Tile& tile = level_.checkpoints.emplace_back();
            if (!decoder_.readNew(item, tile, allowed::place) || !checkOnMap(reader_, item, tile, map_)) {
                continue;
            }
            if (const bool built = std::ranges::count(towers_, tile) > 0; built || isObstacle(map_.at(tile))) {
                reader_.error(item,
                              tr("no walker can reach a checkpoint on the {} at {}; move it to an open tile",
                                 built ? tr("placed tower") : nounOf(map_.at(tile)), placeText(tile)),
                              tile);
            }
        }
    }

    std::vector<Tile> tilesOf(sim::Terrain end) {
        std::vector<Tile> tiles;
        for (std::size_t index = 0; index < map_.tiles.size(); ++index) {
            if (map_.tiles[index] == end) {
                tiles.push_back(map_.tileAt(index));
            }
        }
        if (tiles.empty()) {
            const bool starts = end == sim::Terrain::Spawn;
            reader_.error(
                findingWith(rows_.start(), starts ? tr("the map has no spawn") : tr("the map has no exit"),
                            {starts ? tr("draw an S where monsters come in") : tr("draw an E where monsters leave"),
                             starts ? tr("draw one where monsters come in") : tr("draw one where monsters leave")}));
        }
        return tiles;
    }

    /// Says whether there is one. Of two that are apart, it blames the one that the spawns cannot reach either.
    bool reportSealedCheckpoint(const sim::Flow& flow, const Value& list, const std::vector<Tile>& spawns) {
        const std::vector<Tile>& checkpoints = level_.checkpoints;
        for (std::size_t place = checkpoints.size(); place-- > 0;) {
            const int leg = static_cast<int>(place) + 1;
            if (flow.stepsFrom(checkpoints[place], leg) == sim::Flow::noWay) {
                std::vector<bool> seen(map_.tiles.size());
                sim::patchAround(map_, checkpoints[place], seen, [&](Tile tile) { return flow.ground().isOpen(tile); });
                const bool nextIsApart =
                    place + 1 < checkpoints.size() &&
                    std::ranges::any_of(spawns, [&](Tile spawn) -> bool { return seen[map_.indexOf(spawn)]; });
                reportSealed(list.item(nextIsApart ? place + 1 : place)->start(), tr("checkpoint"), checkpoints[place],
                             leg);
                return true;
            }
        }
        return false;
    }

    void reportSealed(std::size_t offset, std::string_view what, Tile tile, int leg) {
        const std::string goal = leg < std::ssize(level_.checkpoints)
                                     ? tr("the checkpoint at {}", placeText(level_.checkpoints[leg]))
                                     : tr("an exit");
        reader_.error({.offset = offset,
                       .message = tr("the {} at {} has no route to {}; open a way across or down through the "
                                     "rock, water, trees or towers between them",
                                     what, placeText(tile), goal),
                       .tile = tile});
    }

    Decoder& decoder_;
    Reader& reader_;
    const Value& rows_;
    const sim::Map& map_;
    sim::Level& level_;
    std::vector<Tile> towers_;
    std::optional<sim::Flow> flow_;
};

} // namespace

PathSet readOpenField(Decoder& decoder, Members& members, const Value* rows, const sim::Map* map, sim::Level& level) {
    if (const Value* listed = members.take("paths")) {
        decoder.reader().errorAtKey(
            *listed,
            tr(R"(on an open field walkers find their own way; remove "paths", or give "checkpoints" instead)"));
    }
    const Value* checkpoints = members.take("checkpoints", checkpointsFormat);
    std::optional<FieldReader> field;
    auto routes = map != nullptr ? field.emplace(decoder, *rows, *map, level).read(checkpoints) : std::nullopt;
    PathSet set{.allNamed = routes.has_value()};
    set.paths = std::move(routes).value_or(std::vector<sim::Path>{});
    const std::size_t spawns = set.paths.size();
    readAirPaths(decoder, members, map, set);
    for (std::size_t spawn = 0; spawn < spawns; ++spawn) {
        sim::Path flight = field->flightBeside(set.paths[spawn]);
        if (findPath(set.paths, flight.name())) {
            decoder.reader().errorAtKey(
                *members.take("air_paths"),
                tr("{} is the name of a spawn's own flight; rename that path", cited(flight.name())));
        }
        set.flights.push_back(sim::idAt<sim::PathId>(set.paths.size()));
        set.paths.push_back(std::move(flight));
    }
    level.flights = set.flights;
    return set;
}

void refuseCheckpoints(Reader& reader, Members& members) {
    if (const Value* checkpoints = members.take("checkpoints", checkpointsFormat);
        checkpoints != nullptr && (!checkpoints->is(JsonType::Array) || checkpoints->size() > 0)) {
        reader.errorAtKey(*checkpoints,
                          tr(R"(only an open field has "checkpoints"; add "routing": "open", or remove them)"));
    }
}

} // namespace waymark::io
