#include "sim/combat/odds.hpp"

#include "sim/combat/towers.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/model/mix.hpp"

#include <algorithm>
#include <array>

namespace waymark::sim {
namespace {

constexpr double leastComposure = 0.5;

double unclamped(const Odds& odds) {
    return (odds.accuracy * odds.distance * odds.angle * odds.cover * odds.health - odds.underFire) *
           (odds.mode * odds.composure);
}

Odds oddsOverGround(const Level& level, double accuracy, double range, Vec2 from, Vec2 target, bool flying) {
    const HitTable& table = level.rules.hit;
    return {.accuracy = accuracy,
            .distance = 1 - table.distance * std::min(distance(from, target) / range, 1.0),
            .cover = inCover(level.map, target, flying) ? table.cover : 1};
}

/// Adds what the shooter's own condition costs.
Odds shaken(Odds odds, const State& state, double healthShare, const Nerve& nerve) {
    const HitTable& table = state.rules().hit;
    odds.health = 1 - table.health * (1 - healthShare);
    odds.underFire = isUnderFire(nerve, state.tick) ? table.underFire : 0;
    odds.composure = composureOf(nerve, table, state.tick);
    return odds;
}

enum class Shooter : std::uint8_t { Tower, Monster, Hero };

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
    static constexpr std::array<Factor, 7> factors{{{MissCause::Distance, &Odds::distance},
                                                    {MissCause::Angle, &Odds::angle},
                                                    {MissCause::Cover, &Odds::cover},
                                                    {MissCause::Damaged, &Odds::health},
                                                    {MissCause::UnderFire, &Odds::underFire},
                                                    {MissCause::Rattled, &Odds::composure},
                                                    {MissCause::Rapid, &Odds::mode}}};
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
    case MissCause::Luck: break;
    }
    return "bad luck";
}

double composureOf(const Nerve& nerve, const HitTable& table, Tick now) {
    return std::min(nerve.composure + toSeconds(now - nerve.shotAt) * table.recover, 1.0);
}

void rattle(Nerve& nerve, const HitTable& table, Tick now, double calm) {
    nerve = {now, std::max(composureOf(nerve, table, now) - table.rattle * (1 - calm), leastComposure)};
}

Odds oddsOf(const State& state, const Tower& tower, Slot target) {
    const TowerKind& kind = state.rules()[tower.kind];
    const HitTable& table = state.rules().hit;
    const Vec2 from = centreOf(tower.at);
    const Vec2 to = poseOf(state, target).position;
    Odds odds = oddsOverGround(*state.level, kind.accuracy + cacheOf(state, tower).support.steady.accuracy, kind.range,
                               from, to, kindOf(state, target).flying);
    if (const double error = degreesBetween(tower.aim, unitOr(to - from, tower.aim)); error > slack) {
        odds.angle = 1 - table.angle * std::min(error / kind.arc, 1.0);
    }
    odds.mode = tower.fire == FireMode::Rapid ? table.rapid : 1;
    return shaken(odds, state, tower.health / kind.health, tower.nerve);
}

Odds oddsOf(const State& state, Slot shooter, Vec2 target) {
    const Weapon& weapon = *kindOf(state, shooter).weapon;
    const Monsters& monsters = state.monsters;
    return shaken(
        oddsOverGround(*state.level, weapon.accuracy, weapon.range, poseOf(state, shooter).position, target, false),
        state, monsters.health[shooter] / monsters.fullHealth[shooter], monsters.nerve[shooter]);
}

Odds oddsOf(const State& state, const Unit& hero, Slot target) {
    const UnitKind& kind = *state.level->hero;
    return shaken(oddsOverGround(*state.level, kind.accuracy, kind.range, hero.position, poseOf(state, target).position,
                                 kindOf(state, target).flying),
                  state, hero.health / kind.health, hero.nerve);
}

Odds restingOdds(const Level& level, const TowerKind& kind, Tile at, Vec2 target, bool flying) {
    return oddsOverGround(level, kind.accuracy, kind.range, centreOf(at), target, flying);
}

double rollOf(const State& state, Tile tower) {
    return roll(state, Shooter::Tower,
                static_cast<std::uint64_t>(tower.y) << 32U | static_cast<std::uint64_t>(tower.x));
}

double rollOf(const State& state, MonsterId monster) {
    return roll(state, Shooter::Monster, indexOf(monster));
}

double heroRoll(const State& state) {
    return roll(state, Shooter::Hero, 0);
}

} // namespace waymark::sim
