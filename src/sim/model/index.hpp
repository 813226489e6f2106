// Caches that make a tick cheap. Nothing here may change a result.
//
// A plain walker is never visited while it walks: it waits in a lane with others of its path and kind, which keep their
// order, and a tower looks only at those in its stretches of path. A monster that steers, shoots, acts, or
// has ever been slowed or held is loose: its pose is worked out each tick and sorted into a grid.
#pragma once

#include "sim/combat/sight_cache.hpp"
#include "sim/model/affliction.hpp"
#include "sim/model/quantities.hpp"
#include "sim/model/shot.hpp"
#include "sim/routes/path.hpp"

#include <limits>
#include <vector>

namespace waymark::sim {

enum class Presence : std::uint8_t { Gone, Queued, Loose };

struct Lane {
    struct Entry {
        Tick since;
        Slot slot;
    };
    MonsterKindId kind{};
    std::vector<Entry> entries; ///< Farthest along first. Those no longer Queued are passed over.
    std::size_t front = 0;      ///< Entries before this one are all stale.
};

struct PathStretch {
    PathId path{};
    Stretch stretch;
    double nearest = 0; ///< How near it comes to the tower.
};

/// Where a tower's target is while it is queued and on one segment, so that following it reads nothing else.
struct TargetCache {
    MonsterId monster = MonsterId::None;
    Tick since = 0;
    double speed = 0;
    Vec2 from;
    Vec2 direction;
    double start = 0;
    double end = 0; ///< A hair short of the segment's.
};

struct TowerCache {
    TargetCache track;
    std::vector<PathStretch> stretches;
    double range = 0; ///< From its tile.
    Vec2 turnStep;
    SightCache sight;
    std::uint8_t phase = 0; ///< It scores when (tick + phase) % 6 is 0.
    Support support;
};

/// Things that move, sorted into squares of the map.
struct Grid {
    struct Entry {
        Vec2 position;
        Slot slot;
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
    std::vector<std::uint8_t> held;       ///< 0 except while units move and fight.
    std::vector<std::uint8_t> struck;     ///< 0 except while a shot lands.
    std::vector<double> exposed;          ///< Its strongest exposure, with those laid on this tick.
    std::vector<Pose> pose;               ///< For all but the queued.
    std::vector<double> slow;             ///< 0 except while monsters move.
    std::vector<double> incoming;         ///< Damage in flight, as of the start of this tick's firing.
    std::vector<std::uint16_t> victim; ///< The place of the tower that it last saw: only a guess at what it sees now.

    std::size_t living = 0;
    std::uint32_t firstId = 1;
    std::vector<Slot> slotOfId;           ///< From firstId on.
    std::vector<std::vector<Lane>> lanes; ///< For each path.
    std::vector<Slot> loose;              ///< May hold the gone between ticks, as may the next two.
    std::vector<Slot> armed;              ///< In order of id: those that have a weapon, or may come to.
    std::vector<Slot> acting; ///< In order of id: those with an ability to run, or that can halt or be pinned.
    Grid grid;                ///< Of the loose.
    Grid unitGrid;            ///< Of State::units, whose places stand for slots. Good only within a tick.

    std::vector<TowerCache> towers;       ///< Beside State::towers.
    std::vector<std::uint16_t> towerAt;   ///< For each tile, 1 more than its tower's place, or 0.
    std::vector<std::uint64_t> towerBits; ///< A bit for each tile, set where a tower stands.
    double supportReach = 0;              ///< No tower gives support farther than this,
    double watchReach = 0;                ///< or keeps watch.
    HeroSupportKey heroSupport;
    /// A heap of the present wave's unfinished groups: when each next spawns, and its place. Empty until it is needed.
    std::vector<std::pair<Tick, std::size_t>> spawns;

    // Working lists, kept so that a steady tick allocates nothing.
    std::vector<Blow> blows;
    std::vector<Slot> steering;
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
