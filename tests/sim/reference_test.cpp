// Holds the lanes, the grid and the pruned search to plain versions written from the rules, with libm's angles.
#include "sim/combat/odds.hpp"
#include "sim/combat/threat.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/nearby.hpp"
#include "sim/melee.hpp"
#include "sim/property.hpp"

#include <numbers>
#include <set>

namespace waymark::sim {
namespace {

constexpr double degree = std::numbers::pi / 180;

double bearingOf(Vec2 direction) {
    return std::atan2(direction.y, direction.x);
}

double turnBetween(double from, double to) {
    return std::remainder(to - from, 360 * degree);
}

/// All that threat depends on.
struct Sighting {
    int id = 0;
    Pose pose;
    double left = 0;
    double health = 0;
    bool flying = false;
    bool firing = false;
    bool marked = false;
    bool doomed = false;
};

struct PlainTower {
    const TowerKind* kind;
    Tile at;
    double aim;
    Threat weights;
    int target = 0;
    Tick readyAt = 0;

    Vec2 offsetOf(const Sighting& seen) const { return seen.pose.position - centreOf(at); }
    double distanceTo(const Sighting& seen) const { return std::hypot(offsetOf(seen).x, offsetOf(seen).y); }

    bool sees(const Map& map, const Sighting& seen) const {
        return canHurt(kind->hurts, seen.flying) && distanceTo(seen) <= kind->range + 1e-9 &&
               (seen.flying || !rockBetween(map, centreOf(at), seen.pose.position));
    }

    double threatOf(const Sighting& seen) const {
        const bool onTop = distanceTo(seen) == 0;
        const double off = turnBetween(bearingOf(seen.pose.heading), bearingOf(offsetOf(seen) * -1));
        return weights.distance * (1 - distanceTo(seen) / kind->range) +
               weights.angle * (onTop ? 1 : (1 + std::cos(bearingOf(offsetOf(seen)) - aim)) / 2) +
               (onTop || std::abs(off) <= 30 * degree ? weights.heading : 0) + (seen.firing ? weights.firing : 0) +
               weights.progress * 10 / (10 + seen.left) + weights.health * seen.health / (seen.health + 100) +
               (seen.id == target ? weights.current : 0) + (seen.marked ? weights.marked : 0) +
               (seen.doomed ? weights.doomed : 0);
    }

