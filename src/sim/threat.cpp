#include "sim/threat.hpp"

#include "sim/damage.hpp"
#include "sim/nearby.hpp"
#include "sim/towers.hpp"

#include <algorithm>
#include <limits>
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

/// The most that a queued walker gets from the terms that its place does not show. It has no weapon, so is never
/// firing.
double mostUnseen(const Threat& weights) {
    return mostOf(weights.health) + mostOf(weights.doomed);
}

/// A tower or the hero, weighing up monsters.
class Watcher {
public:
    Watcher(const State& state, const Fighter& kind, Vec2 position, Vec2 aim, MonsterId target, bool nearRock)
        : state_(state), position_(position), aim_(aim), range_(kind.range), hurts_(kind.hurts), nearRock_(nearRock),
          current_(slotOf(state, target)), marked_(slotOf(state, state.marked)) {}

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

    /// Considers a platoon's walkers, passing over each part of it that cannot beat the best so far.
    void search(Pick& best, const Threat& weights, const Platoon& platoon) const {
        // Fewer are cheaper to score than to rule out.
        constexpr std::size_t fewestToBound = 20;
        const std::size_t count = platoon.entries.size();
        if (count < fewestToBound) {
            forEachQueued(state_, platoon, [&](Slot slot, const Pose& pose, double left) {
                if (best.slot == noSlot || mayReach(best.score, weights, pose, left)) {
                    consider(best, weights, slot, pose, left);
                }
            });
        } else if (best.slot == noSlot || mostIn(platoon, weights) >= best.score) {
            search(best, weights, {platoon.path, platoon.speed, platoon.entries.first(count / 2)});
            search(best, weights, {platoon.path, platoon.speed, platoon.entries.subspan(count / 2)});
        }
    }

    /// No queued walker in a stretch scores more, unless it is a favourite. It spares the search of far roads.
    double mostIn(const PathStretch& near, const Threat& weights) const {
        const double left =
            (*state_.level)[near.path].length() - (weights.progress > 0 ? near.stretch.to : near.stretch.from);
        return mostOf(weights.distance) * std::clamp(1 - (near.nearest - margin) / range_, 0.0, 1.0) +
               mostOf(weights.angle) + mostOf(weights.heading) + weights.progress * progressOf(std::max(left, 0.0)) +
               mostUnseen(weights) + margin;
    }

private:
    /// More than all rounding, with the largest weights.
    static constexpr double margin = 1e-6;
    static constexpr double cosine30 = std::numbers::sqrt3 / 2 - 1e-12;

    /// Whether one walker could reach a score. Multiplied through by its distance, the test needs only a few products.
    bool mayReach(double score, const Threat& weights, const Pose& pose, double left) const {
        const Vec2 offset = pose.position - position_;
        const double distance = length(offset);
        const double flat = weights.distance + weights.angle / 2 + weights.progress * progressOf(left) +
                            mostUnseen(weights) +
                            (-dot(pose.heading, offset) >= cosine30 * distance ? weights.heading : 0);
        return distance * (flat - score - weights.distance / range_ * distance) +
                   weights.angle / 2 * dot(aim_, offset) >=
               -10 * margin * (1 + distance);
    }

    /// No walker of a platoon scores more, unless it is a favourite. Infinite if the platoon spans a corner.
    double mostIn(const Platoon& platoon, const Threat& weights) const {
        // Any nearer, and rounding could swing the bearing.
        constexpr double closest = 1e-3;
        const Path& path = platoon.path;
        const double head =
            std::min(covered(state_.tick - platoon.entries.front().since, platoon.speed), path.length());
        const double tail = std::min(covered(state_.tick - platoon.entries.back().since, platoon.speed), head);
        const Segment& segment = path.segmentAt(head);
        // Both ends as the tower sees them: how far along the road, and how far beside it.
        const Vec2 start = segment.from - position_;
        const double aside = cross(segment.direction, start);
        const double ahead = dot(segment.direction, start) - segment.start;
        const Vec2 front{ahead + head, aside};
        const Vec2 back{ahead + tail, aside};
        const double toFront = length(front);
        const double toBack = length(back);
        const double nearest = back.x < 0 && front.x > 0 ? std::abs(aside) : std::min(toFront, toBack);
        if (tail < segment.start || nearest < closest) {
            return std::numeric_limits<double>::infinity();
        }
        // The angle's term is greatest at an end, unless the turret points (or with a negative weight, backs) between.
        const Vec2 aim =
            Vec2{dot(segment.direction, aim_), cross(segment.direction, aim_)} * (weights.angle < 0 ? -1 : 1);
        const bool between = aim.y * aside > 0 && cross(back, aim) * cross(front, aim) <= 0;
        const double cosine = between ? 1 : std::max(dot(aim, front) / toFront, dot(aim, back) / toBack);
        // If any heads for the tower, the last does.
        const bool oncoming = -back.x >= (cosine30 - margin) * toBack;
        return weights.distance *
                   std::clamp(1 - (weights.distance > 0 ? nearest - margin : std::max(toFront, toBack) + margin) /
                                      range_,
                              0.0, 1.0) +
               (weights.angle + std::abs(weights.angle) * cosine) / 2 + (oncoming ? mostOf(weights.heading) : 0) +
               weights.progress * progressOf(path.length() - (weights.progress > 0 ? head : tail)) +
               mostUnseen(weights) + margin * (1 + 1 / nearest);
    }

    const State& state_;
    Vec2 position_;
    Vec2 aim_;
    double range_;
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
    Pick best = watcher.favourite(tower.weights);
    for (const PathStretch& near : cacheOf(state, tower).stretches) {
        if (best.slot == noSlot || watcher.mostIn(near, tower.weights) >= best.score) {
            forEachPlatoon(state, near.path, near.stretch, kind.hurts,
                           [&](const Platoon& platoon) { watcher.search(best, tower.weights, platoon); });
        }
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
