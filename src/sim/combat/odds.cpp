#include "sim/combat/odds.hpp"

#include "sim/combat/aiming.hpp"
#include "sim/combat/cover.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/model/mix.hpp"
#include "sim/units/units.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace waymark::sim {
namespace {

double unclamped(const Odds& odds) {
    return ((odds.accuracy + odds.ranging) * odds.distance * odds.angle * odds.cover * odds.health * odds.dodge -
            odds.underFire) *
           (odds.mode * odds.composure);
}

Odds oddsOverGround(const HitTable& table, double accuracy, double range, Vec2 from, Vec2 target, bool covered) {
    return {.accuracy = accuracy,
            .distance = 1 - table.distance * std::min(distance(from, target) / range, 1.0),
            .cover = covered ? table.cover : 1};
}

Odds oddsAgainst(const State& state, double accuracy, double range, Vec2 from, Slot target) {
    Odds odds =
        oddsOverGround(state.rules().hit, accuracy, range, from, positionOf(state, target), hasCover(state, target));
    forEachEffect(kindOf(state, target).effects, [&](const Dodges auto& ability) { odds.dodge *= ability.dodging(); });
    return odds;
}

/// Adds what the shooter's own condition costs.
Odds shaken(Odds odds, const State& state, double healthShare, const Nerve& nerve) {
    const HitTable& table = state.rules().hit;
    odds.health = 1 - table.health * (1 - healthShare);
    odds.underFire = isUnderFire(nerve, state.tick) ? table.underFire : 0;
    odds.composure = composureOf(nerve, table, state.tick);
    return odds;
}

enum class Shooter : std::uint8_t { Tower, Monster, Unit };

double roll(const State& state, Shooter shooter, std::uint64_t which) {
    const std::uint64_t moment = mix(mix(0, state.setup.seed), static_cast<std::uint64_t>(state.tick));
    return static_cast<double>(mix(mix(moment, indexOf(shooter)), which) >> 11U) * 0x1p-53;
}

} // namespace

double Odds::chance() const {
    return std::clamp(unclamped(*this), 0.0, 1.0);
}

MissCause largestCause(const Odds& odds) {
    struct Factor {
        MissCause cause;
        double Odds::* member;
    };
    static constexpr std::array<Factor, 8> factors{{{MissCause::Distance, &Odds::distance},
                                                    {MissCause::Angle, &Odds::angle},
                                                    {MissCause::Cover, &Odds::cover},
                                                    {MissCause::Damaged, &Odds::health},
                                                    {MissCause::UnderFire, &Odds::underFire},
                                                    {MissCause::Rattled, &Odds::composure},
                                                    {MissCause::Rapid, &Odds::mode},
                                                    {MissCause::Dodged, &Odds::dodge}}};
    MissCause largest = MissCause::Luck;
    double best = unclamped(odds);
    for (const Factor& factor : factors) {
        Odds without = odds;
        without.*factor.member = Odds{}.*factor.member;
        if (unclamped(without) > best) {
            best = unclamped(without);
            largest = factor.cause;
        }
    }
    return largest;
}

std::string_view wordsFor(MissCause cause) {
    switch (cause) {
    case MissCause::Distance: return "far away";
    case MissCause::Angle: return "still turning";
    case MissCause::Cover: return "in cover";
    case MissCause::Damaged: return "damaged";
    case MissCause::UnderFire: return "under fire";
    case MissCause::Rattled: return "rattled";
    case MissCause::Rapid: return "rapid fire";
    case MissCause::Dodged: return "dodged";
    case MissCause::Luck: break;
    }
    return "bad luck";
}

Odds oddsOf(const State& state, const Tower& tower, Slot target) {
    const TowerKind& kind = state.rules()[tower.kind];
    const HitTable& table = state.rules().hit;
    const Vec2 from = centreOf(tower.at);
    const Vec2 to = positionOf(state, target);
    const TowerCache& cache = cacheOf(state, tower);
    Odds odds = oddsAgainst(state, kind.accuracy + cache.support.accuracy, cache.range, from, target);
    odds.ranging = tower.target == state.monsters.id[target] ? table.ranging * tower.misses : 0;
    // The turret has to face only the first target of a volley.
    const bool aims = kind.multishot == 1 || tower.target == state.monsters.id[target];
    const Vec2 aim = aimOf(state, tower);
    if (const double error = degreesBetween(aim, unitOr(to - from, aim)); aims && error > slack) {
        odds.angle = 1 - table.angle * std::min(error / kind.arc, 1.0);
    }
    odds.mode = tower.fire == FireMode::Rapid ? table.rapid : 1;
    return shaken(odds, state, tower.health / kind.health, tower.nerve);
}

Odds oddsOf(const State& state, Slot shooter, Vec2 target) {
    const Weapon& weapon = *kindOf(state, shooter).weapon;
    const Monsters& monsters = state.monsters;
    const Tower* tower = towerAt(state, tileOf(target));
    const bool covered =
        tower != nullptr && centreOf(tower->at) == target ? hasCover(state, *tower) : hasCover(state, target, false);
    return shaken(
        oddsOverGround(state.rules().hit, weapon.accuracy, weapon.range, positionOf(state, shooter), target, covered),
        state, monsters.health[shooter] / monsters.fullHealth[shooter], monsters.nerve[shooter]);
}

Odds oddsOf(const State& state, const Unit& unit, Slot target) {
    const UnitKind& kind = kindOf(state, unit);
    return shaken(oddsAgainst(state, kind.accuracy, kind.range, unit.position, target), state,
                  unit.health / kind.health, unit.nerve);
}

Odds restingOdds(const Level& level, const TowerKind& kind, Tile at, Vec2 target, bool flying) {
    return oddsOverGround(level.rules.hit, kind.accuracy, rangeAt(level, kind, at), centreOf(at), target,
                          inCover(level.map, target, flying));
}

double rollOf(const State& state, Tile tower, int shot) {
    return roll(state, Shooter::Tower,
                static_cast<std::uint64_t>(tower.y) << 32U | static_cast<std::uint64_t>(shot) << 16U |
                    static_cast<std::uint64_t>(tower.x));
}

double rollOf(const State& state, MonsterId monster) {
    return roll(state, Shooter::Monster, indexOf(monster));
}

double rollOf(const State& state, const Unit& unit) {
    return roll(state, Shooter::Unit,
                static_cast<std::uint64_t>(unit.home) << 8U | static_cast<std::uint64_t>(unit.rank));
}

Vec2 scatterOf(const HitTable& table, double roll) {
    // Its low digits have no say in whether it hit.
    const double turns = roll * 0x1p20;
    return directionAt(360 * (turns - std::floor(turns))) * table.scatter;
}

} // namespace waymark::sim