    /// `crowd` is oldest first.
    const Sighting* pick(const Map& map, const std::vector<Sighting>& crowd) const {
        const Sighting* best = nullptr;
        for (const Sighting& seen : crowd) {
            if (sees(map, seen) && (best == nullptr || threatOf(seen) > threatOf(*best))) {
                best = &seen;
            }
        }
        return best;
    }
};

std::vector<Sighting> sightingsOf(const State& state) {
    std::vector<Sighting> crowd;
    forEachMonster(state, [&](Slot slot) {
        const Monsters& monsters = state.monsters;
        crowd.push_back({static_cast<int>(monsters.id[slot]), poseOf(state, slot), tilesLeft(state, slot),
                         monsters.health[slot], kindOf(state, slot).flying, monsters.firing[slot] != 0,
                         monsters.id[slot] == state.marked, state.index.incoming[slot] >= monsters.health[slot]});
    });
    return crowd;
}

RC_GTEST_PROP(Targeting, PicksWhatBruteForceDoes, ()) {
    const int seed = anySeed();
    const melee::Game game = melee::game(seed);
    Match match(game.start, game.orders);
    match.runTo(anyWhole(10, 700));
    State state = match.state();
    const std::vector<Sighting> crowd = sightingsOf(state);
    RC_TAG(state.index.grid.columns > 0 ? "grid" : "no grid");
    Dice dice(seed);
    for (Tower& tower : state.towers) {
        tower.weights = dice.weights();
        const PlainTower plain{&state.rules()[tower.kind], tower.at, bearingOf(tower.aim), tower.weights,
                               static_cast<int>(tower.target)};
        const Sighting* best = plain.pick(state.level->map, crowd);
        const Pick pick = pickTarget(state, tower);
        RC_ASSERT((pick.slot == noSlot) == (best == nullptr));
        if (best != nullptr) {
            RC_ASSERT(std::abs(pick.score - plain.threatOf(*best)) < 1e-9);
            if (state.monsters.id[pick.slot] != idAt<MonsterId>(best->id)) {
                // A tie on paper may round apart in either sum. Then the inspector's full list must agree.
                const Sighting& picked =
                    *std::ranges::find(crowd, static_cast<int>(state.monsters.id[pick.slot]), &Sighting::id);
                RC_ASSERT(plain.threatOf(*best) - plain.threatOf(picked) < 1e-12);
                RC_ASSERT(candidatesOf(state, tower).front().monster == state.monsters.id[pick.slot]);
            }
        }
    }
    const Vec2 centre = dice.point(melee::size);
    const double radius = dice.between(0, 8);
    std::vector<Slot> inside;
    for (const Sighting& seen : crowd) {
        if (distance(centre, seen.pose.position) <= radius) {
            inside.push_back(slotOf(state, idAt<MonsterId>(seen.id)));
        }
    }
    RC_ASSERT(monstersNear(state, centre, radius, Hurts::Both) == inside);
}

// The search is cut short by a bound on the score, which is tightest with dense walkers and a target that is nearly
// best.
TEST(Targeting, CutsNoWinnerFromADenseCrowd) {
    Dice dice(5);
    for (int trial = 0; trial < 40; ++trial) {
        Scene scene(9);
        scene.level.lives = 1000;
        scene.send(scene.monster(100, 4), scene.path(dice.points(5, 9)), 0, 300, 0.02);
        scene.send(scene.monster(300, 2), scene.path({{0, 4}, {8, 4}}), 0, 300, 0.05);
        const TowerKindId gun = scene.tower(dice.between(1, 5), 0);
        scene.place(gun, {4, 4}); // Some walkers pass straight over it.
        scene.place(gun, {dice.below(4), dice.below(9)});
        scene.runTo(240);
        const std::vector<Sighting> crowd = sightingsOf(scene.state);
        for (int draw = 0; draw < 60; ++draw) {
            Tower& tower = scene.state.towers[draw % 2];
            tower.weights = dice.weights();
            tower.weights.current /= 100;
            tower.aim = directionAt(dice.between(0, 360));
            PlainTower plain{&scene[gun], tower.at, bearingOf(tower.aim), tower.weights};
            // Its target is the best from a slightly different aim.
            plain.aim += 0.3;
            if (const Sighting* rival = plain.pick(scene.level.map, crowd)) {
                plain.aim -= 0.3;
                plain.target = rival->id;
                tower.target = idAt<MonsterId>(rival->id);
                ASSERT_NEAR(pickTarget(scene.state, tower).score, plain.threatOf(*plain.pick(scene.level.map, crowd)),
                            1e-9)
                    << trial << ", " << draw;
            }
        }
    }
}

RC_GTEST_PROP(SightCache, IsOpenJustWhereNoRockHidesAnyOfATile, ()) {
    constexpr int size = 19;
    Dice dice(anySeed());
    Scene scene(size);
    for (int rocks = dice.below(14); rocks > 0; --rocks) {
        scene[dice.tile(size)] = Terrain::Rock;
    }
    const Tile tower = dice.tile(size);
    const Map& map = scene.level.map;
    const SightCache sight(map, tower);
    for (int trial = 0; trial < 60; ++trial) {
        const Tile tile{tower.x + dice.below(15) - 7, tower.y + dice.below(15) - 7};
        bool hidden = false;
        // Any shadow that falls on a tile crosses its edge.
        for (int step = -16; step <= 16; ++step) {
            const double along = step / 32.0;
            for (const Vec2 offset : {Vec2{along, -0.5}, {along, 0.5}, {-0.5, along}, {0.5, along}}) {
                hidden = hidden || rockBetween(map, centreOf(tower), centreOf(tile) + offset) ||
                         rockBetween(map, centreOf(tile) + offset, centreOf(tower));
            }
        }
        RC_ASSERT(sight.isOpen(centreOf(tile) + Vec2{dice.between(-0.5, 0.49), dice.between(-0.5, 0.49)}) == !hidden);
    }
    RC_ASSERT(!sight.isOpen(centreOf(tower) + Vec2{7.5, 0}));
}

RC_GTEST_PROP(Towers, NearAPointAreThoseThatBruteForceFinds, ()) {
    constexpr int size = 23;
    Dice dice(anySeed());
    Scene scene(size);
    const TowerKindId gun = scene.tower(1, 0);
    for (std::size_t tile = dice.below(3); tile < scene.level.map.tiles.size(); tile += 1 + dice.below(5)) {
        scene.place(gun, scene.level.map.tileAt(tile));
    }
    State state = scene.start();
    removeTower(state, state.towers[dice.below(state.towers.size())]);
    const Vec2 centre = dice.point(size + 8) - Vec2{4, 4};
    const double radius = dice.between(0, 6);
    std::set<std::size_t> inside;
    for (std::size_t place = 0; place < state.towers.size(); ++place) {
        if (distance(centre, centreOf(state.towers[place].at)) <= radius) {
            inside.insert(place);
        }
    }
    forEachTowerNear(state, centre, radius, [&](std::size_t place) { RC_ASSERT(inside.erase(place) == 1U); });
    RC_ASSERT(inside.empty());
}

/// A whole game of one wave of walkers against placed towers whose shots land at once and may slow.
/// Every monster takes a step each tick, and every tower looks at every monster.
class PlainGame {
public:
    std::vector<PlainTower> towers;
    std::vector<Sighting> crowd;
    std::int64_t kills = 0;
    std::int64_t leaks = 0;

