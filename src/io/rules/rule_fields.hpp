// The fields of everything in a ruleset. Reading, writing and the JSON Schema all walk these tables.
#pragma once

#include "io/tables.hpp"

namespace waymark::io {

inline constexpr std::size_t effectLimit = 16;

/// Stands for an acceleration that no file gave, until speed and friction are final and it can be derived.
inline constexpr double derivedAcceleration = 0;

namespace allowed {

inline constexpr sim::Range none{};
inline constexpr sim::Range share{0, 1};
inline constexpr sim::Range amount{0, 1e9};
inline constexpr sim::Range health{0.001, 1e9};
inline constexpr sim::Range speed{0.001, 1000};
inline constexpr sim::Range reach{0.001, 64};
inline constexpr sim::Range seconds{0, 86400};
inline constexpr sim::Range accuracy{0, 1000};
inline constexpr sim::Range acceleration{1, 10000};
inline constexpr sim::Range friction{0.5, 0.99};
/// Wide, so that a place off the map gets a message about the map.
inline constexpr sim::Range place{-1e6, 1e6};

inline constexpr auto shots = wordList("arrow", "dart", "ball", "shell", "shard", "bolt", "spark", "missile", "pellet",
                                       "hex", "boulder", "flame", "sword");
inline constexpr std::array<std::size_t, 1> shotEnds{13};
inline constexpr auto spellEffects = wordList("chain", "slow", "poison", "expose", "pierce", "bonus");
inline constexpr auto heroEffects = wordList("splash", "chain", "slow", "poison", "expose", "pierce", "bonus");
inline constexpr auto towerEffects =
    wordList("splash", "chain", "slow", "poison", "expose", "pierce", "bonus", "steady", "mend", "haste", "shield");
inline constexpr auto monsterEffects = wordList("heal", "split");

} // namespace allowed
} // namespace waymark::io

