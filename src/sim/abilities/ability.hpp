// What an ability is written with. It is a struct in a file of its own, listed in all.hpp, that has:
//
//   type   its name in files        list   its fields, as in model/fields.hpp        line   its words for the player
//
// and any of the hooks that the concepts below describe. It may also give `format`, the file format that brought it;
// `required`, the keys with no default; `repeats`, if a kind may have several; and `channelled`, if pinning stops it.
#pragma once

#include "sim/model/events.hpp"
#include "sim/model/fields.hpp"
#include "sim/model/geometry.hpp"
#include "sim/model/reach.hpp"

#include <algorithm>
#include <array>
#include <concepts>
#include <optional>
#include <string_view>
#include <vector>

namespace waymark::sim {

struct Attack;
struct Shot;
struct State;
struct Tally;

/// In `label` and `value`, {key} stands for that field, {key%} for it as a percentage, and {key:tiles} or
/// {key:times} for it with that word, in the singular or the plural.
struct AbilityLine {
    std::string_view icon;
    std::string_view label;
    std::string_view value;
};

/// What is laid on a monster for a time. Of each, only the strongest still running acts.
enum class Ailment : std::uint8_t { Slow, Poison, Expose, Burn, Reveal, Hasten, Shelter, Embolden };

/// What a monster may be immune to.
enum class Hindrance : std::uint8_t { Slow, Poison, Burn, Hold, Pin };

/// A monster, as its abilities read it.
class MonsterView {
public:
    MonsterView(const State& state, Slot slot) : state_(state), slot_(slot) {}

    Pose pose() const;
    double health() const;
    double fullHealth() const;
    /// What its group, the difficulty and endless mode have multiplied its kind's health by.
    double healthScale() const;
    double barrier() const;
    bool suffers(Ailment ailment) const;
    /// Ticks since it was born, or last changed its kind. Known only if it has an ability that acts or conceals.
    Tick age() const;
    /// How many whole periods it has lived.
    Tick periodsLived(double seconds) const { return age() / atLeastATick(seconds); }
    bool endsPeriod(double seconds) const { return age() > 0 && age() % atLeastATick(seconds) == 0; }
    /// Until it next ends one.
    Tick restOfPeriod(double seconds) const { return atLeastATick(seconds) - age() % atLeastATick(seconds); }
    /// The centre of the nearest working tower within a radius; of equals, the oldest.
    std::optional<Vec2> nearestTower(double radius) const;
    /// Whether a working tower or a standing unit is within a radius, or a tower that keeps watch is within its range.
    bool isWatched(double radius) const;

protected:
    Slot slot() const { return slot_; }

private:
    const State& state_;
    Slot slot_;
};

/// A monster, as its abilities change it.
class MonsterHandle : public MonsterView {
public:
    MonsterHandle(State& state, Slot slot, Events& events) : MonsterView(state, slot), game_(state), events_(events) {}

    void report(EventType type, double value = 0) const;
    /// Gives health, up to the full, and says how much.
    double heal(double amount) const;
    void setBarrier(double barrier) const;
    void afflict(Ailment ailment, double amount, double duration) const;
    /// Adds monsters in a row behind it, and behind any that it has made on this tick. They pay no bounty if `unpaid`.
    /// Each takes the share `carry` of what is left of the shots that killed it.
    void bear(MonsterKindId kind, int count, bool unpaid, double carry = 0);
    /// Keeps its share of health.
    void become(MonsterKindId kind) const;
    /// Jumps along its path, but to no nearer than a tile from the exit.
    void jump(double tiles) const;
    /// On an open field, breaks the wall beside it that stands most in its way, if any does.
    void breakWall() const;
    /// Hurts the towers and units within a radius.
    void explode(double damage, double radius) const;
    void laySmoke(double radius, double duration) const;
    /// It dies on this tick, and pays no bounty.
    void perish() const;

private:
    State& game_;
    Events& events_;
    int born_ = 0;
};

/// One shot or spell as it lands.
class Impact {
public:
    Impact(State& state, const Shot& shot, Events& events);
    void land();

    Vec2 point() const;
    /// The monster that it struck first, or noSlot.
    Slot target() const { return target_; }
    MonsterView monster(Slot slot) const { return {state_, slot}; }
    /// The monsters within a radius that it can hurt, oldest first. The list is good until the next call.
    const std::vector<Slot>& near(Vec2 centre, double radius) const;
    bool sees(Slot slot) const;
    bool hasStruck(Slot slot) const;

