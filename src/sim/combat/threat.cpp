#include "sim/combat/threat.hpp"

#include "sim/combat/aiming.hpp"
#include "sim/combat/damage.hpp"
#include "sim/combat/sieve.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/nearby.hpp"
#include "sim/units/units.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <limits>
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
    ThreatScorer(const State& state, const Threat& weights, Hurts hurts, double range, Vec2 position, Vec2 aim,
                 MonsterId target, const SightCache& sight)
        : state_(state), weights_(weights), position_(position), aim_(aim), range_(range), hurts_(hurts), sight_(sight),
          current_(slotOf(state, target)), marked_(slotOf(state, state.marked)) {}

    ThreatScorer(const State& state, const Tower& tower, const TowerCache& cache, Vec2 aim)
        : ThreatScorer(state, tower.weights, cache.hurts, cache.range, centreOf(tower.at), aim, tower.target,
                       cache.sight) {}

    bool canTarget(Slot slot) const { return seesMonster(state_, position_, range_, hurts_, sight_, slot); }

    /// A term is right only if `wanted` gives it a weight: most cost a root, a division or a read from far off.
    Threat termsOf(Slot slot, const Threat& wanted) const {
        const Monsters& monsters = state_.monsters;
        Threat terms{
            .firing = oneIf(monsters.firing[slot] != 0),
            .progress = wanted.progress != 0 ? progressOf(tilesLeft(state_, slot)) : 0,
            .health = wanted.health != 0 ? sturdinessOf(monsters.health[slot]) : 0,
            .current = oneIf(slot == current_),
            .marked = oneIf(slot == marked_),
            .doomed = oneIf(wanted.doomed != 0 && isDoomed(slot)),
        };
        if (wanted.distance != 0 || wanted.angle != 0 || wanted.heading != 0) {
            const Pose pose = poseOf(state_, slot);
            const Vec2 offset = pose.position - position_;
            const double distance = length(offset);
            terms.distance = std::max(1 - distance / range_, 0.0);
            terms.angle = distance > 0 ? std::clamp((1 + dot(aim_, offset) / distance) / 2, 0.0, 1.0) : 1;
            terms.heading = oneIf(-dot(pose.heading, offset) >= cosine30 * distance);
        }
        return terms;
    }

    [[gnu::noinline, gnu::flatten]] void weigh(Pick& best, Slot slot) const {
        const double score = scoreOf(weights_, termsOf(slot, weights_));
        if ((score > best.score || (score == best.score && slot < best.slot)) && canTarget(slot)) {
            best = {slot, score};
        }
    }

    /// The better of the two monsters that have a term of their own. It usually stands, and rules out most others.
    Pick favourite(bool seesCurrent) const {
        Pick best;
        if (seesCurrent) {
            best = {current_, scoreOf(weights_, termsOf(current_, weights_))};
        } else if (current_ != noSlot) {
            weigh(best, current_);
        }
        if (marked_ != noSlot) {
            weigh(best, marked_);
        }
        return best;
    }

    Slot current() const { return current_; }
    Vec2 position() const { return position_; }
    Vec2 aim() const { return aim_; }
    double range() const { return range_; }
    Hurts hurts() const { return hurts_; }

private:
    static double oneIf(bool holds) { return static_cast<int>(holds); }

    bool isDoomed(Slot slot) const {
        return mayBeDoomed(state_, slot) && state_.index.incoming[slot] >= damageToKill(state_, slot);
    }

    const State& state_;
    const Threat& weights_;
    Vec2 position_;
    Vec2 aim_;
    double range_;
    Hurts hurts_;
    const SightCache& sight_;
    Slot current_;
    Slot marked_;
};

/// The monsters that the sieve has let through. The likeliest is scored first, and then rules out nearly all the rest.
class Hopefuls {
public:
    Hopefuls(const ThreatScorer& scorer, Pick best)
        : scorer_(scorer), best_(best), toBeat_(fourOf(best.score)), current_(Counts{} + scorer.current()) {}

    float toBeat() const { return toBeat_[0]; }

    void add(Ints near, Floats most, Counts slots) {
        const Ints hopeful = near & (most >= toBeat_) & (slots != current_);
        fours_[count_] = {onlyOr(hopeful, most, hopeless), slots};
        count_ += bitsOf(hopeful) != 0 ? 1 : 0;
        if (count_ == fours_.size()) {
            weighAll();
        }
    }

    Pick best() {
        if (count_ > 0) {
            weighAll();
        }
        return best_;
    }

private:
    static constexpr float hopeless = -std::numeric_limits<float>::infinity();

    struct Four {
        Floats most;
        Counts slots;
    };

    [[gnu::noinline]] void weighAll() {
        const std::span<Four> fours = std::span(fours_).first(std::exchange(count_, 0));
        Floats tops = fours.front().most;
        for (const Four& four : fours) {
            tops = largerOf(tops, four.most);
        }
        const float top = largestOf(tops);
        Four& likeliest = *std::ranges::find_if(fours, [&](const Four& four) { return bitsOf(four.most == top) != 0; });
        weigh(likeliest, std::countr_zero(bitsOf(likeliest.most == top)));
        for (Four& four : fours) {
            forEachOf(four.most >= toBeat_, [&](int which) {
                if (four.most[which] >= toBeat()) {
                    weigh(four, which);
                }
            });
        }
    }

