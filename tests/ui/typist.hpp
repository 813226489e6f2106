// Plays with no mouse at all.
#pragma once

#include "ui/player.hpp"

#include <initializer_list>
#include <string>
#include <string_view>

namespace waymark::ui {

class Typist : public Player {
public:
    using Player::Player;

    /// Each is a key's name, perhaps after "Shift+" or "Ctrl+".
    void keys(std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) {
            const bool shift = name.starts_with("Shift+");
            const bool control = name.starts_with("Ctrl+");
            const std::string key(shift || control ? name.substr(name.find('+') + 1) : name);
            send({{.type = Type::Key, .text = key, .control = control, .shift = shift}});
            settle();
        }
    }
    std::string focus() const { return gui().focus().shown() ? gui().focus().widget()->id : ""; }
    void tabTo(std::string_view id) {
        for (int left = 300; focus() != id; --left) {
            if (left == 0) {
                throw std::runtime_error("Tab never reached " + std::string(id) + " in: " + screenText());
            }
            press("Tab");
        }
    }
    void choose(std::initializer_list<std::string_view> ids) {
        for (const std::string_view id : ids) {
            tabTo(id);
            keys({"Enter"});
        }
    }
    /// By way of the top left corner, on a map that has the focus.
    void cursorTo(Tile tile) {
        keys({"Home", "Shift+Up", "Shift+Up"});
        for (int step = 0; step < tile.x + tile.y; ++step) {
            press(step < tile.x ? "Right" : "Down");
        }
    }
};

} // namespace waymark::ui
