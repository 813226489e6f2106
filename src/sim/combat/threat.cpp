#include "sim/combat/threat.hpp"

#include "sim/combat/damage.hpp"
#include "sim/combat/sieve.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/nearby.hpp"

#include <algorithm>

namespace waymark::sim {
namespace {

constexpr Threat everyTerm{1, 1, 1, 1, 1, 1, 1, 1, 1};

double scoreOf(const Threat& weights, const Threat& terms) {
    return weights.distance * terms.distance + weights.angle * terms.angle + weights.heading * terms.heading +
           weights.firing * terms.firing + weights.progress * terms.progress + weights.health * terms.health +
           weights.current * terms.current + weights.marked * terms.marked + weights.doomed * terms.doomed;
}

/// A tower or the hero, weighing up monsters.
class ThreatScorer {
public:
    ThreatScorer(const State& state, const Fighter& kind, Vec2 position, Vec2 aim, MonsterId target,
                 const SightCache& sight)
        : state_(state), position_(position), aim_(aim), range_(kind.range), hurts_(kind.hurts), sight_(sight),
          current_(slotOf(state, target)), marked_(slotOf(state, state.marked)) {}

    ThreatScorer(const State& state, const Tower& tower)
        : ThreatScorer(state, state.rules()[tower.kind], centreOf(tower.at), tower.aim, tower.target,
                       cacheOf(state, tower).sight) {}

    bool canTarget(Slot slot, Vec2 position) const {
        const bool flying = kindOf(state_, slot).flying;
        return canHurt(hurts_, flying) &&
               sees(state_.level->map, position_, range_, position, flying || sight_.isOpen(position));
    }

    /// Terms that cost a read of the monster's own arrays stay 0 unless `wanted` gives them a weight.
    Threat termsOf(Slot slot, const Pose& pose, double left, const Threat& wanted) const {
        const Monsters& monsters = state_.monsters;
        const Vec2 offset = pose.position - position_;
        const double distance = length(offset);
        return {
            .distance = std::max(1 - distance / range_, 0.0),
            .angle = distance > 0 ? std::clamp((1 + dot(aim_, offset) / distance) / 2, 0.0, 1.0) : 1,
            .heading = -dot(pose.heading, offset) >= cosine30 * distance ? 1.0 : 0.0,
            .firing = wanted.firing != 0 && monsters.firing[slot] != 0 ? 1.0 : 0.0,
            .progress = progressOf(left),
            .health = wanted.health != 0 ? monsters.health[slot] / (monsters.health[slot] + 100) : 0,
            .current = slot == current_ ? 1.0 : 0.0,
            .marked = slot == marked_ ? 1.0 : 0.0,
            .doomed = wanted.doomed != 0 && state_.index.incoming[slot] >= monsters.health[slot] ? 1.0 : 0.0,
        };
    }

    /// The monster must be one that it can hurt.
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
    Pick favourite(const Threat& weights) const {
        Pick best;
        for (const Slot slot : {current_, marked_}) {
            if (slot != noSlot && canHurt(hurts_, kindOf(state_, slot).flying)) {
                consider(best, weights, slot, poseOf(state_, slot), tilesLeft(state_, slot));
            }
        }
        return best;
    }

private:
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
            terms.doomed = damageInFlight(state, slot) >= state.monsters.health[slot] ? 1 : 0;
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
    Pick best = scorer.favourite(tower.weights);
    const auto consider = [&](Slot slot, const Pose& pose, double left) {
        scorer.consider(best, tower.weights, slot, pose, left);
    };
    // Fewer are cheaper to score than to rule out.
    constexpr std::size_t fewestToSift = 3;
    const Sieve sieve(state, tower, best,
                      [&](Slot slot) { consider(slot, poseOf(state, slot), tilesLeft(state, slot)); });
    for (const PathStretch& near : cacheOf(state, tower).stretches) {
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
    forEachLoose(state, centreOf(tower.at), kind.range, [&](Slot slot) {
        if (canHurt(kind.hurts, kindOf(state, slot).flying)) {
            consider(slot, state.index.pose[slot], tilesLeft(state, slot));
        }
    });
    return best;
}

Pick pickTarget(State& state, const Unit& hero) {
    const UnitKind& kind = *state.level->hero;
    const SightCache unknown;
    const ThreatScorer scorer(state, kind, hero.position, hero.facing, hero.target, unknown);
    const Threat& weights = state.rules()[kind.targeting].weights;
    Pick best;
    for (const Slot slot : monstersNear(state, hero.position, kind.range, kind.hurts)) {
        scorer.consider(best, weights, slot, poseOf(state, slot), tilesLeft(state, slot));
    }
    return best;
}

} // namespace waymark::sim
