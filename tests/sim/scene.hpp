// Stages small games in code, so that the simulation's tests need no loader.
#pragma once

#include "sim/combat/aiming.hpp"
#include "sim/combat/towers.hpp"
#include "sim/commands.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/step.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <string>
#include <utility>

namespace waymark::sim {

/// A speed at which a monster stands still for any test's purpose.
inline constexpr double standstill = 1e-10;
inline constexpr double closeEnough = 1e-6;
/// A tile whose tower scores on tick 0, and on every sixth after.
inline constexpr Tile post{6, 6};

/// Describe the level first; the first `run` or `order` starts the game. Monsters get ids in the order they spawn.
class Scene {
public:
    Level level;
    Setup setup;
    State state;
    Events events; ///< All since the start.

    explicit Scene(int size = 24) {
        level.map = {size, size, std::vector(static_cast<std::size_t>(size) * size, Terrain::Ground)};
        level.rules.modes = {{"first", {.progress = 1, .marked = 10, .doomed = -20}}};
    }

    MonsterKind& operator[](MonsterKindId id) { return level.rules.monsters[indexOf(id)]; }
    TowerKind& operator[](TowerKindId id) { return level.rules.towers[indexOf(id)]; }
    UnitKind& operator[](UnitKindId id) { return level.rules.units[indexOf(id)]; }
    Terrain& operator[](Tile tile) { return level.map.tiles[level.map.indexOf(tile)]; }

    PathId path(std::vector<Vec2> tokens) {
        level.paths.emplace_back("path", std::move(tokens));
        return idAt<PathId>(level.paths.size() - 1);
    }

    MonsterKindId monster(double health = 1e6, double speed = standstill, Effects effects = {}) {
        MonsterKind& kind = level.rules.monsters.emplace_back();
        kind.health = health;
        kind.speed = speed;
        kind.effects = std::move(effects);
        return idAt<MonsterKindId>(level.rules.monsters.size() - 1);
    }

    MonsterKindId flier(Steering steering, double health = 1e6) {
        const MonsterKindId id = monster(health, steering.speed);
        (*this)[id].flying = true;
        (*this)[id].movement = Movement::Steer;
        (*this)[id].acceleration = steering.acceleration;
        (*this)[id].friction = steering.friction;
        return id;
    }

    MonsterKindId gunner(Weapon weapon, double health = 1e6, double speed = standstill) {
        const MonsterKindId id = monster(health, speed);
        (*this)[id].weapon = std::move(weapon);
        return id;
    }

    /// A kind on offer for 100 gold that never misses and turns at once.
    TowerKindId tower(double range = 5, double damage = 10, double reload = 1, Effects effects = {}) {
        const auto id = idAt<TowerKindId>(level.rules.towers.size());
        TowerKind& kind = level.rules.towers.emplace_back();
        kind.range = range;
        kind.damage = damage;
        kind.reload = reload;
        kind.effects = std::move(effects);
        kind.accuracy = 10;
        kind.turn = 180 * ticksPerSecond;
        kind.cost = 100;
        kind.family = id;
        level.allow.push_back(id);
        return id;
    }

    /// A tower with no gun, that gives its effects to those within 2 tiles.
    TowerKindId beacon(Effects effects = {}) {
        const TowerKindId id = tower(2, 0, 1, std::move(effects));
        (*this)[id].hurts = Hurts::Nothing;
        return id;
    }

    /// He never misses, and walks 3 tiles a second.
    HeroPost& hero(Tile at) {
        HeroPost& added = level.hero.emplace();
        added.at = at;
        added.speed = 3;
        added.accuracy = 10;
        return added;
    }

    /// He does no harm, never misses, regains nothing, and walks 3 tiles a second.
    UnitKindId soldier() {
        UnitKind& added = level.rules.units.emplace_back();
        added.speed = 3;
        added.accuracy = 10;
        added.regain = 0;
        return idAt<UnitKindId>(level.rules.units.size() - 1);
    }

    /// Its range is 4.
    TowerKindId barracks(UnitKindId unit, int count = 1) {
        const TowerKindId id = beacon({Garrison{unit, count}});
        (*this)[id].range = 4;
        return id;
    }

    SpellId spell(double damage, double radius, Effects effects = {}) {
        Spell& added = level.rules.spells.emplace_back();
        added.damage = damage;
        added.radius = radius;
        added.effects = std::move(effects);
        return idAt<SpellId>(level.rules.spells.size() - 1);
    }

    void place(TowerKindId kind, Tile at, double aim = 0) { level.placed.push_back({kind, at, aim}); }

    /// Adds a group to the first wave.
    void send(MonsterKindId kind, PathId along, double delay = 0, int count = 1, double interval = 1) {
        opening_.push_back({.monster = kind, .count = count, .interval = interval, .delay = delay, .paths = {along}});
    }

    /// Spawns a monster at a point, with `ahead` as the rest of its path.
    void stand(MonsterKindId kind, Vec2 at, Vec2 ahead = {0, 10}, double delay = 0) {
        send(kind, path({at, at + ahead}), delay);
    }

    /// Unless the level was given waves, a distant last one keeps the game from ending.
    State& start() {
        if (!state.level) {
            if (level.waves.empty()) {
                if (!opening_.empty()) {
                    level.waves.push_back({.delay = 0, .groups = opening_});
                }
                level.waves.push_back(
                    {.delay = 1e6, .groups = {Group{.monster = monster(), .paths = {path({{0, 0}, {1, 0}})}}}});
            }
            state = newGame(std::make_shared<const Level>(level), setup);
        }
        return state;
    }

    /// Runs until `tick` has run, or the game is over.
    void runTo(Tick tick) {
        while (start().tick < tick && state.outcome == Outcome::Running) {
            step(state, events);
        }
    }

    std::optional<Refusal> order(const Command& command) { return sim::apply(start(), command, events); }

    /// Gives a command as part of a tick, and runs that tick.
    void orderOn(Tick tick, const Command& command) {
        runTo(tick - 1);
        if (const auto refusal = order(command)) {
            throw std::logic_error(std::string(reasonFor(*refusal)));
        }
        runTo(tick);
    }

    Slot slot(int monster) const { return slotOf(state, idAt<MonsterId>(monster)); }
    Vec2 positionOf(int monster) const { return poseOf(state, slot(monster)).position; }
    double healthOf(int monster) const { return state.monsters.health.at(slot(monster)); }
    double harmTo(int monster) const { return state.monsters.fullHealth.at(slot(monster)) - healthOf(monster); }
    double barrierOf(int monster) const { return state.monsters.status.at(slot(monster)).barrier; }
    int targetOf(int tower = 1) const { return static_cast<int>(findTower(state, idAt<TowerId>(tower))->target); }

    Events all(EventType type) const {
        Events found;
        std::copy_if(events.begin(), events.end(), std::back_inserter(found),
                     [&](const Event& event) { return event.type == type; });
        return found;
    }

    std::vector<Tick> ticksOf(EventType type) const {
        std::vector<Tick> ticks;
        for (const Event& event : all(type)) {
            ticks.push_back(event.tick);
        }
        return ticks;
    }

    std::vector<double> valuesOf(EventType type) const {
        std::vector<double> values;
        for (const Event& event : all(type)) {
            values.push_back(event.value);
        }
        return values;
    }

    std::vector<double> towerHealths() const {
        std::vector<double> healths(state.towers.size());
        std::ranges::transform(state.towers, healths.begin(), &Tower::health);
        return healths;
    }

private:
    std::vector<Group> opening_;
};

using Ticks = std::vector<Tick>;

} // namespace waymark::sim
