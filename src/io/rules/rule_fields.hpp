// The fields of everything in a ruleset. Reading, writing and the JSON Schema all walk these tables.
#pragma once

#include "io/tables.hpp"

namespace waymark::io {

inline constexpr std::size_t effectLimit = 16;

/// Stands for an acceleration that no file gave, until speed and friction are final and it can be derived.
inline constexpr double derivedAcceleration = 0;

namespace allowed {

using namespace sim::ranges;

inline constexpr sim::Range health{0.001, 1e9};
inline constexpr sim::Range speed{0.001, 1000};
inline constexpr sim::Range acceleration{1, 10000};
inline constexpr sim::Range friction{0.5, 0.99};
/// Wide, so that a place off the map gets a message about the map.
inline constexpr sim::Range place{-1e6, 1e6};

inline constexpr auto shots = wordList("arrow", "dart", "ball", "shell", "shard", "bolt", "spark", "missile", "pellet",
                                       "hex", "boulder", "flame", "sword", "bullet", "bomb", "icicle");
inline constexpr std::array<std::size_t, 1> shotEnds{13};
inline constexpr sim::Range frames{1, 32};
inline constexpr sim::Range scale{0.1, 4};

template <std::size_t Count, class... Words>
constexpr auto allBut(const std::array<std::string_view, Count>& all, Words... unwanted) {
    std::array<std::string_view, Count - sizeof...(Words)> rest;
    std::ranges::copy_if(all, rest.begin(), [&](std::string_view word) { return ((word != unwanted) && ...); });
    return rest;
}

inline constexpr auto spellEffects = allBut(sim::ShotEffects::types, sim::Splash::type); // A spell has its own radius.
inline constexpr auto perkEffects = allBut(sim::TowerEffects::types, sim::Garrison::type);
inline constexpr auto skillEffects = allBut(sim::TowerEffects::types, sim::Garrison::type, sim::Watch::type);

} // namespace allowed
} // namespace waymark::io

namespace waymark::sim {

namespace allowed = io::allowed;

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
        field("rapid_rattle", &HitTable::rapidRattle, Range{0, 100},
              since(2, "Multiplies the composure that a shot of rapid fire costs its target."));
        field("rapid_spray", &HitTable::rapidSpray, Range{0, 16},
              since(2, "Tiles from its target within which a shot of rapid fire rattles others too."));
        field("pinned", &HitTable::pinned, allowed::share,
              since(2, "A shooter with less composure than this is pinned."));
        field("pinned_reload", &HitTable::pinnedReload, Range{1, 100},
              since(2, "Multiplies a pinned shooter's reload."));
        field("pinned_pace", &HitTable::pinnedPace, Range{0.1, 1}, since(2, "Multiplies a pinned monster's speed."));
        field("ranging", &HitTable::ranging, allowed::share,
              since(2, "Accuracy that a tower gains with each miss at one target, up to four."));
        field("scatter", &HitTable::scatter, Range{0, 64},
              since(2, "Tiles from its target that a missed burst lands; with 0, it does not."));
        field("high_ground", &HitTable::highGround, Range{1, 2},
              since(2, "Multiplies the range of a tower on a hill."));
        field("fire_damage", &HitTable::fireDamage, allowed::amount,
              since(2, "Health a second that burning brush takes from monsters."));
        field("fire_time", &HitTable::fireTime, allowed::seconds, since(2, "Seconds that brush burns for."));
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
        field("sprite", &Look::sprite, allowed::none, "The built-in kind whose picture it wears, or a PNG file.");
        field("tint", &Look::tint, io::Colour{}, "Multiplies the colours of its picture.");
        field("recolour", &Look::recolour, io::Colour{}, since(2, "Takes the place of its picture's main colour."));
        field("frames", &Look::frames, allowed::frames, since(2, "How many frames lie side by side in its PNG file."));
        field("rows", &Look::rows, Range{1, 8}, since(2, "How many rows of frames there are."));
        field("scale", &Look::scale, allowed::scale, since(2, "Multiplies the size of its picture."));
        field("anchor", &Look::anchor, allowed::share,
              since(2, "Where its feet are in a frame, from [0, 0] at the top left to [1, 1]."));
        field("sound", &Look::sound, io::oggFile,
              since(2, "An Ogg file, for when a monster or unit falls, a tower is built or a spell lands."));
    }
};

/// The same for a monster's weapon, a tower and a unit.
template <class Shooter>
void listShotFields(auto&& field) {
    field("shot", &Shooter::shot, io::OneOf{allowed::shots, allowed::shotEnds, io::pngFile.ending},
          "The picture and sound of a shot: a built-in one, or a PNG file.");
    field("shot_frames", &Shooter::shotFrames, allowed::frames,
          since(2, "How many frames lie side by side in the shot's PNG file."));
    field("shot_scale", &Shooter::shotScale, allowed::scale, since(2, "Multiplies the size of the shot's picture."));
    field("shot_anchor", &Shooter::shotAnchor, allowed::share,
          since(2, "The point of a frame that follows the line of flight, from [0, 0] to [1, 1]."));
    field("shot_sound", &Shooter::shotSound, io::oggFile, since(2, "An Ogg file, for each shot."));
}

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
        listShotFields<Weapon>(field);
        field("wind_up", &Weapon::windUp, allowed::seconds,
              since(2, "Seconds that it stands still before each shot. Pinning breaks this."));
        field("burst", &Weapon::burst, Range{0, 64},
              since(2, "Tiles round its victim within which every tower and unit is hurt."));
        field("leaps", &Weapon::leaps, Range{0, 100}, since(2, "How many further towers a hit leaps to."));
        field("stun", &Weapon::stun, allowed::seconds, since(2, "Seconds for which a tower that it hits cannot fire."));
        field("rattle", &Weapon::rattle, Range{0, 100},
              since(2, "Multiplies the composure that a shot costs its victim."));
        field("siege", &Weapon::siege, allowed::none, since(2, "Whether it shoots at towers only."));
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
              "The distance within which it goes for the hero or a soldier. It must steer.");
        field("strike", &MonsterKind::strike, allowed::amount, "Damage a second to a unit that holds it up.");
        field("weapon", &MonsterKind::weapon, allowed::none, "Its gun, for towers and units; null for none.");
        field("effects", &MonsterKind::effects, io::EffectsOf{MonsterAbilities::types}, "Its abilities.");
        field("channels", &MonsterKind::channels, allowed::none,
              since(2, "Whether it counts as firing, and can be pinned, even with no weapon."));
    }
};

