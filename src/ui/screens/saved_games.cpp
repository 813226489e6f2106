#include "ui/screens/saved_games.hpp"

#include "platform/file_lock.hpp"
#include "sim/model/mix.hpp"
#include "ui/screens/shell.hpp"
#include "json/translate.hpp"

#include <fmt/format.h>

namespace waymark::ui {
namespace {

std::string savesFolder(const Shell& shell) {
    return shell.options().userFolder + "/saves";
}

std::string singleSavePath(const Shell& shell) {
    return shell.options().userFolder + "/auto.save.json";
}

} // namespace

std::string SavedGames::pathNamed(const std::string& levelName, std::string_view identity) const {
    constexpr std::size_t longestStem = 100;
    std::uint64_t hash = 0;
    for (const char byte : identity) {
        hash = sim::mix(hash, static_cast<unsigned char>(byte));
    }
    const std::string stem = platform::stemOf(levelName);
    const bool fit = !stem.empty() && !stem.starts_with('.') && stem.size() <= longestStem;
    return fmt::format("{}/other/{}-{:016x}.save.json", savesFolder(shell_), fit ? stem : "level", hash);
}

std::string SavedGames::pathFor(const io::LevelFile& level) const {
    if (const std::optional<Stage> stage = shell_.campaigns().stageOf(level)) {
        return fmt::format("{}/{}.save.json", savesFolder(shell_), stage->key());
    }
    return pathNamed(level.name, platform::truePath(level.name));
}

std::string SavedGames::pathForEmbedded(const io::LevelFile& level) const {
    const std::string own = shell_.ownLevelFolder() + "/" + platform::stemOf(level.name) + ".json";
    if (shell_.campaigns().stageOf(level)) {
        return pathFor(level);
    }
    if (platform::readFile(own).value == level.text) {
        return pathFor({.name = own, .text = level.text});
    }
    return pathForText(level);
}

std::string SavedGames::pathForText(const io::LevelFile& level) const {
    return pathNamed(level.name, level.text);
}

std::optional<SavedGame> SavedGames::load(const std::string& path) {
    if (!platform::fileExists(path)) {
        return std::nullopt;
    }
    platform::Loaded<io::GameFile> game = io::loadGame(path);
    if (game) {
        return game->snapshot ? std::optional(SavedGame{path, std::move(*game)}) : std::nullopt;
    }
    if (io::isFromNewerRelease(path) || !platform::readFile(path, platform::gameByteLimit)) {
        shell_.report(tr("Your saved game is left untouched"), game.diagnostics.front());
    } else if (const platform::Loaded<std::string> aside = platform::setAside(path)) {
        shell_.gui().toast(tr("Your saved game is damaged. It is kept as {}", *aside), true);
    } else {
        shell_.report(tr("Your saved game is damaged"), aside.diagnostics.front());
    }
    return std::nullopt;
}

std::optional<SavedGame> SavedGames::latest() {
    std::vector<std::string> paths =
        platform::jsonFilesBelow(savesFolder(shell_)).value.value_or(std::vector<std::string>{});
    paths.push_back(singleSavePath(shell_)); // It stays there if it could not be moved.
    for (const std::string& path : platform::newestFirst(paths)) {
        if (std::optional<SavedGame> saved = load(path)) {
            return saved;
        }
    }
    return std::nullopt;
}

bool SavedGames::write(const std::string& path, const io::GameFile& game) {
    platform::Failure failure = io::writeGame(path, game);
    if (failure && platform::fileExists(path) && !load(path) && !platform::fileExists(path)) {
        failure = io::writeGame(path, game); // A damaged one stood in the way, and is now set aside.
    }
    shell_.report(tr("The game was not saved"), failure);
    return !failure;
}

void SavedGames::adoptSingleSave() {
    const platform::FileLock turn(shell_.options().userFolder, platform::FileLock::IfTaken::Wait);
    const std::optional<SavedGame> single = load(singleSavePath(shell_));
    if (!single) {
        return;
    }
    std::string path = pathForEmbedded(single->game.level);
    if (platform::fileExists(path)) {
        path = pathNamed(single->game.level.name, io::gameText(single->game));
    }
    shell_.report(tr("Your saved game was not moved"), platform::moveFile(single->path, path));
}

} // namespace waymark::ui
