// Each command has three parts: `vet` says what is wrong with it besides money, `price` what it costs, and `carryOut`
// changes the game.
#include "sim/commands.hpp"

#include "sim/combat/shots.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/crowd/waves.hpp"
#include "sim/field/field.hpp"
#include "sim/model/roster.hpp"
#include "sim/routes/route.hpp"
#include "sim/terms/terms.hpp"
#include "sim/units/garrisons.hpp"
#include "sim/units/units.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace waymark::sim {
namespace {

using MaybeRefusal = std::optional<Refusal>;

MaybeRefusal unless(bool allowed, Refusal refusal) {
    return allowed ? MaybeRefusal{} : refusal;
}

bool holds(const std::vector<TowerKindId>& kinds, TowerKindId kind) {
    return std::find(kinds.begin(), kinds.end(), kind) != kinds.end();
}

Gold roundedDown(double gold) {
    return static_cast<Gold>(std::floor(gold + slack));
}

void report(const State& state, EventType type, const Tower& tower, Gold gold, Events& events) {
    events.push_back(eventAbout(state, type, tower, static_cast<double>(gold)));
}

// Unless a command says otherwise, it needs only a tower at its tile, and is free.
MaybeRefusal vet(const State& state, const auto& command) {
    return unless(towerAt(state, command.at) != nullptr, Refusal::NoTower);
}
Gold price(const State&, const auto&) {
    return 0;
}

bool hasPlotLeft(const State& state) {
    return state.level->plots == 0 || std::ranges::count_if(state.towers, [&](const Tower& tower) {
                                          return !state.rules()[tower.kind].wall && !cacheOf(state, tower).removed;
                                      }) < state.level->plots;
}

MaybeRefusal vet(const State& state, const Build& build) {
    const Level& level = *state.level;
    if (!holds(level.allow, build.tower) || !level.rules[build.tower].cost) {
        return Refusal::NotOnOffer;
    }
    if (!level.map.contains(build.at)) {
        return Refusal::OffMap;
    }
    if (!isBuildable(level.map.at(build.at))) {
        return Refusal::NotBuildable;
    }
    if (!level.rules[build.tower].wall && !hasPlotLeft(state)) {
        return Refusal::NoPlotLeft;
    }
    if (const Tower* standing = towerAt(state, build.at)) {
        return unless(level.rules[standing->kind].wall && !level.rules[build.tower].wall, Refusal::Occupied);
    }
    return state.towers.size() - state.index.removedTowers < towerLimit ? vetClosing(state, build.at)
                                                                        : Refusal::TooManyTowers;
}

Gold price(const State& state, const Build& build) {
    return state.rules()[build.tower].cost.value_or(0);
}

void carryOut(State& state, const Build& build, Events& events) {
    if (const Tower* wall = towerAt(state, build.at)) {
        removeTower(state, *wall);
    }
    closeTile(state, build.at);
    Tower& tower = addTower(state, newTower(state, build.tower, build.at));
    tower.paid = price(state, build);
    report(state, EventType::Built, tower, tower.paid, events);
}

std::optional<TowerKindId> resultOf(const State& state, const Upgrade& upgrade) {
    const Tower* tower = towerAt(state, upgrade.at);
    if (upgrade.to || tower == nullptr) {
        return upgrade.to;
    }
    const std::vector<TowerKindId>& choices = state.rules()[tower->kind].upgrades;
    return choices.size() == 1 ? std::optional(choices.front()) : std::nullopt;
}

MaybeRefusal vet(const State& state, const Upgrade& upgrade) {
    const Tower* tower = towerAt(state, upgrade.at);
    if (tower == nullptr) {
        return Refusal::NoTower;
    }
    const TowerKind& kind = state.rules()[tower->kind];
    if (kind.upgrades.empty()) {
        return Refusal::NoUpgrade;
    }
    if (kind.tier >= state.level->maxTier) {
        return Refusal::TierLimit;
    }
    const std::optional<TowerKindId> result = resultOf(state, upgrade);
    if (!result) {
        return Refusal::ChooseFork;
    }
    if (!holds(kind.upgrades, *result)) {
        return Refusal::NotAnUpgrade;
    }
    return unless(state.rules()[*result].cost.has_value(), Refusal::NotOnOffer);
}

Gold price(const State& state, const Upgrade& upgrade) {
    const std::optional<TowerKindId> result = resultOf(state, upgrade);
    return result ? state.rules()[*result].cost.value_or(0) : 0;
}

void carryOut(State& state, const Upgrade& upgrade, Events& events) {
    Tower& tower = *towerAt(state, upgrade.at);
    const Gold paid = price(state, upgrade);
    setHealth(state, tower, state.rules()[tower.kind].health, events); // So that a disabled tower reports its recovery.
    changeKind(state, tower, *resultOf(state, upgrade));
    tower.paid += paid;
    report(state, EventType::Upgraded, tower, paid, events);
}

Gold price(const State& state, const Sell& sell) {
    const Tower* tower = towerAt(state, sell.at);
    return tower != nullptr ? -roundedDown(static_cast<double>(tower->paid) * state.rules().economy.refund) : 0;
}

void carryOut(State& state, const Sell& sell, Events& events) {
    const Tower& tower = *towerAt(state, sell.at);
    report(state, EventType::Sold, tower, -price(state, sell), events);
    removeTower(state, tower);
    vacateTile(state, sell.at);
}

void carryOut(State& state, const Target& target, Events&) {
    setMode(state, *towerAt(state, target.at), target.mode);
}

bool isMeant(const State& state, const TargetAll& target, const Tower& tower) {
    return state.rules()[tower.kind].family == state.rules()[target.tower].family && !cacheOf(state, tower).removed;
}

MaybeRefusal vet(const State& state, const TargetAll& target) {
    return unless(std::any_of(state.towers.begin(), state.towers.end(),
                              [&](const Tower& tower) { return isMeant(state, target, tower); }),
                  Refusal::NoTower);
}

void carryOut(State& state, const TargetAll& target, Events&) {
    for (Tower& tower : state.towers) {
        if (isMeant(state, target, tower)) {
            setMode(state, tower, target.mode);
        }
    }
}

MaybeRefusal vet(const State& state, const Weigh& weigh) {
    if (towerAt(state, weigh.at) == nullptr) {
        return Refusal::NoTower;
    }
    return unless(
        std::all_of(threatTerms.begin(), threatTerms.end(),
                    [&](const ThreatTerm& term) { return std::abs(weigh.weights.*term.member) <= weightLimit; }),
        Refusal::BadWeight);
}

void carryOut(State& state, const Weigh& weigh, Events&) {
    setWeights(state, *towerAt(state, weigh.at), weigh.weights);
}

void carryOut(State& state, const Fire& fire, Events&) {
    towerAt(state, fire.at)->fire = fire.mode;
}

/// The one tower that it names, or all.
auto towersMeantBy(auto& state, const Repair& repair) {
    auto* named = repair.at ? towerAt(state, *repair.at) : nullptr;
    return repair.at ? std::span(named, named != nullptr ? 1 : 0) : std::span(state.towers);
}

bool isDamaged(const State& state, const Tower& tower) {
    return tower.health < state.rules()[tower.kind].health && !cacheOf(state, tower).removed;
}

Gold repairPrice(const State& state, const Tower& tower) {
    const TowerKind& kind = state.rules()[tower.kind];
    const double fromNothing = static_cast<double>(kind.cost.value_or(0)) * state.rules().economy.repair;
    return -roundedDown(-fromNothing * (1 - tower.health / kind.health));
}

MaybeRefusal vet(const State& state, const Repair& repair) {
    if (repair.at && towerAt(state, *repair.at) == nullptr) {
        return Refusal::NoTower;
    }
    return unless(
        std::ranges::any_of(towersMeantBy(state, repair), [&](const Tower& tower) { return isDamaged(state, tower); }),
        Refusal::NotDamaged);
}

Gold price(const State& state, const Repair& repair) {
    Gold total = 0;
    for (const Tower& tower : towersMeantBy(state, repair)) {
        total += isDamaged(state, tower) ? repairPrice(state, tower) : 0;
    }
    return total;
}

void carryOut(State& state, const Repair& repair, Events& events) {
    for (Tower& tower : towersMeantBy(state, repair)) {
        if (isDamaged(state, tower)) {
            report(state, EventType::Repaired, tower, repairPrice(state, tower), events);
            setHealth(state, tower, state.rules()[tower.kind].health, events);
        }
    }
}

MaybeRefusal vet(const State& state, const Call&) {
    return isSpawning(state) ? Refusal::WaveSpawning : unless(nextWave(state) != nullptr, Refusal::NoWaveLeft);
}

Gold price(const State& state, const Call& call) {
    return vet(state, call) ? 0 : -roundedDown(toSeconds(ticksToNextWave(state)) * state.rules().economy.call);
}

void carryOut(State& state, const Call& call, Events& events) {
    events.push_back({.type = EventType::Called, .value = static_cast<double>(-price(state, call))});
    startWave(state, state.tick + 1, events);
}

MaybeRefusal vet(const State& state, const Mark& mark) {
    return unless(mark.monster == MonsterId::None || slotOf(state, mark.monster) != noSlot, Refusal::NoMonster);
}

void carryOut(State& state, const Mark& mark, Events&) {
    state.marked = mark.monster;
    state.index.surprises.addAnywhere();
}

MaybeRefusal vet(const State& state, const Send& send) {
    if (!heroOf(state)) {
        return Refusal::NoHero;
    }
    if (!heroOf(state)->standing()) {
        return Refusal::HeroFallen;
    }
    if (!state.level->map.contains(send.at)) {
        return Refusal::OffMap;
    }
    return unless(findRoute(groundOf(state), heroOf(state)->position, send.at).has_value(), Refusal::NoWay);
}

void carryOut(State& state, const Send& send, Events&) {
    sendUnit(state, *heroOf(state), send.at);
}

MaybeRefusal vet(const State& state, const Cast& cast) {
    if (indexOf(cast.spell) >= state.spellReadyAt.size()) {
        return Refusal::NoSpell; // The order was written for other terms.
    }
    const Map& map = state.level->map;
    // Compared as they are, since a huge number or a NaN has no tile.
    const bool onMap =
        cast.at.x >= -0.5 && cast.at.y >= -0.5 && cast.at.x < map.width - 0.5 && cast.at.y < map.height - 0.5;
    return onMap ? unless(state.spellReadyAt[indexOf(cast.spell)] <= state.tick + 1, Refusal::SpellNotReady)
                 : Refusal::OffMap;
}

void carryOut(State& state, const Cast& cast, Events& events) {
    const Spell& spell = state.rules()[cast.spell];
    const Tick now = state.tick + 1;
    state.spellReadyAt[indexOf(cast.spell)] = now + atLeastATick(spell.cooldown);
    addShot(state, {.source = Source::Spell,
                    .spell = cast.spell,
                    .position = cast.at,
                    .goal = cast.at,
                    .firedAt = now,
                    .landsAt = now + toTicks(spell.delay)});
    events.push_back({.type = EventType::Cast, .spell = cast.spell, .at = cast.at});
}

MaybeRefusal vet(const State& state, const Rally& order) {
    const Tower* tower = towerAt(state, order.at);
    if (tower == nullptr) {
        return Refusal::NoTower;
    }
    if (soldiersOf(state, tower->id).empty()) {
        return Refusal::NoSoldiers;
    }
    if (!state.level->map.contains(order.to)) {
        return Refusal::OffMap;
    }
    if (!within(centreOf(order.at), centreOf(order.to), cacheOf(state, *tower).range)) {
        return Refusal::OutOfRange;
    }
    return unless(findNearRoute(groundOf(state), doorOf(state, order.at, order.to), order.to).has_value(),
                  Refusal::NoWay);
}

void carryOut(State& state, const Rally& order, Events& events) {
    const Tower& tower = *towerAt(state, order.at);
    rally(state, tower, order.to);
    Event& event = events.emplace_back(eventAbout(state, EventType::Rallied, tower));
    event.from = std::exchange(event.at, centreOf(order.to));
}

MaybeRefusal vet(const State& state, const Spawn& spawn) {
    return state.setup.sandbox ? unless(!pathsFor(*state.level, spawn.monster).empty(), Refusal::NoWay)
                               : Refusal::NotASandbox;
}

void carryOut(State& state, const Spawn& spawn, Events& events) {
    const std::vector<PathId> paths = pathsFor(*state.level, spawn.monster);
    const Slot slot = spawnMonster(state, spawn.monster, paths[state.monstersSpawned % paths.size()],
                                   spawn.healthScale * healthFactor(state, 0));
    Tick& bornAt = state.monsters.status[slot].bornAt;
    bornAt = std::max<Tick>(bornAt, 0); // It may be sent before the clock has started.
    events.push_back(eventAbout(state, EventType::Spawn, slot));
}

} // namespace

