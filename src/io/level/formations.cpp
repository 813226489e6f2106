#include "io/level/formations.hpp"

#include "sim/model/mix.hpp"

#include <numeric>

namespace waymark::io {
namespace {

/// A loose pack repeats after so many rounds of its roads.
constexpr int looseRounds = 48;

/// The lanes from the middle outward, left before right.
int laneFromMiddle(int place, int count) {
    const int pair = (place + count % 2) / 2;
    return place % 2 == count % 2 ? (count - 1) / 2 - pair : count / 2 + pair;
}

class Former {
public:
    Former(sim::Group& group, Formation formation, std::uint64_t salt)
        : group_(group), formation_(formation), dice_(salt) {}

    /// Adds those that set out along a road in one interval.
    void addTurn(LaneRange road, int round) {
        if (formation_ == Formation::Ranks || formation_ == Formation::Wedge) {
            const int rows = (road.count + 1) / 2;
            for (int place = 0; place < road.count; ++place) {
                const int row = formation_ == Formation::Wedge ? (place + road.count % 2) / 2 : 0;
                add(road, laneFromMiddle(place, road.count), row / (rows + 1.0));
            }
        } else if (formation_ == Formation::Loose) {
            // Never the lane of the one before, so that a pack does not fall into file by chance.
            lastLane_ = (lastLane_ + 1 + below(std::max(road.count - 1, 1))) % road.count;
            add(road, lastLane_, group_.paths.empty() ? 0 : below(100) / 100.0);
        } else {
            add(road, laneFromMiddle(formation_ == Formation::File ? 0 : round % road.count, road.count), 0);
        }
        ++group_.beatsInARound;
    }

private:
    int below(int limit) {
        dice_ = sim::mix(dice_, 1);
        return static_cast<int>(dice_ % static_cast<std::uint64_t>(limit));
    }

    void add(LaneRange road, int lane, double lag) {
        group_.paths.push_back(sim::idAt<sim::PathId>(sim::indexOf(road.first) + lane));
        group_.beats.push_back(group_.beatsInARound + lag);
    }

    sim::Group& group_;
    Formation formation_;
    std::uint64_t dice_;
    int lastLane_ = 0;
};

} // namespace

void formUp(sim::Group& group, Formation formation, std::span<const LaneRange> roads, std::uint64_t salt) {
    int rounds = formation == Formation::Loose ? looseRounds : 1;
    if (formation == Formation::Stagger) {
        for (const LaneRange road : roads) {
            rounds = std::lcm(rounds, road.count);
        }
    }
    Former former(group, formation, salt);
    for (int round = 0; round < rounds && (round == 0 || std::ssize(group.paths) < group.count); ++round) {
        for (const LaneRange road : roads) {
            former.addTurn(road, round);
        }
    }
    if (formation == Formation::Stagger || formation == Formation::File) {
        group.beats = {}; // One in each interval needs none.
        group.beatsInARound = 0;
    }
}

} // namespace waymark::io
