#include "lab/solver/pilot.hpp"

#include "lab/solver/casting.hpp"
#include "lab/solver/random.hpp"
#include "lab/trials.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/waves.hpp"

#include <algorithm>
#include <concepts>
#include <limits>

namespace waymark::lab {
namespace {

// A person's pace, which also keeps a plan short.
constexpr sim::Tick ticksBetweenLooks = 20;
constexpr sim::Tick ticksBetweenMarks = 120;
constexpr sim::Tick ticksBetweenSends = 480;

/// A call that came right after the last spawn would be refused if the one before it were late.
constexpr sim::Tick pauseBeforeCall = 60;

} // namespace

Tile* towerTile(sim::Command& step) {
    return std::visit(
        []<class Step>(Step& command) -> Tile* {
            if constexpr (requires {
                              { command.at } -> std::same_as<Tile&>;
                          } && !std::is_same_v<Step, sim::Send>) {
                return &command.at;
            } else {
                return nullptr;
            }
        },
        step);
}

Pilot::Pilot(const SearchProblem& problem, Strategy& strategy, Bookmark& bookmark, sim::State& game, Effort thinking)
    : problem_(problem), strategy_(strategy), bookmark_(bookmark), game_(game), thinking_(thinking) {
    strategy.doctrine.drills.resize(problem.level->rules.towers.size());
}

void Pilot::act(sim::Events& events) {
    events_ = &events;
    const sim::Tick now = game_.tick + 1;
    if (now == 0) {
        for (const sim::Placed& placed : problem_.level->placed) {
            drill(placed.at);
        }
    }
    if (!isRepairDue() && layBricks() && game_.gold >= wanted_) {
        shop();
    }
    if (now % ticksBetweenLooks != 0) {
        return;
    }
    repair();
    call();
    postHero();
    // A plan's casts allow for the usual lateness. In the search they slip, as the plan's will.
    const double slip = thinking_ == 0 ? 0.5 : 2 * Random(game_.setup.seed + now).share() - 1;
    const double lateness = slip * sim::toSeconds(mostLateness);
    const std::vector<Casting>& castings = strategy_.doctrine.castings;
    for (std::size_t spell = 0; spell < std::min(castings.size(), game_.rules().spells.size()); ++spell) {
        if (const auto cast = castOf(game_, sim::idAt<sim::SpellId>(spell), castings[spell], lateness)) {
            give(*cast);
        }
    }
    if (now % ticksBetweenMarks == 0) {
        mark();
    }
}

bool Pilot::give(const sim::Command& command) {
    if (sim::apply(game_, command, *events_)) {
        return false;
    }
    orders_.push_back({game_.tick + 1, command});
    return true;
}

void Pilot::drill(Tile at) {
    const sim::Tower* tower = sim::towerAt(game_, at);
    if (tower == nullptr || !picksTargets(game_.rules()[tower->kind])) {
        return;
    }
    const Without& without = problem_.without;
    Drill drill = strategy_.doctrine.drills[sim::indexOf(tower->kind)];
    if (without.fixesTargeting()) {
        drill.weights = without.threat ? std::optional(plainFirst) : std::nullopt;
    }
    if (without.fixesFire()) {
        drill.fire = without.rapid ? sim::FireMode::Aimed : sim::FireMode::Rapid;
    }
    if (drill.weights && *drill.weights != tower->weights) {
        give(targetingOrder(game_.rules(), at, *drill.weights));
        ++bookmark_.freeOrders;
    }
    if (drill.fire && *drill.fire != tower->fire && game_.rules()[tower->kind].hurts != sim::Hurts::Nothing) {
        give(sim::Fire{at, *drill.fire});
        ++bookmark_.freeOrders;
    }
}

/// Weighing a tower that stands costs far more than looking up a site.
void Pilot::chargeAdvice(std::size_t kinds) {
    const Coverage& coverage = problem_.coverage;
    effort_ += static_cast<Effort>(1 + coverage.sites().size() * kinds * (coverage.streams().size() + 10) / 500 +
                                   game_.towers.size() * (coverage.streams().size() + 10) / 5);
}

bool Pilot::extend() {
    if (effort_ >= thinking_) {
        return false;
    }
    const std::vector<Advice> advice = advise(problem_.coverage, game_, strategy_.preference);
    chargeAdvice(problem_.level->allow.size());
    if (!advice.empty()) {
        strategy_.steps.push_back(advice.front().command);
    }
    return !advice.empty();
}

/// Has the advisor place a tower whose site is open or forbidden. False if there is no room.
bool Pilot::settleSite(sim::Build build) {
    const bool strays =
        problem_.without.spread && !sim::within(centreOf(build.at), strategy_.preference.spot, clumpRadius);
    if (problem_.level->map.contains(build.at) && !strays) {
        return true;
    }
    const std::span<sim::Command> later = std::span(strategy_.steps).subspan(bookmark_.next);
    std::vector<Tile> reserved;
    for (const sim::Command& step : later) {
        if (const auto* other = std::get_if<sim::Build>(&step)) {
            reserved.push_back(other->at);
        }
    }
    const std::optional<Tile> site =
        adviseSite(problem_.coverage, game_, strategy_.preference, build.tower, reserved, strays ? 0 : build.at.y);
    chargeAdvice(1);
    if (!site || (problem_.without.spread && !sim::within(centreOf(*site), strategy_.preference.spot, clumpRadius))) {
        return false;
    }
    for (sim::Command& step : later) {
        if (Tile* at = towerTile(step); at != nullptr && *at == build.at) {
            *at = *site;
        }
    }
    return true;
}

bool Pilot::isAllowed(const sim::Command& step) const {
    const Without& without = problem_.without;
    const bool retargets = std::holds_alternative<sim::Target>(step) || std::holds_alternative<sim::Weigh>(step) ||
                           std::holds_alternative<sim::TargetAll>(step) || std::holds_alternative<sim::Mark>(step);
    if ((retargets && without.fixesTargeting()) || (std::holds_alternative<sim::Fire>(step) && without.fixesFire())) {
        return false;
    }
    const std::optional<sim::Refusal> refusal = sim::check(game_, step);
    return !refusal || sim::mayPass(*refusal) || refusal == sim::Refusal::HeroFallen;
}

/// Builds as much of the maze as its share of the gold pays for. False while it saves for the next brick.
bool Pilot::layBricks() {
    const Blueprint& maze = problem_.maze;
    for (; bookmark_.nextBrick < maze.tiles.size(); ++bookmark_.nextBrick) {
        const sim::Build build{maze.brick, maze.tiles[bookmark_.nextBrick]};
        const sim::Gold price = sim::priceOf(game_, build);
        const sim::Gold had = bookmark_.spentOnMaze + bookmark_.spent + game_.gold;
        if (static_cast<double>(bookmark_.spentOnMaze + price) >
            strategy_.doctrine.mazeShare * static_cast<double>(had)) {
            return true;
        }
        // A clump may have walls round it, but no other towers.
        const bool strays = problem_.without.spread && !game_.rules()[maze.brick].wall &&
                            !sim::within(centreOf(build.at), strategy_.preference.spot, clumpRadius);
        if (strays) {
            continue;
        }
        if (const auto refusal = price > game_.gold ? sim::Refusal::NoGold : sim::check(game_, build); !refusal) {
            give(build);
            drill(build.at);
            bookmark_.spentOnMaze += price;
        } else if (sim::mayPass(*refusal)) {
            return refusal != sim::Refusal::NoGold;
        }
    }
    return true;
}

void Pilot::shop() {
    std::vector<sim::Command>& steps = strategy_.steps;
    for (;;) {
        if (bookmark_.next >= steps.size() && !extend()) {
            wanted_ = std::numeric_limits<sim::Gold>::max();
            return;
        }
        sim::Command& step = steps[bookmark_.next];
        const auto* build = std::get_if<sim::Build>(&step);
        if ((build != nullptr && !settleSite(*build)) || !isAllowed(step)) {
            steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(bookmark_.next));
            continue;
        }
        wanted_ = sim::priceOf(game_, step);
        if (const auto refusal = sim::check(game_, step); refusal && sim::mayPass(*refusal)) {
            return;
        }
        bookmark_.spent += wanted_;
        if (const auto* send = std::get_if<sim::Send>(&step)) {
            bookmark_.post = send->at;
            bookmark_.sentAt = game_.tick;
        }
        give(step);
        if (build != nullptr || std::holds_alternative<sim::Upgrade>(step)) {
            drill(*towerTile(step));
        }
        bookmark_.freeOrders += wanted_ == 0 ? 1 : 0;
        ++bookmark_.next;
    }
}

