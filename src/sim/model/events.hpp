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
    HeroShot,   ///< As Shot, with no tower.
    HeroAttack, ///< As Attack, at the hero.
    Damage,     ///< A shot or a spell takes health: monster, at, and the tower if any; value: the health taken.
    Blast,      ///< A splash bursts: tower, at; value: its radius.
    Leap,       ///< A chain leaps: tower, monster, from, at.
    Heal,       ///< monster, at; value: the health given.
    Disabled,   ///< tower, at.
    Recovered,  ///< tower, at.
    HeroFell,   ///< at.
    HeroBack,   ///< at.
    Built,      ///< tower, at; value: the gold paid. Likewise the next two.
    Upgraded,
    Repaired,
    Sold,        ///< tower, at; value: the refund.
    Called,      ///< value: the gold earned.
    Cast,        ///< spell, at.
    SpellLanded, ///< spell, at; value: its radius.
};

/// The factor that cost a shot the most.
enum class MissCause : std::uint8_t { Luck, Distance, Angle, Cover, Damaged, UnderFire, Rattled, Rapid };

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
};

/// `step` and `apply` append; the caller clears.
using Events = std::vector<Event>;

} // namespace waymark::sim
