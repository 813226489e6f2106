#include "client/key_names.hpp"

#include <array>
#include <string>
#include <string_view>
#include <utility>

namespace waymark::client {
namespace {

using Key = sf::Keyboard::Key;

std::string nameOf(Key key) {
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

std::optional<ui::InputEvent> pressOf(sf::Keyboard::Key key, bool control, bool shift, bool repeat) {
    std::string name = nameOf(key);
    if (name.empty()) {
        return std::nullopt;
    }
    return ui::InputEvent{.type = ui::InputEvent::Type::Key,
                          .text = std::move(name),
                          .control = control,
                          .shift = shift,
                          .repeat = repeat};
}

} // namespace waymark::client
