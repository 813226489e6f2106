// Everything that a player can do. The window, plans, replays and the solver all change a game through `apply`.
#pragma once

#include "sim/model/events.hpp"
#include "sim/model/state.hpp"

#include <optional>
#include <string_view>
#include <variant>

namespace waymark::sim {

struct Build {
    TowerKindId tower{};
    Tile at;
};
struct Upgrade {
    Tile at;
    std::optional<TowerKindId> to{}; ///< Needed at a fork.
};
struct Sell {
    Tile at;
};
/// Sets the targeting mode of one tower.
struct Target {
    Tile at;
    ModeId mode{};
};
/// Sets the targeting mode of every tower of a kind's family.
struct TargetAll {
    TowerKindId tower{};
    ModeId mode{};
};
/// Gives one tower weights of its own.
struct Weigh {
    Tile at;
    Threat weights;
};
struct Fire {
    Tile at;
    FireMode mode{};
};
struct Repair {
    std::optional<Tile> at{}; ///< Empty for every damaged tower.
};
struct Call {};
struct Mark {
    MonsterId monster = MonsterId::None; ///< None takes the mark away.
};
/// Sends the hero.
struct Send {
    Tile at;
};
struct Cast {
    SpellId spell{};
    Vec2 at;
};

/// Moves the rally point of a tower's soldiers.
struct Rally {
    Tile at;
    Tile to;
};

/// In a sandbox, sends a monster in. They take the paths in turn.
struct Spawn {
    MonsterKindId monster{};
    double healthScale = 1;
};

using Command =
    std::variant<Build, Upgrade, Sell, Target, TargetAll, Weigh, Fire, Repair, Call, Mark, Send, Cast, Rally, Spawn>;

enum class Refusal : std::uint8_t {
    GameOver,
    OffMap,
    NotBuildable,
    Occupied,
    NotOnOffer,
    TooManyTowers,
    NoGold,
    NoTower,
    NoUpgrade,
    TierLimit,
    ChooseFork,
    NotAnUpgrade,
    BadWeight,
    NotDamaged,
    WaveSpawning,
    NoWaveLeft,
    NoMonster,
    NoHero,
    HeroFallen,
    NoWay,
    SpellNotReady,
    NoSoldiers,
    OutOfRange,
    SealsTheWay,
    OnCheckpoint,
    MonsterInTheWay,
    TrapsAMonster,
    NoPlotLeft,
    NotASandbox,
    NoSpell,
};

/// Whether time alone may end it.
constexpr bool mayPass(Refusal refusal) {
    return refusal == Refusal::NoGold || refusal == Refusal::MonsterInTheWay || refusal == Refusal::TrapsAMonster;
}

/// A few words for the player, in lower case: "not enough gold".
std::string_view reasonFor(Refusal refusal);

/// Why a command would be refused, or nothing if it is allowed. Kinds, modes and spells in it must be the level's.
std::optional<Refusal> check(const State& state, const Command& command);

/// Carries out a command as part of the tick to come, or changes nothing and says why.
std::optional<Refusal> apply(State& state, const Command& command, Events& events);

/// As `apply`, for many commands in a row, which then share the work that a sale or a new maze needs. Until `endRun`,
/// the state is good for nothing else.
std::optional<Refusal> applyInRun(State& state, const Command& command, Events& events);
void endRun(State& state);

/// The gold that a command would take; negative for a sale or a call, and 0 for one that makes no sense here.
Gold priceOf(const State& state, const Command& command);

} // namespace waymark::sim
