// The kinds and coefficients that a level plays by, with every name resolved. Durations are in seconds.
#pragma once

#include "sim/model/effects.hpp"
#include "sim/model/quantities.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace waymark::sim {

/// One number for each threat term: a targeting mode's weights, or a monster's terms.
struct Threat {
    double distance = 0;
    double angle = 0;
    double heading = 0;
    double firing = 0;
    double progress = 0;
    double health = 0;
    double current = 0;
    double marked = 0;
    double doomed = 0;
    friend bool operator==(const Threat&, const Threat&) = default;
};

struct ThreatTerm {
    std::string_view name;
    double Threat::* member;
    std::string_view favours;
};

inline constexpr double weightLimit = 1000;
inline constexpr std::array<ThreatTerm, 9> threatTerms{{
    {"distance", &Threat::distance, "Monsters near the tower."},
    {"angle", &Threat::angle, "Monsters that the turret already faces."},
    {"heading", &Threat::heading, "Monsters coming straight at the tower."},
    {"firing", &Threat::firing, "Monsters that have something to shoot at."},
    {"progress", &Threat::progress, "Monsters with little path left."},
    {"health", &Threat::health, "Monsters with much health."},
    {"current", &Threat::current, "The present target."},
    {"marked", &Threat::marked, "The monster that the player has marked."},
    {"doomed", &Threat::doomed, "Monsters that shots in flight will kill."},
}};

struct TargetingMode {
    std::string name;
    Threat weights;
};

struct HitTable {
    double distance = 0.3;
    double angle = 0.3;
    double cover = 0.6;
    double health = 0.3;
    double underFire = 0.15;
    double rattle = 0.1;
    double recover = 0.1;
    double rapid = 0.6;        ///< The modifier of rapid fire.
    double rapidReload = 0.65; ///< Its reload, as a share of the aimed one.
};

struct Economy {
    double refund = 0.6; ///< The share of what was paid that a sale returns.
    double call = 1;     ///< Gold for each second that an early call skips.
    double repair = 0.3; ///< The price of a repair from 0 health, as a share of the tower's list price.
};

/// How a kind is named and drawn. The simulation reads only `name`.
struct Look {
    std::string name;  ///< As files give it.
    std::string title; ///< As the player reads it; never empty once loaded.
    std::string description;
    std::string sprite; ///< The built-in kind whose picture it wears; never empty once loaded.
    std::uint32_t tint = 0xffffff;
};

/// The motion of something that steers.
struct Steering {
    double speed = 1;
    double acceleration = 1;
    double friction = 0.95;
};

enum class Movement : std::uint8_t { Walk, Steer };

/// A monster's gun. Its shots have no time of flight.
struct Weapon {
    double range = 1;
    double damage = 0;
    double reload = 1;
    double accuracy = 1;
    std::string shot = "pellet"; ///< The picture and sound of a shot.
};

struct MonsterKind : Look {
    double health = 1;
    double speed = 1;
    double armour = 0; ///< The share of a shot's damage that it stops.
    Gold bounty = 0;
    int lives = 1;
    bool flying = false;
    bool boss = false;
    Movement movement = Movement::Walk;
    double acceleration = 1;
    double friction = 0.95;
    double hunts = 0;  ///< The distance within which it goes for the hero; 0 for never.
    double strike = 0; ///< Damage a second to a hero who holds it up.
    std::optional<Weapon> weapon;
    Effects effects; ///< Heal and Split.
};

enum class Hurts : std::uint8_t { Both, Ground, Air, Nothing };

/// What a shot does when it lands.
struct Attack {
    double damage = 0;
    Hurts hurts = Hurts::Both;
    Effects effects;
};

constexpr bool canHurt(Hurts hurts, bool flying) {
    return hurts == Hurts::Both || hurts == (flying ? Hurts::Air : Hurts::Ground);
}

/// What towers and the hero have in common.
struct Fighter : Look, Attack {
    double health = 100;
    double range = 1;
    double reload = 1;
    double accuracy = 1;
    double downtime = 12; ///< From 0 health until it is back.
    ModeId targeting{};
    std::string shot = "arrow"; ///< The picture and sound of a shot.
};

struct TowerKind : Fighter {
    std::optional<Gold> cost; ///< The price of this step. Without one it can only be placed.
    double turn = 360;
    double arc = 10;
    double shotSpeed = 0;           ///< Tiles a second; 0 for no time of flight.
    std::optional<Steering> homing; ///< Its shots steer, and shotSpeed is unused.
    std::vector<TowerKindId> upgrades;
    int tier = 1;         ///< Derived: 1 and the fewest upgrades that lead to it.
    TowerKindId family{}; ///< Derived: the kind of tier 1 that those start from.
};

struct UnitKind : Fighter {
    double speed = 2.5;
    double hold = 4;    ///< How long he can hold up any one walker, in all.
    double regain = 10; ///< Health a second while not under fire.
};

/// Strikes all within `radius` of a point, `delay` after it is cast. It never misses.
struct Spell : Look, Attack {
    double radius = 1.5;
    double delay = 0;
    double cooldown = 30;
};

struct Rules {
    std::vector<MonsterKind> monsters;
    std::vector<TowerKind> towers;
    std::vector<TargetingMode> modes;
    std::vector<Spell> spells; ///< Only those that the level offers.
    HitTable hit;
    Economy economy;

    const MonsterKind& operator[](MonsterKindId id) const { return monsters[indexOf(id)]; }
    const TowerKind& operator[](TowerKindId id) const { return towers[indexOf(id)]; }
    const TargetingMode& operator[](ModeId id) const { return modes[indexOf(id)]; }
    const Spell& operator[](SpellId id) const { return spells[indexOf(id)]; }
};

/// The id of the entry with exactly this name.
template <class Id, class Entry>
std::optional<Id> findNamed(const std::vector<Entry>& entries, std::string_view name) {
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (entries[index].name == name) {
            return idAt<Id>(index);
        }
    }
    return std::nullopt;
}

} // namespace waymark::sim
