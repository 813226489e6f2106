// Plays the game with no window, as a person does: by clicking on widgets and tiles, and reading what is on screen.
#pragma once

#include "io/game/game_file.hpp"
#include "platform/folders.hpp"
#include "ui/app.hpp"
#include "ui/kit/gui.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <stdexcept>

namespace waymark::ui {

/// A road of 11 tiles, with towers and monsters of its own so that no rebalance touches the tests.
/// One sling beside the road kills every imp. With none, the second wave takes the last life.
inline std::string smallLevel(const std::string& name, const std::string& more = "") {
    return R"({"name": ")" + name + R"(", )" + more + R"(
  "map": ["............",
          "............",
          "S##########E",
          "............",
          "............",
          "..........^~"],
  "gold": 200, "lives": 4, "allow": ["sling"],
  "towers": {"sling":  {"cost": 50, "range": 3, "damage": 10, "reload": 0.5, "accuracy": 2, "upgrades": ["sling2"]},
             "sling2": {"base": "sling", "cost": 30, "damage": 20, "upgrades": ["hurler", "pelter"]},
             "hurler": {"base": "sling2", "cost": 40, "range": 4},
             "pelter": {"base": "sling2", "cost": 45, "reload": 0.25}},
  "monsters": {"imp": {"health": 20, "speed": 1, "bounty": 5}},
  "waves": [{"monster": "imp", "count": 2, "interval": 2, "message": "Here they come."},
            {"delay": 12, "monster": "imp", "count": 3, "interval": 2}]
})";
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

/// A temporary folder that holds a campaign of two small levels, and the player's data.
class Home {
public:
    Home() {
        write("share/waymark/levels/pack.json",
              R"({"regions": [{"name": "Vale", "region": "meadow", "levels": ["one", "two"]}]})");
        write("share/waymark/levels/one.json", smallLevel("One"));
        write("share/waymark/levels/two.json", smallLevel("Two"));
    }

    std::string path(const std::string& name) const { return root_.path() + "/" + name; }
    /// Saves by renaming, as many editors do.
    std::string write(const std::string& name, std::string_view text) const {
        EXPECT_FALSE(platform::writeFile(path(name), text));
        return path(name);
    }
    std::string read(const std::string& name) const { return platform::readFile(path(name)).value.value_or(""); }
    bool has(const std::string& name) const { return platform::fileExists(path(name)); }

    Options options(const std::string& file = "") const {
        return {.file = file,
                .assetFolder = path("share/waymark/assets"),
                .levelFolder = path("share/waymark/levels"),
                .userFolder = path("waymark"),
                .exchangeFolder = path("Downloads")};
    }

private:
    platform::ScratchFolder root_;
};

inline io::GameFile latestSaveIn(const std::string& userFolder) {
    const std::vector<std::string> saves = platform::jsonFilesBelow(userFolder + "/saves").value.value();
    return io::loadGame(platform::newestFirst(saves).at(0)).value.value();
}

/// Letter widths close to the real fonts', in four classes.
class RoughMeasure final : public TextMeasure {
public:
    float width(std::string_view utf8, Font font, float size) const override {
        float ems = 0;
        for (const char letter : utf8) {
            ems += (static_cast<unsigned char>(letter) & 0xc0U) != 0x80U ? emsOf(letter) : 0;
        }
        return ems * size * (font == Font::Heading ? 0.92F : font == Font::Strong ? 1.03F : 1);
    }

private:
    static float emsOf(char letter) {
        const auto among = [&](std::string_view letters) { return letters.find(letter) != std::string_view::npos; };
        return among(" iljI.,:'")      ? 0.27F
               : among("\xc3\xd0\xd1") ? 0.61F // Accents and Cyrillic.
               : among("frt/")         ? 0.38F
               : among("mwMW%")        ? 0.88F
               : letter < 'a'          ? 0.66F
                                       : 0.59F;
    }
};