template <>
struct Fields<Attack> {
    static void list(auto&& field) {
        field("damage", &Attack::damage, allowed::amount, "Health that a hit takes, before armour.");
        field("hurts", &Attack::hurts, allowed::none, "The monsters that it can hurt.");
        field("damage_type", &Attack::damageType, damageTypeLetters,
              since(2, "Any word, for monsters to resist; by default, physical."));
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
        listShotFields<Fighter>(field);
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
        field("multishot", &TowerKind::multishot, Range{1, 32},
              since(2, "How many monsters it shoots at each time, a shot for each."));
        field("wall", &TowerKind::wall, allowed::none,
              since(2, "Whether it only stands in the way: nothing aims at it, and another tower may take its place."));
        field("upgrades", &TowerKind::upgrades, allowed::none, "The kinds that it may become.");
        field("turret", &TowerKind::turret, io::pngFile,
              since(2, "A PNG file of the part that turns, seen from above and facing right."));
        field("effects", &TowerKind::effects, io::EffectsOf{TowerEffects::types},
              "What its shots do, and what it gives the towers in range.");
    }
};

template <>
struct Fields<Skill> {
    static constexpr auto required = io::wordList("title");
    static void list(auto&& field) {
        field("title", &Skill::title, Range{0, 100}, "The name that the player reads.");
        field("description", &Skill::description, Range{0, 1000}, "A line about it for the player.");
        field("earned", &Skill::earned, allowed::amount,
              "The damage that the hero must have dealt. Skills come in order.");
        field("cooldown", &Skill::cooldown, allowed::seconds, "Seconds from one use to the next.");
        Fields<Attack>::list(field);
        field("effects", &Skill::effects, io::EffectsOf{allowed::skillEffects},
              "What its blow does, and what it gives the towers in the hero's range.");
    }
};

template <>
struct Fields<UnitKind> {
    static constexpr auto required = io::wordList("health", "range", "damage", "reload");
    static void list(auto&& field) {
        Fields<Fighter>::list(field);
        field("speed", &UnitKind::speed, allowed::speed, "Tiles a second.");
        field("hold", &UnitKind::hold, allowed::seconds,
              "It holds up no walker that has been held for so many seconds.");
        field("regain", &UnitKind::regain, allowed::amount, "Health a second while not under fire.");
        field("effects", &UnitKind::effects, io::EffectsOf{ShotEffects::types}, "What its blows do.");
        field("armour", &UnitKind::armour, Range{0, 0.95}, since(2, "The share of all damage that it stops."));
        field("leash", &UnitKind::leash, Range{0, 64}, since(2, "Tiles from its post that it goes to meet a monster."));
        field("skills", &UnitKind::skills, allowed::none, since(2, "What a hero learns during a level."));
    }
};

template <>
struct Fields<HeroPost> {
    static constexpr auto required = io::wordList("at");
    static void list(auto&& field) {
        field("at", &HeroPost::at, allowed::place, "The tile where he starts, and returns after a fall.");
        Fields<UnitKind>::list(field);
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

template <>
struct Fields<BroughtSpell> {
    static constexpr auto required = io::wordList("name");
    static void list(auto&& field) {
        field("name", &BroughtSpell::name, Range{0, 100}, "What orders call it.");
        Fields<Spell>::list(field);
    }
};

template <>
struct Fields<Perk> {
    static constexpr int format = 2;
    static constexpr auto required = io::wordList("name", "tower");
    static void list(auto&& field) {
        constexpr Range factor{0.1, 4};
        field("name", &Perk::name, WordRange{{0, 100}}, "What the player's progress calls it.");
        field("title", &Perk::title, Range{0, 100}, "The name that the player reads.");
        field("description", &Perk::description, Range{0, 1000}, "A line about it for the player.");
        field("stars", &Perk::stars, Range{0, 1000}, "Its price.");
        field("tower", &Perk::tower, Range{0, 100}, "The tower of tier 1 that it changes, with its upgrades.");
        field("effects", &Perk::effects, io::EffectsOf{allowed::perkEffects},
              "Added to each tier that has no effect of the same type.");
        field("hurts", &Perk::hurts, allowed::none, since(2, "What it can hit from now on."));
        field("multishot", &Perk::multishot, Range{0, 4}, since(2, "How many more monsters it shoots at each time."));
        field("damage", &Perk::damage, factor, since(2, "Multiplies its damage."));
        field("reload", &Perk::reload, factor, since(2, "Multiplies its reload."));
        field("range", &Perk::range, Range{0.5, 2}, since(2, "Multiplies its range."));
        field("turn", &Perk::turn, factor, since(2, "Multiplies how fast it turns."));
    }
};

} // namespace waymark::sim
