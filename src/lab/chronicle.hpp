// What happened in a game, wave by wave and tower by tower, gathered from its events.
#pragma once

#include "sim/model/events.hpp"
#include "sim/model/state.hpp"

#include <map>
#include <vector>

namespace waymark::lab {

/// A monster counts for the wave that brought it or its parent, whenever it dies.
struct WaveRecord {
    double health = 0; ///< Of all its monsters and their young.
    sim::Gold bounty = 0;
    sim::Gold gold = 0;                                    ///< In hand as it started.
    std::vector<std::pair<sim::TowerKindId, Tile>> towers; ///< Standing as it started.
    std::map<sim::MonsterKindId, std::int64_t> leaks;
    std::int64_t livesLost = 0;
    double farthest = 0; ///< The largest share of its path that any monster covered.
};

/// "3 x grunt, 1 x bat".
std::string leaksText(const WaveRecord& wave, const sim::Rules& rules);

struct FamilyRecord {
    sim::Gold spent = 0;
    sim::Tally tally;
};

class Chronicle {
public:
    /// Call after each tick, from the first.
    void note(const sim::State& state, const sim::Events& events);

    const std::vector<WaveRecord>& waves() const { return waves_; }
    /// Over every tower that stood, sold ones too, by its kind of tier 1.
    std::map<sim::TowerKindId, FamilyRecord> families() const;
    /// Where each monster died.
    const std::vector<Vec2>& deaths() const { return deaths_; }

private:
    void noteMonster(const sim::State& state, const sim::Event& event, std::size_t& birthWave);

    std::vector<WaveRecord> waves_;
    std::vector<std::uint32_t> waveOf_; ///< By monster id, less 1.
    std::map<sim::TowerId, std::pair<sim::TowerKindId, FamilyRecord>> towers_;
    std::vector<Vec2> deaths_;
};

} // namespace waymark::lab