namespace waymark::sim {

namespace allowed = io::allowed;

template <>
struct Fields<Splash> {
    static void list(auto&& field) {
        field("radius", &Splash::radius, allowed::reach, "Tiles round the target that are struck too.");
        field("edge", &Splash::edge, allowed::share, "The share of the damage at the rim.");
    }
};

template <>
struct Fields<Chain> {
    static void list(auto&& field) {
        field("jumps", &Chain::jumps, Range{1, 100}, "The most leaps.");
        field("radius", &Chain::radius, allowed::reach, "The longest leap, in tiles.");
        field("keep", &Chain::keep, allowed::share, "The share of the damage kept at each leap.");
    }
};

template <>
struct Fields<Slow> {
    static void list(auto&& field) {
        field("amount", &Slow::amount, Range{0, 0.9}, "The share of speed taken away.");
        field("duration", &Slow::duration, allowed::seconds, "Seconds that it lasts.");
    }
};

template <>
struct Fields<Poison> {
    static void list(auto&& field) {
        field("damage", &Poison::damage, allowed::amount, "Health taken each second, through any armour.");
        field("duration", &Poison::duration, allowed::seconds, "Seconds that it lasts.");
    }
};

template <>
struct Fields<Expose> {
    static void list(auto&& field) {
        field("amount", &Expose::amount, Range{0, 10}, "The extra share of damage from every shot.");
        field("duration", &Expose::duration, allowed::seconds, "Seconds that it lasts.");
    }
};

template <>
struct Fields<Pierce> {
    static void list(auto&& field) { field("amount", &Pierce::amount, allowed::share, "The share of armour ignored."); }
};

template <>
struct Fields<Bonus> {
    static void list(auto&& field) {
        field("against", &Bonus::against, allowed::none, "The monsters that it applies to.");
        field("factor", &Bonus::factor, Range{0, 100}, "Multiplies the damage.");
    }
};

template <>
struct Fields<Steady> {
    static void list(auto&& field) {
        field("accuracy", &Steady::accuracy, allowed::accuracy, "Added to the accuracy of towers in range.");
        field("calm", &Steady::calm, allowed::share, "The share of lost composure that they are spared.");
    }
};

template <>
struct Fields<Mend> {
    static void list(auto&& field) {
        field("rate", &Mend::rate, allowed::amount, "Health a second for working towers in range.");
    }
};

template <>
struct Fields<Haste> {
    static void list(auto&& field) {
        field("amount", &Haste::amount, Range{0, 10}, "How much faster towers in range reload.");
    }
};

template <>
struct Fields<Shield> {
    static void list(auto&& field) {
        field("amount", &Shield::amount, allowed::share, "The share of damage to towers in range that is stopped.");
    }
};

template <>
struct Fields<Heal> {
    static void list(auto&& field) {
        field("amount", &Heal::amount, allowed::amount, "Health given once a second to other monsters.");
        field("radius", &Heal::radius, allowed::reach, "How far it reaches, in tiles.");
    }
};

template <>
struct Fields<Split> {
    static constexpr auto required = io::wordList("into");
    static void list(auto&& field) {
        field("into", &Split::into, allowed::none, "The monster that it leaves when killed.");
        field("count", &Split::count, Range{1, 1000}, "How many it leaves.");
    }
};

template <>
struct Fields<HitTable> {
    static void list(auto&& field) {
        field("distance", &HitTable::distance, allowed::share, "The share of the chance lost at full range.");
        field("angle", &HitTable::angle, allowed::share, "The share lost at the edge of the arc.");
        field("cover", &HitTable::cover, allowed::share, "Multiplies the chance against a target in cover.");
        field("health", &HitTable::health, allowed::share, "The share lost by a shooter with no health left.");
        field("under_fire", &HitTable::underFire, allowed::share,
              "Taken off the chance for 2 seconds after being shot at.");
        field("rattle", &HitTable::rattle, allowed::share, "Composure lost with each incoming shot.");
        field("recover", &HitTable::recover, Range{0, 100}, "Composure regained each second.");
        field("rapid", &HitTable::rapid, allowed::share, "Multiplies the chance in rapid fire.");
        field("rapid_reload", &HitTable::rapidReload, Range{0.01, 1},
              "The reload in rapid fire, as a share of the aimed one.");
    }
};

template <>
struct Fields<Economy> {
    static void list(auto&& field) {
        field("refund", &Economy::refund, allowed::share, "The share of what was paid that a sale returns.");
        field("call", &Economy::call, Range{0, 1000}, "Gold for each second that an early call skips.");
        field("repair", &Economy::repair, Range{0, 10}, "The price of a full repair, as a share of the tower's price.");
    }
};

template <>
struct Fields<Look> {
    static void list(auto&& field) {
        field("title", &Look::title, Range{0, 100}, "The name that the player reads; by default, its name in files.");
        field("description", &Look::description, Range{0, 1000}, "A line about it for the player.");
        field("sprite", &Look::sprite, allowed::none, "The built-in kind whose picture it wears.");
        field("tint", &Look::tint, io::Colour{}, "Multiplies the colours of its picture.");
    }
};

template <>
struct Fields<Steering> {
    static constexpr auto required = io::wordList("speed");
    static Steering blank() { return {.acceleration = io::derivedAcceleration}; }
    static void list(auto&& field) {
        field("speed", &Steering::speed, allowed::speed, "The most tiles a second.");
        field("acceleration", &Steering::acceleration, allowed::acceleration,
              "Tiles a second gained each second; by default, enough to reach its speed.");
        field("friction", &Steering::friction, allowed::friction, "The share of velocity kept each tick.");
    }
};

template <>
struct Fields<Weapon> {
    static constexpr auto required = io::wordList("range", "damage", "reload");
    static void list(auto&& field) {
        field("range", &Weapon::range, allowed::reach, "How far it shoots, in tiles.");
        field("damage", &Weapon::damage, allowed::amount, "Health that a hit takes.");
        field("reload", &Weapon::reload, allowed::seconds, "Seconds between shots.");
        field("accuracy", &Weapon::accuracy, allowed::accuracy, "The chance to hit before any factor.");
        field("shot", &Weapon::shot, io::OneOf{allowed::shots, allowed::shotEnds}, "The picture and sound of a shot.");
    }
};

template <>
struct Fields<MonsterKind> {
    static constexpr auto required = io::wordList("health", "speed");
    static MonsterKind blank() {
        MonsterKind kind;
        kind.acceleration = io::derivedAcceleration;
        return kind;
    }
    static void list(auto&& field) {
        Fields<Look>::list(field);
        field("health", &MonsterKind::health, allowed::health, "Its full health.");
        field("speed", &MonsterKind::speed, allowed::speed, "Tiles a second.");
        field("armour", &MonsterKind::armour, Range{0, 0.95}, "The share of a shot's damage that it stops.");
        field("bounty", &MonsterKind::bounty, allowed::amount, "Gold for killing it.");
        field("lives", &MonsterKind::lives, allowed::amount, "Lives lost when it gets out.");
        field("flying", &MonsterKind::flying, allowed::none,
              "Whether it flies: over rock and cover, and along air paths.");
        field("boss", &MonsterKind::boss, allowed::none, "Whether it is shown as a boss.");
        field("movement", &MonsterKind::movement, allowed::none,
              "Whether it keeps to its path, or steers with inertia.");
        field("acceleration", &MonsterKind::acceleration, allowed::acceleration,
              "Tiles a second gained each second; by default, enough to reach its speed.");
        field("friction", &MonsterKind::friction, allowed::friction, "The share of velocity kept each tick.");
        field("hunts", &MonsterKind::hunts, Range{0, 64},
              "The distance within which it goes for the hero. It must steer.");
        field("strike", &MonsterKind::strike, allowed::amount, "Damage a second to a hero who holds it up.");
        field("weapon", &MonsterKind::weapon, allowed::none, "Its gun, for towers and the hero; null for none.");
        field("effects", &MonsterKind::effects, io::EffectsOf{allowed::monsterEffects}, "Healing and splitting.");
    }
};

template <>
struct Fields<Attack> {
    static void list(auto&& field) {
        field("damage", &Attack::damage, allowed::amount, "Health that a hit takes, before armour.");
        field("hurts", &Attack::hurts, allowed::none, "The monsters that it can hurt.");
    }
};

template <>
struct Fields<Fighter> {
    static void list(auto&& field) {
        Fields<Look>::list(field);
        Fields<Attack>::list(field);
        field("health", &Fighter::health, allowed::health, "Its full health.");
        field("range", &Fighter::range, allowed::reach, "How far it sees and shoots, in tiles.");
        field("reload", &Fighter::reload, allowed::seconds, "Seconds between shots.");
        field("accuracy", &Fighter::accuracy, allowed::accuracy,
              "The chance to hit before any factor; it may exceed 1.");
        field("downtime", &Fighter::downtime, allowed::seconds, "Seconds from 0 health until it is back.");
        field("targeting", &Fighter::targeting, allowed::none, "The targeting mode that it starts with.");
        field("shot", &Fighter::shot, io::OneOf{allowed::shots, allowed::shotEnds}, "The picture and sound of a shot.");
    }
};

template <>
struct Fields<TowerKind> {
    static constexpr auto required = io::wordList("range", "damage", "reload");
    static void list(auto&& field) {
        Fields<Fighter>::list(field);
        field("cost", &TowerKind::cost, allowed::amount, "The price of this step. Without one it can only be placed.");
        field("turn", &TowerKind::turn, Range{0, 1e6}, "Degrees a second that its turret turns.");
        field("arc", &TowerKind::arc, Range{0.001, 180}, "It fires when its aim is within this many degrees.");
        field("shot_speed", &TowerKind::shotSpeed, Range{0, 1000}, "Tiles a second; 0 for no time of flight.");
        field("homing", &TowerKind::homing, allowed::none, "Makes its shots steer; null for straight ones.");
        field("upgrades", &TowerKind::upgrades, allowed::none, "The kinds that it may become.");
        field("effects", &TowerKind::effects, io::EffectsOf{allowed::towerEffects},
              "What its shots do, and what it gives the towers in range.");
    }
};

template <>
struct Fields<HeroPost> {
    static constexpr auto required = io::wordList("at");
    static void list(auto&& field) {
        Fields<Fighter>::list(field);
        field("at", &HeroPost::at, allowed::place, "The tile where he starts, and returns after a fall.");
        field("speed", &HeroPost::speed, allowed::speed, "Tiles a second.");
        field("hold", &HeroPost::hold, allowed::seconds, "Seconds that he can hold up any one walker.");
        field("regain", &HeroPost::regain, allowed::amount, "Health a second while not under fire.");
        field("effects", &HeroPost::effects, io::EffectsOf{allowed::heroEffects}, "What his blows do.");
    }
};

template <>
struct Fields<Spell> {
    static void list(auto&& field) {
        Fields<Look>::list(field);
        Fields<Attack>::list(field);
        field("radius", &Spell::radius, allowed::reach, "Tiles round the point that are struck.");
        field("delay", &Spell::delay, allowed::seconds, "Seconds from casting to landing.");
        field("cooldown", &Spell::cooldown, allowed::seconds, "Seconds until it can be cast again.");
        field("effects", &Spell::effects, io::EffectsOf{allowed::spellEffects}, "What it does besides damage.");
    }
};

} // namespace waymark::sim