void Pilot::call() {
    const std::vector<std::size_t>& below = strategy_.doctrine.callBelow;
    const auto wave = static_cast<std::size_t>(game_.schedule.started);
    if (sim::isSpawning(game_)) {
        bookmark_.spawningAt = game_.tick;
    }
    if (wave < below.size() && sim::monsterCount(game_) < below[wave] &&
        game_.tick >= bookmark_.spawningAt + pauseBeforeCall && !sim::check(game_, sim::Call{}) &&
        sim::ticksToNextWave(game_) > pauseBeforeCall) {
        give(sim::Call{});
    }
}

bool Pilot::isRepairDue() const {
    const std::vector<int>& after = strategy_.doctrine.repairAfter;
    const sim::Schedule& schedule = game_.schedule;
    return bookmark_.repairedIn < schedule.started && schedule.started <= std::ssize(after) &&
           after[schedule.started - 1] > 0 &&
           game_.tick >= schedule.startedAt + sim::Tick{after[schedule.started - 1]} * sim::ticksPerSecond;
}

void Pilot::repair() {
    if (isRepairDue() && sim::priceOf(game_, sim::Repair{}) <= game_.gold) {
        give(sim::Repair{});
        bookmark_.repairedIn = game_.schedule.started;
    }
}

void Pilot::mark() {
    const sim::State& state = game_;
    if (!strategy_.doctrine.quarry || problem_.without.fixesTargeting() ||
        sim::slotOf(state, state.marked) != sim::noSlot) {
        return;
    }
    for (sim::Slot slot = 0; slot < state.monsters.id.size(); ++slot) {
        if (sim::isAlive(state, slot) && state.monsters.kind[slot] == *strategy_.doctrine.quarry) {
            give(sim::Mark{state.monsters.id[slot]});
            ++bookmark_.freeOrders;
            return;
        }
    }
}

/// He comes back from a fall where he began, and has to be sent again.
void Pilot::postHero() {
    if (!bookmark_.post || game_.tick < bookmark_.sentAt + ticksBetweenSends) {
        return;
    }
    bookmark_.sentAt = game_.tick;
    const Tile post = *bookmark_.post;
    if (const sim::Unit& hero = *sim::heroOf(game_);
        hero.standing() && hero.route.empty() && hero.post.value_or(tileOf(hero.position)) != post) {
        give(sim::Send{post});
    }
}

} // namespace waymark::lab
