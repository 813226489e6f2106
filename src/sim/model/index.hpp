// Caches that make a tick cheap. Nothing here may change a result.
//
// A walker is never visited while it walks, since its place is a formula of the tick. In a crowd, a plain one waits in
// a lane with others of its path and kind, which keep their order, and a tower looks only at those in its stretches of
// path. The radar finds the rest: the first few on the map, all on an open field, and any that steers, shoots, acts, or
// has ever been slowed or held.
//
// Each stage has an alarm for each monster, set for the first tick on which that stage could have anything to do for
// it. Whatever could make that sooner brings the alarm forward.
#pragma once

#include "sim/combat/sight_cache.hpp"
#include "sim/field/flow.hpp"
#include "sim/model/affliction.hpp"
#include "sim/model/alarms.hpp"
#include "sim/model/quantities.hpp"
#include "sim/model/radar.hpp"
#include "sim/model/shot.hpp"
#include "sim/routes/path.hpp"

#include <memory>
#include <vector>

namespace waymark::sim {

enum class Presence : std::uint8_t { Gone, Queued, Walking, Steering };

struct Lane {
    struct Entry {
        Tick since;
        Slot slot;
    };
    MonsterKindId kind{};
    std::vector<Entry> entries; ///< Farthest along first. Those no longer Queued are passed over.
    std::size_t front = 0;      ///< Entries before this one are all stale.
};

/// The straight piece of its way that a walker is on. With no pace, it is just a place, a heading and the tiles left.
struct Trajectory {
    Vec2 from{};
    Vec2 direction{};
    double whole = 0; ///< Arc length at the exit.
    double start = 0; ///< Arc length at `from`.
    // As in Monsters.
    double base = 0;
    double pace = 0;
    Tick since = 0;
    double end = -1; ///< A hair short of the piece's. From there on the piece must be looked up afresh.
};

/// A monster that steers, and its goal on this tick.
struct Steerer {
    Slot slot = noSlot;
    bool plain = false; ///< It makes for nothing but its path's tokens, so the rest holds until it reaches one.
    bool hunts = false;
    Vec2 goal{};
    double acceleration = 0;
    double friction = 0;
    Vec2 expected{}; ///< Where its blip has it,
    Vec2 stride{};   ///< and how that moves in a tick.
    Tick filedUntil = -1;
};

struct PathStretch {
    PathId path{};
    Stretch stretch;
    double nearest = 0;      ///< How near it comes to the tower.
    double mostProgress = 0; ///< The threat term, at its far end.
};

/// Where a tower's target is while it is queued and on one segment, so that following it reads nothing else.
struct TargetCache {
    MonsterId monster = MonsterId::None;
    Slot slot = noSlot;
    Tick since = 0;
    double speed = 0;
    Vec2 from;
    Vec2 direction;
    double start = 0;
    double end = 0;   ///< A hair short of the segment's.
    double whole = 0; ///< Arc length at the exit.
    bool flying = false;

    Vec2 positionAt(double along) const { return from + direction * (along - start); }
};

struct TowerCache {
    TargetCache track{};
    double fullHealth = 0;
    Hurts hurts = Hurts::Nothing;
    double range = 0; ///< From its tile; 0 for a wall.
    Vec2 turnStep;
    SightCache sight;
    std::uint8_t phase = 0; ///< It scores when (tick + phase) % 6 is 0.
    bool removed = false;   ///< See removeTower.
    Support support;
    std::vector<PathStretch> stretches; ///< The road in range.
};

/// The ways across an open field, for one layout of towers.
struct Ways {
    Flow flow;
    std::vector<Path> routes; ///< One from each spawn, as the level's ground paths.
};

struct Breach {
    Slot monster = noSlot;
    Tile wall;
};

/// Units, sorted into squares of the map.
struct Grid {
    struct Entry {
        Vec2 position;
        std::uint32_t place;
    };
    int columns = 0; ///< 0 while there are too few for a grid to pay.
    int rows = 0;
    std::vector<std::uint32_t> starts;
    std::vector<Entry> entries;       ///< Those added since it was filled are not in it.
    std::vector<std::uint32_t> cells; ///< The square of each, while it is filled.
};

/// A monster's hit, until damage lands later in the tick.
struct Blow {
    TowerId tower{}; ///< None for a unit.
    double damage = 0;
    std::uint32_t unit = 0; ///< Its place in State::units.
    double stun = 0;
};

struct Pick {
    Slot slot = noSlot;
    double score = 0;
};

/// A monster's aura, while they are shared out.
struct AuraSource {
    Vec2 position;
    double radius = 0;
    double amount = 0;
    Slot slot = noSlot;
};

/// All that the support given by the hero depends on.
struct HeroSupportKey {
    Tile tile;
    std::size_t skills = 0; ///< 0 while he is fallen.
    friend bool operator==(const HeroSupportKey&, const HeroSupportKey&) = default;
};

struct Index {
    // One entry for each slot.
    std::vector<Presence> presence;
    std::vector<Whereabouts> whereabouts; ///< As of this tick's abilities.
    std::vector<std::uint8_t> held;       ///< 0 except from when monsters move until units have fought.
    std::vector<std::uint8_t> struck;     ///< 0 except while a shot lands.
    std::vector<double> exposed;          ///< Its strongest exposure, with those laid on this tick.
    std::vector<Trajectory> course;       ///< For all but the queued.
    std::vector<double> incoming;         ///< Damage in flight, as of the start of this tick's firing.
    std::vector<std::uint16_t> victim; ///< The place of the tower that it last saw: only a guess at what it sees now.

