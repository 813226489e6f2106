// Caches that make a tick cheap. Nothing here may change a result.
//
// A walker is never visited while it walks, since its place is a formula of the tick. The radar finds those near a
// point.
//
// Each stage has an alarm for each monster or tower, set for the first tick on which that stage could have anything to
// do for it. Whatever could make that sooner brings the alarm forward.
#pragma once

#include "sim/combat/sieve.hpp"
#include "sim/combat/sight_cache.hpp"
#include "sim/field/flow.hpp"
#include "sim/model/afflictions.hpp"
#include "sim/model/alarms.hpp"
#include "sim/model/happenings.hpp"
#include "sim/model/quantities.hpp"
#include "sim/model/radar.hpp"
#include "sim/model/shot.hpp"
#include "sim/model/twos.hpp"
#include "sim/routes/path.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace waymark::sim {

enum class Presence : std::uint8_t { Gone, Walking, Steering };

/// The most that a tower may be counting on about a monster.
enum class Reliance : std::uint8_t {
    Nothing,
    Course, ///< From a lock on it until it is disturbed.
    Threat, ///< From a tenure of it until it is reappraised.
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

/// A monster that steers.
struct Steerer {
    Slot slot = noSlot;
    bool plain = false; ///< It makes for nothing but its next token, and only its SteeringPair is kept up to date.
    bool hunts = false;
    bool slides = false; ///< It is on the ground of an open field.
};

/// All that moving two of them reads, side by side.
struct SteeringPair {
    TwoPoints position{};
    TwoPoints velocity{};
    TwoPoints goal{};
    Doubles acceleration{};
    Doubles friction{};
    Doubles pace{};
    Doubles filedUntil{-1, -1}; ///< The last tick for which their blips hold.
    TwoPoints before{};         ///< Where they were as the tick began.
    TwoPoints expected{};       ///< Where their blips have them,
    TwoPoints stride{};         ///< and how that moves in a tick.
};

struct PathStretch {
    PathId path{};
    Stretch stretch;
};

/// The knowledge that no monster is near a point, and that none could get there for a while. See lookout.hpp.
struct Lookout {
    Vec2 from{};
    Tick until = longAgo;
    double reach = 0; ///< One that appeared farther off could not be near by then.
};

/// A turret that is sure to see its target on every tick, so that its aim need not be kept. See aiming.hpp.
struct Lock {
    Tick until = longAgo;
    std::optional<Tick> turnedTo{}; ///< The last tick that Tower::aim is of; none once it faces the target.
    bool steers = false;
    Lookout tenure{};    ///< While it holds, scoring would keep the target. See tenure.hpp.
    Trajectory course{}; ///< The target's, if it walks.
};

/// The squares of the radar in which a shooter could have a target, the most promising first.
struct Prospects {
    struct Square {
        float most = 0; ///< More than any in it could score.
        std::uint32_t square = 0;
    };
    std::vector<Square> squares;
    std::uint32_t edition = 0; ///< The radar's.
};

struct TowerCache {
    double fullHealth = 0;
    double range = 0; ///< From its tile; 0 for a wall.
    Hurts hurts = Hurts::Nothing;
    std::uint8_t phase = 0; ///< It scores when (tick + phase) % 6 is 0.
    bool removed = false;   ///< See removeTower.
    Support support{};
    Lock lock{};
    Prospects prospects{};
    Sieve sieve{};
    Vec2 turnStep{};
    double turnChord = 0; ///< How far the tip of its aim moves in that step.
    double arcCosine = 0;
    SightCache sight{};
    Lookout lookout{};
    std::vector<PathStretch> stretches{}; ///< The road in range.
};

struct UnitCache {
    Vec2 station;
    Lookout lookout{};
    bool settled = false; ///< Unhurt, idle, and where it belongs, which is where its lookout is from.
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
    double cellsPerTile = 0;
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
    double score = -1e30; ///< With no slot, less than any, even in single precision.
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
    std::vector<Reliance> reliance;
    std::vector<std::uint8_t> miscounted; ///< 1 while it is in `recount`.
    std::vector<Trajectory> course;       ///< Of one that steers, only the heading that it has at rest.
    std::vector<std::uint32_t> steerer;   ///< Its place in `steering`, if it steers.
    std::vector<double> incoming;         ///< Damage in flight, as of the start of this tick's firing.
    std::vector<std::uint16_t> victim; ///< The place of the tower that it last saw: only a guess at what it sees now.

