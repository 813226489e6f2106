#include "lab/solver/playout.hpp"

#include "io/game/plan_file.hpp"
#include "lab/whereabouts.hpp"
#include "platform/task.hpp"
#include "sim/combat/towers.hpp"
#include "sim/step.hpp"

#include <algorithm>

namespace waymark::lab {
namespace {

constexpr std::size_t mostSnapshots = 40;
constexpr std::size_t largestSnapshot = 3000; // Monsters and towers.
constexpr std::size_t mostTowersWeighed = 64;

/// What a free order counts against a plan, so that it keeps only those that matter.
constexpr double fuss = 0.05;

/// What a monster that is killed at the very end of the gauntlet counts, as a share of one that gets out.
constexpr double nearMiss = 0.5;

/// The least of a rival's harm to come that a changed copy is expected to suffer too.
constexpr double unspared = 0.7;

/// The share of the fire along its path that a monster has behind it. Unlike the share of the path itself, this does
/// not favour towers by the entrance.
double gauntletRun(const sim::State& state, sim::Slot slot) {
    if (sim::isOpenField(state)) {
        return progressOf(state, slot);
    }
    const double along = sim::pathOf(state, slot).length() - sim::tilesLeft(state, slot);
    double behind = 0;
    double all = 0;
    for (const sim::Tower& tower : std::span(state.towers).first(std::min(state.towers.size(), mostTowersWeighed))) {
        const double rate = damageRate(state.rules(), state.rules()[tower.kind], sim::kindOf(state, slot));
        for (const sim::PathStretch& near : sim::cacheOf(state, tower).stretches) {
            if (near.path == state.monsters.path[slot]) {
                behind += rate * (std::clamp(along, near.stretch.from, near.stretch.to) - near.stretch.from);
                all += rate * (near.stretch.to - near.stretch.from);
            }
        }
    }
    return all > 0 ? behind / all : progressOf(state, slot);
}

class Runner {
public:
    Runner(const SearchProblem& problem, Position position, Strategy strategy, const Bounds& bounds)
        : position_(std::move(position)), bounds_(bounds), result_{.strategy = std::move(strategy), .outing = {}},
          pilot_(problem, result_.strategy, position_.bookmark, position_.state, bounds.advised ? bounds.effort : 0) {
        // Copying the map's worth of index is work too, and with it no playout is free.
        result_.effort =
            200 + static_cast<Effort>(problem.level->map.tiles.size() / 100 + problem.level->rules.towers.size() / 10);
    }

    Playout run() {
        sim::State& state = position_.state;
        while (!finished() && mayGoOn()) {
            platform::giveWay();
            events_.clear();
            pilot_.act(events_);
            sim::step(state, events_);
            result_.effort += effortOfTick(state);
            if (!events_.empty()) {
                judge();
            }
        }
        if (finished() && !behind_) {
            result_.outing.harm = position_.harm;
            result_.outing.harm.pressure += fuss * static_cast<double>(position_.bookmark.freeOrders);
        }
        result_.outing.stepsTaken = position_.bookmark.next;
        result_.effort += pilot_.effort();
        result_.orders = pilot_.takeOrders();
        return std::move(result_);
    }

private:
    bool finished() const {
        return position_.state.outcome != sim::Outcome::Running || position_.state.tick >= bounds_.lastTick;
    }

    bool mayGoOn() const {
        return !behind_ && result_.effort + pilot_.effort() < bounds_.effort &&
               position_.state.tick < io::defaultTickLimit &&
               (bounds_.stop == nullptr || !bounds_.stop->load(std::memory_order_relaxed));
    }

    void judge() {
        sim::State& state = position_.state;
        Harm& harm = position_.harm;
        bool waveStarted = false;
        for (const sim::Event& event : events_) {
            if (event.type == sim::EventType::Kill) {
                const double run = gauntletRun(state, lastSlotOf(state, event.monster));
                harm.pressure += nearMiss * state.rules()[event.monsterKind].lives * (run * run) * (run * run);
            } else if (event.type == sim::EventType::Leak) {
                const sim::Slot slot = lastSlotOf(state, event.monster);
                harm.livesLost += static_cast<std::int64_t>(event.value);
                // No real game goes on from here, so its poverty would say nothing about one that is won.
                state.gold += harm.livesLost >= state.level->lives ? state.rules()[event.monsterKind].bounty : 0;
                // With the life itself, one that barely gets out counts as one that barely fails to, so luck has no
                // cliff.
                const double left = state.monsters.health[slot] / state.monsters.fullHealth[slot];
                harm.pressure += event.value * (nearMiss - 1 + 1.5 * left);
            } else if (event.type == sim::EventType::Wave) {
                waveStarted = true;
            } else if (event.hit && event.value < 1) {
                ++result_.gambles;
            }
        }
        behind_ = harm.score(bounds_.shade) > bounds_.score || (waveStarted && trailsRival());
        const auto every = static_cast<std::int64_t>(state.level->waves.size() / mostSnapshots + 1);
        if (waveStarted && !behind_ && state.schedule.started % every == 0 &&
            state.monsters.id.size() + state.towers.size() < largestSnapshot) {
            result_.outing.snapshots.push_back(std::make_shared<const Position>(position_));
        }
    }

    /// Whether it is too far behind to be worth playing on.
    bool trailsRival() const {
        if (bounds_.rival == nullptr) {
            return false;
        }
        for (const auto& theirs : bounds_.rival->snapshots) {
            if (theirs->state.schedule.started == position_.state.schedule.started) {
                const double toCome = bounds_.rival->harm.score(bounds_.shade) - theirs->harm.score(bounds_.shade);
                return position_.harm.score(bounds_.shade) + unspared * toCome > bounds_.score;
            }
        }
        return false;
    }

    Position position_;
    const Bounds& bounds_;
    Playout result_;
    Pilot pilot_;
    sim::Events events_;
    bool behind_ = false;
};

} // namespace

Position::Position(sim::State game) : state(std::move(game)) {
    state.lives = std::numeric_limits<int>::max();
}

sim::Setup reseeded(sim::Setup setup, std::uint64_t number) {
    setup.seed = number == 0 ? setup.seed : (setup.seed ^ std::uint64_t{1} << 63U) + (number << 32U);
    return setup;
}

Playout play(const SearchProblem& problem, Position position, Strategy strategy, const Bounds& bounds) {
    return Runner(problem, std::move(position), std::move(strategy), bounds).run();
}

} // namespace waymark::lab