std::string_view reasonFor(Refusal refusal) {
    switch (refusal) {
    case Refusal::GameOver: return "the game is over";
    case Refusal::OffMap: return "off the map";
    case Refusal::NotBuildable: return "can't build on this ground";
    case Refusal::Occupied: return "a tower stands here";
    case Refusal::NotOnOffer: return "that tower is not on offer";
    case Refusal::TooManyTowers: return "the limit of 20,000 towers is reached";
    case Refusal::NoGold: return "not enough gold";
    case Refusal::NoTower: return "no such tower";
    case Refusal::NoUpgrade: return "already at its best";
    case Refusal::TierLimit: return "this level allows no higher tier";
    case Refusal::ChooseFork: return "it forks here, so say what to upgrade it to";
    case Refusal::NotAnUpgrade: return "this tower can't become that one";
    case Refusal::BadWeight: return "weights go from -1000 to 1000";
    case Refusal::NotDamaged: return "nothing to repair";
    case Refusal::WaveSpawning: return "a wave is still arriving";
    case Refusal::NoWaveLeft: return "no wave is left";
    case Refusal::NoMonster: return "no such monster on the map";
    case Refusal::NoHero: return "this level has no hero";
    case Refusal::HeroFallen: return "the hero has fallen";
    case Refusal::NoWay: return "there is no way there";
    case Refusal::NoSoldiers: return "this tower keeps no soldiers";
    case Refusal::OutOfRange: return "too far from the tower";
    case Refusal::SealsTheWay: return "it would seal the way";
    case Refusal::OnCheckpoint: return "monsters must cross this checkpoint";
    case Refusal::MonsterInTheWay: return "a monster is in the way";
    case Refusal::TrapsAMonster: return "it would shut a monster in";
    case Refusal::NoSpell: return "that spell is not on offer";
    case Refusal::NoPlotLeft: return "this challenge allows no more towers";
    case Refusal::NotASandbox: return "monsters come on demand only in a sandbox";
    case Refusal::SpellNotReady: break;
    }
    return "the spell is not ready";
}

