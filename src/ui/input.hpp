// What the player does, as the client reports it.
#pragma once

#include "ui/draw_list.hpp"

#include <string>
#include <vector>

namespace waymark::ui {

enum class Button : std::uint8_t { Left, Right, Middle };

struct InputEvent {
    enum class Type : std::uint8_t { Move, Press, Release, Wheel, Key, Text, FocusLost, Close };
    Type type{};
    Point at{}; ///< The pointer, for the first four.
    Button button = Button::Left;
    float wheel = 0; ///< Notches, positive away from the player.
    /// For Key: "A" to "Z", "0" to "9", "F1" to "F12", "Escape", "Space", "Enter", "Tab", "Backspace", "Delete",
    /// "Home", "End", "Left", "Right", "Up", "Down", "+" or "-". For Text: what was typed or pasted, in UTF-8.
    std::string text{};
    bool control = false;
    bool shift = false;
    bool repeat = false; ///< For Key: it is being held down, and was reported before.
};

/// One frame's input.
struct Input {
    Point size;         ///< Of the window.
    double seconds = 0; ///< Since the last frame.
    std::vector<InputEvent> events{};
};

} // namespace waymark::ui
