// What every screen is, and what the screens share.
#pragma once

#include "io/game/game_file.hpp"
#include "io/profile.hpp"
#include "ui/app.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/screens/campaigns.hpp"
#include "ui/screens/saved_games.hpp"
#include "ui/text/languages.hpp"
#include "ui/text/pack_words.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace waymark::ui {

class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Draws, and answers input. It runs several times in a frame with clicks: see Gui.
    virtual void layOut(Gui& gui) = 0;
    /// For the window's title.
    virtual std::string name() const = 0;

    /// The first call, made once the screens that it replaces have left.
    virtual void enter() {}
    /// Once a frame, and only for the screen on top.
    virtual void update(double /*seconds*/) {}
    virtual bool idle() const { return true; }
    virtual std::string music() const { return "music_title"; }
    virtual void loseFocus() {}
    /// Asked of the lowest screen. One that says no asks the player, and quits again when it has its answer.
    virtual bool mayQuit() { return true; }
    /// The last call before it closes, also when the game quits.
    virtual void leave() {}
};

class Shell {
public:
    Shell(Options options, Gui& gui);

    const Options& options() const { return options_; }
    Gui& gui() { return gui_; }
    io::Profile& profile() { return profile_; }
    const io::Profile& profile() const { return profile_; }
    const io::Settings& settings() const { return profile_.settings(); }
    Languages& languages() { return languages_; }
    SavedGames& saves() { return saves_; }
    std::string ownLevelFolder() const { return options_.userFolder + "/levels"; }
    /// Tells the player of a failure, if there is one. `what` is in their language already.
    void report(std::string_view what, const platform::Failure& failure);

    Campaigns& campaigns() { return campaigns_; }
    /// Takes up the translations and fonts of the packs that the player has now.
    void takeStockOfPacks();
    /// Puts a pack's words before all others. They stay on offer afterwards, even if it is not installed.
    void bringForward(const io::Pack& pack);
    bool isOpen(const Stage& stage) const;
    io::LevelRecord recordOf(const Stage& stage) const { return profile_.recordOf(stage.key()); }

    // These take effect when the present pass is over.

    /// Closes every screen, and opens another.
    void show(std::unique_ptr<Screen> screen);
    /// Opens a dialog over the present screen, which stays in sight.
    void push(std::unique_ptr<Screen> screen);
    void pop();
    void quit();
    /// Quits with no questions.
    void stop();

    // For the App.

    void settle();
    const std::vector<std::unique_ptr<Screen>>& screens() const { return screens_; }
    bool quitting() const { return quitting_; }

private:
    Options options_;
    Gui& gui_;
    Languages languages_{options_.assetFolder + "/languages", options_.systemLanguages};
    io::Profile profile_;
    SavedGames saves_{*this};
    Campaigns campaigns_{options_.levelFolder, options_.userFolder};
    PackWords packWords_{languages_, gui_.painter().measure()};
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> opening_;
    std::size_t closing_ = 0;
    bool quitting_ = false;
};

} // namespace waymark::ui
