#include "waymark/game.hpp"

#include "api/level_access.hpp"
#include "io/decoder.hpp"
#include "io/game/event_log.hpp"
#include "io/game/game_file.hpp"
#include "io/game/plan_file.hpp"
#include "lab/solver/solver.hpp"
#include "sim/crowd/crowd.hpp"
#include "json/document.hpp"

#include <cmath>
#include <limits>
#include <stdexcept>

namespace waymark {
namespace {

/// A name that is not known. It becomes a refusal, or from a constructor, the caller's exception.
using UnknownName = std::invalid_argument;

std::size_t indexIn(const json::NameIndex& names, std::string_view name) {
    if (const auto index = names.find(name)) {
        return *index;
    }
    throw UnknownName(names.unknown(name));
}

template <class Enum>
Enum spelt(std::string_view what, std::string_view word) {
    json::NameIndex words(what);
    for (const std::string_view spelling : io::spellings<Enum>) {
        words.add(spelling);
    }
    return static_cast<Enum>(indexIn(words, word));
}

sim::Threat threatOf(const std::map<std::string, double>& weights) {
    json::NameIndex terms("weight");
    for (const sim::ThreatTerm& term : sim::threatTerms) {
        terms.add(term.name);
    }
    sim::Threat threat;
    for (const auto& [name, weight] : weights) {
        threat.*sim::threatTerms[indexIn(terms, name)].member = weight;
    }
    return threat;
}

} // namespace

struct Game::Impl {
    io::LevelFile file;
    sim::Match match;
    io::Names names = io::namesOf(match.state().rules());
    std::function<void(const Event&)> listener{};

    void tell(const sim::Events& events) const {
        for (auto event = events.begin(); listener && event != events.end(); ++event) {
            std::string line;
            io::appendEventLines(line, {*event}, *match.state().level);
            if (!line.empty()) {
                line.pop_back();
                const json::Document document(line);
                listener({event->tick, std::string(document.root().find("event")->text()),
                          static_cast<std::uint32_t>(event->tower), static_cast<std::uint32_t>(event->monster), line});
            }
        }
    }

    template <class Id>
    Id named(std::string_view name) const {
        return sim::idAt<Id>(indexIn(names.of(Id{}), name));
    }

