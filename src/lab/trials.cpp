#include "lab/trials.hpp"

#include "io/game/plan_file.hpp"
#include "lab/parallel.hpp"
#include "lab/stars.hpp"
#include "platform/task.hpp"
#include "sim/model/mix.hpp"

#include <algorithm>
#include <mutex>

namespace waymark::lab {

void Trials::add(const sim::State& end) {
    ++games;
    wins += end.outcome == sim::Outcome::Won ? 1 : 0;
    threeStars += starsOf(end) == 3 ? 1 : 0;
    lives += end.lives;
    ticks += end.tick;
    shots += end.shots;
    hits += end.hits;
}

std::optional<double> Trials::hitRate() const {
    return shots > 0 ? std::optional(static_cast<double>(hits) / static_cast<double>(shots)) : std::nullopt;
}

Interval Trials::interval() const {
    if (games == 0) {
        return {};
    }
    constexpr double z = 1.959963984540054;
    const double rate = winRate();
    const double middle = (wins + z * z / 2) / (games + z * z);
    const double half = z * std::sqrt(games * rate * (1 - rate) + z * z / 4) / (games + z * z);
    return {wins == 0 ? 0 : middle - half, wins == games ? 1 : middle + half};
}

Effort playOut(sim::Match& match, Effort limit, const Observer& observe) {
    Effort effort = 0;
    sim::Events events;
    while (match.state().outcome == sim::Outcome::Running && effort < limit &&
           match.state().tick < io::defaultTickLimit) {
        platform::giveWay();
        events.clear();
        match.advance(events);
        effort += effortOfTick(match.state());
        if (observe) {
            observe(match.state(), events);
        }
    }
    return effort;
}

Trials runTrials(const Player& player, sim::Setup first, int games, unsigned threads) {
    Trials trials;
    std::mutex adding;
    inParallel(games, threads, [&](std::size_t game) {
        sim::Setup setup = first;
        setup.seed += game;
        Effort effort = 0;
        const sim::State end = player(setup, effort);
        // Sums of whole numbers, so the order in which games finish does not matter.
        const std::lock_guard lock(adding);
        trials.add(end);
        trials.effort += effort;
    });
    return trials;
}

Player following(std::shared_ptr<const sim::Level> level, std::vector<sim::Order> orders, Effort limit) {
    return [level = std::move(level), orders = std::move(orders), limit](const sim::Setup& setup, Effort& effort) {
        sim::Match match(sim::newGame(level, setup), orders);
        effort = playOut(match, limit);
        return match.state();
    };
}

Player followingLate(std::shared_ptr<const sim::Level> level, std::vector<sim::Order> orders, Effort limit) {
    return [level = std::move(level), orders = std::move(orders), limit](const sim::Setup& setup, Effort& effort) {
        std::vector<sim::Order> late = orders;
        sim::Tick last = 0;
        for (sim::Order& order : late) {
            const auto delay =
                sim::mix(sim::mix(0, setup.seed), static_cast<std::uint64_t>(order.tick)) % (mostLateness + 1);
            order.tick = last = std::max(last, order.tick > 0 ? order.tick + static_cast<sim::Tick>(delay) : 0);
        }
        return following(level, std::move(late), limit)(setup, effort);
    };
}

} // namespace waymark::lab
