// The game's names for SFML's keys, where the window system is not asked for its own.
#pragma once

#include "ui/input.hpp"

#include <SFML/Window/Keyboard.hpp>

#include <optional>

namespace waymark::client {

/// Nothing for a key that the game has no name for.
std::optional<ui::InputEvent> pressOf(sf::Keyboard::Key key, bool control, bool shift, bool repeat);

} // namespace waymark::client
