#include "sim/crowd/trace.hpp"
#include "sim/crowd/ailments.hpp"

#include "sim/combat/damage.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/field/field.hpp"
#include "sim/step.hpp"

namespace waymark::sim {

Level aloneOn(Level level, MonsterKindId kind, PathId path) {
    level.waves = {Wave{.delay = 0, .groups = {Group{.monster = kind, .paths = {path}}}}};
    if (level.routing == Routing::Open) {
        level.map = startingGround(level);
    }
    level.placed.clear();
    level.hero.reset();
    for (MonsterKind& each : level.rules.monsters) {
        each.lives = 0; // No leak of what it summons may end the game.
    }
    return level;
}

namespace {

/// The level's towers and hero are there, but do nothing and come to no harm, and gold is no object.
Level stageFor(const Level& level, MonsterKindId kind, PathId path, const Ordeal& ordeal) {
    constexpr double boundless = 1e30;
    Level stage = aloneOn(level, kind, path);
    if (!ordeal.orders.empty()) {
        stage.map = level.map;
        stage.placed = level.placed;
        stage.gold = std::numeric_limits<Gold>::max() / 4;
    }
    for (TowerKind& tower : stage.rules.towers) {
        tower.hurts = Hurts::Nothing;
        tower.health = boundless;
        tower.effects.clear();
    }
    if (ordeal.hero) {
        HeroPost& hero = stage.hero.emplace();
        hero.at = *ordeal.hero;
        hero.hurts = Hurts::Nothing;
        hero.health = boundless;
        hero.hold = level.hero ? level.hero->hold : hero.hold;
    }
    return stage;
}

} // namespace

std::vector<Refused> traceAlone(const Level& level, MonsterKindId kind, PathId path, Tick lastTick,
                                const std::function<void(const TracePoint&)>& visit, const Ordeal& ordeal) {
    State state = newGame(std::make_shared<const Level>(stageFor(level, kind, path, ordeal)));
    std::vector<Refused> refused;
    auto next = ordeal.orders.begin();
    auto followed = MonsterId{1};
    Events events;
    for (bool out = false; !out && state.tick < lastTick;) {
        events.clear();
        for (; next != ordeal.orders.end() && next->tick <= state.tick + 1; ++next) {
            const std::optional<Refusal> refusal = apply(state, next->command, events);
            if (refusal && next->waits && mayPass(*refusal)) {
                break;
            }
            if (refusal) {
                refused.push_back({*next, *refusal});
            }
        }
        const bool dies = ordeal.killedOn == state.tick + 1 && state.tick >= 0;
        if (state.monsters.id.size() > monsterCount(state)) {
            compact(state); // Or the tick might, and move its slot.
        }
        Slot slot = state.tick < 0 ? 0 : slotOf(state, followed);
        if (dies) {
            wound(state, slot, damageToKill(state, slot), nullptr);
        }
        const std::uint32_t spawned = state.monstersSpawned;
        step(state, events);
        if (dies && state.monstersSpawned > spawned) {
            followed = idAt<MonsterId>(state.monstersSpawned);
            slot = static_cast<Slot>(state.monsters.id.size() - 1);
        }
        out = !isAlive(state, slot);
        visit({state.tick, poseOf(state, slot), waypointOf(state, slot), out});
        for (const Ordeal::Slowing& slow : ordeal.slows) {
            if (slow.after == state.tick && !out) {
                afflict(state, slot, Ailment::Slow, slow.amount, slow.seconds);
            }
        }
    }
    return refused;
}

} // namespace waymark::sim