    Alarms ailing;  ///< An affliction may run out.
    Alarms wasting; ///< It is poisoned or burning.
    Alarms pacing;  ///< Its pace or its exposure may change.
    Alarms turning; ///< A walker's course or its blip runs out.
    Alarms acting;  ///< An ability of its may have something to do. Off for one with no such ability.
    Alarms aiming;  ///< It may shoot, or gain or lose sight of any victim. Off for the unarmed.

    bool untidy = false; ///< Whether a tick has run since `tidy`.
    std::size_t living = 0;
    std::uint32_t firstId = 1;
    std::vector<Slot> slotOfId; ///< From firstId on.
    Radar radar;
    std::vector<Steerer> steering;           ///< May hold the gone.
    std::vector<SteeringPair> steeringPairs; ///< One for each two of those.
    std::vector<Slot> steerersGone;          ///< Those that `steering` still holds.
    std::vector<Slot> wayward;               ///< Those that steer and are not `plain`. May hold the gone.
    bool steerersMoved = false;              ///< Other than by steering, so that their blips are not as expected.
    bool anyLetDown = false;                 ///< Whether any `reliance` has been lowered since towers last fired.
    bool anyHold = true;                     ///< False only if `wereHeld` is empty, and none is held now.
    bool anyLookout = false;                 ///< False only if none holds.
    Tick lastTenure = longAgo;               ///< None holds after this.
    std::size_t mostCorners = 0;             ///< No path of one that steers has more tokens between its ends.
    Happenings surprises;            ///< Where monsters have appeared or jumped to since lookouts were last checked.
    double fastest = 0;              ///< No pace is higher.
    std::vector<Slot> recount;       ///< Those whose `incoming` is out of date.
    std::vector<Slot> auraGivers;    ///< May hold others too.
    std::vector<MonsterId> departed; ///< Those whose afflictions are yet to be forgotten.
    std::vector<UnitCache> units;    ///< Beside State::units, or empty since a change to them.
    Grid unitGrid;                   ///< Good only within a tick.
    Tick firstLanding = longAgo;     ///< No shot lands sooner.
    std::vector<Slot> wereHeld;      ///< Those that units held when paces were last set.
    double fastestUnit = 0;
    double longestWeapon = 0; ///< No monster's range is longer.

    std::vector<TowerCache> towers;     ///< Beside State::towers.
    std::vector<Slot> lockedOn;         ///< Likewise. Where there is one, Tower::aim may be behind.
    Alarms firing;                      ///< Likewise: it may turn, score, shoot, mend or recover.
    std::vector<std::uint16_t> towerAt; ///< For each tile, 1 more than its tower's place, or 0.
    std::vector<std::uint32_t> spots;   ///< The places of those that are no walls, in order.
    Radar towerRadar;                   ///< Of the same.
    std::size_t removedTowers = 0;
    Happenings defenceChanges; ///< Where a tower has come or gone, or a unit has appeared, since monsters last aimed.
    double supportReach = 0;   ///< No tower gives support farther than this,
    double watchReach = 0;     ///< or keeps watch.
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
    std::vector<Slot> dying;
    std::vector<Overkill> overkills;
    std::vector<Slot> near;
    std::vector<Slot> struckInOrder;
    std::vector<Affliction> laid; ///< Not yet merged into State::afflictions.
    std::vector<Slot> shielded;
    std::vector<Pick> volley;
    Prospects prospects; ///< A unit's.
    std::vector<Slot> leaking;
    std::vector<Stretch> stretches;
    std::vector<AuraSource> auras;
    std::vector<double> offered; ///< For each slot, the largest aura that reaches it; negative for none.
};

} // namespace waymark::sim
