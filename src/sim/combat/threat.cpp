#include "sim/combat/threat.hpp"

#include "sim/combat/damage.hpp"
#include "sim/combat/sieve.hpp"
#include "sim/combat/towers.hpp"
#include "sim/combat/tracking.hpp"
#include "sim/crowd/nearby.hpp"
#include "sim/units/units.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

namespace waymark::sim {
namespace {

constexpr Threat everyTerm = [] {
    Threat ones;
    for (const ThreatTerm& term : threatTerms) {
        ones.*term.member = 1;
    }
    return ones;
}();

double scoreOf(const Threat& weights, const Threat& terms) {
    return [&]<std::size_t... Term>(std::index_sequence<Term...>) {
        return (... + (weights.*threatTerms[Term].member * terms.*threatTerms[Term].member));
    }(std::make_index_sequence<threatTerms.size()>{});
}

/// A tower or a unit, weighing up monsters.
class ThreatScorer {
public:
    ThreatScorer(const State& state, Hurts hurts, double range, Vec2 position, Vec2 aim, MonsterId target,
                 const SightCache& sight)
        : state_(state), position_(position), aim_(aim), range_(range), hurts_(hurts), sight_(sight),
          current_(slotOf(state, target)), marked_(slotOf(state, state.marked)) {}

    ThreatScorer(const State& state, const Tower& tower)
        : ThreatScorer(state, state.rules()[tower.kind].hurts, cacheOf(state, tower).range, centreOf(tower.at),
                       tower.aim, tower.target, cacheOf(state, tower).sight) {}

    bool canTarget(Slot slot, Vec2 position) const {
        const bool flying = has(whereaboutsOf(state_, slot), Whereabouts::Air);
        return canSee(hurts_, whereaboutsOf(state_, slot)) &&
               sees(state_.level->map, position_, range_, position, flying || sight_.isOpen(position));
    }

    /// Terms that cost a root, or a read of the monster's own arrays, are right only if `wanted` gives them a weight.
    Threat termsOf(Slot slot, const Pose& pose, double left, const Threat& wanted) const {
        const Monsters& monsters = state_.monsters;
        const Vec2 offset = pose.position - position_;
        const bool placed = wanted.distance != 0 || wanted.angle != 0 || wanted.heading != 0;
        const double distance = placed ? length(offset) : 0;
        return {
            .distance = placed ? nearnessOf(distance / range_) : 0,
            .angle = distance > 0 ? std::clamp(alignmentOf(dot(aim_, offset) / distance), 0.0, 1.0) : 1,
            .heading = -dot(pose.heading, offset) >= cosine30 * distance ? 1.0 : 0.0,
            .firing = wanted.firing != 0 && monsters.firing[slot] != 0 ? 1.0 : 0.0,
            .progress = progressOf(left),
            .health = wanted.health != 0 ? monsters.health[slot] / (monsters.health[slot] + 100) : 0,
            .current = slot == current_ ? 1.0 : 0.0,
            .marked = slot == marked_ ? 1.0 : 0.0,
            .doomed = wanted.doomed != 0 && isDoomed(slot) ? 1.0 : 0.0,
        };
    }

    /// The monster must be one that it can see.
    void consider(Pick& best, const Threat& weights, Slot slot, const Pose& pose, double left) const {
        if (!within(position_, pose.position, range_)) {
            return;
        }
        const double score = scoreOf(weights, termsOf(slot, pose, left, weights));
        const bool better = best.slot == noSlot || score > best.score || (score == best.score && slot < best.slot);
        // Rock is the dearest test, so it comes last.
        if (better && (sight_.isOpen(pose.position) || canTarget(slot, pose.position))) {
            best = {slot, score};
        }
    }

    /// The best of the two monsters that have a term of their own. It usually stands, and rules out most others.
    Pick favourite(const Tower& tower) const {
        const Threat& weights = tower.weights;
        const TargetCache& track = cacheOf(state_, tower).track;
        const std::optional<double> along = trackedAlong(state_, track, tower.target);
        Pick best;
        if (along) {
            consider(best, weights, track.slot, {track.positionAt(*along), track.direction}, track.whole - *along);
        }
        for (const Slot slot : {along ? noSlot : current_, marked_}) {
            if (slot != noSlot && canSee(hurts_, whereaboutsOf(state_, slot))) {
                consider(best, weights, slot, poseOf(state_, slot), tilesLeft(state_, slot));
            }
        }
        return best;
    }

private:
    bool isDoomed(Slot slot) const {
        const double incoming = state_.index.incoming[slot];
        return incoming >= state_.monsters.health[slot] && incoming >= damageToKill(state_, slot);
    }