    /// Deals a share of the damage, and lays the shot's ailments in full.
    void strike(Slot slot, double share);
    /// Deals a share of the damage alone.
    void hurt(Slot slot, double share);
    void afflict(Slot slot, Ailment ailment, double amount, double duration) const;
    void lightBrush(Vec2 at) const;
    void laySmoke(double radius, double duration) const;
    void reportBurst(EventType type, double radius) const;
    void reportLeap(Vec2 from, Slot to) const;

private:
    void report(Event event, Vec2 from) const;

    State& state_;
    const Shot& shot_;
    Events& events_;
    const Attack& attack_;
    Tally* tally_;
    Slot target_;
};

/// One hit on one kind of monster, before it is worked out as damage * (1 - armour).
struct Hit {
    double damage = 0;
    double armour = 0;
    bool flying = false;
    bool armed = false;
    bool armoured = false;
};

/// What neighbours give a tower: of each number, the highest on offer.
struct Support {
    double accuracy = 0;
    double calm = 0;
    double mend = 0;
    double haste = 0;
    double shield = 0;
    bool cover = false;

    static void raise(double& value, double offered) { value = std::max(value, offered); }
};

/// The monsters that one may bring into the game, or turn into.
struct Offspring {
    MonsterKindId kind{};
    int count = 0;
    bool replaces = false; ///< It is the same monster, in another form.
};

// The hooks of a shot's effects.

template <class Effect>
concept AdjustsHit = requires(const Effect effect, Hit hit) { effect.adjust(hit); };
/// For each monster struck.
template <class Effect>
concept ActsOnStrike = requires(const Effect effect, Impact impact) { effect.onStrike(impact, Slot{}); };
/// Once, after the target is struck.
template <class Effect>
concept ActsOnLanding = requires(const Effect effect, Impact impact) { effect.onLanding(impact); };
/// Once, after any burst.
template <class Effect>
concept ActsAfterLanding = requires(const Effect effect, Impact impact) { effect.afterLanding(impact); };
/// Multiplies the composure that its target loses, hit or miss.
template <class Effect>
concept Rattles = requires(const Effect effect) { effect.rattling(); };

// The hook of support.

template <class Effect>
concept GivesSupport = requires(const Effect effect, Support support) { effect.give(support); };

// The hooks of a monster's abilities.

/// On each tick, once monsters have moved.
template <class Ability>
concept ActsEachTick = requires(const Ability ability, MonsterHandle self) { ability.onTick(self); };
template <class Ability>
concept ActsOnDeath = requires(const Ability ability, MonsterHandle self) { ability.onDeath(self); };
/// Once a second, each other monster within `radius` receives the largest `amount` on offer.
template <class Ability>
concept GivesAura = requires(MonsterHandle other) { Ability::receive(other, 0.0); };
/// Gives the bits to add to its whereabouts.
template <class Ability>
concept Conceals = requires(const Ability ability, MonsterView self) { ability.concealment(self); };
/// Gives a point for one that steers to make for, in place of its next token.
template <class Ability>
concept Lures = requires(const Ability ability, MonsterView self) { ability.lure(self); };
/// Says in how many ticks `onTick` or `concealment` could next do anything new, unless the monster is hurt meanwhile.
/// Without it, they are called on every tick.
template <class Ability>
concept Rests = requires(const Ability ability, MonsterView self) { ability.rest(self); };
/// Multiplies the damage of a shot that comes from a point.
template <class Ability>
concept Deflects = requires(const Ability ability, MonsterView self) { ability.deflection(self, Vec2{}); };
/// Multiplies damage of a type.
template <class Ability>
concept Absorbs = requires(const Ability ability) { ability.shareTaken(std::string_view{}); };
/// Multiplies the chance of each shot at it.
template <class Ability>
concept Dodges = requires(const Ability ability) { ability.dodging(); };
template <class Ability>
concept Resists = requires(const Ability ability) { ability.resists(Hindrance{}); };
template <class Ability>
concept Breeds = requires(const Ability ability) { ability.offspring(); };

template <class Ability>
concept Repeats = Ability::repeats;
template <class Ability>
concept Channelled = Ability::channelled;

} // namespace waymark::sim
