// SFML takes all monitors for one desktop, and cannot tell which key is down on most keyboards but the American. So the
// game has a connection of its own to the X server. SFML's key events only give each press its turn among the clicks.
#include "client/compat.hpp"
#include "client/system.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <deque>
#include <string>
#include <string_view>
#include <utility>

// These come last, since they define macros with such names as None and Status.
#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>
#include <X11/keysym.h>

namespace waymark::client {
namespace {

/// Never closed, because an X server resets when its last client leaves, and would then turn SFML away.
Display* display() {
    static Display* const connection = XOpenDisplay(nullptr);
    return connection;
}

Atom atom(const char* name) {
    return XInternAtom(display(), name, False);
}

/// The primary comes first.
std::vector<ui::Rect> monitors() {
    std::vector<ui::Rect> areas;
    const auto add = [&](bool primary, int x, int y, int width, int height) {
        if (width > 0 && height > 0) {
            areas.insert(primary ? areas.begin() : areas.end(), toRect(sf::IntRect({x, y}, {width, height})));
        }
    };
    if (int count = 0; XRRQueryExtension(display(), &count, &count) != 0) {
        XRRMonitorInfo* const list = XRRGetMonitors(display(), DefaultRootWindow(display()), True, &count);
        for (int index = 0; index < count; ++index) {
            add(list[index].primary != 0, list[index].x, list[index].y, list[index].width, list[index].height);
        }
        XRRFreeMonitors(list);
    }
    const Screen* const screen = DefaultScreenOfDisplay(display());
    add(false, 0, 0, screen->width, screen->height);
    return areas;
}

ui::Rect monitorOf(const sf::Window& window) {
    const sf::Vector2f middle = sf::Vector2f(window.getPosition()) + sf::Vector2f(window.getSize()) / 2.0F;
    const std::vector<ui::Rect> areas = monitors();
    const auto found = std::ranges::find_if(areas, [&](ui::Rect area) { return area.contains({middle.x, middle.y}); });
    return found != areas.end() ? *found : areas.front();
}

void centre(sf::Window& window, sf::Vector2u size, ui::Rect monitor) {
    const sf::Vector2f spare = sf::Vector2f(monitor.width, monitor.height) - sf::Vector2f(size);
    window.setPosition({static_cast<int>(monitor.x + std::max(spare.x, 0.0F) / 2),
                        static_cast<int>(monitor.y + std::max(spare.y, 0.0F) / 2)});
}

bool hasWindowManager() {
    XWindowAttributes root{};
    XGetWindowAttributes(display(), DefaultRootWindow(display()), &root);
    return (root.all_event_masks & SubstructureRedirectMask) != 0;
}

std::string nameOf(KeySym symbol) {
    if (symbol >= XK_a && symbol <= XK_z) {
        return {static_cast<char>('A' + (symbol - XK_a))};
    }
    if (symbol >= XK_F1 && symbol <= XK_F12) {
        return "F" + std::to_string(symbol - XK_F1 + 1);
    }
    static constexpr auto names = std::to_array<std::pair<KeySym, std::string_view>>({
        {XK_Escape, "Escape"},
        {XK_space, "Space"},
        {XK_Return, "Enter"},
        {XK_KP_Enter, "Enter"},
        {XK_Tab, "Tab"},
        {XK_BackSpace, "Backspace"},
        {XK_Delete, "Delete"},
        {XK_Home, "Home"},
        {XK_End, "End"},
        {XK_Left, "Left"},
        {XK_Right, "Right"},
        {XK_Up, "Up"},
        {XK_Down, "Down"},
        {XK_plus, "+"},
        {XK_equal, "+"},
        {XK_KP_Add, "+"},
        {XK_minus, "-"},
        {XK_KP_Subtract, "-"},
    });
    const auto* const found = std::ranges::find(names, symbol, &std::pair<KeySym, std::string_view>::first);
    return std::string(found != names.end() ? found->second : "");
}

/// A key is what is printed on it: a digit even if that takes Shift, as in France. Where the letters are not Latin, as
/// in Russia, it is the letter that an American keyboard has there.
std::string nameOf(const XKeyEvent& press) {
    const auto symbolOn = [&](unsigned key, unsigned modifiers) {
        KeySym symbol = NoSymbol;
        unsigned consumed = 0;
        XkbLookupKeySym(display(), static_cast<KeyCode>(key),
                        XkbBuildCoreState(modifiers, XkbGroupForCoreState(press.state)), &consumed, &symbol);
        return symbol;
    };
    for (const unsigned modifiers : std::array<unsigned, 3>{0, ShiftMask, Mod2Mask}) {
        const KeySym symbol = symbolOn(press.keycode, modifiers);
        for (const KeySym zero : std::array<KeySym, 2>{XK_0, XK_KP_0}) {
            if (symbol >= zero && symbol <= zero + 9) {
                return std::to_string(symbol - zero);
            }
        }
    }
    if (std::string name = nameOf(symbolOn(press.keycode, 0)); !name.empty()) {
        return name;
    }
    constexpr unsigned firstKey = 20;
    constexpr std::string_view american = "-+  QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
    const unsigned place = press.keycode - firstKey;
    const bool latin = symbolOn(firstKey + static_cast<unsigned>(american.find('A')), 0) <= XK_z;
    const std::size_t known = latin ? american.find(' ') : american.size();
    return place < known && american[place] != ' ' ? std::string(1, american[place]) : "";
}

struct Keyboard {
    std::bitset<256> held;
    std::deque<ui::InputEvent> presses; ///< Those that SFML is still to report. One with no name has no text.
    std::size_t overdue = 0;            ///< How many of them were here when SFML last had no more events.

