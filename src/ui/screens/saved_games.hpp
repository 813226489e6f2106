// The games that the player has under way: one for each level, in `saves/` of the user's folder.
#pragma once

#include "io/game/game_file.hpp"

#include <optional>
#include <string>

namespace waymark::ui {

class Shell;

struct SavedGame {
    std::string path;
    io::GameFile game; ///< It has a snapshot.
};

class SavedGames {
public:
    explicit SavedGames(Shell& shell) : shell_(shell) {}

    /// Where the game of a level goes. A stage is known by its key, any other level by the file that it is in.
    std::string pathFor(const io::LevelFile& level) const;
    /// Likewise for one that came out of a replay or a save, which names no folder.
    std::string pathForEmbedded(const io::LevelFile& level) const;
    /// For a game that belongs to no stage and no file.
    std::string pathForText(const io::LevelFile& level) const;

    /// A damaged one is set aside, and the player is told.
    std::optional<SavedGame> load(const std::string& path);
    /// The one that was written last.
    std::optional<SavedGame> latest();
    /// Says whether it was written, and reports why not.
    bool write(const std::string& path, const io::GameFile& game);

    /// Moves the one save that earlier releases kept to its level's place.
    void adoptSingleSave();

private:
    std::string pathNamed(const std::string& levelName, std::string_view identity) const;

    Shell& shell_;
};

} // namespace waymark::ui
