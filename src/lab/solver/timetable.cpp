#include "lab/solver/timetable.hpp"

#include "io/game/plan_file.hpp"
#include "sim/step.hpp"

#include <limits>

namespace waymark::lab {

sim::Setup reseeded(sim::Setup setup, std::uint64_t number) {
    setup.seed = number == 0 ? setup.seed : (setup.seed ^ std::uint64_t{1} << 63U) + (number << 32U);
    return setup;
}

Timetable timetableOf(const SearchProblem& problem, Strategy strategy, const sim::Setup& setup, int games,
                      sim::Tick patience, Effort limit, double laggards) {
    constexpr double hardest = 0.06;
    std::vector<sim::State> states;
    states.reserve(games);
    for (int game = 0; game < games; ++game) {
        sim::Setup other = reseeded(setup, game);
        other.health *= 1 + hardest * game / games;
        states.push_back(sim::newGame(problem.level, other));
    }
    // The first plays to the end. Another that is lost has no more say, since no tick would have saved it.
    states.front().lives = std::numeric_limits<int>::max();
    Bookmark bookmark{.patience = patience, .laggards = laggards};
    Pilot pilot(problem, strategy, bookmark, states, 0);
    const sim::State& lead = states.front();
    Effort effort = 0;
    sim::Events events;
    while (lead.outcome == sim::Outcome::Running && effort < limit * games && lead.tick < io::defaultTickLimit) {
        events.clear();
        pilot.act(events);
        for (sim::State& game : states) {
            sim::step(game, events);
            effort += effortOfTick(game);
        }
    }
    return {pilot.orders(), effort};
}

} // namespace waymark::lab