    explicit PlainGame(const Level& level) : level_(level) {
        for (const Placed& placed : level.placed) {
            const TowerKind& kind = level.rules[placed.tower];
            towers.push_back({&kind, placed.at, placed.aim * degree, level.rules[kind.targeting].weights});
        }
    }

    /// `clock` gives only the tick and the rolls.
    void step(const State& clock) {
        for (const Sighting& seen : crowd) {
            advance(walkers_[seen.id - 1], clock.tick);
        }
        spawn(clock.tick);
        std::ranges::for_each(crowd, [&](Sighting& seen) { locate(seen); });
        std::vector<std::pair<const TowerKind*, int>> hits;
        for (PlainTower& tower : towers) {
            if (fires(tower, clock)) {
                hits.emplace_back(tower.kind, tower.target);
            }
        }
        for (const auto& [kind, id] : hits) {
            find(id)->health -= kind->damage;
            if (const auto* slow = findEffect<Slow>(kind->effects)) {
                walkers_[id - 1].slows.emplace_back(slow->amount, clock.tick + toTicks(slow->duration));
            }
        }
        kills += std::ssize(crowd);
        std::erase_if(crowd, [](const Sighting& seen) { return seen.health <= 0; });
        kills -= std::ssize(crowd);
        leaks += static_cast<int>(std::erase_if(crowd, [](const Sighting& seen) { return seen.left <= 1e-9; }));
    }

private:
    struct Walker {
        std::span<const Vec2> tokens;
        double speed = 0;
        double along = 0;
        std::vector<std::pair<double, Tick>> slows;
    };

    Sighting* find(int id) {
        const auto found = std::ranges::find(crowd, id, &Sighting::id);
        return found != crowd.end() ? &*found : nullptr;
    }

    static void advance(Walker& walker, Tick tick) {
        double strongest = 0;
        for (const auto& [amount, until] : walker.slows) {
            strongest = tick <= until ? std::max(strongest, amount) : strongest;
        }
        walker.along += walker.speed * (1 - strongest) / 60;
    }

    void spawn(Tick tick) {
        for (const Group& group : level_.waves[0].groups) {
            const MonsterKind& kind = level_.rules[group.monster];
            for (int k = 0; k < group.count; ++k) {
                if (toTicks(group.delay + k * group.interval) == tick) {
                    walkers_.push_back({level_[group.paths[0]].tokens(), kind.speed});
                    crowd.push_back(
                        {.id = static_cast<int>(walkers_.size()), .health = kind.health, .flying = kind.flying});
                }
            }
        }
    }

    void locate(Sighting& seen) const {
        const Walker& walker = walkers_[seen.id - 1];
        double start = 0;
        for (std::size_t token = 1; token < walker.tokens.size(); ++token) {
            const Vec2 span = walker.tokens[token] - walker.tokens[token - 1];
            const double size = std::hypot(span.x, span.y);
            if (walker.along >= start) {
                seen.pose = {walker.tokens[token - 1] + span * std::min((walker.along - start) / size, 1.0), span};
            }
            start += size;
        }
        seen.left = std::max(start - walker.along, 0.0);
    }

