#include "sim/combat/threat.hpp"

#include "sim/combat/damage.hpp"
#include "sim/combat/lane_sieve.hpp"
#include "sim/combat/sieve.hpp"
#include "sim/combat/towers.hpp"
#include "sim/combat/tracking.hpp"
#include "sim/crowd/nearby.hpp"
#include "sim/units/units.hpp"

#include <algorithm>
#include <functional>
#include <limits>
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

/// Where a monster is: read only when it is asked for,
struct LookedUp {
    const State& state;
    Slot slot;

    Vec2 position() const { return positionOf(state, slot); }
    Pose pose() const { return poseOf(state, slot); }
    double left() const { return tilesLeft(state, slot); }
};

/// or known already from its lane.
struct InLane {
    Slot slot;
    Pose known;
    double knownLeft;

    Vec2 position() const { return known.position; }
    Pose pose() const { return known; }
    double left() const { return knownLeft; }
};

/// A tower or a unit, weighing up monsters.
class ThreatScorer {
public:
    ThreatScorer(const State& state, Hurts hurts, double range, Vec2 position, Vec2 aim, MonsterId target,
                 const SightCache& sight)
        : state_(state), position_(position), aim_(aim), range_(range), hurts_(hurts), sight_(sight),
          current_(slotOf(state, target)), marked_(slotOf(state, state.marked)) {}

    ThreatScorer(const State& state, const Tower& tower)
        : ThreatScorer(state, cacheOf(state, tower).hurts, cacheOf(state, tower).range, centreOf(tower.at), tower.aim,
                       tower.target, cacheOf(state, tower).sight) {}

    bool canTarget(Slot slot, Vec2 position) const {
        const bool flying = has(whereaboutsOf(state_, slot), Whereabouts::Air);
        return canSee(hurts_, whereaboutsOf(state_, slot)) &&
               sees(state_.level->map, position_, range_, position, flying || sight_.isOpen(position));
    }

    /// A term is right only if `wanted` gives it a weight: most cost a root, a division or a read from far off.
    Threat termsOf(const auto& monster, const Threat& wanted) const {
        const Slot slot = monster.slot;
        const Monsters& monsters = state_.monsters;
        Threat terms{
            .firing = wanted.firing != 0 && monsters.firing[slot] != 0 ? 1.0 : 0.0,
            .progress = wanted.progress != 0 ? progressOf(monster.left()) : 0,
            .health = wanted.health != 0 ? sturdinessOf(monsters.health[slot]) : 0,
            .current = slot == current_ ? 1.0 : 0.0,
            .marked = slot == marked_ ? 1.0 : 0.0,
            .doomed = wanted.doomed != 0 && isDoomed(slot) ? 1.0 : 0.0,
        };
        if (wanted.distance != 0 || wanted.angle != 0 || wanted.heading != 0) {
            const Pose pose = monster.pose();
            const Vec2 offset = pose.position - position_;
            const double distance = length(offset);
            terms.distance = std::max(1 - distance / range_, 0.0);
            terms.angle = distance > 0 ? std::clamp((1 + dot(aim_, offset) / distance) / 2, 0.0, 1.0) : 1;
            terms.heading = -dot(pose.heading, offset) >= cosine30 * distance ? 1.0 : 0.0;
        }
        return terms;
    }

    void consider(Pick& best, const Threat& weights, const auto& monster) const {
        const double score = scoreOf(weights, termsOf(monster, weights));
        const bool better =
            best.slot == noSlot || score > best.score || (score == best.score && monster.slot < best.slot);
        if (better && canTarget(monster.slot, monster.position())) {
            best = {monster.slot, score};
        }
    }

    [[gnu::noinline, gnu::flatten]] void weigh(Pick& best, const Threat& weights, Slot slot) const {
        if (state_.index.presence[slot] == Presence::Queued) {
            consider(best, weights, InLane{slot, poseOf(state_, slot), tilesLeft(state_, slot)});
        } else {
            consider(best, weights, LookedUp{state_, slot});
        }
    }

    /// The best of the two monsters that have a term of their own. It usually stands, and rules out most others.
    Pick favourite(const Tower& tower, const TargetCache& track) const {
        Pick best;
        if (const std::optional<double> along = trackedAlong(state_, track, tower.target)) {
            consider(best, tower.weights,
                     InLane{track.slot, {track.positionAt(*along), track.direction}, track.whole - *along});
        } else if (current_ != noSlot) {
            weigh(best, tower.weights, current_);
        }
        if (marked_ != noSlot) {
            weigh(best, tower.weights, marked_);
        }
        return best;
    }

