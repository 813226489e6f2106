#include "sim/threat.hpp"

#include "sim/damage.hpp"
#include "sim/nearby.hpp"
#include "sim/towers.hpp"

#include <algorithm>
#include <numbers>

namespace waymark::sim {
namespace {

constexpr Threat everyTerm{1, 1, 1, 1, 1, 1, 1, 1, 1};

double scoreOf(const Threat& weights, const Threat& terms) {
    return weights.distance * terms.distance + weights.angle * terms.angle + weights.heading * terms.heading +
           weights.firing * terms.firing + weights.progress * terms.progress + weights.health * terms.health +
           weights.current * terms.current + weights.marked * terms.marked + weights.doomed * terms.doomed;
}

double progressOf(double tilesLeft) {
    return 10 / (10 + tilesLeft);
}

/// The most that a term from 0 to 1 can add.
double mostOf(double weight) {
    return std::max(weight, 0.0);
}

/// A tower or the hero, weighing up monsters.
class Watcher {
public:
    Watcher(const State& state, const Fighter& kind, Vec2 position, Vec2 aim, MonsterId target, bool nearRock)
        : state_(state), position_(position), aim_(aim), range_(kind.range), perRange_(1 / kind.range),
          hurts_(kind.hurts), nearRock_(nearRock), current_(slotOf(state, target)),
          marked_(slotOf(state, state.marked)) {}

    Watcher(const State& state, const Tower& tower)
        : Watcher(state, state.rules()[tower.kind], centreOf(tower.at), tower.aim, tower.target,
                  cacheOf(state, tower).nearRock) {}

    bool canTarget(Slot slot, Vec2 position) const {
        const bool flying = kindOf(state_, slot).flying;
        return canHurt(hurts_, flying) && sees(state_.level->map, position_, range_, position, flying || !nearRock_);
    }

    /// Terms that cost a read of the monster's own arrays stay 0 unless `wanted` gives them a weight.
    Threat termsOf(Slot slot, const Pose& pose, double left, const Threat& wanted) const {
        const Monsters& monsters = state_.monsters;
        const Vec2 offset = pose.position - position_;
        const double distance = length(offset);
        return {
            .distance = std::max(1 - distance / range_, 0.0),
            .angle = distance > 0 ? std::clamp((1 + dot(aim_, offset) / distance) / 2, 0.0, 1.0) : 1,
            .heading = headsHere(pose, offset, distance) ? 1.0 : 0.0,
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
        if (better && (!nearRock_ || canTarget(slot, pose.position))) {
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

    /// Whether a queued walker, unless it is a favourite, could reach a score. This is the score multiplied through by
    /// the distance, with the terms that need the monster's own arrays at their most: a few products turn most away.
    bool mayReach(double score, const Threat& weights, const Pose& pose, double left) const {
        // More than the rounding of the largest weights, and than their share of the slack in range.
        constexpr double margin = 1e-5;
        const Vec2 offset = pose.position - position_;
        const double distance = length(offset);
        // It has no weapon, so it is never firing.
        const double flat = weights.distance + weights.angle / 2 + mostOf(weights.health) + mostOf(weights.doomed) +
                            weights.progress * progressOf(left) +
                            (headsHere(pose, offset, distance) ? weights.heading : 0);
        return distance * (flat - score - weights.distance * perRange_ * distance) +
                   weights.angle / 2 * dot(aim_, offset) >=
               -margin * (1 + distance);
    }

private:
    static bool headsHere(const Pose& pose, Vec2 offset, double distance) {
        constexpr double cosine30 = std::numbers::sqrt3 / 2 - 1e-12;
        return -dot(pose.heading, offset) >= cosine30 * distance;
    }

    const State& state_;
    Vec2 position_;
    Vec2 aim_;
    double range_;
    double perRange_;
    Hurts hurts_;
    bool nearRock_;
    Slot current_;
    Slot marked_;
};

} // namespace

std::vector<Candidate> candidatesOf(const State& state, const Tower& tower) {
    const Watcher watcher(state, tower);
    std::vector<Candidate> candidates;
    forEachMonster(state, [&](Slot slot) {
        if (const Pose pose = poseOf(state, slot); watcher.canTarget(slot, pose.position)) {
            Threat terms = watcher.termsOf(slot, pose, tilesLeft(state, slot), everyTerm);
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
    const Watcher watcher(state, tower);
    const TowerKind& kind = state.rules()[tower.kind];
    // A copy, which the compiler can keep in registers.
    const Threat weights = tower.weights;
    Pick best = watcher.favourite(weights);
    for (const auto& [path, stretch] : cacheOf(state, tower).stretches) {
        forEachQueued(state, path, stretch, kind.hurts, [&](Slot slot, const Pose& pose, double left) {
            if (best.slot == noSlot || watcher.mayReach(best.score, weights, pose, left)) {
                watcher.consider(best, weights, slot, pose, left);
            }
        });
    }
    forEachLoose(state, centreOf(tower.at), kind.range, [&](Slot slot) {
        if (canHurt(kind.hurts, kindOf(state, slot).flying)) {
            watcher.consider(best, tower.weights, slot, state.index.pose[slot], tilesLeft(state, slot));
        }
    });
    return best;
}

Pick pickTarget(State& state, const Hero& hero) {
    const HeroKind& kind = *state.level->hero;
    const Watcher watcher(state, kind, hero.position, hero.facing, hero.target, true);
    const Threat& weights = state.rules()[kind.targeting].weights;
    Pick best;
    for (const Slot slot : monstersNear(state, hero.position, kind.range, kind.hurts)) {
        watcher.consider(best, weights, slot, poseOf(state, slot), tilesLeft(state, slot));
    }
    return best;
}

} // namespace waymark::sim
