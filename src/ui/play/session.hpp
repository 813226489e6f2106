// One game in the window: its clock, its past, and the field that shows it.
#pragma once

#include "io/game/game_file.hpp"
#include "lab/coach/leak_log.hpp"
#include "lab/coach/played.hpp"
#include "lab/history.hpp"
#include "ui/field/battlefield.hpp"

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace waymark::ui {

inline constexpr std::array gameSpeeds{1, 2, 4, 8, 16};

class Session {
public:
    Session(io::LevelFile level, const sim::Setup& setup);
    /// A save goes on from where it stood; a replay is watched from its start.
    explicit Session(const io::GameFile& game);

    const sim::State& state() const { return match_.state(); }
    const sim::Match& match() const { return match_; }
    const io::LevelFile& file() const { return file_; }
    /// As it is played, with the setup's terms in it.
    const sim::Level& level() const { return *level_; }
    Battlefield& field() { return field_; }
    const Battlefield& field() const { return field_; }
    bool over() const { return state().outcome != sim::Outcome::Running; }

    /// Why the player may not give an order now, in a few words, or nothing.
    std::optional<std::string_view> objection(const sim::Command& command) const;
    /// Does nothing if there is an objection. After a rewind, it forgets the future.
    void order(const sim::Command& command);
    /// Likewise for each, as one step to undo.
    void orderTogether(std::span<const sim::Command> commands);

    // The clock. It starts paused.

    /// Runs the ticks that so many seconds hold, or as many as a frame has time for.
    void run(double seconds);
    bool paused() const { return paused_; }
    void setPaused(bool paused);
    int speed() const { return speed_; }
    void setSpeed(int speed) { speed_ = speed; }
    void setPauseBetweenWaves(bool pause) { pauseBetweenWaves_ = pause; }
    /// How far the picture is behind the state, in ticks.
    double lag() const { return over() ? 0 : 1 - owed_; }
    /// The waves that started and the monsters that leaked since the last call.
    sim::Events takeNews();

    // The past.

    /// The latest tick that the timeline reaches.
    sim::Tick end() const { return std::max(end_, state().tick); }
    /// Each wave, and the first leak of any one second.
    const sim::Events& marks() const { return marks_; }
    /// Goes to the moment after a tick, with the orders given at that moment. The future is kept until play goes on.
    void seek(sim::Tick tick);
    bool hasFuture() const { return state().tick < end_; }
    /// Goes back to the moment of the last order, without it.
    void undo();
    /// Goes back to a moment of this game, and pauses. In a replay, that takes over.
    void goBack(lab::Rewind moment);
    /// Where `redo` would go, if there is an undo or a rewind to take back. A new order ends that.
    std::optional<sim::Tick> redoTarget() const;
    void redo();
    /// The wave whose monsters lost the game; in any other game, the latest.
    lab::LeakLog::Wave decisiveWave() const;
    void backToWaveStart();

    /// While a replay plays, the player gives no orders.
    bool watching() const { return watching_; }
    void takeOver();

    /// Plays the orders again, by name, on a new version of the level.
    void reload(io::LevelFile level) { replayOn(std::move(level), state().setup); }
    /// Turns a game that is won into an endless one with this setup, which stands where it stood.
    void keepGoing(const sim::Setup& endless) { replayOn(file_, endless); }
    /// How many orders the last reload could not carry out. The next reload tries them again.
    std::size_t shelvedOrders() const { return shelved_.size(); }
    /// After a load or a reload, `run` first replays the game, a frame's worth at a time. This is the share done.
    std::optional<double> catchingUp() const;

    /// The tick that it is catching up with.
    sim::Tick goal() const { return goal_.value_or(state().tick); }
    /// Ends the catching up of a replay, and plays as much as it has reached.
    void cutShort();

    /// Whether the clock has run, or an order stands.
    bool begun() const { return state().tick >= 0 || !match_.done().empty(); }
    /// Whether the player has done anything with the game since it was opened.
    bool touched() const { return touched_; }
    /// Whether the player has had a hint, or given up any time that was played. Only kept where there are medals.
    bool aided() const { return aided_; }
    void noteAid() { aided_ = level_->par.lives > 0; }
    /// Rises whenever the orders change.
    std::size_t revision() const { return revision_; }

    io::GameFile save() const;
    io::GameFile replay() const;

private:
    /// An order as a plan's text, which outlives the ids of one version of a level.
    struct OrderText {
        sim::Tick tick = 0;
        std::string plan;
    };

    /// A future that was given up. It is played again from where it parts with the present game.
    struct Future {
        sim::Tick partsAt = 0;
        sim::Tick end = 0;
        std::vector<sim::Order> orders;
    };

    void replayOn(io::LevelFile level, const sim::Setup& setup);
    void advance();
    void note(bool mark);
    void catchUp();
    void arrive();
    void restore(sim::Tick tick, const std::vector<sim::Order>& orders);
    void giveDueOrders();
    void leaveFuture();
    void forgetFuture();
    bool atBreak() const;
    OrderText shelve(const sim::Order& order) const;
    std::vector<sim::Order> allOrders() const;
    std::vector<io::Checkpoint> checkpointsSoFar() const;

    io::LevelFile file_;
    std::shared_ptr<const sim::Level> level_;
    sim::Match match_;
    lab::History history_;
    Battlefield field_;
    sim::Events events_;
    sim::Events news_;
    sim::Events marks_;
    std::vector<io::Checkpoint> checkpoints_;
    std::vector<OrderText> shelved_;
    std::vector<Future> futures_;                 ///< The last is the first to redo.
    std::map<std::size_t, std::size_t> together_; ///< From the count of orders after such a step, to that before.
    lab::LeakLog leaks_;
    std::size_t revision_ = 0;
    bool touched_ = false;
    bool aided_ = false;

    std::optional<sim::Tick> goal_;     ///< The tick to catch up with.
    std::optional<sim::Match> resumed_; ///< A save's own state, which is the truth once caught up.
    sim::Tick end_ = -1;
    bool rewound_ = false;
    bool watching_ = false;

    bool paused_ = true;
    bool pauseBetweenWaves_ = false;
    int speed_ = 1;
    double owed_ = 1; ///< The part of a tick that real time is ahead.
};

} // namespace waymark::ui