    Alarms pacing;  ///< Its pace or its exposure may change.
    Alarms turning; ///< A walker's course or its blip runs out.
    Alarms acting;  ///< It has an ability to run.
    Alarms aiming;  ///< It may shoot, or gain or lose sight of any victim. Off for the unarmed.

    std::size_t living = 0;
    std::uint32_t firstId = 1;
    std::vector<Slot> slotOfId;           ///< From firstId on.
    std::vector<std::vector<Lane>> lanes; ///< For each path.
    Radar radar;                          ///< Of all but the queued.
    std::vector<Steerer> steering;        ///< May hold the gone.
    std::size_t steerersGone = 0;         ///< How many it does.
    bool steerersMoved = false;           ///< Other than by steering, so that their blips are not as `steering` says.
    bool anyQueued = false;               ///< False only if every lane is empty.
    bool anyAura = false;                 ///< False only if no monster has one.
    std::vector<MonsterId> departed;      ///< Those whose afflictions are yet to be forgotten.
    Tick afflictionsHold = 0;             ///< None runs out before this tick.
    std::vector<Vec2> stations;           ///< Beside State::units, or empty since a change to them.
    Grid unitGrid;                        ///< Good only within a tick.
    double fastestUnit = 0;

    std::vector<TowerCache> towers;     ///< Beside State::towers.
    std::vector<std::uint16_t> towerAt; ///< For each tile, 1 more than its tower's place, or 0.
    std::vector<std::uint32_t> spots;   ///< The places of those that are no walls, in order.
    Radar towerRadar;                   ///< Of the same.
    std::size_t removedTowers = 0;
    bool defenceChanged = false; ///< A tower has come or gone, or a unit has appeared, so no `aiming` holds.
    double supportReach = 0;     ///< No tower gives support farther than this,
    double watchReach = 0;       ///< or keeps watch.
    HeroSupportKey heroSupport;
    /// A heap of the present wave's unfinished groups: when each next spawns, and its place. Empty until it is needed.
    std::vector<std::pair<Tick, std::size_t>> spawns;

    // Only on an open field.
    Map ground; ///< The map, with rock on each tower and on rubble.
    std::shared_ptr<const Ways> ways;
    bool groundChanged = false; ///< Since `ways` were found: see settleField.

    // Working lists, kept so that a steady tick allocates nothing.
    std::vector<Blow> blows;
    std::vector<Breach> breaches;
    std::vector<Slot> auraGivers;
    std::vector<Slot> dying;
    std::vector<Overkill> overkills;
    std::vector<Slot> near;
    std::vector<Slot> struckInOrder;
    std::vector<Affliction> laid; ///< Not yet merged into State::afflictions.
    std::vector<Slot> aimedAt;
    std::vector<Pick> volley;
    std::vector<Slot> leaking;
    std::vector<Stretch> stretches;
    std::vector<AuraSource> auras;
    std::vector<double> offered; ///< For each slot, the largest aura that reaches it; negative for none.
};

} // namespace waymark::sim
