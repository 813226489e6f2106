// The kinds and coefficients that a level plays by, with every name resolved. Durations are in seconds.
#pragma once

#include "sim/abilities/all.hpp"
#include "sim/model/quantities.hpp"
#include "waymark/geometry.hpp"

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

/// How the search for a target bounds a term, before it scores a monster in full.
enum class TermBound : std::uint8_t {
    Any,    ///< Somewhere from 0 to 1. This is safe for any term.
    Sifted, ///< sieve.hpp works it out.
    Zero,   ///< It is 0 for all but monsters that are scored in full anyway.
};

struct ThreatTerm {
    std::string_view name;
    double Threat::* member;
    std::string_view favours;
    TermBound bound = TermBound::Any;
};

inline constexpr double weightLimit = 1000;

inline constexpr std::array<ThreatTerm, 9> threatTerms{{
    {"distance", &Threat::distance, "Monsters near the tower.", TermBound::Sifted},
    {"angle", &Threat::angle, "Monsters that the turret already faces.", TermBound::Sifted},
    {"heading", &Threat::heading, "Monsters coming straight at the tower.", TermBound::Sifted},
    {"firing", &Threat::firing, "Monsters that have something to shoot at, channel, or run at a tower.",
     TermBound::Sifted},
    {"progress", &Threat::progress, "Monsters with little path left.", TermBound::Sifted},
    {"health", &Threat::health, "Monsters with much health.", TermBound::Sifted},
    {"current", &Threat::current, "The present target.", TermBound::Zero},
    {"marked", &Threat::marked, "The monster that the player has marked.", TermBound::Zero},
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
    double rapidRattle = 1;    ///< Multiplies the composure that each of its shots costs.
    double rapidSpray = 0;     ///< How far from its target each of those shots is felt.
    double pinned = 0;         ///< A shooter with less composure than this is pinned.
    double pinnedReload = 1.5;
    double pinnedPace = 0.6;
    double ranging = 0;       ///< Accuracy that a tower gains with each miss at one target.
    double scatter = 0;       ///< How far from its target a missed burst lands; 0 for nowhere.
    double highGround = 1.25; ///< Multiplies the range of a tower on a hill.
    double fireDamage = 10;   ///< Health a second that burning brush takes.
    double fireTime = 6;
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
    std::string sprite; ///< The built-in kind whose picture it wears, or a PNG file; never empty once loaded.
    std::uint32_t tint = 0xffffff;
    std::optional<std::uint32_t> recolour{};
    int frames = 1; ///< Across a PNG file.
    int rows = 1;
    double scale = 1;
    std::optional<Vec2> anchor{}; ///< In shares of a frame, from its top left.
    std::string sound{};          ///< An Ogg file.
    std::string folder{};         ///< Its level's.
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
    double windUp = 0;           ///< How long it stands still before each shot.
    double burst = 0;            ///< The radius within which a shot hurts every tower and unit.
    int leaps = 0;               ///< How many further towers a hit leaps to.
    double stun = 0;
    double rattle = 1;  ///< Multiplies the composure that a shot costs.
    bool siege = false; ///< It shoots at towers only.
    int shotFrames = 1;
    double shotScale = 1;
    std::optional<Vec2> shotAnchor{};
    std::string shotSound{};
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
    double hunts = 0;  ///< The distance within which it goes for a unit; 0 for never.
    double strike = 0; ///< Damage a second to a unit that holds it up.
    std::optional<Weapon> weapon;
    Effects effects;       ///< Of MonsterAbilities.
    bool channels = false; ///< It counts as firing, and can be pinned, even with no weapon.
};

/// What a shot does when it lands.
struct Attack {
    double damage = 0;
    Hurts hurts = Hurts::Both;
    Effects effects;
    std::string damageType{}; ///< In lower case; empty for the usual.

    std::string_view typeOfDamage() const { return damageType.empty() ? physicalDamage : damageType; }
};

/// What towers and units have in common.
struct Fighter : Look, Attack {
    double health = 100;
    double range = 1;
    double reload = 1;
    double accuracy = 1;
    double downtime = 12; ///< From 0 health until it is back.
    ModeId targeting{};
    std::string shot = "arrow"; ///< The picture and sound of a shot.
    int shotFrames = 1;
    double shotScale = 1;
    std::optional<Vec2> shotAnchor{};
    std::string shotSound{};
};

struct TowerKind : Fighter {
    std::optional<Gold> cost; ///< The price of this step. Without one it can only be placed.
    double turn = 360;
    double arc = 10;
    double shotSpeed = 0;           ///< Tiles a second; 0 for no time of flight.
    std::optional<Steering> homing; ///< Its shots steer, and shotSpeed is unused.
    int multishot = 1;              ///< How many monsters it shoots at each time.
    bool wall = false; ///< It only stands in the way: nothing aims at it, and another tower may take its place.
    std::vector<TowerKindId> upgrades;
    std::string turret{}; ///< A PNG file.
    int tier = 1;         ///< Derived: 1 and the fewest upgrades that lead to it.
    TowerKindId family{}; ///< Derived: the kind of tier 1 that those start from.
};

/// Once it is earned, its support is always given, and its attack takes the place of a blow whenever it is ready.
struct Skill : Attack {
    std::string title;
    std::string description;
    double earned = 0; ///< The damage that the unit must have dealt.
    double cooldown = 10;
};

/// A hero or a soldier.
struct UnitKind : Fighter {
    double speed = 2.5;
    double hold = 4;    ///< How long any one walker can be held up, in all.
    double regain = 10; ///< Health a second while not under fire.
    double armour = 0;
    double leash = 0; ///< How far from its post it goes to meet a monster.
    std::vector<Skill> skills;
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
    std::vector<UnitKind> units; ///< Soldiers, and the heroes that a level's own may be based on.
    std::vector<TargetingMode> modes;
    std::vector<Spell> spells; ///< Only those that the level offers.
    HitTable hit;
    Economy economy;

    const MonsterKind& operator[](MonsterKindId id) const { return monsters[indexOf(id)]; }
    const TowerKind& operator[](TowerKindId id) const { return towers[indexOf(id)]; }
    const UnitKind& operator[](UnitKindId id) const { return units[indexOf(id)]; }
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
