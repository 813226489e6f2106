#include "ui/play/session.hpp"

#include "platform/clock.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/crowd/waves.hpp"
#include "sim/terms/terms.hpp"
#include "json/translate.hpp"

#include <utility>

namespace waymark::ui {
namespace {

/// Bounds the work of one frame, so that input is answered however heavy the game.
class Budget {
public:
    explicit Budget(int milliseconds) : seconds_(milliseconds / 1000.0) {}
    bool spent() const { return watch_.seconds() >= seconds_; }

private:
    platform::Stopwatch watch_;
    double seconds_;
};

std::vector<sim::Order> copyOf(std::span<const sim::Order> orders) {
    return {orders.begin(), orders.end()};
}

} // namespace

Session::Session(io::LevelFile level, const sim::Setup& setup)
    : file_(std::move(level)), level_(sim::levelFor(file_.level, setup)), match_(sim::newGame(level_, setup)),
      history_(match_.state()), field_(level_) {}

Session::Session(const io::GameFile& game) : Session(game.level, game.setup) {
    io::GameFile played = game;
    played.level.level = level_;
    match_ = io::startReplay(played);
    aided_ = game.aided;
    watching_ = !game.snapshot;
    goal_ = game.result.ticks.value_or(-1);
    if (game.snapshot) {
        played.snapshot->level = level_;
        resumed_ = io::resumeSave(played);
        goal_ = game.snapshot->tick;
    }
}

std::optional<std::string_view> Session::objection(const sim::Command& command) const {
    if (watching_ || goal_) {
        return phrase("take over to give orders");
    }
    if (const std::optional<sim::Refusal> refusal = sim::check(state(), command)) {
        return sim::reasonFor(*refusal);
    }
    return std::nullopt;
}

void Session::order(const sim::Command& command) {
    if (objection(command)) {
        return;
    }
    if (rewound_) {
        forgetFuture();
    }
    together_.erase(together_.upper_bound(match_.done().size()), together_.end());
    events_.clear();
    match_.order(command, events_);
    futures_.clear();
    ++revision_;
    touched_ = true;
    note(true);
}

void Session::orderTogether(std::span<const sim::Command> commands) {
    const std::size_t before = match_.done().size();
    for (const sim::Command& command : commands) {
        order(command);
    }
    if (match_.done().size() > before + 1) {
        together_[match_.done().size()] = before;
    }
}

void Session::run(double seconds) {
    if (goal_) {
        catchUp();
        return;
    }
    if (paused_) {
        return;
    }
    // Time that a stalled or overloaded machine cannot make up is dropped: the game slows, and its result is the same.
    constexpr double longestFrame = 0.25;
    owed_ += std::min(seconds, longestFrame) * speed_ * sim::ticksPerSecond;
    const Budget budget(20);
    while (owed_ >= 1 && !paused_) {
        if (over() || (watching_ && state().tick >= end_)) {
            paused_ = true;
            break;
        }
        const bool wasAtBreak = atBreak();
        advance();
        owed_ -= 1;
        touched_ = touched_ || !watching_;
        paused_ = pauseBetweenWaves_ && !watching_ && !wasAtBreak && atBreak();
        if (budget.spent()) {
            break;
        }
    }
    owed_ = std::min(owed_, 1.0);
    // One that held no further order has now simply come true.
    while (!futures_.empty() && futures_.back().end <= state().tick &&
           futures_.back().orders.size() == match_.done().size()) {
        futures_.pop_back();
    }
}

/// Between two waves: from when the road is clear, or else from a second before the next.
bool Session::atBreak() const {
    const sim::State& now = state();
    return !sim::isSpawning(now) && sim::nextWave(now) != nullptr &&
           (sim::monsterCount(now) == 0 || now.schedule.started == 0 ||
            (now.schedule.nextAt && *now.schedule.nextAt - now.tick <= sim::ticksPerSecond));
}

void Session::advance() {
    events_.clear();
    match_.advance(events_);
    const bool firstTime = state().tick > end_; // A replay passes the same way again.
    if (firstTime) {
        end_ = state().tick;
        history_.note(state());
        io::noteCheckpoint(checkpoints_, state());
    }
    note(firstTime);
}

void Session::note(bool mark) {
    if (mark) {
        leaks_.note(events_);
    }
    for (const sim::Event& event : events_) {
        const bool wave = event.type == sim::EventType::Wave;
        if (!wave && event.type != sim::EventType::Leak) {
            continue;
        }
        if (mark && (wave || marks_.empty() || marks_.back().type != event.type ||
                     event.tick >= marks_.back().tick + sim::ticksPerSecond)) {
            marks_.push_back(event);
        }
        if (!goal_) {
            news_.push_back(event);
        }
    }
    if (goal_) {
        field_.remember(state(), events_);
    } else {
        field_.observe(state(), events_);
    }
}

void Session::setPaused(bool paused) {
    if (!paused && rewound_ && !watching_) {
        leaveFuture();
    }
    paused_ = paused;
}

sim::Events Session::takeNews() {
    return std::exchange(news_, {});
}

std::vector<sim::Order> Session::allOrders() const {
    std::vector<sim::Order> orders = copyOf(match_.done());
    orders.insert(orders.end(), match_.pending().begin(), match_.pending().end());
    return orders;
}

void Session::seek(sim::Tick tick) {
    restore(std::clamp<sim::Tick>(tick, -1, end()), allOrders());
    paused_ = paused_ || !watching_;
    touched_ = touched_ || !watching_;
}

void Session::restore(sim::Tick tick, const std::vector<sim::Order>& orders) {
    match_ = history_.seek(tick, orders);
    giveDueOrders();
    rewound_ = true;
    owed_ = 1;
    news_.clear();
    field_.reset();
}

/// Orders are logged for the tick to come, but the player saw them take effect while the clock stood before it.
void Session::giveDueOrders() {
    std::vector<sim::Order> later = copyOf(match_.pending());
    const auto firstLater = std::ranges::upper_bound(later, state().tick + 1, {}, &sim::Order::tick);
    const std::vector<sim::Order> due(later.begin(), firstLater);
    later.erase(later.begin(), firstLater);
    match_ = sim::Match(state(), std::move(later), copyOf(match_.done()));
    events_.clear();
    for (const sim::Order& order : due) {
        if (match_.order(order.command, events_) && goal_) {
            shelved_.push_back(shelve(order));
        }
    }
}

void Session::leaveFuture() {
    if (hasFuture()) {
        futures_.push_back({state().tick, end(), allOrders()});
    }
    forgetFuture();
}

void Session::forgetFuture() {
    const sim::Tick now = state().tick;
    match_ = sim::Match(state(), {}, copyOf(match_.done()));
    history_.forgetAfter(now);
    checkpoints_ = checkpointsSoFar();
    std::erase_if(marks_, [&](const sim::Event& mark) {
        return mark.type == sim::EventType::Wave ? mark.value > static_cast<double>(state().schedule.started)
                                                 : mark.tick > now;
    });
    std::erase_if(shelved_, [&](const OrderText& order) { return order.tick > now + 1; });
    leaks_.forgetAfter(state());
    if (now < end_) {
        ++revision_;
        noteAid();
    }
    end_ = now;
    rewound_ = false;
}

void Session::undo() {
    const std::span<const sim::Order> orders = match_.done();
    if (!orders.empty() && !watching_) {
        const auto step = together_.find(orders.size());
        goBack({orders.back().tick - 1, step != together_.end() ? step->second : orders.size() - 1});
    }
}

void Session::goBack(lab::Rewind moment) {
    futures_.push_back({moment.tick, end(), allOrders()});
    watching_ = false;
    restore(moment.tick, copyOf(match_.done().first(std::min(moment.orders, match_.done().size()))));
    forgetFuture();
    paused_ = true;
    touched_ = true;
    ++revision_;
}

std::optional<sim::Tick> Session::redoTarget() const {
    if (watching_ || goal_) {
        return std::nullopt;
    }
    if (hasFuture()) {
        return end();
    }
    return futures_.empty() ? std::nullopt : std::optional(futures_.back().end);
}

void Session::redo() {
    if (!redoTarget()) {
        return;
    }
    if (hasFuture()) {
        seek(end());
        return;
    }
    const Future future = std::move(futures_.back());
    futures_.pop_back();
    restore(future.partsAt, allOrders());
    forgetFuture();
    const std::size_t shared = std::min(match_.done().size(), future.orders.size());
    match_ = sim::Match(state(), copyOf(std::span(future.orders).subspan(shared)), copyOf(match_.done()));
    goal_ = future.end;
    paused_ = true;
    ++revision_;
    catchUp();
}

lab::LeakLog::Wave Session::decisiveWave() const {
    const lab::LeakLog::Wave latest{state().schedule.started, state().schedule.startedAt};
    return state().outcome == sim::Outcome::Lost ? leaks_.culprit().value_or(latest) : latest;
}

void Session::backToWaveStart() {
    seek(decisiveWave().startedAt - 1);
}

void Session::takeOver() {
    watching_ = false;
    noteAid();
    paused_ = true;
    leaveFuture();
}

Session::OrderText Session::shelve(const sim::Order& order) const {
    return {order.tick, io::planText({.orders = {order}}, level())};
}

void Session::replayOn(io::LevelFile level, const sim::Setup& setup) {
    if (rewound_) {
        forgetFuture();
    }
    std::vector<OrderText> named;
    for (const sim::Order& order : allOrders()) {
        named.push_back(shelve(order));
    }
    named.insert(named.end(), shelved_.begin(), shelved_.end());
    std::ranges::stable_sort(named, {}, &OrderText::tick);

    sim::Setup kept = setup;
    if (sim::challengeOf(*level.level, kept.challenge) == nullptr) {
        kept.challenge.clear(); // Its author has just taken it out.
    }
    Session fresh(std::move(level), kept);
    std::vector<sim::Order> orders;
    for (OrderText& order : named) {
        if (const platform::Loaded<io::Plan> plan = io::parsePlan(order.plan, "order", fresh.level())) {
            orders.push_back(plan->orders.front());
        } else {
            fresh.shelved_.push_back(std::move(order));
        }
    }
    fresh.match_ = sim::Match(fresh.state(), std::move(orders));
    fresh.goal_ = goal_.value_or(state().tick);
    fresh.paused_ = paused_;
    fresh.speed_ = speed_;
    fresh.touched_ = touched_;
    fresh.aided_ = aided_;
    fresh.revision_ = revision_ + 1;
    *this = std::move(fresh);
}

std::optional<double> Session::catchingUp() const {
    if (!goal_) {
        return std::nullopt;
    }
    return static_cast<double>(state().tick + 1) / static_cast<double>(*goal_ + 2);
}

void Session::cutShort() {
    if (watching_ && goal_) {
        arrive();
    }
}

void Session::catchUp() {
    const Budget budget(60);
    while (state().tick < *goal_ && !over()) {
        advance();
        if (budget.spent()) {
            return;
        }
    }
    arrive();
}

void Session::arrive() {
    for (const sim::Refused& refused : match_.refused()) {
        shelved_.push_back(shelve(refused.order));
    }
    giveDueOrders();
    note(true);
    if (resumed_) {
        match_ = *std::exchange(resumed_, std::nullopt);
        end_ = state().tick;
    }
    goal_.reset();
    if (watching_) {
        seek(-1);
        paused_ = false;
    }
}

std::vector<io::Checkpoint> Session::checkpointsSoFar() const {
    return {checkpoints_.begin(), std::ranges::upper_bound(checkpoints_, state().tick, {}, &io::Checkpoint::tick)};
}

io::GameFile Session::save() const {
    io::GameFile game =
        io::saveOf(file_, rewound_ ? sim::Match(state(), {}, copyOf(match_.done())) : match_, checkpointsSoFar());
    game.aided = aided_ || (hasFuture() && level_->par.lives > 0); // The save has no future to return to.
    return game;
}

io::GameFile Session::replay() const {
    io::GameFile game = io::replayOf(file_, sim::Match(state(), {}, copyOf(match_.done())), checkpointsSoFar());
    game.aided = aided_;
    return game;
}

} // namespace waymark::ui
