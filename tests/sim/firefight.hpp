// The melee's counterpart under the rules of a firefight: a seeded game with every ability, weapon, event and command.
// Like the melee, it is the same game on every platform.
#pragma once

#include "sim/melee.hpp"

#include <array>
#include <string>

namespace waymark::sim::firefight {

inline constexpr int size = melee::size;
inline constexpr Tick length = 2400;

inline void addShooters(Scene& scene) {
    scene.gunner({.range = 3, .damage = 20, .reload = 0.8, .accuracy = 1.2, .windUp = 0.7, .rattle = 3}, 70, 1.2);
    scene.gunner({.range = 4, .damage = 25, .reload = 1.5, .windUp = 1.1, .burst = 1.8, .siege = true}, 120, 0.9);
    scene.gunner({.range = 3, .damage = 9, .reload = 1, .accuracy = 1.3, .leaps = 3, .stun = 0.8}, 60, 1);
    const MonsterKindId maddened = scene.monster(260, 1.6, {Sweep{1.3}, Immune{Hindrance::Burn}, Explode{30, 2}});
    const MonsterKindId ogre = scene.gunner({.range = 3, .damage = 15, .reload = 1, .windUp = 0.9}, 200, 0.9);
    scene[ogre].effects = {Phase{maddened, 0.7}};
    const MonsterKindId worm = scene.gunner({.range = 3, .damage = 8, .reload = 0.4, .windUp = 0.3}, 120, 1.1);
    scene[worm].effects = {Burrow{1.5, 0.6}, Immune{Hindrance::Pin}};
    scene.monster(90, 1.4, {Phase{worm, 0.8}, Barrier{20, 2}});
    const MonsterKindId sapper = scene.flier({.speed = 1.8, .acceleration = 9, .friction = 0.9}, 60);
    scene[sapper].flying = false;
    scene[sapper].effects = {Sap{3, 35, 1.5}, Blink{1, 1.3, 2}};
}

inline void addCasters(Scene& scene) {
    const MonsterKindId stalker = scene.monster(50, 1.3, {Unseen{1.3}, Evade{0.3}});
    const MonsterKindId scarab = scene.monster(30, 1.2, {Barrier{25, 1.7}, Immune{Hindrance::Poison}});
    scene.monster(140, 1, {Guard{0.7, 60}, Shelter{1.5}, Immune{Hindrance::Slow}, Resist{"fire", 0.5}});
    scene.monster(150, 1, {Regenerate{0.05}, Immune{Hindrance::Hold}, Split{stalker, 2, 0.8}});
    for (const Effect& effect : Effects{Ward{40, 2.5}, Drum{0.45, 3}, Embolden{0.8, 3}, Heal{12, 2.5},
                                        Summon{scarab, 2, 1.5, 3}, Blink{2, 1.2, 3}, Fume{1.4, 1.5, 3}}) {
        scene[scene.monster(70, 1.1, {effect})].channels = true;
    }
}

/// Gives the barracks.
inline TowerKindId addDefenders(Scene& scene) {
    scene[scene.tower(3, 6, 0.8, {Splash{0.8, 0.5}, Burn{8, 2}})].shotSpeed = 8;
    scene[scene.tower(3.3, 4, 0.3, {Suppress{2.5}, Reveal{1}})].multishot = 2;
    scene[scene.tower(3.5, 10, 2, {Splash{1.2, 0.4}, Smoke{1.2, 2}})].homing = {.speed = 6, .acceleration = 30};
    scene[scene.beacon({Veil{}, Watch{}, Haste{0.1}})].range = 3.5;
    const UnitKindId militia = scene.soldier();
    const UnitKindId ranger = scene.soldier();
    for (UnitKind& unit : scene.level.rules.units) {
        unit.health = 45;
        unit.damage = 7;
        unit.accuracy = 1;
        unit.regain = 6;
        unit.hold = 1.5;
        unit.downtime = 2;
    }
    scene[militia].leash = 1.5;
    scene[militia].armour = 0.2;
    scene[militia].hurts = Hurts::Ground;
    scene[ranger].range = 2.5;
    scene[ranger].effects = {Poison{4, 1}};
    const TowerKindId barracks = scene.barracks(militia, 3);
    const TowerKindId lodge = scene.barracks(ranger, 2);
    scene[barracks].upgrades = {lodge};
    scene[lodge].range = 3;
    scene[lodge].upgrades = {TowerKindId{}};
    return barracks;
}

inline void addHeroAndSpells(Scene& scene) {
    scene[Tile{0, 8}] = Terrain::Road;
    HeroPost& hero = scene.hero({0, 8});
    hero.health = 220;
    hero.range = 2.5;
    hero.damage = 15;
    hero.accuracy = 1.1;
    hero.hold = 2;
    hero.downtime = 3;
    hero.leash = 1.8;
    hero.skills = {{{0, Hurts::Nothing, {Mend{9}, Veil{}}}, "", "", 20, 1},
                   {{30, Hurts::Both, {Chain{2, 2, 0.8}, Suppress{5}}}, "", "", 60, 3},
                   {{0, Hurts::Nothing, {Haste{0.3}}}, "", "", 150, 1}};
    scene.spell(40, 1.6, {Burn{8, 2}, Suppress{3}});
    scene.spell(0, 2.5, {Reveal{3}, Smoke{2, 3}, Expose{0.2, 2}});
    for (Spell& spell : scene.level.rules.spells) {
        spell.delay = 0.3;
        spell.cooldown = 3;
    }
}

inline void addWaves(Scene& scene, Dice& dice) {
    std::vector<Path>& paths = scene.level.paths;
    paths.emplace_back("a", dice.points(5, size));
    paths.emplace_back("b", dice.points(3, size));
    paths.emplace_back("c", std::vector<Vec2>{{0, 8}, {8, 8}, {8, 8}, {8, 3}, {15, 3}});
    for (int number = 0; number < 3; ++number) {
        Wave& wave = scene.level.waves.emplace_back(Wave{.delay = number * 5.0});
        for (std::size_t kind = 0; kind < scene.level.rules.monsters.size(); ++kind) {
            wave.groups.push_back({.monster = idAt<MonsterKindId>(kind),
                                   .count = 1 + dice.below(4),
                                   .interval = dice.between(0, 0.5),
                                   .delay = dice.between(0, 4),
                                   .healthScale = dice.between(0.5, 1.2),
                                   .paths = {idAt<PathId>(dice.below(3)), idAt<PathId>(dice.below(3))}});
        }
    }
}

/// So that a save can refer to them.
inline void nameAll(auto& kinds) {
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        kinds[index].name = "k" + std::to_string(index);
    }
}

