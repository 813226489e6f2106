// A level as the loader leaves it: valid, with every name resolved, and never changed again.
#pragma once

#include "sim/model/map.hpp"
#include "sim/model/rules.hpp"
#include "sim/model/terms.hpp"
#include "sim/routes/path.hpp"

#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

namespace waymark::sim {

inline constexpr std::size_t towerLimit = 20'000;

struct Group {
    MonsterKindId monster{};
    int count = 1;
    double interval = 1;
    double delay = 0; ///< Seconds from the start of its wave, with any `after` already added.
    double healthScale = 1;
    std::vector<PathId> paths; ///< Never empty: the k-th monster takes number k mod n.
    double bountyScale = 1;
    /// In a formation, when the monster that takes each of `paths` spawns, in intervals from the first. It never falls.
    std::vector<double> beats{};
    double beatsInARound = 0; ///< Then they all come round again.

    /// Intervals from its first spawn to its k-th.
    double beatOf(int k) const {
        if (beats.empty()) {
            return k;
        }
        const auto [round, place] = std::div(k, static_cast<int>(beats.size()));
        return round * beatsInARound + beats[place];
    }
    /// Ticks from the start of its wave to its k-th spawn.
    Tick spawnOffset(int k) const { return toTicks(delay + beatOf(k) * interval); }
};

struct Wave {
    double delay = 15;
    bool whenClear = false;
    std::string message;
    std::vector<Group> groups; ///< Never empty.
    Gold gold = 0;             ///< Paid as it starts.
};

struct Placed {
    TowerKindId tower{};
    Tile at;
    double aim = 0;
};

struct HeroPost : UnitKind {
    Tile at; ///< Where he starts, and returns after a fall.
};

enum class Region : std::uint8_t { Meadow, Autumn, Snow, Desert, Ash };

/// What a map is known by. With Any, its terrain decides.
enum class Landmark : std::uint8_t { Any, Mill, Bridge, Keep, Mine, Well, Stones, Camp, Forge, Tollhouse, Waymark };

/// The solver's result, for a player to match.
struct Par {
    int lives = 0; ///< Kept; 0 if the level has no par.
    Gold gold = 0; ///< Spent.
    friend bool operator==(const Par&, const Par&) = default;

    /// Lives come first.
    bool matches(Par other) const { return lives != other.lives ? lives > other.lives : gold <= other.gold; }
};

/// On an open field walkers find their own way round the towers.
enum class Routing : std::uint8_t { Roads, Open };

struct Level {
    std::string name;
    std::string description;
    std::string author;
    std::string epilogue{};         ///< Read after a win.
    Region region = Region::Meadow; ///< Sets only the look.
    Landmark landmark = Landmark::Any;
    std::string code{}; ///< The one that the generator made it from.
    Par par{};
    std::string background{}; ///< A PNG file, stretched over the map.
    std::string music{};      ///< An Ogg file.
    /// Where the files that it names are. Empty if it names none, or came out of a recording.
    std::string folder{};
    std::string pack{}; ///< The id of its pack, if it took anything from one.
    Map map;
    std::vector<Path> paths; ///< Ground paths in natural order of name, then air paths likewise.
    /// If it is open, the ground paths are each spawn's route before the first build.
    Routing routing = Routing::Roads;
    std::vector<Tile> checkpoints;
    std::vector<PathId> flights; ///< On an open field, the air path of each spawn, which ignores the maze.
    std::vector<Wave> waves;     ///< Never empty.
    Gold gold = 200;
    int lives = 20;
    std::string ruleset = "classic"; ///< The one that `rules` started from.
    Rules rules;
    std::vector<TowerKindId> allow; ///< The towers on offer, in the order of their cards: all of tier 1, with a cost.
    int maxTier = 100;
    std::vector<Placed> placed;
    std::optional<HeroPost> hero;
    std::vector<Challenge> challenges{};
    int plots = 0;        ///< A challenge's.
    int addedWaves = 0;   ///< How many of the last are an endless game's.
    bool settled = false; ///< A setup's terms are in it already: see levelFor.

    const Path& operator[](PathId id) const { return paths[indexOf(id)]; }
};

/// How far a tower reaches from a tile: farther from a hill.
inline double rangeAt(const Level& level, const TowerKind& kind, Tile at) {
    return level.map.at(at) == Terrain::Hill ? kind.range * level.rules.hit.highGround : kind.range;
}

} // namespace waymark::sim
