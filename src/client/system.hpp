// What the client asks of the window system. system_x11.cpp, system_windows.cpp or system_other.cpp answers.
#pragma once

#include "ui/input.hpp"

#include <SFML/Window.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace waymark::client {

/// Ask before making any SFML object: with no display, even an empty texture aborts the program.
bool hasDisplay();

/// The area of the primary monitor, in pixels of the desktop. Never empty.
ui::Rect mainMonitor();

/// Opens a window in the middle of the primary monitor.
void openWindow(sf::Window& window, sf::Vector2u size);
/// Fills the one monitor that the window is on, or goes back to `size`. The window may be made anew.
void setFullScreen(sf::Window& window, bool fullScreen, sf::Vector2u size);

/// The press that SFML has just reported, if the game has a name for its key.
std::optional<ui::InputEvent> keyPress(sf::Keyboard::Key key, bool control, bool shift);
/// Presses that SFML has passed over. Call it each time that SFML has no more events.
std::vector<ui::InputEvent> missedKeyPresses();

/// For a system that logs the player out with no signal: `save` is called while events are read, and the program may
/// end as soon as it returns. An empty function takes it back.
void whenSessionEnds(const std::function<void()>& save);
/// Says why the game cannot go on, on a system where the player does not see standard error.
void showFailure(const std::string& message);

} // namespace waymark::client
