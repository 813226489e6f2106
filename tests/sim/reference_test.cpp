// Holds the radar and the pruned search to plain versions written from the rules, with libm's angles.
#include "sim/combat/threat.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/nearby.hpp"
#include "sim/firefight.hpp"
#include "sim/plain_tower.hpp"
#include "sim/property.hpp"

#include <map>
#include <set>

namespace waymark::sim {
namespace {

std::vector<Sighting> sightingsOf(const State& state) {
    std::vector<Sighting> crowd;
    forEachMonster(state, [&](Slot slot) {
        const Monsters& monsters = state.monsters;
        crowd.push_back({static_cast<int>(monsters.id[slot]), poseOf(state, slot), tilesLeft(state, slot),
                         monsters.health[slot], kindOf(state, slot).flying, monsters.firing[slot] != 0,
                         monsters.id[slot] == state.marked,
                         state.index.incoming[slot] >= monsters.health[slot] + monsters.status[slot].barrier,
                         has(whereaboutsOf(state, slot), Whereabouts::Unseen),
                         has(whereaboutsOf(state, slot), Whereabouts::Buried)});
    });
    return crowd;
}

RC_GTEST_PROP(Targeting, PicksWhatBruteForceDoes, ()) {
    const int seed = anySeed();
    const melee::Game game = seed % 2 == 0 ? melee::game(seed) : firefight::game(seed);
    Match match(game.start, game.orders);
    match.runTo(anyWhole(10, 700));
    State state = match.state();
    tidy(state);
    const std::vector<Sighting> crowd = sightingsOf(state);
    RC_TAG(state.index.radar.squares() > 1 ? "several squares" : "one square");
    Dice dice(seed);
    for (Tower& tower : state.towers) {
        wakeTower(state, tower); // Its target may have died since it locked on.
        setWeights(state, tower, dice.weights());
        const PlainTower plain{&state.rules()[tower.kind],     tower.at,
                               bearingOf(tower.aim),           tower.weights,
                               static_cast<int>(tower.target), state.level->map.at(tower.at) == Terrain::Hill};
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
        if (distance(centre, seen.pose.position) <= radius && !seen.buried) {
            inside.push_back(slotOf(state, idAt<MonsterId>(seen.id)));
        }
    }
    RC_ASSERT(monstersNear(state, centre, radius, Hurts::Both) == inside);
}

// The search is cut short by a bound on the score, which is tightest with dense walkers and a target that is nearly
// best.
TEST(Targeting, CutsNoWinnerFromADenseCrowd) {
    Dice dice(5);
    for (int trial = 0; trial < 60; ++trial) {
        Scene scene(9);
        scene.level.lives = 1000;
        scene.send(scene.monster(100, 4), scene.path(dice.points(5, 9)), 0, 300, 0.02);
        scene.send(scene.monster(300, 2), scene.path({{0, 4}, {8, 4}}), 0, 300, 0.05);
        // In turn they walk, walk and may fire, and steer.
        for (MonsterKind& kind : scene.level.rules.monsters) {
            kind.channels = trial % 3 == 1 && &kind == &scene.level.rules.monsters.back();
            kind.movement = trial % 3 == 2 ? Movement::Steer : Movement::Walk;
            kind.acceleration = 20;
        }
        const TowerKindId gun = scene.tower(dice.between(1, 5), 0);
        scene.place(gun, {4, 4}); // Some walkers pass straight over it.
        scene.place(gun, {dice.below(4), dice.below(9)});
        scene.runTo(240);
        const std::vector<Sighting> crowd = sightingsOf(scene.state);
        for (int draw = 0; draw < 60; ++draw) {
            Tower& tower = scene.state.towers[draw % 2];
            Threat weights = dice.weights();
            weights.current /= 100;
            setWeights(scene.state, tower, weights);
            wakeTower(scene.state, tower);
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

TEST(Targeting, CutsNoHunterThatFliesFarFromItsExit) {
    Scene scene(30);
    scene.hero({28, 2});
    const MonsterKindId hunter = scene.flier({.speed = 6, .acceleration = 1000, .friction = 0.9});
    scene[hunter].hunts = 40;
    scene.stand(scene.monster(), {14, 4}, {0, 25});
    scene.stand(hunter, {2, 2}, {-1, 0});
    scene.level.rules.modes[0].weights = {.progress = 1};
    scene.place(scene.tower(20, 0), {14, 3});
    // On tick 160 it has about 17 tiles left, against the other's 25.
    for (Tick tick = 1; tick <= 160; ++tick) {
        scene.runTo(tick);
        wakeTower(scene.state, scene.state.towers[0]);
        scene.state.towers[0].target = idAt<MonsterId>(1);
        ASSERT_EQ(pickTarget(scene.state, scene.state.towers[0]).slot, scene.slot(2)) << tick;
    }
    EXPECT_GT(scene.positionOf(2).x, 17);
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

RC_GTEST_PROP(SightCache, GivesAClearanceWithinWhichSightDoesNotChange, ()) {
    constexpr int size = 23;
    Dice dice(anySeed());
    Scene scene(size);
    for (int rocks = dice.below(30); rocks > 0; --rocks) {
        scene[dice.tile(size)] = Terrain::Rock;
    }
    const Vec2 tower = centreOf(dice.tile(size));
    const SightCache sight(scene.level.map, tileOf(tower));
    for (int trial = 0; trial < 60; ++trial) {
        const Vec2 point = dice.point(size);
        const double clearance = sight.clearance(point);
        const Vec2 moved = point + directionAt(dice.between(0, 360)) * (std::abs(clearance) - hair);
        RC_ASSERT(std::abs(clearance) <= hair || rockBetween(scene.level.map, tower, moved) == (clearance < 0));
    }
}

RC_GTEST_PROP(SightCache, GivesAWayAheadThatStaysInSight, ()) {
    constexpr int size = 19;
    Dice dice(anySeed());
    Scene scene(size);
    const Tile tower{9, 9};
    for (int rocks = dice.below(16); rocks > 0; --rocks) {
        scene[dice.tile(size)] = Terrain::Rock;
    }
    scene[tower] = Terrain::Ground;
    const SightCache sight(scene.level.map, tower);
    for (int trial = 0; trial < 60; ++trial) {
        // Roads mostly run along the rows, where lines graze corners exactly.
        const bool onGrid = trial % 2 == 0;
        const Vec2 point = onGrid ? centreOf(dice.tile(size)) : dice.point(size);
        const Vec2 direction = directionAt(onGrid ? 45 * dice.below(8) : dice.between(0, 360));
        const double tiles = sight.clearanceAlong(point, direction, dice.between(0, 8)) - hair;
        for (int step = 0; tiles > 0 && step <= 40; ++step) {
            RC_ASSERT(!rockBetween(scene.level.map, centreOf(tower), point + direction * (tiles * step / 40)));
        }
        if (const std::optional<bool> seen = sight.sees(point)) {
            RC_ASSERT(*seen != rockBetween(scene.level.map, centreOf(tower), point));
        }
    }
}

TEST(SightCache, GivesTheWayToWhereAShadowStarts) {
    Scene scene(12);
    scene[Tile{6, 3}] = Terrain::Rock;
    const SightCache sight(scene.level.map, {4, 5});
    // The rock's corner (6.5, 3.5) is 2.5 right and 1.5 up, so its shadow meets the column 5 to the right 3 up.
    EXPECT_NEAR(sight.clearanceAlong({9, 6}, {0, -1}, 6), 4, 0.01);
    EXPECT_EQ(sight.clearanceAlong({9, 6}, {0, 1}, 3), 3);
    // In the rock's own row, its side is 3.5 ahead of one who comes to it, and nothing to one who leaves it.
    EXPECT_NEAR(sight.clearanceAlong({2, 3}, {1, 0}, 6), 3.5, 0.01);
    EXPECT_EQ(sight.clearanceAlong({5, 3}, {-1, 0}, 3), 3);
}

TEST(SightCache, GivesTheGapBetweenTheLineAndTheRock) {
    Scene scene(12);
    scene[Tile{6, 3}] = Terrain::Rock;
    const SightCache sight(scene.level.map, {4, 5});
    EXPECT_DOUBLE_EQ(sight.clearance({8, 5}), 1.5);
    EXPECT_DOUBLE_EQ(sight.clearance({8, 1}), -0.5);
}

RC_GTEST_PROP(Alarms, RingOnTheRoundThatAPlainCountdownDoes, ()) {
    Dice dice(anySeed());
    Alarms alarms;
    std::vector<Tick> waits(anyWhole(1, 150));
    for (std::size_t slot = 0; slot < waits.size(); ++slot) {
        alarms.add();
    }
    for (int round = 0; round < 700; ++round) {
        const auto slot = static_cast<Slot>(dice.below(waits.size()));
        if (dice.below(4) == 0) {
            const Tick wait = 1 + dice.below(300);
            alarms.set(slot, wait);
            waits[slot] = std::min(wait, Alarms::longest);
        } else if (dice.below(30) == 0) {
            alarms.hasten(slot);
            waits[slot] = std::min<Tick>(waits[slot], 1);
        }
        std::vector<Slot> due;
        for (Slot each = 0; each < waits.size(); ++each) {
            if (waits[each] == 1) {
                due.push_back(each);
            }
            waits[each] = std::max<Tick>(waits[each] - 1, 0);
        }
        std::vector<Slot> rung;
        if (alarms.strike()) {
            alarms.ring([&](Slot each) { rung.push_back(each); });
        }
        RC_ASSERT(rung == due);
    }
}

RC_GTEST_PROP(Afflictions, HoldWhatAPlainMapDoes, ()) {
    Dice dice(anySeed());
    Afflictions afflictions;
    std::map<std::tuple<MonsterId, Ailment, double>, Tick> plain;
    for (int change = 0; change < 400; ++change) {
        // Ids that are 64 apart share a chain.
        const auto monster = idAt<MonsterId>(1 + dice.below(4) + 64 * dice.below(3));
        const Tick tick = dice.below(50);
        if (dice.below(5) == 0) {
            afflictions.lift(monster, [&](const Affliction& laid) { return laid.until < tick; });
            std::erase_if(plain,
                          [&](const auto& laid) { return std::get<0>(laid.first) == monster && laid.second < tick; });
        } else {
            const Affliction added{monster, idAt<Ailment>(dice.below(3)), 1.0 + dice.below(3), tick};
            const auto [laid, isNew] = plain.try_emplace({monster, added.ailment, added.amount}, tick);
            laid->second = std::max(laid->second, tick);
            RC_ASSERT(afflictions.lay(added) == isNew);
        }
        std::map<Ailment, double> strongest;
        for (const auto& [key, until] : plain) {
            if (std::get<0>(key) == monster) {
                strongest[std::get<1>(key)] = std::get<2>(key);
            }
        }
        afflictions.forEachActing(monster, [&](const Affliction& laid) {
            RC_ASSERT(strongest.at(laid.ailment) == laid.amount);
            strongest.erase(laid.ailment);
        });
        RC_ASSERT(strongest.empty());
    }
    RC_ASSERT(std::ranges::equal(afflictions.all(), plain, [](const Affliction& laid, const auto& entry) {
        return std::tuple(laid.monster, laid.ailment, laid.amount) == entry.first && laid.until == entry.second;
    }));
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
    closeUpTowers(state);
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

} // namespace
} // namespace waymark::sim
