// Everything that a game in progress consists of. Only `apply` and `step` change it; copy it to keep a moment.
#pragma once

#include "sim/model/index.hpp"
#include "sim/model/level.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace waymark::sim {

/// Rises whenever the same level, seed and commands may give another hash.
inline constexpr int simulationVersion = 1;

/// A tower ranges in with no more than this many misses.
inline constexpr int mostRangingMisses = 4;

enum class Difficulty : std::uint8_t { Easy, Normal, Hard };
enum class Outcome : std::uint8_t { Running, Won, Lost };
enum class FireMode : std::uint8_t { Aimed, Rapid };

/// What is chosen before a game starts.
struct Setup {
    std::uint64_t seed = 1;
    Difficulty difficulty = Difficulty::Normal;
    bool endless = false;
    double health = 1; ///< Multiplies the monsters' health, on top of the difficulty.
    std::string challenge{};
    std::vector<Perk> perks{};
    // For an endless game: the names of further towers and monsters, and further spells.
    std::vector<std::string> unlocked{};
    std::vector<BroughtSpell> spells{};
    bool sandbox = false;
};

/// What being shot at has done to a shooter. Recovery is derived from the time since.
struct Nerve {
    Tick shotAt = longAgo;
    double composure = 1; ///< As it was just after that shot.
};

/// What abilities and wind-ups keep of a monster. All their timing follows from its age.
struct MonsterStatus {
    Tick bornAt = 0;    ///< Only for one with an ability that acts or conceals.
    Tick strikesAt = 0; ///< When its wind-up ends; 0 while it has none.
    double barrier = 0;
    bool unpaid = false; ///< Summoned, or the young of one that was.
    double bountyScale = 1;
    friend bool operator==(const MonsterStatus&, const MonsterStatus&) = default;
};

/// The step that a monster is taking on the ground of an open field. Of one that steers, only the leg is kept.
struct Stride {
    Tile to;
    Heading heading = Heading::Right;
    int leg = 0;                     ///< The checkpoints passed, with any on `to`.
    std::int64_t steps = 0;          ///< Its arc length at `to`.
    Heading before = Heading::Right; ///< That of the step before.
    friend bool operator==(const Stride&, const Stride&) = default;
};

/// One array for each field, in order of id. A slot whose monster is gone stays until `compact`: see `isAlive`.
struct Monsters {
    std::vector<MonsterId> id;
    std::vector<MonsterKindId> kind;
    std::vector<PathId> path;
    std::vector<double> health;
    std::vector<double> fullHealth;
    std::vector<double> pace; ///< Its speed, less slows and holds.
    // A walker stands at arc length base + (tick - since) * pace / 60.
    std::vector<double> base;
    std::vector<Tick> since;
    // Only for those that steer. The first two may be behind: use `poseOf` to place any monster.
    std::vector<Vec2> position;
    std::vector<Vec2> velocity;
    std::vector<std::uint32_t> waypoint; ///< One past the last token once it is out.
    std::vector<Tick> hunted;            ///< Ticks spent hunting a unit or running at a tower.
    std::vector<Tick> held;              ///< Ticks spent held up by units.
    // Only for those that have a weapon, channel or sap.
    std::vector<Tick> readyAt;
    std::vector<Nerve> nerve;
    std::vector<std::uint8_t> firing;

    std::vector<MonsterStatus> status;

    std::vector<Stride> stride;
};

struct Tally {
    std::int64_t shots = 0;
    std::int64_t hits = 0;
    std::int64_t kills = 0;
    double damage = 0;
};

struct Tower {
    TowerId id{};
    TowerKindId kind{};
    Tile at;
    Vec2 aim{1, 0}; ///< May be behind: use `aimOf`.
    MonsterId target = MonsterId::None;
    Tick readyAt = 0;
    double health = 0;   ///< Disabled at 0.
    Tick recoversAt = 0; ///< While disabled.
    Nerve nerve;
    FireMode fire = FireMode::Aimed;
    std::optional<ModeId> mode; ///< Empty once the player has set weights of their own.
    Threat weights;
    Gold paid = 0;
    Tally tally;
    int misses = 0;        ///< At its present target, where the rules let it range in.
    Tick stunnedUntil = 0; ///< The first tick on which it fires again.

