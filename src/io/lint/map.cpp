// What a map shows that the game will not have.
#include "io/level/map_reader.hpp"
#include "io/level/path_reader.hpp"
#include "io/level/straying.hpp"
#include "io/lint/lint.hpp"
#include "sim/routes/steering.hpp"
#include "json/translate.hpp"

#include <algorithm>

namespace waymark::io {
namespace {

/// Whether a tile is in a 2 x 2 block of road that a path passes over: the side of a wide road, drawn on purpose.
bool isVerge(const sim::Map& map, const std::vector<bool>& under, Tile tile) {
    return std::ranges::any_of(std::array<Tile, 4>{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}}, [&](Tile corner) {
        const std::array<Tile, 3> others{
            {{tile.x + corner.x, tile.y}, {tile.x, tile.y + corner.y}, {tile.x + corner.x, tile.y + corner.y}}};
        return std::ranges::all_of(others, [&](Tile other) { return isRoad(map.at(other)); }) &&
               std::ranges::any_of(others, [&](Tile other) { return under[map.indexOf(other)]; });
    });
}

void ignoredRoad(Lint& lint) {
    const Value& root = lint.root;
    const sim::Map& map = lint.level.map;
    if (root.find("paths") == nullptr) {
        return;
    }
    const std::vector<bool> under = tilesUnder(lint.level.paths, map);
    std::vector<Tile> ignored;
    for (std::size_t index = 0; index < under.size(); ++index) {
        const Tile tile = map.tileAt(index);
        if (isRoad(map.at(tile)) && !under[index] && !isVerge(map, under, tile)) {
            ignored.push_back(tile);
        }
    }
    if (!ignored.empty()) {
        lint.warn(spanOfTile(lint.document, *root.find("map"), ignored[0]).begin,
                  tr(R"(the listed paths ignore the road drawn at {} ({} in all); remove it, or lead a path along it)",
                     placeText(ignored[0]), ignored.size()));
    }
}

/// Paths are meant to cross plain ground. Any other place to build was drawn on purpose.
void pavedSites(Lint& lint) {
    if (lint.root.find("paths") == nullptr) {
        return;
    }
    Reader reader = Reader::lenient(lint.document);
    Decoder decoder(reader, lint.names);
    const Value& rows = *lint.root.find("map");
    const sim::Map drawn = readMap(decoder, rows, lint.root.find("legend")).value_or(sim::Map{});
    for (std::size_t index = 0; index < drawn.tiles.size() && !lint.full(); ++index) {
        const sim::Terrain terrain = drawn.tiles[index];
        if (isBuildable(terrain) && terrain != sim::Terrain::Ground && isRoad(lint.level.map.tiles[index])) {
            const Tile tile = drawn.tileAt(index);
            lint.warn(spanOfTile(lint.document, rows, tile).begin,
                      tr("a path turns the {} at {} into road, so nothing can be built there; move one of them",
                         nounOf(terrain), placeText(tile)));
        }
    }
}

void backwardPaths(Lint& lint) {
    const sim::Map& map = lint.level.map;
    for (const sim::Path& path : lint.level.paths) {
        if (path.lane().number == (path.lane().of - 1) / 2 &&
            map.at(tileOf(path.tokens().front())) == sim::Terrain::Exit &&
            map.at(tileOf(path.tokens().back())) == sim::Terrain::Spawn) {
            lint.warn(lint.offsetOf({path.air() ? "air_paths" : "paths", path.road()}),
                      tr("path {} leads from the exit to the spawn, and monsters will too; reverse its tokens",
                         cited(path.road())));
        }
    }
}

void repeatedCheckpoints(Lint& lint) {
    const std::vector<Tile>& all = lint.level.checkpoints;
    if (const auto first = std::ranges::adjacent_find(all); first != all.end()) {
        lint.warn(
            {.offset = lint.root.find("checkpoints")->item(static_cast<std::size_t>(first - all.begin()) + 1)->start(),
             .message =
                 tr("the checkpoint at {} comes twice in a row, which adds no step; remove one", placeText(*first)),
             .tile = *first});
    }
}

/// On a road nothing stops one that steers, so with much inertia it skids through whatever lies past a bend.
void skiddingMonsters(Lint& lint) {
    std::int64_t ticksLeft = 5'000'000; // The very largest levels are not followed to their end.
    for (const sim::MonsterKind* kind : lint.monsters) {
        if (kind->flying || kind->movement != sim::Movement::Steer || lint.level.routing == sim::Routing::Open) {
            continue;
        }
        std::string_view place;
        for (auto path = lint.level.paths.begin();
             path != lint.level.paths.end() && !path->air() && place.empty() && ticksLeft > 0; ++path) {
            const std::span<const Vec2> tokens = path->tokens();
            Vec2 position = tokens.front();
            Vec2 velocity;
            for (std::size_t next = 1; next < tokens.size() && place.empty() && --ticksLeft > 0;) {
                const bool reached =
                    sim::steer(position, velocity, tokens[next], {kind->speed, kind->acceleration, kind->friction});
                next += reached ? 1 : 0;
                while (reached && next < tokens.size() && sim::within(position, tokens[next], sim::steeringReach)) {
                    ++next;
                }
                place = forbiddenGround(lint.level.map, *path, position);
            }
            if (!place.empty()) {
                lint.warn(
                    lint.offsetOf(*kind),
                    tr(R"({} skids {} at {} on path {}; give it less "speed" or "friction", or more "acceleration")",
                       cited(kind->name), tr(place), placeText(tileOf(position)), cited(path->name())));
            }
        }
    }
}

void idleBends(Lint& lint) {
    for (const std::string_view key : {"paths", "air_paths"}) {
        if (const Value* list = lint.root.find(key)) {
            for (const Value& entry : *list) {
                if (const Value* tokens = entry.is(JsonType::Object) ? entry.find("tokens") : nullptr;
                    tokens != nullptr && tokens->size() == 2) {
                    lint.warnIdle(&entry, {"bend"}, phrase("the path has no corner; remove it"));
                }
            }
        }
    }
}

} // namespace

void lintMap(Lint& lint) {
    idleBends(lint);
    repeatedCheckpoints(lint);
    skiddingMonsters(lint);
    ignoredRoad(lint);
    pavedSites(lint);
    backwardPaths(lint);
}

} // namespace waymark::io