    void weigh(Four& four, int which) {
        four.most[which] = hopeless;
        scorer_.weigh(best_, four.slots[which]);
        toBeat_ = fourOf(best_.score);
    }

    const ThreatScorer& scorer_;
    Pick best_;
    Floats toBeat_;
    Counts current_;
    std::size_t count_ = 0;
    std::array<Four, 12> fours_;
};

[[gnu::noinline]] void listProspects(const Radar& radar, Vec2 centre, double range, const Sieve& sieve,
                                     Prospects& prospects) {
    prospects.squares.clear();
    radar.survey(centre, range,
                 [&](const Survey& survey) { prospects.squares.push_back({sieve.most(survey), survey.square}); });
    std::ranges::sort(prospects.squares, std::greater{}, &Prospects::Square::most);
    prospects.edition = radar.edition();
}

Pick search(const State& state, const ThreatScorer& scorer, const Sieve& sieve, const Prospects& prospects,
            bool seesCurrent) {
    const Radar& radar = state.index.radar;
    Hopefuls hopefuls(scorer, scorer.favourite(seesCurrent));
    const Radar::Beam beam(state.tick, scorer.position(), scorer.range(), traitsOf(scorer.hurts()));
    const Sieve::Facing facing = sieve.facing(scorer.aim());
    for (const auto [most, square] : prospects.squares) {
        if (most < hopefuls.toBeat()) {
            break;
        }
        beam.sweep(radar.blipsIn(square), [&](const Blips& blips, const Echoes& echoes) {
            hopefuls.add(echoes.near, sieve.most(blips, echoes, facing, state.monsters.health), blips.place);
        });
    }
    return hopefuls.best();
}

} // namespace

std::vector<Candidate> candidatesOf(const State& state, const Tower& tower) {
    const ThreatScorer scorer(state, tower, cacheOf(state, tower), aimOf(state, tower));
    std::vector<Candidate> candidates;
    forEachMonster(state, [&](Slot slot) {
        if (scorer.canTarget(slot)) {
            Threat terms = scorer.termsOf(slot, everyTerm);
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

[[gnu::noinline, gnu::flatten]] Pick pickTarget(State& state, const Tower& tower) {
    TowerCache& cache = state.index.towers[&tower - state.towers.data()];
    if (cache.prospects.edition != state.index.radar.edition()) {
        listProspects(state.index.radar, centreOf(tower.at), cache.range, cache.sieve, cache.prospects);
    }
    for (const auto [most, square] : cache.prospects.squares) {
        __builtin_prefetch(state.index.radar.blipsIn(square).data());
    }
    const ThreatScorer scorer(state, tower, cache, tower.aim);
    return search(state, scorer, cache.sieve, cache.prospects,
                  state.tick <= cache.lock.until && scorer.current() != noSlot);
}

[[gnu::noinline]] std::span<const Pick> pickOtherTargets(State& state, const Tower& tower) {
    const ThreatScorer scorer(state, tower, cacheOf(state, tower), aimOf(state, tower));
    const TowerKind& kind = state.rules()[tower.kind];
    std::vector<Pick>& picks = state.index.volley;
    picks.clear();
    for (const Slot slot : monstersNear(state, centreOf(tower.at), cacheOf(state, tower).range, kind.hurts)) {
        Pick pick;
        if (state.monsters.id[slot] != tower.target) {
            scorer.weigh(pick, slot);
        }
        if (pick.slot != noSlot) {
            picks.insert(std::ranges::upper_bound(picks, pick.score, std::greater{}, &Pick::score), pick);
            picks.resize(std::min<std::size_t>(picks.size(), kind.multishot - 1));
        }
    }
    return picks;
}

[[gnu::noinline, gnu::flatten]] Pick pickTarget(State& state, const Unit& unit) {
    const UnitKind& kind = kindOf(state, unit);
    const bool roams = mayRoam(state, unit);
    const double reach = roams ? kind.range + kind.leash : kind.range;
    static const SightCache unknown;
    const Threat& weights =
        unit.home == TowerId::None ? state.rules()[kind.targeting].weights : findTower(state, unit.home)->weights;
    const ThreatScorer scorer(state, weights, kind.hurts, reach, unit.position, unit.facing, unit.target, unknown);
    if (!roams) {
        const Sieve sieve(weights, reach);
        listProspects(state.index.radar, unit.position, reach, sieve, state.index.prospects);
        return search(state, scorer, sieve, state.index.prospects, false);
    }
    Pick toHold;
    Pick other;
    forEachMonsterNear(state, unit.position, reach, kind.hurts, [&](Slot slot) {
        const Vec2 position = positionOf(state, slot);
        const bool leashed = within(centreOf(*unit.post), position, kind.leash + holdingReach);
        if (leashed || within(unit.position, position, kind.range)) {
            scorer.weigh(leashed && canHold(state, unit, slot) ? toHold : other, slot);
        }
    });
    return toHold.slot != noSlot ? toHold : other;
}

} // namespace waymark::sim