    Verdict order(const auto& makeCommand) {
        try {
            sim::Events events;
            const std::optional<sim::Refusal> refusal = match.order(makeCommand(), events);
            tell(events);
            return {std::string(refusal ? sim::reasonFor(*refusal) : "")};
        } catch (const UnknownName& unknown) {
            return {unknown.what()};
        }
    }
};

Game::Game(const Level& level, const GameOptions& options) : Game(level, options, 1) {}

Game::Game(const Level& level, const GameOptions& options, double health) {
    const io::LevelFile& file = LevelAccess::fileOf(level);
    if (!file) {
        throw std::invalid_argument(toText(file.diagnostics));
    }
    if (std::isnan(health) || health < 0.01 || health > 100) {
        throw std::invalid_argument("health must be a number from 0.01 to 100");
    }
    const sim::Setup setup{options.seed, spelt<sim::Difficulty>("difficulty", options.difficulty), options.endless,
                           health};
    impl_ = std::make_unique<Impl>(Impl{file, sim::Match(sim::newGame(file.level, setup))});
}

Game::Game(std::unique_ptr<Impl> impl) : impl_(std::move(impl)) {}

Game Game::load(std::string_view text) {
    const auto game = io::parseGame(text, "game.json");
    if (!game) {
        throw std::invalid_argument(toText(game.diagnostics));
    }
    return Game(
        std::make_unique<Impl>(Impl{game->level, game->snapshot ? io::resumeSave(*game) : io::startReplay(*game)}));
}

Game Game::planned(const Level& level, std::string_view plan) {
    const Game game(level);
    const auto read = io::parsePlan(plan, "plan.json", *game.impl_->file.level);
    if (!read) {
        throw std::invalid_argument(toText(read.diagnostics));
    }
    const io::LevelFile& file = game.impl_->file;
    return Game(std::make_unique<Impl>(Impl{file, io::startPlan(file.level, *read)}));
}

Game::Solution Game::solve(const Level& level, const GameOptions& options, std::int64_t budget) {
    const Game game(level, options);
    if (options.endless || budget < 0) {
        throw std::invalid_argument(options.endless ? "an endless game cannot be won"
                                                    : "the budget must not be negative");
    }
    const sim::State& start = game.impl_->match.state();
    const lab::Solution found =
        lab::solve(start.level, {.setup = start.setup, .budget = budget > 0 ? budget : lab::defaultBudget});
    return {found.won(), found.end.lives,
            io::planText({.setup = start.setup, .expect = {.outcome = sim::Outcome::Won}, .orders = found.orders},
                         *start.level)};
}

void Game::onEvent(std::function<void(const Event&)> listener) {
    impl_->listener = std::move(listener);
}

std::string Game::save() const {
    return io::gameText(io::saveOf(impl_->file, impl_->match));
}

std::string Game::replay() const {
    return io::gameText(io::replayOf(impl_->file, impl_->match));
}

Game::Game(const Game& other) : impl_(std::make_unique<Impl>(*other.impl_)) {}

Game& Game::operator=(const Game& other) {
    if (this != &other) {
        *impl_ = *other.impl_;
    }
    return *this;
}

Game::~Game() = default;

Verdict Game::build(std::string_view tower, Tile at) {
    return impl_->order([&] { return sim::Build{impl_->named<sim::TowerKindId>(tower), at}; });
}

Verdict Game::upgrade(Tile at, std::string_view to) {
    return impl_->order(
        [&] { return to.empty() ? sim::Upgrade{at} : sim::Upgrade{at, impl_->named<sim::TowerKindId>(to)}; });
}

Verdict Game::sell(Tile at) {
    return impl_->order([&] { return sim::Sell{at}; });
}

Verdict Game::target(Tile at, std::string_view mode) {
    return impl_->order([&] { return sim::Target{at, impl_->named<sim::ModeId>(mode)}; });
}

Verdict Game::targetAll(std::string_view tower, std::string_view mode) {
    return impl_->order(
        [&] { return sim::TargetAll{impl_->named<sim::TowerKindId>(tower), impl_->named<sim::ModeId>(mode)}; });
}

Verdict Game::weigh(Tile at, const std::map<std::string, double>& weights) {
    return impl_->order([&] { return sim::Weigh{at, threatOf(weights)}; });
}

Verdict Game::fire(Tile at, std::string_view mode) {
    return impl_->order([&] { return sim::Fire{at, spelt<sim::FireMode>("fire mode", mode)}; });
}

Verdict Game::repair(Tile at) {
    return impl_->order([&] { return sim::Repair{at}; });
}

Verdict Game::repairAll() {
    return impl_->order([] { return sim::Repair{}; });
}

Verdict Game::call() {
    return impl_->order([] { return sim::Call{}; });
}

Verdict Game::mark(std::uint32_t monster) {
    return impl_->order([&] { return sim::Mark{sim::MonsterId{monster}}; });
}

Verdict Game::send(Tile at) {
    return impl_->order([&] { return sim::Send{at}; });
}

Verdict Game::rally(Tile at, Tile to) {
    return impl_->order([&] { return sim::Rally{at, to}; });
}

Verdict Game::cast(std::string_view spell, Vec2 at) {
    return impl_->order([&] { return sim::Cast{impl_->named<sim::SpellId>(spell), at}; });
}

void Game::step(std::int64_t ticks) {
    // Half the range is for ever, and leaves room for the sum.
    const sim::Tick last = tick() + std::clamp<sim::Tick>(ticks, 0, std::numeric_limits<sim::Tick>::max() / 2);
    for (sim::Events events; tick() < last && !won() && !lost(); events.clear()) {
        impl_->match.advance(events);
        impl_->tell(events);
    }
}

std::int64_t Game::tick() const {
    return impl_->match.state().tick;
}

bool Game::won() const {
    return impl_->match.state().outcome == sim::Outcome::Won;
}

bool Game::lost() const {
    return impl_->match.state().outcome == sim::Outcome::Lost;
}

std::int64_t Game::lives() const {
    return impl_->match.state().lives;
}

std::int64_t Game::gold() const {
    return impl_->match.state().gold;
}

std::int64_t Game::kills() const {
    return impl_->match.state().kills;
}

std::int64_t Game::leaks() const {
    return impl_->match.state().leaks;
}

std::vector<MonsterInfo> Game::monsters() const {
    const sim::State& state = impl_->match.state();
    std::vector<MonsterInfo> monsters;
    sim::forEachMonster(state, [&](sim::Slot slot) {
        const sim::Pose pose = sim::poseOf(state, slot);
        monsters.push_back({static_cast<std::uint32_t>(state.monsters.id[slot]), sim::kindOf(state, slot).name,
                            sim::pathOf(state, slot).name(), pose.position, degreesOf(pose.heading),
                            state.monsters.health[slot]});
    });
    return monsters;
}

std::optional<Game::Condition> Game::conditionOf(std::uint32_t monster) const {
    const sim::State& state = impl_->match.state();
    const sim::Slot slot = sim::slotOf(state, sim::MonsterId{monster});
    if (slot == sim::noSlot) {
        return std::nullopt;
    }
    Condition condition{sim::waypointOf(state, slot), state.monsters.pace[slot]};
    state.afflictions.forEachActing(sim::MonsterId{monster}, [&](const sim::Affliction& affliction) {
        condition.ailments[std::string(io::spellingOf(affliction.ailment))] = affliction.amount;
    });
    return condition;
}

std::vector<TowerInfo> Game::towers() const {
    const sim::State& state = impl_->match.state();
    std::vector<TowerInfo> towers;
    towers.reserve(state.towers.size());
    for (const sim::Tower& tower : state.towers) {
        towers.push_back(
            {state.rules()[tower.kind].name, tower.at, tower.health, static_cast<std::uint32_t>(tower.target)});
    }
    return towers;
}

std::string Game::hash() const {
    return *io::resultOf(impl_->match).hash;
}

} // namespace waymark