    bool working() const { return health > 0; }
};

/// One of the player's that walks and fights: the hero or a soldier.
struct Unit {
    Vec2 position;
    Vec2 facing{1, 0};
    std::vector<Vec2> route; ///< The points still to reach, in order.
    double health = 0;       ///< Fallen at 0.
    Tick returnsAt = 0;      ///< While fallen.
    Tick readyAt = 0;
    Nerve nerve;
    MonsterId target = MonsterId::None;
    MonsterId holding = MonsterId::None;
    Tally tally;                    ///< A soldier's shots and damage count for his barracks instead.
    TowerId home = TowerId::None;   ///< A soldier's barracks. None for the hero.
    int rank = 0;                   ///< Which of its soldiers he is, from 0.
    UnitKindId kind{};              ///< A soldier's.
    std::optional<Tile> post;       ///< A soldier's rally point, or where a hero with a leash was last sent.
    std::vector<Tick> skillReadyAt; ///< For each skill earned.

    bool standing() const { return health > 0; }
};

/// Brush that has been lit. Once it has burnt out, it stays here as ash.
struct BrushFire {
    Tile at;
    Tick litAt = 0;
};

struct Cloud {
    Vec2 at;
    double radius = 0;
    Tick until = 0; ///< The last tick on which it gives cover.
};

/// What a sale leaves on an open field until it is clear, so that juggling two gates gains nothing.
struct Rubble {
    Tile at;
};

struct Schedule {
    std::int64_t started = 0; ///< How many waves have started.
    Tick startedAt = 0;
    std::vector<int> spawned;   ///< For each group of the latest wave; empty once all are out.
    std::optional<Tick> nextAt; ///< When the next wave starts, once that is known.
};

struct State {
    std::shared_ptr<const Level> level;
    Setup setup;
    Tick tick = -1; ///< The last tick run.
    Outcome outcome = Outcome::Running;
    Gold gold = 0;
    int lives = 0;
    std::int64_t kills = 0;
    std::int64_t leaks = 0;
    std::int64_t shots = 0; ///< The towers'.
    std::int64_t hits = 0;
    std::uint32_t monstersSpawned = 0;
    std::uint32_t towersBuilt = 0;
    MonsterId marked = MonsterId::None;
    Schedule schedule;
    Monsters monsters;
    Afflictions afflictions;
    std::vector<Tower> towers;  ///< In order of id.
    std::vector<Shot> inFlight; ///< In the order fired.
    std::vector<Unit> units;    ///< In order of home and rank, so any hero comes first.
    std::vector<Tick> spellReadyAt;
    std::vector<BrushFire> fires; ///< In reading order.
    std::vector<Cloud> clouds;    ///< Oldest first.
    std::vector<Rubble> rubble;

    Index index; ///< Derived from all the above; neither hashed nor saved.

    const Rules& rules() const { return level->rules; }
};

/// Null in a level with no hero.
inline const Unit* heroOf(const State& state) {
    return state.level->hero ? state.units.data() : nullptr;
}
inline Unit* heroOf(State& state) {
    return state.level->hero ? state.units.data() : nullptr;
}

/// A game that stands before tick 0. Its level is `levelFor(level, setup)`.
State newGame(std::shared_ptr<const Level> level, const Setup& setup = {});

/// Covers all logical state, and is the same on every platform.
std::uint64_t hashOf(const State& state);

/// Brings up to date the fields that a tick lets fall behind: Tower::aim, Shot::goal, Monsters::position and velocity.
/// Changes no logical state.
void tidy(State& state);

/// Tidies, and drops the slots of monsters that are gone. Changes no logical state.
void compact(State& state);

/// Builds `index` for logical state that was read from a file, in which every slot is a living monster.
void reindex(State& state);

} // namespace waymark::sim