inline melee::Game game(std::uint64_t seed) {
    Dice dice(seed);
    Scene scene(size);
    scene.setup = {.seed = seed, .health = seed % 2 == 0 ? 1 : 1.4};
    scene.level.gold = 4000;
    scene.level.lives = 1000;
    Rules& rules = scene.level.rules;
    rules.hit = {.rapidRattle = 2.5, .rapidSpray = 1.5, .pinned = 0.72, .ranging = 0.08, .scatter = 1.1, .fireTime = 3};
    for (const Terrain terrain : {Terrain::Brush, Terrain::Brush, Terrain::Brush, Terrain::Brush, Terrain::Brush,
                                  Terrain::Ruin, Terrain::Hill, Terrain::Rock, Terrain::Water}) {
        for (int count = 0; count < 12; ++count) {
            scene[dice.tile(size)] = terrain;
        }
    }
    melee::addMonsters(scene);
    addShooters(scene);
    addCasters(scene);
    for (MonsterKind& kind : rules.monsters) {
        kind.strike = dice.between(5, 60);
        kind.bounty = dice.below(9);
    }
    const TowerKindId barracks = addDefenders(scene);
    melee::addTowers(scene, dice);
    addWaves(scene, dice);
    for (int x = 1; x < size; ++x) {
        const Tile at{x, dice.below(size)};
        scene[at] = x % 3 == 0 ? Terrain::Hill : x % 4 == 0 ? Terrain::Ruin : Terrain::Ground;
        scene.place(idAt<TowerKindId>(x % rules.towers.size()), at, dice.between(0, 360));
    }
    const std::array camps{Tile{0, 6}, Tile{0, 10}};
    for (const Tile camp : camps) {
        scene[camp] = Terrain::Ground;
        scene.place(barracks, camp);
    }
    addHeroAndSpells(scene);
    nameAll(rules.monsters);
    nameAll(rules.towers);
    nameAll(rules.units);
    nameAll(rules.modes);
    nameAll(rules.spells);
    melee::Game made{scene.start(), {}};
    for (Tick tick = 0; tick < length; tick += dice.below(30)) {
        const Tile camp = camps[dice.below(2)];
        made.orders.push_back({tick, dice.below(8) == 0 ? Rally{camp, {dice.below(4), 4 + dice.below(9)}}
                                                        : melee::drawCommand(scene.level, dice)});
    }
    return made;
}

} // namespace waymark::sim::firefight