class Player {
public:
    using Type = InputEvent::Type;

    explicit Player(const Options& options, Point windowSize = {1280, 720})
        : size(windowSize), userFolder_(options.userFolder), app_(options, atlas_, measure_) {
        settle();
    }

    Point size;
    std::function<void(Point)> onClick; ///< Lets a test repeat each click elsewhere.

    App& app() { return app_; }
    const Gui& gui() const { return app_.gui(); }

    void send(std::vector<InputEvent> events, double seconds = 0) { app_.frame({size, seconds, std::move(events)}); }
    /// Lets a load or a reload catch up.
    void settle() {
        do {
            send({});
        } while (sees("Replaying the orders"));
    }
    /// In frames of one tick at 1x, so that the budget of a frame never drops one on a busy machine.
    void wait(double seconds) {
        for (sim::Tick tick = 0; tick < sim::toTicks(seconds); ++tick) {
            send({}, 1.0 / sim::ticksPerSecond);
        }
    }
    /// Runs frames until the words are on screen.
    void waitFor(std::string_view words, int frames = 5000) {
        for (; !sees(words); --frames) {
            if (frames == 0) {
                throw std::runtime_error("never saw " + std::string(words) + " in: " + screenText());
            }
            send({}, 0.1);
        }
    }

    bool has(std::string_view id) const { return gui().find(id) != nullptr; }
    const Gui::Widget& widget(std::string_view id) const {
        if (!has(id)) {
            throw std::runtime_error("no widget " + std::string(id) + " in: " + screenText());
        }
        return *gui().find(id);
    }
    /// A point `share` of the way along a widget, which nothing may cover.
    Point pointOn(std::string_view id, float share = 0.5F) const {
        const Rect area = widget(id).pixels;
        const Point point{area.x + area.width * share, area.centre().y};
        if (gui().widgetAt(point)->id != id) {
            throw std::runtime_error(std::string(id) + " is covered by '" + gui().widgetAt(point)->id + "'");
        }
        return point;
    }
    Point pointAt(Vec2 place, int columns = 12) const {
        const Rect map = widget("map").pixels;
        const float side = map.width / static_cast<float>(columns);
        return {map.x + static_cast<float>(place.x + 0.5) * side, map.y + static_cast<float>(place.y + 0.5) * side};
    }

    void hover(Point at) { send({{Type::Move, at}}); }
    void click(Point at, Button button = Button::Left) {
        if (onClick) {
            onClick(at);
        }
        send({{Type::Press, at, button}, {Type::Release, at, button}});
        settle();
    }
    void click(std::string_view id) { click(pointOn(id)); }
    void clickTile(Tile tile) { click(pointAt(centreOf(tile))); }
    void drag(Point from, Point to) {
        send({{Type::Press, from}});
        hover(to);
        send({{Type::Release, to}});
    }
    void press(const std::string& key) { send({{.type = Type::Key, .text = key}}); }
    void build(Tile tile, const std::string& kind = "sling") {
        click("card/" + kind);
        clickTile(tile);
    }

    std::string screenText() const {
        std::string text;
        for (const Gui::Label& label : gui().labels()) {
            text += label.text + " ";
        }
        return text;
    }
    bool sees(std::string_view words) const { return screenText().find(words) != std::string::npos; }
    std::string textOn(std::string_view id) const {
        for (const Gui::Label& label : gui().labels()) {
            if (widget(id).pixels.contains(label.pixels.centre())) {
                return label.text;
            }
        }
        return "";
    }
    std::string gold() const { return textOn("status/coin"); }

    /// Closes the window, and gives the game as it was saved.
    io::GameFile quit() {
        send({{Type::Close}});
        EXPECT_TRUE(app_.wantsToQuit());
        return latestSaveIn(userFolder_);
    }

private:
    std::string userFolder_;
    Atlas atlas_;
    RoughMeasure measure_;
    App app_;
};

} // namespace waymark::ui
