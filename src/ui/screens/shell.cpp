#include "ui/screens/shell.hpp"

#include <cstdio>

namespace waymark::ui {

Shell::Shell(Options options, Gui& gui) : options_(std::move(options)), gui_(gui), profile_(options_.userFolder) {
    loadStages();
}

void Shell::loadStages() {
    platform::Loaded<io::Campaign> campaign = io::loadCampaign(options_.assetFolder + "/campaign.json");
    if (!campaign) {
        report("The campaign did not load", campaign.diagnostics.front());
        return;
    }
    campaign_ = std::move(*campaign);
    for (std::size_t region = 0; region < campaign_.regions.size(); ++region) {
        for (const std::string& key : campaign_.regions[region].levels) {
            stages_.push_back({key, region, io::loadLevel(options_.levelFolder + "/" + key + ".json")});
        }
    }
}

void Shell::report(std::string_view what, const platform::Failure& failure) {
    if (!failure) {
        return;
    }
    gui_.toast(std::string(what) + ". " + failure->file + ": " + failure->message, true);
    if (quitting_) {
        std::fputs(toText(*failure).c_str(), stderr); // No window is left to say it in.
    }
}

bool Shell::autosave(const io::GameFile& game) {
    platform::Failure failure = io::writeGame(autosavePath(), game);
    if (failure && platform::fileExists(autosavePath()) && !loadAutosave() && !platform::fileExists(autosavePath())) {
        failure = io::writeGame(autosavePath(), game); // A damaged one stood in the way, and is now set aside.
    }
    report("The game was not saved", failure);
    return !failure;
}

std::optional<io::GameFile> Shell::loadAutosave() {
    const std::string path = autosavePath();
    if (!platform::fileExists(path)) {
        return std::nullopt;
    }
    platform::Loaded<io::GameFile> game = io::loadGame(path);
    if (game) {
        return std::move(game.value);
    }
    if (io::isFromNewerRelease(path) || !platform::readFile(path, platform::gameByteLimit)) {
        report("Your saved game is left untouched", game.diagnostics.front());
    } else if (const platform::Loaded<std::string> aside = platform::setAside(path)) {
        gui_.toast("Your saved game is damaged. It is kept as " + *aside, true);
    } else {
        report("Your saved game is damaged", aside.diagnostics.front());
    }
    return std::nullopt;
}

bool Shell::isOpen(std::size_t stage) const {
    return stage == 0 || settings().openAllLevels || recordOf(stage - 1).stars() > 0 || recordOf(stage).stars() > 0;
}

std::optional<std::size_t> Shell::stageOf(const io::LevelFile& file) const {
    for (std::size_t stage = 0; stage < stages_.size(); ++stage) {
        if (stages_[stage].file.text == file.text) {
            return stage;
        }
    }
    return std::nullopt;
}

void Shell::show(std::unique_ptr<Screen> screen) {
    closing_ = screens_.size();
    opening_.clear();
    push(std::move(screen));
}

void Shell::push(std::unique_ptr<Screen> screen) {
    opening_.push_back(std::move(screen));
}

void Shell::pop() {
    closing_ = std::min(closing_ + 1, screens_.size());
}

void Shell::quit() {
    if (!screens_.empty() && !screens_.front()->mayQuit()) {
        return;
    }
    closing_ = screens_.size();
    opening_.clear();
    quitting_ = true;
}

void Shell::settle() {
    for (; closing_ > 0; --closing_) {
        screens_.back()->leave();
        screens_.pop_back();
    }
    for (std::unique_ptr<Screen>& screen : opening_) {
        screen->enter();
        screens_.push_back(std::move(screen));
    }
    opening_.clear();
}

} // namespace waymark::ui
