// Outside X11 and Windows, SFML's own answers serve.
#include "client/compat.hpp"
#include "client/key_names.hpp"
#include "client/system.hpp"

namespace waymark::client {

bool hasDisplay() {
    return true;
}

ui::Rect mainMonitor() {
    const sf::Vector2f size(desktopSize());
    return size.x > 0 && size.y > 0 ? ui::Rect{0, 0, size.x, size.y} : ui::Rect{0, 0, 1280, 720};
}

void openWindow(sf::Window& window, sf::Vector2u size) {
    setFullScreen(window, false, size);
}

void setFullScreen(sf::Window& window, bool fullScreen, sf::Vector2u size) {
    createWindow(window, size, fullScreen);
    window.setKeyRepeatEnabled(false);
}

std::optional<ui::InputEvent> keyPress(sf::Keyboard::Key key, bool control, bool shift) {
    return pressOf(key, control, shift, false);
}

std::vector<ui::InputEvent> missedKeyPresses() {
    return {};
}

void whenSessionEnds(const std::function<void()>& /*save*/) {}

void showFailure(const std::string& /*message*/) {}

} // namespace waymark::client
