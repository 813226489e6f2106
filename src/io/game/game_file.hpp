// Replays and saves. Each embeds its level and the rules as resolved, so it needs no other file.
#pragma once

#include "io/file_kind.hpp"
#include "io/game/plan_file.hpp"
#include "io/level/level_file.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace waymark::io {

/// The state's hash after a tick.
struct Checkpoint {
    sim::Tick tick = 0;
    std::uint64_t hash = 0;
};

/// A replay, or with a snapshot, a save.
struct GameFile {
    LevelFile level;
    sim::Setup setup;
    /// In tick order. A save's are those carried out, which replay to its snapshot.
    std::vector<sim::Order> orders;
    std::vector<sim::Order> pending; ///< A save's orders still to come.
    std::vector<Checkpoint> checkpoints;
    Result result;                           ///< Where the game stood when the file was made.
    int simulation = sim::simulationVersion; ///< The version that made it.
    std::optional<sim::State> snapshot;
    bool aided = false; ///< The player took a hint or went back, in a level that has medals.
};

/// Appends a checkpoint if one is due. Call it after each tick. After a rewind it drops those that were undone.
void noteCheckpoint(std::vector<Checkpoint>& checkpoints, const sim::State& state);

/// The replay of a match so far. With no checkpoints given, the final hash is all that a later replay compares.
GameFile replayOf(const LevelFile& level, const sim::Match& match, std::vector<Checkpoint> checkpoints = {});
GameFile saveOf(const LevelFile& level, const sim::Match& match, std::vector<Checkpoint> checkpoints = {});

std::string gameText(const GameFile& game);
Loaded<GameFile> parseGame(std::string_view text, std::string_view name);
Loaded<GameFile> loadGame(const std::string& path);

/// Atomic. Replaces only a whole replay or save of a format that this release reads: anything else at `path` is
/// refused and left untouched. See `setAside` for a damaged autosave.
[[nodiscard]] Failure writeGame(const std::string& path, const GameFile& game);

/// A new game with all the file's orders pending. Run it to `result.ticks` to watch the replay.
sim::Match startReplay(const GameFile& game);
/// The game as it was saved, with its orders done and pending. Needs a snapshot.
sim::Match resumeSave(const GameFile& game);

/// Plays a match from startReplay to the recorded end, or to the first hash that differs, and gives that tick.
/// Under another version of the simulation it compares no hashes. `mayGoOn` is asked before each tick; once it has said
/// no, the answer means nothing.
std::optional<sim::Tick> playBack(const GameFile& game, sim::Match& match,
                                  const std::function<bool(sim::Tick)>& mayGoOn = {});

} // namespace waymark::io
