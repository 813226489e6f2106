#include "lab/coach/rehearsal.hpp"

#include "io/game/plan_file.hpp"
#include "io/level/path_reader.hpp"
#include "lab/parallel.hpp"
#include "lab/solver/playout.hpp"
#include "lab/whereabouts.hpp"
#include "platform/task.hpp"
#include "sim/field/field.hpp"
#include "sim/step.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace waymark::lab {
namespace {

/// A tick costs as much as this many fighters when it is empty, and counts as one when it costs this many in all.
constexpr Effort emptyTickWork = 4;
constexpr Effort usualTickWork = 24;

/// No game takes more of the budget than one part in so many.
constexpr Effort fewestGames = 24;

constexpr sim::Tick shortestGap = sim::Tick{5} * sim::ticksPerSecond;
constexpr sim::Tick mostMoments = 64;
constexpr std::size_t largestMoment = 3000; // Monsters and towers.
constexpr std::size_t mostEscapes = 200;

/// The end of a game, but with roads where an open field's monsters then walked.
sim::State withRoads(sim::State state) {
    if (!sim::isOpenField(state)) {
        return state;
    }
    const auto charted = std::make_shared<sim::Level>(*state.level);
    const std::span<const sim::Path> routes = sim::routesOf(state);
    std::ranges::copy(routes, charted->paths.begin());
    std::erase_if(charted->allow, [&](sim::TowerKindId kind) { return charted->rules[kind].wall; });
    const std::vector<bool> under = io::tilesUnder(routes, charted->map);
    for (std::size_t index = 0; index < under.size(); ++index) {
        if (sim::Terrain& terrain = charted->map.tiles[index]; under[index] && sim::isBuildable(terrain)) {
            terrain = sim::Terrain::Road;
        }
    }
    charted->routing = sim::Routing::Roads;
    state.level = charted;
    return state;
}

class Performance {
public:
    Performance(const Rehearsal& rehearsal, const Cue& cue, Effort limit)
        : rehearsal_(rehearsal), cue_(cue), script_(*cue.script), limit_(limit * usualTickWork),
          gap_(std::max(shortestGap, rehearsal.game().end.tick / mostMoments)), take_(opening()) {}

    Take run() {
        Moment& now = take_.end;
        const sim::State& state = now.match.state();
        keepMoment();
        while (mayGoOn(state) && !isSequelDue(state)) {
            platform::giveWay();
            events_.clear();
            now.match.advance(events_);
            judge(state);
            if (cue_.keepsMoments && (state.tick % gap_ == gap_ - 1 || isSequelDue(state))) {
                keepMoment();
            }
        }
        if (mayGoOn(state)) {
            playSequel();
        }
        if (state.outcome == sim::Outcome::Won && now.harm <= cue_.mostHarm) {
            take_.harm = now.harm;
            take_.won = now.livesLost < rehearsal_.lives();
        }
        take_.effort = work_ / usualTickWork;
        return std::move(take_);
    }

private:
    Take opening() const {
        const auto later = std::ranges::upper_bound(cue_.known, cue_.sameUntil, {}, &Moment::tick);
        const sim::Setup setup = reseeded(rehearsal_.game().end.setup, cue_.luck);
        if (later == cue_.known.begin()) {
            sim::State state = sim::newGame(rehearsal_.game().end.level, setup);
            state.lives = std::numeric_limits<int>::max();
            return {{sim::Match(std::move(state), script_.orders)}};
        }
        const Moment& from = **(later - 1);
        const auto after = [&](std::span<const sim::Order> orders) {
            return std::ranges::find_if(orders, [&](const sim::Order& order) { return order.tick > from.tick(); });
        };
        const std::span<const sim::Order> orders = script_.orders;
        std::vector<sim::Order> pending(from.match.pending().begin(), after(from.match.pending()));
        pending.insert(pending.end(), after(orders), orders.end());
        sim::State state = from.match.state();
        state.setup.seed = setup.seed;
        Take take{
            {sim::Match(std::move(state), std::move(pending), {from.match.done().begin(), from.match.done().end()}),
             from.harm, from.livesLost, from.escapes, from.waveStarts}};
        if (cue_.keepsMoments) {
            take.moments.assign(cue_.known.begin(), later);
        }
        return take;
    }

    void keepMoment() {
        const sim::State& state = take_.end.match.state();
        if (cue_.keepsMoments &&
            (take_.moments.empty() || (take_.moments.back()->tick() < state.tick &&
                                       state.monsters.id.size() + state.towers.size() < largestMoment &&
                                       std::ssize(take_.moments) < 2 * mostMoments))) {
            take_.moments.push_back(std::make_shared<const Moment>(take_.end));
        }
    }

    bool mayGoOn(const sim::State& state) const {
        return state.outcome == sim::Outcome::Running && !givenUp_ && work_ < limit_ &&
               state.tick < io::defaultTickLimit && (state.tick % 64 != 0 || !rehearsal_.stopped());
    }

