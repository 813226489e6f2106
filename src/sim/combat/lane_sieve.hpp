// Rules out most of the queued walkers round a tower without scoring them. See sieve.hpp.
#pragma once

#include "sim/combat/sieve.hpp"
#include "sim/combat/threat.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/lanes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace waymark::sim {

/// Calls consider(slot), which may improve `best`, for each walker that could beat it. The tower's target and the
/// marked monster have terms of their own, and must have been considered already.
template <class Consider>
class LaneSieve {
public:
    LaneSieve(const State& state, const Tower& tower, const Pick& best, Consider consider)
        : state_(state), tower_(tower), weights_(tower.weights), range_(cacheOf(state, tower).range), best_(best),
          consider_(consider), allowance_(allowanceFor(tower.weights) + std::max(tower.weights.health, 0.0)) {}

    /// Takes a span in files: runs of walkers that are on one segment.
    void sift(const LaneSpan& walkers) const {
        for (std::span<const Lane::Entry> rest = walkers.entries; !rest.empty();) {
            const auto along = [&](const Lane::Entry& entry) {
                return covered(state_.tick - entry.since, walkers.speed);
            };
            const double head = along(rest.front());
            if (walkers.path.endsAt(head)) {
                offer(rest.front()); // It stands at the exit, not where its last step would take it.
                rest = rest.subspan(1);
                continue;
            }
            const Segment& segment = walkers.path.segmentAt(head);
            const auto onSegment = [&](const Lane::Entry& entry) { return segment.start <= along(entry) + slack; };
            std::span<const Lane::Entry> file = rest.first(std::min(rest.size(), longestFile));
            if (!onSegment(file.back())) {
                file = {file.begin(), std::find_if_not(file.begin() + 1, file.end(), onSegment)};
            }
            siftFile(file, walkers, segment, head);
            rest = rest.subspan(file.size());
        }
    }

private:
    static constexpr std::size_t longestFile = 256;
    static constexpr std::size_t vectorWidth = 4;
    static constexpr float margin = single(sieveMargin);

    void offer(const Lane::Entry& entry) const {
        if (state_.index.presence[entry.slot] == Presence::Queued) {
            consider_(entry.slot);
        }
    }

    float toBeat() const {
        return best_.slot == noSlot ? std::numeric_limits<float>::lowest() : single(best_.score - allowance_);
    }

    /// The first of the file is `head` along the path. The main loop has no branch, so it takes four walkers at a time.
    void siftFile(std::span<const Lane::Entry> file, const LaneSpan& walkers, const Segment& segment,
                  double head) const {
        const std::size_t padded = (file.size() + vectorWidth - 1) / vectorWidth * vectorWidth;
        std::array<std::int32_t, longestFile> later;
        const Tick first = file.front().since;
        for (std::size_t walker = 0; walker < padded; ++walker) {
            later[walker] = static_cast<std::int32_t>(file[std::min(walker, file.size() - 1)].since - first);
        }
        // All is measured from the tower, along the road and across it.
        const Vec2 start = segment.from - centreOf(tower_.at);
        const float front = single(dot(segment.direction, start) - segment.start + head);
        const float aside = single(cross(segment.direction, start));
        const float stride = single(walkers.speed) * (1.0F / ticksPerSecond);
        const float frontLeft = single(walkers.path.length() - head);
        // More than a place can be out by.
        const float blur = margin * (1 + std::abs(front));

        const float perTile = single(1 / range_);
        const float nearness = single(weights_.distance);
        const float spare = std::abs(nearness) * perTile * blur;
        const float alignment = single(weights_.angle);
        const float aimAlong = single(dot(segment.direction, tower_.aim));
        const float aimAside = single(cross(segment.direction, tower_.aim)) * aside;
        const float heading = single(weights_.heading);
        const float cone = single(cosine30) - std::copysign(margin, heading);
        const float progress = single(weights_.progress);
        const float reach = single(range_) * (1 + margin) + blur;
        constexpr float infinity = std::numeric_limits<float>::infinity();
        const float floor = toBeat();
        std::array<float, longestFile> most;
        int hopefuls = 0;
        for (std::size_t walker = 0; walker < padded; ++walker) {
            const float behind = stride * static_cast<float>(later[walker]);
            const float ahead = front - behind;
            const float distance = std::sqrt(ahead * ahead + aside * aside);
            float score = spare + nearness * std::max(1 - perTile * distance, 0.0F) +
                          alignment * (1 + (aimAlong * ahead + aimAside) / std::max(distance, blur)) / 2 +
                          progress * progressOf(frontLeft + behind) + (-ahead >= cone * distance ? heading : 0);
            // So near the tower, rounding could swing the bearing.
            score = distance < 100 * blur ? infinity : score;
            most[walker] = distance > reach ? -infinity : score;
            hopefuls += most[walker] >= floor ? 1 : 0;
        }
        if (hopefuls == 0) {
            return;
        }
        // The likeliest goes first, and then rules out nearly all the rest.
        const auto top =
            static_cast<std::size_t>(std::max_element(most.begin(), most.begin() + file.size()) - most.begin());
        offer(file[top]);
        const float raised = toBeat();
        for (std::size_t walker = 0; walker < file.size(); ++walker) {
            if (most[walker] >= raised && walker != top) {
                offer(file[walker]);
            }
        }
    }

    const State& state_;
    const Tower& tower_;
    const Threat& weights_;
    double range_;
    const Pick& best_;
    Consider consider_;
    double allowance_;
};

} // namespace waymark::sim
