// A game that uses every mechanic of the classic rules, made from a seed with whole-number arithmetic alone, so that it
// is the same game on every platform. The tests and tools/determinism play it.
#pragma once

#include "sim/match.hpp"
#include "sim/model/mix.hpp"
#include "sim/scene.hpp"

namespace waymark::sim {

/// Draw at most once in an argument list, or use braces: only they fix the order of evaluation.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : bits_(seed) {}

    int below(std::size_t limit) { return static_cast<int>((bits_ = mix(bits_, 1)) % limit); }
    double between(double least, double most) { return least + (most - least) * below(1'000'003) / 1'000'002; }
    Tile tile(int size) { return {below(size), below(size)}; }
    Vec2 point(int size) { return {between(0, size - 1), between(0, size - 1)}; }

    std::vector<Vec2> points(int count, int size) {
        std::vector<Vec2> drawn(count);
        for (Vec2& each : drawn) {
            each = point(size);
        }
        return drawn;
    }

    /// Each is 0, negative or positive about as often.
    Threat weights() {
        Threat drawn;
        for (const ThreatTerm& term : threatTerms) {
            drawn.*term.member = below(3) == 0 ? 0 : between(-1, 1);
        }
        return drawn;
    }

private:
    std::uint64_t bits_;
};

namespace melee {

inline constexpr int size = 16;
inline constexpr Tick length = 2400;

inline void addMonsters(Scene& scene) {
    const MonsterKindId grunt = scene.monster(60, 1.3);
    scene[grunt].bounty = 5;
    scene[grunt].strike = 40;
    scene[scene.monster(150, 0.9)].armour = 0.5;
    scene.monster(25, 4.1);
    scene.gunner({.range = 3, .damage = 14, .reload = 0.6, .accuracy = 0.9}, 90, 1.1);
    scene.monster(110, 1, {Heal{.amount = 9, .radius = 2.5}});
    const MonsterKindId bat = scene.flier({.speed = 2.2, .acceleration = 7, .friction = 0.96}, 45);
    scene.monster(50, 1.2, {Split{grunt, 2}, Split{bat, 1}});
    const MonsterKindId witch = scene.flier({.speed = 1.6, .acceleration = 5, .friction = 0.95}, 160);
    scene[witch].hunts = 4;
    scene[witch].weapon = {.range = 2.5, .damage = 12, .reload = 0.9};
    scene[witch].effects = {Split{grunt, 1}};
    scene[scene.monster(40, 1.7)].flying = true;
}

inline void addTowers(Scene& scene, Dice& dice) {
    const TowerKindId archer = scene.tower(3, 7, 0.4);
    const TowerKindId venom = scene.tower(3.2, 4, 0.6, {Poison{9, 2}, Expose{0.3, 1.5}});
    const TowerKindId cannon = scene.tower(2.8, 18, 1.3, {Splash{1.2, 0.4}});
    scene.tower(2.7, 2, 0.7, {Slow{0.4, 1.7}, Splash{1, 1}});
    scene.tower(4.2, 22, 1.6, {Pierce{0.8}, Chain{3, 2, 0.7}, Slow{0.2, 3}});
    const TowerKindId rocket = scene.tower(3.8, 9, 1, {Bonus{Trait::Air, 3}, Bonus{Trait::Armed, 1.5}});
    scene.beacon({Steady{0.2, 0.5}, Mend{5}, Haste{0.25}, Shield{0.3}});
    scene[archer].upgrades = {venom};
    scene[archer].shotSpeed = 11;
    scene[cannon].shotSpeed = 5;
    scene[cannon].hurts = Hurts::Ground;
    scene[rocket].homing = {.speed = 7, .acceleration = 35, .friction = 0.95};
    for (TowerKind& kind : scene.level.rules.towers) {
        kind.accuracy = dice.between(0.8, 1.3);
        kind.turn = dice.between(120, 600);
        kind.health = 60;
        kind.downtime = 3;
        kind.targeting = idAt<ModeId>(scene.level.rules.modes.size());
        scene.level.rules.modes.push_back({"drawn", dice.weights()});
    }
}

inline void addWaves(Scene& scene, Dice& dice) {
    const std::vector<PathId> paths{scene.path(dice.points(5, size)), scene.path(dice.points(3, size)),
                                    scene.path({{0, 8}, {8, 8}, {8, 8}, {8, 3}, {15, 3}})};
    for (int number = 0; number < 3; ++number) {
        Wave& wave = scene.level.waves.emplace_back(Wave{.delay = number * 4.0, .whenClear = number == 2});
        for (std::size_t kind = 0; kind < scene.level.rules.monsters.size(); ++kind) {
            wave.groups.push_back({.monster = idAt<MonsterKindId>(kind),
                                   .count = 5 + dice.below(12),
                                   .interval = dice.between(0, 0.5),
                                   .delay = dice.between(0, 3),
                                   .healthScale = dice.between(0.5, 1.2),
                                   .paths = paths});
        }
    }
}

/// Many are refused, as a careless player's would be.
inline Command drawCommand(const Level& level, Dice& dice) {
    const Tile at = level.placed[dice.below(level.placed.size())].at;
    const auto tower = idAt<TowerKindId>(dice.below(level.rules.towers.size()));
    const auto mode = idAt<ModeId>(dice.below(level.rules.modes.size()));
    switch (dice.below(15)) {
    case 0: return Upgrade{at};
    case 1: return Sell{at};
    case 2: return Target{at, mode};
    case 3: return TargetAll{tower, mode};
    case 4: return Weigh{at, dice.weights()};
    case 5: return Fire{at, idAt<FireMode>(dice.below(2))};
    case 6: return Repair{};
    case 7: return Call{};
    case 8: return Mark{idAt<MonsterId>(dice.below(200))};
    case 9: return Send{dice.tile(size)};
    case 10: return Cast{idAt<SpellId>(dice.below(2)), dice.point(size)};
    case 11: return Build{tower, at};
    default: return Build{tower, dice.tile(size)};
    }
}

struct Game {
    State start;
    std::vector<Order> orders; ///< In tick order.
};

/// Plays to `last`, calling meddle(state) before each tick.
State played(const Game& game, Tick last, Events& events, auto&& meddle) {
    State state = game.start;
    for (auto order = game.orders.begin(); state.tick < last && state.outcome == Outcome::Running;) {
        meddle(state);
        for (; order != game.orders.end() && order->tick == state.tick + 1; ++order) {
            sim::apply(state, order->command, events);
        }
        step(state, events);
    }
    return state;
}

inline Game game(std::uint64_t seed) {
    Dice dice(seed);
    Scene scene(size);
    scene.setup = {.seed = seed, .difficulty = idAt<Difficulty>(seed % 3), .endless = seed % 2 == 1};
    scene.level.gold = 4000;
    scene.level.lives = 1000;
    for (const Terrain terrain : {Terrain::Rock, Terrain::Brush, Terrain::Brush, Terrain::Water}) {
        for (int count = 0; count < 12; ++count) {
            scene[dice.tile(size)] = terrain;
        }
    }
    addMonsters(scene);
    addTowers(scene, dice);
    addWaves(scene, dice);
    for (int x = 1; x < size; ++x) {
        const Tile at{x, dice.below(size)};
        scene[at] = Terrain::Ground;
        scene.place(idAt<TowerKindId>(x % scene.level.rules.towers.size()), at, dice.between(0, 360));
    }
    scene[Tile{0, 8}] = Terrain::Road;
    HeroPost& hero = scene.hero({0, 8});
    hero.range = 1.5;
    hero.damage = 15;
    hero.accuracy = 1;
    hero.hold = 1.5;
    hero.downtime = 4;
    scene.spell(70, 1.6, {Pierce{0.5}});
    scene.spell(0, 2.5, {Slow{0.85, 2}, Expose{0.25, 2}});
    for (Spell& spell : scene.level.rules.spells) {
        spell.delay = 0.4;
        spell.cooldown = 4;
    }
    Game made{scene.start(), {}};
    for (Tick tick = 0; tick < length; tick += dice.below(30)) {
        made.orders.push_back({tick, drawCommand(scene.level, dice)});
    }
    return made;
}

} // namespace melee
} // namespace waymark::sim
