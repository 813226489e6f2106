// All that differs between SFML 2.5, 2.6 and 3.0. The rest of the client uses only what they share.
#pragma once

#include "ui/input.hpp"

#include <SFML/Audio/Music.hpp>
#include <SFML/Graphics.hpp>

#include <optional>
#include <string>

namespace waymark::client {

/// The next event that matters. One that only calls for a new frame, such as a resize, comes as a Move to `pointer`.
std::optional<ui::InputEvent> nextEvent(sf::Window& window, ui::Point pointer);

sf::Vector2u desktopSize();
/// Full screen takes the desktop's size.
void createWindow(sf::Window& window, sf::Vector2u size, bool fullScreen);
sf::WindowHandle handleOf(const sf::Window& window);
void setIcon(sf::Window& window, const sf::Image& icon);

bool openFont(sf::Font& font, const std::string& path);
/// The bytes must outlive the font.
bool openFontIn(sf::Font& font, std::string_view bytes);
bool createTexture(sf::Texture& texture, sf::Vector2u size);
bool createCanvas(sf::RenderTexture& canvas, sf::Vector2u size);

void setLooping(sf::Music& music);

/// The same for a FloatRect and an IntRect.
template <class Number>
ui::Rect toRect(const sf::Rect<Number>& rect) {
    const sf::FloatRect area(rect);
#if SFML_VERSION_MAJOR >= 3
    return {area.position.x, area.position.y, area.size.x, area.size.y};
#else
    return {area.left, area.top, area.width, area.height};
#endif
}

} // namespace waymark::client
