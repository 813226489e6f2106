#include "lab/solver/playout.hpp"

#include "io/game/plan_file.hpp"
#include "lab/whereabouts.hpp"
#include "sim/step.hpp"

namespace waymark::lab {
namespace {

constexpr std::size_t mostSnapshots = 40;
constexpr std::size_t largestSnapshot = 3000; // Monsters and towers.

/// What a free order counts against a plan, so that it keeps only those that matter.
constexpr double fuss = 0.1;

class Runner {
public:
    Runner(const Coverage& coverage, Position position, Strategy strategy, const Bounds& bounds)
        : coverage_(coverage), position_(std::move(position)), bounds_(bounds),
          result_{.strategy = std::move(strategy)} {
        // Copying the map's worth of index is work too, and with it no playout is free.
        result_.effort = 200 + static_cast<Effort>(coverage.level().map.tiles.size() / 100);
    }

    Playout run() {
        sim::State& state = position_.state;
        std::optional<std::size_t> trouble;
        while (!finished() && mayGoOn()) {
            events_.clear();
            if (state.gold >= wanted_) {
                shop();
            }
            sim::step(state, events_);
            result_.effort += effortOfTick(state);
            if (!events_.empty()) {
                judge();
                if (!trouble && position_.harm.livesLost > 0) {
                    trouble = position_.next;
                }
            }
        }
        result_.finished = finished();
        result_.harm = result_.finished ? position_.harm : worstHarm;
        result_.troubleStep = trouble.value_or(position_.next);
        std::vector<sim::Command>& steps = result_.strategy.steps;
        if (result_.finished && steps.size() > position_.next + 1) {
            steps.resize(position_.next + 1);
        }
        return std::move(result_);
    }

private:
    bool finished() const {
        return position_.state.outcome != sim::Outcome::Running || position_.state.tick >= bounds_.lastTick;
    }

    bool mayGoOn() const {
        return result_.effort < bounds_.effort && position_.harm <= bounds_.harm &&
               position_.state.tick < io::defaultTickLimit &&
               (bounds_.stop == nullptr || !bounds_.stop->load(std::memory_order_relaxed));
    }

    bool extend() {
        if (!bounds_.advised) {
            return false;
        }
        const std::vector<Advice> advice = advise(coverage_, position_.state, result_.strategy.preference);
        result_.effort += static_cast<Effort>((coverage_.sites().size() + 20 * position_.state.towers.size()) *
                                              coverage_.streams().size() / 50);
        if (!advice.empty()) {
            result_.strategy.steps.push_back(advice.front().command);
        }
        return !advice.empty();
    }

    void shop() {
        sim::State& state = position_.state;
        std::vector<sim::Command>& steps = result_.strategy.steps;
        while (mayGoOn() && (position_.next < steps.size() || extend())) {
            const sim::Command& step = steps[position_.next];
            const std::optional<sim::Refusal> refusal = sim::check(state, step);
            if (refusal && refusal != sim::Refusal::NoGold) {
                steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(position_.next));
                continue;
            }
            wanted_ = sim::priceOf(state, step);
            if (!position_.delay.allows(!refusal, wanted_, state.tick)) {
                return;
            }
            sim::apply(state, step, events_);
            position_.harm.pressure += wanted_ == 0 ? fuss : 0;
            ++position_.next;
        }
        wanted_ = std::numeric_limits<sim::Gold>::max();
    }

    void judge() {
        const sim::State& state = position_.state;
        bool waveStarted = false;
        for (const sim::Event& event : events_) {
            switch (event.type) {
            case sim::EventType::Kill: {
                const double progress = progressOf(state, lastSlotOf(state, event.monster));
                position_.harm.pressure +=
                    state.rules()[event.monsterKind].lives * (progress * progress) * (progress * progress);
                break;
            }
            case sim::EventType::Leak: {
                const sim::Slot slot = lastSlotOf(state, event.monster);
                position_.harm.livesLost += static_cast<std::int64_t>(event.value);
                position_.harm.pressure +=
                    event.value * (1 + 4 * state.monsters.health[slot] / state.monsters.fullHealth[slot]);
                break;
            }
            case sim::EventType::Shot:
            case sim::EventType::Attack:
            case sim::EventType::HeroShot:
            case sim::EventType::HeroAttack: result_.gambles += event.value > 0 && event.value < 1 ? 1 : 0; break;
            case sim::EventType::Wave: waveStarted = true; break;
            default: break;
            }
        }
        const auto every = static_cast<std::int64_t>(state.level->waves.size() / mostSnapshots + 1);
        if (waveStarted && state.schedule.started % every == 0 &&
            state.monsters.id.size() + state.towers.size() < largestSnapshot) {
            result_.snapshots.push_back(position_);
        }
    }

    const Coverage& coverage_;
    Position position_;
    const Bounds& bounds_;
    Playout result_;
    sim::Events events_;
    sim::Gold wanted_ = 0; ///< With less there is nothing to look at.
};

} // namespace

bool PurchaseDelay::allows(bool affordable, sim::Gold price, sim::Tick tick) {
    if (affordable && !affordableSince) {
        affordableSince = tick;
    }
    // Before the start the gold is certain.
    const bool allowed = affordable && (price <= 0 || tick < 0 || tick - *affordableSince >= patience);
    if (allowed || !affordable) {
        affordableSince.reset();
    }
    return allowed;
}

Position::Position(sim::State game, sim::Tick patience) : state(std::move(game)), delay{patience} {
    state.lives = std::numeric_limits<int>::max();
}

Playout play(const Coverage& coverage, Position position, Strategy strategy, const Bounds& bounds) {
    return Runner(coverage, std::move(position), std::move(strategy), bounds).run();
}

} // namespace waymark::lab