    void read() {
        while (XPending(display()) > 0) {
            XEvent event{};
            XNextEvent(display(), &event);
            if (event.type == KeyPress) {
                presses.push_back({.type = ui::InputEvent::Type::Key,
                                   .text = nameOf(event.xkey),
                                   .control = (event.xkey.state & ControlMask) != 0,
                                   .shift = (event.xkey.state & ShiftMask) != 0,
                                   .repeat = held[event.xkey.keycode]});
                held.set(event.xkey.keycode);
            } else if (event.type == KeyRelease) {
                held.reset(event.xkey.keycode);
            } else if (event.type == FocusOut) {
                held.reset(); // The release may go to another window.
            } else if (event.type == MappingNotify) {
                XRefreshKeyboardMapping(&event.xmapping);
            }
        }
    }

    std::optional<ui::InputEvent> take() {
        if (presses.empty()) {
            return std::nullopt;
        }
        ui::InputEvent press = std::move(presses.front());
        presses.pop_front();
        overdue -= std::min<std::size_t>(overdue, 1);
        return press.text.empty() ? std::nullopt : std::optional(std::move(press));
    }
};

Keyboard& keyboard() {
    static Keyboard only;
    return only;
}

} // namespace

bool hasDisplay() {
    return display() != nullptr;
}

ui::Rect mainMonitor() {
    return monitors().front();
}

void openWindow(sf::Window& window, sf::Vector2u size) {
    createWindow(window, size, false);
    // A held key then sends presses alone, with no release between them.
    XkbSetDetectableAutoRepeat(display(), True, nullptr);
    XSelectInput(display(), handleOf(window), KeyPressMask | KeyReleaseMask | FocusChangeMask);
    if (!hasWindowManager()) {
        centre(window, size, mainMonitor());
    }
}

void setFullScreen(sf::Window& window, bool fullScreen, sf::Vector2u size) {
    if (!hasWindowManager()) {
        const ui::Rect monitor = monitorOf(window);
        size = fullScreen ? sf::Vector2u(sf::Vector2f(monitor.width, monitor.height)) : size;
        window.setSize(size);
        centre(window, size, monitor);
        return;
    }
    XEvent request{
        .xclient = {.type = ClientMessage,
                    .window = handleOf(window),
                    .message_type = atom("_NET_WM_STATE"),
                    .format = 32,
                    .data = {.l = {fullScreen ? 1 : 0, static_cast<long>(atom("_NET_WM_STATE_FULLSCREEN"))}}}};
    XSendEvent(display(), DefaultRootWindow(display()), False, SubstructureNotifyMask | SubstructureRedirectMask,
               &request);
    XFlush(display());
}

std::optional<ui::InputEvent> keyPress(sf::Keyboard::Key /*key*/, bool /*control*/, bool /*shift*/) {
    XSync(display(), False);
    keyboard().read();
    return keyboard().take();
}

std::vector<ui::InputEvent> missedKeyPresses() {
    Keyboard& keys = keyboard();
    std::vector<ui::InputEvent> missed;
    while (keys.overdue > 0) {
        if (std::optional<ui::InputEvent> press = keys.take()) {
            missed.push_back(std::move(*press));
        }
    }
    keys.read();
    keys.overdue = keys.presses.size();
    return missed;
}

void whenSessionEnds(const std::function<void()>& /*save*/) {}

void showFailure(const std::string& /*message*/) {}

} // namespace waymark::client
