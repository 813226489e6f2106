#include "client/compat.hpp"

#include "client/system.hpp"

#include <SFML/Window/Clipboard.hpp>

#include <iterator>
#include <string>

namespace waymark::client {
namespace {

using Key = sf::Keyboard::Key;
using Type = ui::InputEvent::Type;

/// Control does not count together with Alt, since that is how Windows tells of AltGr, which types a letter.
std::optional<ui::InputEvent> keyEvent(Key key, bool control, bool shift, ui::Point pointer) {
    if (control && key == Key::V) {
        const auto pasted = sf::Clipboard::getString().toUtf8();
        return ui::InputEvent{.type = Type::Text, .at = pointer, .text = std::string(pasted.begin(), pasted.end())};
    }
    std::optional<ui::InputEvent> press = keyPress(key, control, shift);
    if (press) {
        press->at = pointer;
    }
    return press;
}

std::optional<ui::InputEvent> textEvent(char32_t letter, ui::Point pointer) {
    // Enter, Backspace and Delete come as keys.
    if (letter < U' ' || letter == 0x7f) {
        return std::nullopt;
    }
    ui::InputEvent event{.type = Type::Text, .at = pointer};
    sf::Utf8::encode(letter, std::back_inserter(event.text));
    return event;
}

ui::InputEvent pointerEvent(Type type, sf::Vector2i at, float wheel = 0) {
    return {.type = type,
            .at = {static_cast<float>(at.x), static_cast<float>(at.y)},
            .wheel = wheel,
            .control = type != Type::Move &&
                       (sf::Keyboard::isKeyPressed(Key::LControl) || sf::Keyboard::isKeyPressed(Key::RControl)),
            .shift = type != Type::Move &&
                     (sf::Keyboard::isKeyPressed(Key::LShift) || sf::Keyboard::isKeyPressed(Key::RShift))};
}

std::optional<ui::InputEvent> buttonEvent(Type type, sf::Vector2i at, sf::Mouse::Button button) {
    ui::InputEvent event = pointerEvent(type, at);
    switch (button) {
    case sf::Mouse::Button::Left: event.button = ui::Button::Left; break;
    case sf::Mouse::Button::Right: event.button = ui::Button::Right; break;
    case sf::Mouse::Button::Middle: event.button = ui::Button::Middle; break;
    default: return std::nullopt;
    }
    return event;
}

#if SFML_VERSION_MAJOR >= 3

std::optional<ui::InputEvent> translate(const sf::Event& event, ui::Point pointer) {
    if (const auto* move = event.getIf<sf::Event::MouseMoved>()) {
        return pointerEvent(Type::Move, move->position);
    }
    if (const auto* press = event.getIf<sf::Event::MouseButtonPressed>()) {
        return buttonEvent(Type::Press, press->position, press->button);
    }
    if (const auto* release = event.getIf<sf::Event::MouseButtonReleased>()) {
        return buttonEvent(Type::Release, release->position, release->button);
    }
    if (const auto* wheel = event.getIf<sf::Event::MouseWheelScrolled>()) {
        return pointerEvent(Type::Wheel, wheel->position,
                            wheel->wheel == sf::Mouse::Wheel::Vertical ? wheel->delta : 0);
    }
    if (const auto* key = event.getIf<sf::Event::KeyPressed>()) {
        return keyEvent(key->code, key->control && !key->alt, key->shift, pointer);
    }
    if (const auto* text = event.getIf<sf::Event::TextEntered>()) {
        return textEvent(text->unicode, pointer);
    }
    if (event.is<sf::Event::FocusLost>()) {
        return ui::InputEvent{Type::FocusLost, pointer};
    }
    if (event.is<sf::Event::Closed>()) {
        return ui::InputEvent{Type::Close, pointer};
    }
    if (event.is<sf::Event::Resized>() || event.is<sf::Event::FocusGained>()) {
        return ui::InputEvent{Type::Move, pointer};
    }
    return std::nullopt;
}

std::optional<sf::Event> poll(sf::Window& window) {
    return window.pollEvent();
}

#else

std::optional<ui::InputEvent> translate(const sf::Event& event, ui::Point pointer) {
    const auto& button = event.mouseButton;
    const auto& wheel = event.mouseWheelScroll;
    switch (event.type) {
    case sf::Event::MouseMoved: return pointerEvent(Type::Move, {event.mouseMove.x, event.mouseMove.y});
    case sf::Event::MouseButtonPressed: return buttonEvent(Type::Press, {button.x, button.y}, button.button);
    case sf::Event::MouseButtonReleased: return buttonEvent(Type::Release, {button.x, button.y}, button.button);
    case sf::Event::MouseWheelScrolled:
        return pointerEvent(Type::Wheel, {wheel.x, wheel.y}, wheel.wheel == sf::Mouse::VerticalWheel ? wheel.delta : 0);
    case sf::Event::KeyPressed:
        return keyEvent(event.key.code, event.key.control && !event.key.alt, event.key.shift, pointer);
    case sf::Event::TextEntered: return textEvent(event.text.unicode, pointer);
    case sf::Event::LostFocus: return ui::InputEvent{Type::FocusLost, pointer};
    case sf::Event::Closed: return ui::InputEvent{Type::Close, pointer};
    case sf::Event::Resized:
    case sf::Event::GainedFocus: return ui::InputEvent{Type::Move, pointer};
    default: return std::nullopt;
    }
}

std::optional<sf::Event> poll(sf::Window& window) {
    sf::Event event{};
    return window.pollEvent(event) ? std::optional(event) : std::nullopt;
}

#endif

} // namespace

std::optional<ui::InputEvent> nextEvent(sf::Window& window, ui::Point pointer) {
    while (const auto event = poll(window)) {
        if (auto input = translate(*event, pointer)) {
            return input;
        }
    }
    return std::nullopt;
}

#if SFML_VERSION_MAJOR >= 3

sf::Vector2u desktopSize() {
    return sf::VideoMode::getDesktopMode().size;
}

void createWindow(sf::Window& window, sf::Vector2u size, bool fullScreen) {
    window.create(fullScreen ? sf::VideoMode::getDesktopMode() : sf::VideoMode(size), "Waymark",
                  fullScreen ? sf::State::Fullscreen : sf::State::Windowed);
}

sf::WindowHandle handleOf(const sf::Window& window) {
    return window.getNativeHandle();
}

void setIcon(sf::Window& window, const sf::Image& icon) {
    window.setIcon(icon.getSize(), icon.getPixelsPtr());
}

bool openFont(sf::Font& font, const std::string& path) {
    return font.openFromFile(path);
}

bool openFontIn(sf::Font& font, std::string_view bytes) {
    return font.openFromMemory(bytes.data(), bytes.size());
}

bool createTexture(sf::Texture& texture, sf::Vector2u size) {
    return texture.resize(size);
}

bool createCanvas(sf::RenderTexture& canvas, sf::Vector2u size) {
    return canvas.resize(size);
}

void setLooping(sf::Music& music) {
    music.setLooping(true);
}

#else

sf::Vector2u desktopSize() {
    const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
    return {mode.width, mode.height};
}

void createWindow(sf::Window& window, sf::Vector2u size, bool fullScreen) {
    window.create(fullScreen ? sf::VideoMode::getDesktopMode() : sf::VideoMode(size.x, size.y), "Waymark",
                  fullScreen ? sf::Style::Fullscreen : sf::Style::Default);
}

sf::WindowHandle handleOf(const sf::Window& window) {
    return window.getSystemHandle();
}

void setIcon(sf::Window& window, const sf::Image& icon) {
    window.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
}

bool openFont(sf::Font& font, const std::string& path) {
    return font.loadFromFile(path);
}

bool openFontIn(sf::Font& font, std::string_view bytes) {
    return font.loadFromMemory(bytes.data(), bytes.size());
}

bool createTexture(sf::Texture& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}

bool createCanvas(sf::RenderTexture& canvas, sf::Vector2u size) {
    return canvas.create(size.x, size.y);
}

void setLooping(sf::Music& music) {
    music.setLoop(true);
}

#endif

} // namespace waymark::client
