#include "sim/crowd/trace.hpp"

#include "sim/crowd/crowd.hpp"
#include "sim/step.hpp"

namespace waymark::sim {

Level aloneOn(Level level, MonsterKindId kind, PathId path) {
    level.waves = {Wave{.delay = 0, .groups = {Group{.monster = kind, .paths = {path}}}}};
    level.placed.clear();
    level.hero.reset();
    return level;
}

void traceAlone(const Level& level, MonsterKindId kind, PathId path, Tick lastTick,
                const std::function<void(const TracePoint&)>& visit) {
    State state = newGame(std::make_shared<const Level>(aloneOn(level, kind, path)));
    Events events;
    while (state.outcome == Outcome::Running && state.tick < lastTick) {
        events.clear();
        step(state, events);
        visit({state.tick, poseOf(state, 0), waypointOf(state, 0), !isAlive(state, 0)});
    }
}

} // namespace waymark::sim