    const State& state_;
    Vec2 position_;
    Vec2 aim_;
    double range_;
    Hurts hurts_;
    const SightCache& sight_;
    Slot current_;
    Slot marked_;
};

} // namespace

std::vector<Candidate> candidatesOf(const State& state, const Tower& tower) {
    const ThreatScorer scorer(state, tower);
    std::vector<Candidate> candidates;
    forEachMonster(state, [&](Slot slot) {
        if (const Pose pose = poseOf(state, slot); scorer.canTarget(slot, pose.position)) {
            Threat terms = scorer.termsOf(slot, pose, tilesLeft(state, slot), everyTerm);
            // The index's count is good only while towers fire: shots have landed and left since.
            terms.doomed = damageInFlight(state, slot) >= damageToKill(state, slot) ? 1 : 0;
            candidates.push_back({state.monsters.id[slot], terms, scoreOf(tower.weights, terms)});
        }
    });
    std::sort(candidates.begin(), candidates.end(), [](const Candidate& a, const Candidate& b) {
        return a.score != b.score ? a.score > b.score : a.monster < b.monster;
    });
    return candidates;
}

[[gnu::flatten]] Pick pickTarget(const State& state, const Tower& tower) {
    const ThreatScorer scorer(state, tower);
    const TowerKind& kind = state.rules()[tower.kind];
    Pick best = scorer.favourite(tower);
    const auto consider = [&](Slot slot, const Pose& pose, double left) {
        scorer.consider(best, tower.weights, slot, pose, left);
    };
    // Fewer are cheaper to score than to rule out.
    constexpr std::size_t fewestToSift = 3;
    const Sieve sieve(state, tower, best,
                      [&](Slot slot) { consider(slot, poseOf(state, slot), tilesLeft(state, slot)); });
    for (const PathStretch& near :
         state.index.anyQueued ? std::span(cacheOf(state, tower).stretches) : std::span<const PathStretch>()) {
        if (hasQueue(state, near.path) && sieve.mayWin(near)) {
            forEachLaneSpan(state, near.path, near.stretch, kind.hurts, [&](const LaneSpan& walkers) {
                if (walkers.entries.size() >= fewestToSift) {
                    sieve.sift(walkers);
                } else {
                    forEachQueued(state, walkers, consider);
                }
            });
        }
    }
    const Slot weighed = best.slot;
    forEachLoose(state, centreOf(tower.at), cacheOf(state, tower).range, [&](Slot slot) {
        if (slot != weighed && canSee(kind.hurts, whereaboutsOf(state, slot))) {
            consider(slot, state.index.pose[slot], tilesLeft(state, slot));
        }
    });
    return best;
}

std::span<const Pick> pickOtherTargets(State& state, const Tower& tower) {
    const ThreatScorer scorer(state, tower);
    const TowerKind& kind = state.rules()[tower.kind];
    std::vector<Pick>& picks = state.index.volley;
    picks.clear();
    for (const Slot slot : monstersNear(state, centreOf(tower.at), cacheOf(state, tower).range, kind.hurts)) {
        Pick pick;
        if (state.monsters.id[slot] != tower.target && canSee(kind.hurts, whereaboutsOf(state, slot))) {
            scorer.consider(pick, tower.weights, slot, poseOf(state, slot), tilesLeft(state, slot));
        }
        if (pick.slot != noSlot) {
            picks.insert(std::ranges::upper_bound(picks, pick.score, std::greater{}, &Pick::score), pick);
            picks.resize(std::min<std::size_t>(picks.size(), kind.multishot - 1));
        }
    }
    return picks;
}

[[gnu::flatten]] Pick pickTarget(State& state, const Unit& unit) {
    const UnitKind& kind = kindOf(state, unit);
    const bool roams = mayRoam(state, unit);
    const double reach = roams ? kind.range + kind.leash : kind.range;
    const SightCache unknown;
    const ThreatScorer scorer(state, kind.hurts, reach, unit.position, unit.facing, unit.target, unknown);
    const Threat& weights =
        unit.home == TowerId::None ? state.rules()[kind.targeting].weights : findTower(state, unit.home)->weights;
    Pick toHold;
    Pick other;
    forEachMonsterNear(state, unit.position, reach, kind.hurts, [&](Slot slot) {
        const Pose pose = poseOf(state, slot);
        const bool leashed = roams && within(centreOf(*unit.post), pose.position, kind.leash + holdingReach);
        if (canSee(kind.hurts, whereaboutsOf(state, slot)) &&
            (leashed || within(unit.position, pose.position, kind.range))) {
            scorer.consider(leashed && canHold(state, unit, slot) ? toHold : other, weights, slot, pose,
                            tilesLeft(state, slot));
        }
    });
    return toHold.slot != noSlot ? toHold : other;
}

} // namespace waymark::sim
