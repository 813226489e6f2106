// The firefight's monsters and towers on an open field, with walls that go up and come down.
#pragma once

#include "sim/field/field.hpp"
#include "sim/firefight.hpp"

namespace waymark::sim::maze {

inline melee::Game game(std::uint64_t seed) {
    melee::Game made = firefight::game(seed);
    Level level = *made.start.level;
    Dice dice(seed);
    level.routing = Routing::Open;
    level.placed.clear();
    std::ranges::replace_if(level.map.tiles, isObstacle, Terrain::Ground);
    for (const auto& [tile, terrain] : {std::pair(Tile{0, 1}, Terrain::Spawn),
                                        {{1, 15}, Terrain::Spawn},
                                        {{15, 3}, Terrain::Exit},
                                        {{15, 14}, Terrain::Exit}}) {
        level.map.tiles[level.map.indexOf(tile)] = terrain;
    }
    level.checkpoints = {{9, 9}};
    const Flow flow(level.map, level.checkpoints);
    level.paths = {Path("1", flow.routeFrom({{0, 1}})), Path("2", flow.routeFrom({{1, 15}})),
                   Path("1.air", flow.flightFrom({0, 1}), true), Path("2.air", flow.flightFrom({1, 15}), true)};
    level.flights = {PathId{2}, PathId{3}};
    for (Wave& wave : level.waves) {
        for (Group& group : wave.groups) {
            group.paths = {idAt<PathId>(dice.below(2) + (level.rules[group.monster].flying ? 2 : 0))};
        }
    }
    level.rules.monsters[1].effects.emplace_back(Smash{0.5, 60});
    const auto wall = idAt<TowerKindId>(level.rules.towers.size());
    TowerKind& kind = level.rules.towers.emplace_back();
    kind.name = "wall";
    kind.hurts = Hurts::Nothing;
    kind.wall = true;
    kind.cost = 0;
    kind.family = wall;
    level.allow.push_back(wall);
    for (Tick tick = 0; tick < melee::length; tick += dice.below(16)) {
        made.orders.push_back({tick, Build{wall, {3 + 3 * dice.below(4), dice.below(melee::size)}}});
    }
    made.start = newGame(std::make_shared<const Level>(std::move(level)), made.start.setup);
    return made;
}

} // namespace waymark::sim::maze