    Slot current() const { return current_; }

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

/// How far from its tower a walker in a stretch could be and still beat the best; negative if none could.
double reachIn(const PathStretch& near, const Tower& tower, double range, const Pick& best, double firing) {
    const double reach =
        best.slot == noSlot ? range : reachToScore(tower.weights, range, best.score, near.mostProgress, firing);
    return reach + hair >= near.nearest || reach == range ? reach : -1;
}

void searchLanes(const State& state, const Tower& tower, const ThreatScorer& scorer, Pick& best) {
    // Fewer are cheaper to score than to rule out.
    constexpr std::size_t fewestToSift = 3;
    const TowerCache& cache = cacheOf(state, tower);
    const LaneSieve sieve(state, tower, best, [&](Slot slot) {
        if (slot != scorer.current()) {
            scorer.weigh(best, tower.weights, slot);
        }
    });
    for (const PathStretch& near : cache.stretches) {
        if (!hasQueue(state, near.path) || reachIn(near, tower, cache.range, best, 0) < 0) {
            continue;
        }
        forEachLaneSpan(state, near.path, near.stretch, cache.hurts, [&](const LaneSpan& walkers) {
            if (walkers.entries.size() >= fewestToSift) {
                sieve.sift(walkers);
            } else {
                forEachQueued(state, walkers, [&](Slot slot, const Pose& pose, double left) {
                    scorer.consider(best, tower.weights, InLane{slot, pose, left});
                });
            }
        });
    }
}

/// The same for any monster on the radar.
double reachOnRadar(const State& state, const Tower& tower, const Pick& best) {
    const TowerCache& cache = cacheOf(state, tower);
    const double firing = state.index.radar.anyMayFire() ? 1 : 0;
    if (best.slot == noSlot) {
        return cache.range;
    }
    // Only a walker on a road is sure to be in one of its stretches.
    if (!state.index.steering.empty() || state.level->routing == Routing::Open) {
        return reachToScore(tower.weights, cache.range, best.score, 1, firing);
    }
    double reach = -1;
    for (const PathStretch& near : cache.stretches) {
        reach = std::max(reach, reachIn(near, tower, cache.range, best, firing));
    }
    return reach;
}

void searchRadar(const State& state, const Tower& tower, const ThreatScorer& scorer, Pick& best) {
    const double reach = reachOnRadar(state, tower, best);
    if (reach < 0) {
        return;
    }
    const TowerCache& cache = cacheOf(state, tower);
    const auto toBeat = [&] { return best.slot == noSlot ? std::numeric_limits<float>::lowest() : single(best.score); };
    std::optional<Sieve> sieve; // Most towers have nothing near.
    const auto sift = [&](const Blips& blips, const Echoes& echoes) {
        const Floats most = (sieve ? *sieve : sieve.emplace(state, tower, cache.range)).most(blips, echoes);
        forEachOf(echoes.near & (most >= toBeat()) & (blips.place != scorer.current()), [&](int which) {
            if (most[which] >= toBeat()) {
                scorer.weigh(best, tower.weights, blips.place[which]);
            }
        });
    };
    state.index.radar.scan(state.tick, centreOf(tower.at), reach, traitsOf(cache.hurts), sift);
}

} // namespace

std::vector<Candidate> candidatesOf(const State& state, const Tower& tower) {
    const ThreatScorer scorer(state, tower);
    std::vector<Candidate> candidates;
    forEachMonster(state, [&](Slot slot) {
        if (scorer.canTarget(slot, positionOf(state, slot))) {
            Threat terms = scorer.termsOf(LookedUp{state, slot}, everyTerm);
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
    const TowerCache& cache = cacheOf(state, tower);
    Pick best = scorer.favourite(tower, cache.track);
    if (state.index.anyQueued) {
        searchLanes(state, tower, scorer, best);
    }
    if (state.index.radar.size() > 0) {
        searchRadar(state, tower, scorer, best);
    }
    return best;
}

std::span<const Pick> pickOtherTargets(State& state, const Tower& tower) {
    const ThreatScorer scorer(state, tower);
    const TowerKind& kind = state.rules()[tower.kind];
    std::vector<Pick>& picks = state.index.volley;
    picks.clear();
    for (const Slot slot : monstersNear(state, centreOf(tower.at), cacheOf(state, tower).range, kind.hurts)) {
        Pick pick;
        if (state.monsters.id[slot] != tower.target) {
            scorer.weigh(pick, tower.weights, slot);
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
    static const SightCache unknown;
    const ThreatScorer scorer(state, kind.hurts, reach, unit.position, unit.facing, unit.target, unknown);
    const Threat& weights =
        unit.home == TowerId::None ? state.rules()[kind.targeting].weights : findTower(state, unit.home)->weights;
    Pick toHold;
    Pick other;
    forEachMonsterNear(state, unit.position, reach, kind.hurts, [&](Slot slot) {
        const Vec2 position = positionOf(state, slot);
        const bool leashed = roams && within(centreOf(*unit.post), position, kind.leash + holdingReach);
        if (leashed || within(unit.position, position, kind.range)) {
            scorer.weigh(leashed && canHold(state, unit, slot) ? toHold : other, weights, slot);
        }
    });
    return toHold.slot != noSlot ? toHold : other;
}

} // namespace waymark::sim
