#include "ui/screens/shell.hpp"

#include "json/translate.hpp"

#include <algorithm>
#include <cstdio>

namespace waymark::ui {

Shell::Shell(Options options, Gui& gui)
    : options_(std::move(options)), gui_(gui),
      profile_(options_.userFolder, [this](const io::Settings& stored) { languages_.choose(stored.language); }) {
    takeStockOfPacks();
    saves_.adoptSingleSave();
}

void Shell::takeStockOfPacks() {
    packWords_.setKept(campaigns_.paths());
}

void Shell::bringForward(const io::Pack& pack) {
    packWords_.bringForward(pack);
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

bool Shell::isOpen(const Stage& stage) const {
    return stage.index == 0 || stage.campaign->pack.open || settings().openAllLevels ||
           recordOf({stage.campaign, stage.index - 1}).stars() > 0 || recordOf(stage).stars() > 0;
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
    if (const Diagnostics errors = languages_.takeErrors(); !errors.empty()) {
        const Diagnostic& error = errors.front();
        gui_.toast(
            tr("A translation has errors, and is not used. {0}, line {1}: {2}", error.file, error.line, error.message),
            true);
    }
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
