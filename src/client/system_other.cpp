// Without X11, SFML's own answers serve.
#include "client/compat.hpp"
#include "client/system.hpp"

#include <array>
#include <string>
#include <string_view>
#include <utility>

namespace waymark::client {
namespace {

std::string nameOf(sf::Keyboard::Key key) {
    using Key = sf::Keyboard::Key;
    const auto after = [key](Key first) { return static_cast<int>(key) - static_cast<int>(first); };
    if (key >= Key::A && key <= Key::Z) {
        return {static_cast<char>('A' + after(Key::A))};
    }
    if (key >= Key::Num0 && key <= Key::Num9) {
        return std::to_string(after(Key::Num0));
    }
    if (key >= Key::Numpad0 && key <= Key::Numpad9) {
        return std::to_string(after(Key::Numpad0));
    }
    if (key >= Key::F1 && key <= Key::F12) {
        return "F" + std::to_string(after(Key::F1) + 1);
    }
    static constexpr auto names = std::to_array<std::pair<Key, std::string_view>>({
        {Key::Escape, "Escape"},
        {Key::Space, "Space"},
        {Key::Enter, "Enter"},
        {Key::Tab, "Tab"},
        {Key::Backspace, "Backspace"},
        {Key::Delete, "Delete"},
        {Key::Home, "Home"},
        {Key::End, "End"},
        {Key::Left, "Left"},
        {Key::Right, "Right"},
        {Key::Up, "Up"},
        {Key::Down, "Down"},
        {Key::Add, "+"},
        {Key::Equal, "+"},
        {Key::Subtract, "-"},
        {Key::Hyphen, "-"},
    });
    for (const auto& [known, name] : names) {
        if (known == key) {
            return std::string(name);
        }
    }
    return {};
}

} // namespace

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
    std::string name = nameOf(key);
    if (name.empty()) {
        return std::nullopt;
    }
    return ui::InputEvent{
        .type = ui::InputEvent::Type::Key, .text = std::move(name), .control = control, .shift = shift};
}

std::vector<ui::InputEvent> missedKeyPresses() {
    return {};
}

} // namespace waymark::client
