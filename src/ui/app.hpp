// The whole game as the client sees it: input goes in, and a frame comes out.
#pragma once

#include "ui/draw_list.hpp"
#include "ui/input.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace waymark::ui {

class Atlas;
class Gui;

struct Options {
    std::string file{}; ///< A level, plan, replay or save to open; empty for the title screen.
    std::optional<std::uint64_t> seed{};
    bool edit = false;
    std::string skirmish{}; ///< The code of a skirmish to offer over the title screen.
    bool inBrowser =
        false;            ///< There is no quitting and no choice of folder: the exchange folder's files are downloads.
    std::string record{}; ///< Where to write a replay of each game; empty for none.
    std::string assetFolder{};
    std::string levelFolder{};    ///< The campaign's levels.
    std::string userFolder{};     ///< Progress, settings, saves and the author's levels. Made when first needed.
    std::string exchangeFolder{}; ///< Where packs are looked for to install, and exported to.
    /// What the player's system asks for, best first. With none, the game is in English until Settings says otherwise.
    std::vector<std::string> systemLanguages{};
};

class App {
public:
    /// `atlas` and `measure` must outlive the App. A file that does not load opens a screen with its errors.
    App(Options options, const Atlas& atlas, const TextMeasure& measure);
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// Answers the input and runs the game on. The result is good until the next call.
    const DrawList& frame(const Input& input);

    /// Saves the game and any unsaved edits, and quits with no questions.
    void stop();
    /// True after Quit or a Close event, once everything is saved.
    bool wantsToQuit() const;
    /// Whether little will change until there is input, so that a few frames a second are enough.
    bool idle() const;
    bool wantsFullScreen() const;
    /// Holds "Waymark", and names the screen or the level.
    std::string windowTitle() const;

    /// The widgets and text of the last frame, by which tests find their way.
    const Gui& gui() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace waymark::ui