    /// Says whether it hits.
    bool fires(PlainTower& tower, const State& clock) {
        const Sighting* seen = find(tower.target);
        const bool lost = tower.target != 0 && (seen == nullptr || !tower.sees(level_.map, *seen));
        if (lost || (clock.tick + tower.at.x + tower.at.y) % 6 == 0) {
            seen = tower.pick(level_.map, crowd);
            tower.target = seen != nullptr ? seen->id : 0;
        }
        if (seen == nullptr) {
            return false;
        }
        const TowerKind& kind = *tower.kind;
        const double wanted = turnBetween(tower.aim, bearingOf(tower.offsetOf(*seen)));
        const double turned = std::clamp(wanted, -kind.turn * degree / 60, kind.turn * degree / 60);
        tower.aim += turned;
        const double error = std::abs(wanted - turned) / degree;
        if (clock.tick < tower.readyAt || error > kind.arc) {
            return false;
        }
        tower.readyAt = clock.tick + toTicks(kind.reload);
        const bool covered = !seen->flying && level_.map.at(tileOf(seen->pose.position)) == Terrain::Brush;
        return rollOf(clock, tower.at) < kind.accuracy * (1 - 0.3 * tower.distanceTo(*seen) / kind.range) *
                                             (1 - 0.3 * error / kind.arc) * (covered ? 0.6 : 1);
    }

    const Level& level_;
    std::vector<Walker> walkers_; ///< By id.
};

Scene plainScene(Dice dice) {
    constexpr int size = 9;
    Scene scene(size);
    scene.level.lives = 1000;
    for (int count = dice.below(16); count > 0; --count) {
        scene[dice.tile(size)] = count % 2 == 0 ? Terrain::Rock : Terrain::Brush;
    }
    for (int kinds = 0; kinds < 3; ++kinds) {
        const MonsterKindId kind = scene.monster(25, dice.between(4, kinds == 0 ? 200 : 12));
        scene[kind].flying = dice.below(4) == 0;
        const PathId path = scene.path(dice.points(2 + kinds, size));
        scene.send(kind, path, 0, 1 + dice.below(45), 0.02);
    }
    for (int x = 1; x < size; x += 2) {
        const TowerKindId kind = scene.tower(dice.between(1, 6), 4, 0.15);
        scene[kind].accuracy = dice.between(0.5, 1.2);
        scene[kind].turn = dice.between(200, 2000);
        scene[kind].hurts = idAt<Hurts>(dice.below(5) % 3);
        scene[kind].effects = x == 3 ? Effects{Slow{dice.between(0.1, 0.6), 0.3}} : Effects{};
        scene[kind].targeting = idAt<ModeId>(scene.level.rules.modes.size());
        scene.level.rules.modes.push_back({"drawn", dice.weights()});
        scene.place(kind, {x, dice.below(size)}, x * 41);
    }
    return scene;
}

RC_GTEST_PROP(WholeGames, MatchAPlainSimulation, ()) {
    Scene scene = plainScene(Dice(anySeed()));
    PlainGame plain(*scene.start().level);
    while (scene.state.tick < 60 || !plain.crowd.empty()) {
        scene.runTo(scene.state.tick + 1);
        plain.step(scene.state);
        RC_ASSERT(scene.state.kills == plain.kills && scene.state.leaks == plain.leaks);
        RC_ASSERT(std::ranges::equal(scene.state.towers, plain.towers, [](const Tower& fast, const PlainTower& slow) {
            return static_cast<int>(fast.target) == slow.target && fast.readyAt == slow.readyAt &&
                   std::abs(turnBetween(bearingOf(fast.aim), slow.aim)) < 1e-6;
        }));
        RC_ASSERT(std::ranges::all_of(plain.crowd, [&](const Sighting& seen) {
            return scene.healthOf(seen.id) == seen.health &&
                   distance(scene.positionOf(seen.id), seen.pose.position) < 1e-6;
        }));
    }
}

} // namespace
} // namespace waymark::sim