Gold priceOf(const State& state, const Command& command) {
    return std::visit([&](const auto& given) { return price(state, given); }, command);
}

std::optional<Refusal> check(const State& state, const Command& command) {
    if (state.outcome != Outcome::Running) {
        return Refusal::GameOver;
    }
    const MaybeRefusal refusal = std::visit([&](const auto& given) { return vet(state, given); }, command);
    return refusal ? refusal : unless(priceOf(state, command) <= state.gold, Refusal::NoGold);
}

std::optional<Refusal> apply(State& state, const Command& command, Events& events) {
    const MaybeRefusal refusal = applyInRun(state, command, events);
    endRun(state);
    return refusal;
}

void endRun(State& state) {
    closeUpTowers(state);
    settleField(state);
}

std::optional<Refusal> applyInRun(State& state, const Command& command, Events& events) {
    // The index has room for only so many places, and units must be out of the towers before they are sent anywhere.
    if (state.index.removedTowers >= towerLimit || std::holds_alternative<Send>(command) ||
        std::holds_alternative<Rally>(command) || std::holds_alternative<Spawn>(command)) {
        endRun(state);
    }
    if (const MaybeRefusal refusal = check(state, command)) {
        return refusal;
    }
    tidy(state);
    const std::size_t before = events.size();
    state.gold = state.setup.sandbox ? sandboxGold : state.gold - priceOf(state, command);
    std::visit([&](const auto& given) { carryOut(state, given, events); }, command);
    for (std::size_t place = before; place < events.size(); ++place) {
        events[place].tick = state.tick + 1;
    }
    return std::nullopt;
}

} // namespace waymark::sim
