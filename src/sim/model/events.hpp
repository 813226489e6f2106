// What a tick or a command reports. Events are for pictures, sounds and logs: the game never reads them back.
#pragma once

#include "sim/model/geometry.hpp"
#include "sim/model/quantities.hpp"

#include <vector>

namespace waymark::sim {

enum class EventType : std::uint8_t {
    Wave,       ///< value: its number, from 1.
    Spawn,      ///< monster, at.
    Kill,       ///< monster, at; value: the bounty.
    Leak,       ///< monster, at; value: the lives that it cost.
    Target,     ///< tower, monster; value: the threat.
    Shot,       ///< A tower fires: tower, monster, from, at, hit, cause; value: the chance.
    Attack,     ///< A monster fires at a tower: as Shot, with `from` the monster.
    UnitShot,   ///< As Shot. In the four about a unit, `tower` is a soldier's barracks and `rank` which he is.
    UnitAttack, ///< As Attack, at a unit.
    Damage,     ///< A shot or a spell takes health: monster, at, and the tower if any; value: the health taken.
    Blast,      ///< A splash bursts: tower, at; value: its radius.
    Leap,       ///< A chain leaps: tower, monster, from, at.
    Heal,       ///< monster, at; value: the health given.
    Disabled,   ///< tower, at.
    Recovered,  ///< tower, at.
    UnitFell,   ///< at.
    UnitBack,   ///< at.
    Built,      ///< tower, at; value: the gold paid. Likewise the next two.
    Upgraded,
    Repaired,
    Sold,        ///< tower, at; value: the refund.
    Called,      ///< value: the gold earned.
    Cast,        ///< spell, at.
    SpellLanded, ///< spell, at; value: its radius.
    WindUp,      ///< A monster halts to wind up: monster, from, at (its victim); value: the seconds that it takes.
    Broken,      ///< Its wind-up is lost: monster, at.
    Explosion,   ///< A monster's burst: monster, from, at; value: its radius.
    Hex,         ///< A monster's hit leaps: monster, tower, from, at.
    Stunned,     ///< tower, at; value: seconds.
    Blink,       ///< monster, from, at.
    Summon,      ///< monster, at; value: how many. Their spawns follow.
    Phase,       ///< monster, as what it has become, at.
    Smoke,       ///< at; value: the cloud's radius.
    Ignited,     ///< Brush catches fire: at.
    Rallied,     ///< tower, from, at.
    Learned,     ///< A unit earns a skill: skill, at, and as UnitShot which unit.
    Breached,    ///< A monster breaks a wall: monster, tower, from, at.
};

/// The factor that cost a shot the most.
enum class MissCause : std::uint8_t { Luck, Distance, Angle, Cover, Damaged, UnderFire, Rattled, Rapid, Dodged };

struct Event {
    Tick tick = 0;
    EventType type{};
    TowerId tower = TowerId::None;
    TowerKindId towerKind{}; ///< Set whenever `tower` is.
    MonsterId monster = MonsterId::None;
    MonsterKindId monsterKind{}; ///< Set whenever `monster` is.
    SpellId spell{};
    Vec2 from{};
    Vec2 at{};
    double value = 0;
    bool hit = false;
    MissCause cause = MissCause::Luck;
    std::uint8_t rank = 0;
    std::uint8_t skill = 0; ///< 1 more than the place of a unit's skill, or 0.
};

/// `step` and `apply` append; the caller clears.
using Events = std::vector<Event>;

} // namespace waymark::sim