    bool isSequelDue(const sim::State& state) const {
        return state.tick >= script_.sequelTick && state.schedule.started >= script_.sequelWave &&
               take_.end.match.pending().empty();
    }

    void playSequel() {
        sim::Match& match = take_.end.match;
        sim::State state = match.state();
        Bookmark bookmark;
        take_.sequel = script_.sequel;
        take_.hasSequel = true;
        Pilot pilot(rehearsal_.problemFor(take_.sequel), take_.sequel, bookmark, state, limit_ / usualTickWork);
        while (mayGoOn(state)) {
            platform::giveWay();
            events_.clear();
            pilot.act(events_);
            sim::step(state, events_);
            judge(state);
        }
        work_ += pilot.effort() * usualTickWork;
        std::vector<sim::Order> done = take_.orders();
        const std::vector<sim::Order> more = pilot.takeOrders();
        done.insert(done.end(), more.begin(), more.end());
        match = sim::Match(std::move(state), {}, std::move(done));
    }

    void judge(const sim::State& state) {
        work_ += emptyTickWork +
                 static_cast<Effort>(state.index.spots.size() + sim::monsterCount(state) + state.units.size());
        Moment& now = take_.end;
        for (const sim::Event& event : events_) {
            if (event.type == sim::EventType::Kill) {
                const double way = progressOf(state, lastSlotOf(state, event.monster));
                now.harm += 0.3 * state.rules()[event.monsterKind].lives * (way * way) * (way * way);
            } else if (event.type == sim::EventType::Leak) {
                noteLeak(state, event);
            } else if (event.type == sim::EventType::Wave) {
                now.waveStarts.push_back(event.tick);
            }
        }
        givenUp_ = now.harm > cue_.mostHarm || (cue_.untilLost && now.livesLost >= rehearsal_.lives());
    }

    void noteLeak(const sim::State& state, const sim::Event& event) {
        Moment& now = take_.end;
        const sim::Slot slot = lastSlotOf(state, event.monster);
        const auto lives = static_cast<std::int64_t>(event.value);
        now.livesLost += lives;
        now.harm += event.value * (0.6 + state.monsters.health[slot] / state.monsters.fullHealth[slot]);
        if (now.escapes.size() < mostEscapes) {
            now.escapes.push_back({event.tick, event.monsterKind, state.monsters.path[slot], lives});
        }
    }

    const Rehearsal& rehearsal_;
    const Cue& cue_;
    const Script& script_;
    Effort limit_;
    sim::Tick gap_;
    Take take_;
    sim::Events events_;
    Effort work_ = 200 * usualTickWork; ///< Copying a game is work too.
    bool givenUp_ = false;
};

} // namespace

Rehearsal::Rehearsal(const Played& game, const Allowance& allowance)
    : game_(game), allowance_(allowance), problem_(withRoads(game.end)), lives_(game.start().lives) {
    if (sim::isOpenField(game.end) && game.end.outcome != sim::Outcome::Won &&
        2 * sim::mazeLength(sim::routesOf(game.end)) < 3 * sim::mazeLength(sim::groundPathsOf(game.level()))) {
        mazeProblem_ = std::make_unique<SearchProblem>(game.end);
    }
}

std::vector<Take> Rehearsal::play(std::span<const Cue> cues) {
    std::vector<std::optional<Take>> played(cues.size());
    inParallel(cues.size(), allowance_.threads, [&](std::size_t place) {
        played[place] = Performance(*this, cues[place], allowance_.budget / fewestGames).run();
    });
    std::vector<Take> takes;
    takes.reserve(played.size());
    for (std::optional<Take>& take : played) {
        effort_ += take->effort;
        takes.push_back(std::move(*take));
    }
    if (allowance_.onProgress) {
        allowance_.onProgress(std::min(share(), 1.0));
    }
    return takes;
}

Take Rehearsal::play(const Cue& cue) {
    return std::move(play(std::span(&cue, 1)).front());
}

Trials Rehearsal::test(const std::vector<sim::Order>& orders, int games, int mostLosses, std::uint64_t* lostOn) {
    constexpr int together = 4;
    const Script script{orders};
    Trials trials;
    while (trials.games < games && trials.games - trials.wins <= mostLosses && !stopped()) {
        std::vector<Cue> cues(std::min(together, games - trials.games), {.script = &script, .untilLost = true});
        for (Cue& cue : cues) {
            cue.luck = nextTestLuck_++;
        }
        const std::vector<Take> takes = play(cues);
        for (std::size_t place = 0; place < takes.size(); ++place) {
            ++trials.games;
            if (takes[place].won) {
                ++trials.wins;
                trials.lives += lives_ - takes[place].end.livesLost;
            } else if (lostOn != nullptr) {
                *lostOn = cues[place].luck;
            }
        }
    }
    return trials;
}

} // namespace waymark::lab
