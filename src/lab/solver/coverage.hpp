// What each tile covers of the road, and so what a tower there is worth, estimated without playing.
#pragma once

#include "sim/model/state.hpp"

#include <span>
#include <vector>

namespace waymark::lab {

/// Monsters of one kind on one path.
struct Stream {
    sim::MonsterKindId monster{};
    sim::PathId path{};
    double health = 0; ///< Over the whole level, young included.
    double count = 0;
};

/// The streams of one wave, in the order first met.
std::vector<Stream> streamsOf(const sim::Level& level, const sim::Wave& wave);

/// Tiles of a path that a tower sees, each counted by its chance to hit there.
double tilesCovered(const sim::Level& level, const sim::TowerKind& kind, Tile at, const sim::Path& path, bool flying);

/// Damage a second to one monster in its sights or its soldiers', were every shot to hit.
double damageRate(const sim::Rules& rules, const sim::TowerKind& tower, const sim::MonsterKind& monster);

/// How many monsters one shot is taken to strike in a stream.
double spread(const sim::TowerKind& tower, const Stream& stream);

bool keepsSoldiers(const sim::TowerKind& tower);
/// Whether its weights matter: soldiers pick by those of their tower.
bool picksTargets(const sim::TowerKind& tower);

class Coverage {
public:
    explicit Coverage(const sim::Level& level);

    const sim::Level& level() const { return level_; }
    /// The tiles worth building on, nearest the most traffic first. Large maps keep only their best few hundred.
    std::span<const Tile> sites() const { return sites_; }
    /// The heaviest few dozen.
    std::span<const Stream> streams() const { return streams_; }

    /// How much each stream matters once `started` waves have begun: the present wave most, later ones less and less.
    std::span<const double> urgency(std::int64_t started) const;

    /// For each stream, the share of a monster's health that such a tower takes as it passes.
    std::vector<float> bite(sim::TowerKindId kind, Tile at) const;
    /// The same from a table. Empty unless the player can have that kind.
    std::span<const float> biteAtSite(sim::TowerKindId kind, std::size_t site) const;
    /// One of those; 0 for a kind with no table, such as a wall in a plan that a search starts from.
    float biteAtSite(sim::TowerKindId kind, std::size_t site, std::size_t stream) const {
        const std::span<const float> bite = biteAtSite(kind, site);
        return bite.empty() ? 0 : bite[stream];
    }
    /// How much of the monsters' fire can reach a site, from 0 to 1 for the worst.
    double danger(std::size_t site) const { return danger_[site]; }
    bool harmsTowers() const { return harmsTowers_; }
    bool hasUnseen() const { return hasUnseen_; }

private:
    void weighDanger();
    void weighStreams();
    void chooseSites(const std::vector<sim::TowerKindId>& kinds);

    const sim::Level& level_;
    std::vector<Stream> streams_;
    std::vector<std::vector<double>> urgency_; ///< For each wave.
    std::vector<Tile> sites_;
    std::vector<double> danger_;
    bool harmsTowers_ = false;
    bool hasUnseen_ = false;
    std::vector<std::vector<float>> bites_; ///< For each kind: by site, then stream.
};

} // namespace waymark::lab
