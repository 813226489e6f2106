#include "sim/crowd/trace.hpp"

#include "sim/crowd/crowd.hpp"
#include "sim/step.hpp"

namespace waymark::sim {

Level aloneOn(Level level, MonsterKindId kind, PathId path) {
    level.waves = {Wave{.delay = 0, .groups = {Group{.monster = kind, .paths = {path}}}}};
    level.placed.clear();
    level.hero.reset();
    for (MonsterKind& each : level.rules.monsters) {
        each.lives = 0; // No leak of what it summons may end the game.
    }
    return level;
}

void traceAlone(const Level& level, MonsterKindId kind, PathId path, Tick lastTick,
                const std::function<void(const TracePoint&)>& visit) {
    State state = newGame(std::make_shared<const Level>(aloneOn(level, kind, path)));
    Events events;
    for (bool out = false; !out && state.tick < lastTick;) {
        events.clear();
        step(state, events);
        out = !isAlive(state, 0);
        visit({state.tick, poseOf(state, 0), waypointOf(state, 0), out});
    }
}

} // namespace waymark::sim
