#include "ui/app.hpp"

#include "ui/screens/key_settings.hpp"
#include "ui/screens/screens.hpp"
#include "ui/skirmish/skirmish_dialog.hpp"

namespace waymark::ui {

struct App::Parts {
    Parts(Options options, const Atlas& atlas, const TextMeasure& measure)
        : gui(atlas, measure), shell(std::move(options), gui) {}

    Gui gui;
    Shell shell;
    /// What the pointer is over is known a frame late, so the frames after any input are never idle.
    int framesSinceInput = 0;
};

App::App(Options options, const Atlas& atlas, const TextMeasure& measure)
    : parts_(std::make_unique<Parts>(std::move(options), atlas, measure)) {
    Shell& shell = parts_->shell;
    bindStoredKeys(shell);
    const std::string& file = shell.options().file;
    if (shell.options().edit) {
        shell.show(file.empty() ? newLevelScreen(shell, io::starterLevel()) : editorScreen(shell, file));
    } else {
        shell.show(file.empty() ? titleScreen(shell) : screenForFile(shell, file));
    }
    if (!shell.options().skirmish.empty()) {
        shell.push(skirmishDialog(shell, shell.options().skirmish));
    } else if (file.empty() || shell.options().edit) {
        offerRecovery(shell, file);
    }
    for (const std::string& notice : shell.profile().notices()) {
        shell.push(noticeDialog(shell, notice));
    }
    shell.settle();
}

App::~App() = default;

const DrawList& App::frame(const Input& input) {
    Gui& gui = parts_->gui;
    Shell& shell = parts_->shell;
    const auto happens = [&](InputEvent::Type type) {
        return std::ranges::find(input.events, type, &InputEvent::type) != input.events.end();
    };
    parts_->framesSinceInput = input.events.empty() ? std::min(parts_->framesSinceInput + 1, 3) : 0;

    if (!shell.quitting()) {
        if (happens(InputEvent::Type::FocusLost)) {
            shell.screens().front()->loseFocus();
        }
        shell.screens().back()->update(input.seconds);
        shell.settle();
    }
    DrawList& list = gui.frame(input, static_cast<float>(shell.settings().interfaceScale), [&] {
        for (const std::unique_ptr<Screen>& screen : shell.screens()) {
            screen->layOut(gui);
        }
        drawOverlays(gui);
        shell.settle();
    });
    if (happens(InputEvent::Type::Close)) {
        shell.quit();
        shell.settle();
    }
    list.guests = gui.painter().atlas().annex().sheet();
    list.music = shell.quitting() ? "" : shell.screens().front()->music();
    list.musicVolume = static_cast<float>(shell.settings().musicVolume);
    list.soundVolume = static_cast<float>(shell.settings().soundVolume);
    return list;
}

void App::stop() {
    parts_->shell.stop();
    parts_->shell.settle();
}

bool App::wantsToQuit() const {
    return parts_->shell.quitting();
}

bool App::idle() const {
    return wantsToQuit() || (parts_->framesSinceInput >= 3 && parts_->shell.screens().back()->idle());
}

bool App::wantsFullScreen() const {
    return parts_->shell.settings().fullScreen;
}

std::string App::windowTitle() const {
    const std::string name = wantsToQuit() ? "" : parts_->shell.screens().back()->name();
    return name.empty() ? "Waymark" : name + " - Waymark";
}

const Gui& App::gui() const {
    return parts_->gui;
}

} // namespace waymark::ui
