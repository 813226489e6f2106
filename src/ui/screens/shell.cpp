#include "ui/screens/shell.hpp"

#include <algorithm>
#include <cstdio>

namespace waymark::ui {

Shell::Shell(Options options, Gui& gui) : options_(std::move(options)), gui_(gui), profile_(options_.userFolder) {
    loadCampaign();
    loadFrontier();
    saves_.adoptSingleSave();
}

void Shell::loadCampaign() {
    platform::Loaded<io::Campaign> campaign = io::loadCampaign(options_.assetFolder + "/campaign.json");
    if (!campaign) {
        report("The campaign did not load", campaign.diagnostics.front());
        return;
    }
    campaign_ = std::move(*campaign);
    for (const io::CampaignRegion& region : campaign_.regions) {
        for (const std::string& key : region.levels) {
            stages_.push_back({key, io::loadLevel(options_.levelFolder + "/" + key + ".json")});
        }
    }
    campaignLength_ = stages_.size();
}

void Shell::loadFrontier() {
    const std::string folder = options_.levelFolder + "/frontier";
    if (!platform::isFolder(folder)) {
        return;
    }
    const auto first = std::ssize(stages_);
    for (const std::string& path : io::levelsIn({folder}).value.value_or(std::vector<std::string>{})) {
        stages_.push_back({"frontier/" + platform::stemOf(path), io::loadLevel(path)});
    }
    // The fewer towers a level offers, the sooner it is meant to be met.
    std::ranges::stable_sort(stages_.begin() + first, stages_.end(), {},
                             [](const Stage& stage) { return stage.file ? stage.file.level->allow.size() : 0; });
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

bool Shell::isOpen(std::size_t stage) const {
    return stage == 0 || stage >= campaignLength_ || settings().openAllLevels || recordOf(stage - 1).stars() > 0 ||
           recordOf(stage).stars() > 0;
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
    stop();
}

void Shell::stop() {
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
