// SFML's full screen changes the primary monitor's mode, and it tells neither of a key's repeating nor of a log-out. So
// the game sees the window's messages first.
#include "client/compat.hpp"
#include "client/key_names.hpp"
#include "client/system.hpp"
#include "platform/process.hpp"

#include <algorithm>
#include <deque>

#include <windows.h>

namespace waymark::client {
namespace {

WNDPROC sfmlProcedure = nullptr;
std::function<void()> saveAtLogOut;
std::deque<bool> repeats; ///< For each press that SFML is still to report.
WINDOWPLACEMENT windowedPlace{.length = sizeof(WINDOWPLACEMENT)};

LRESULT CALLBACK watchMessage(HWND window, UINT message, WPARAM word, LPARAM details) {
    if (message == WM_KEYDOWN || message == WM_SYSKEYDOWN) {
        repeats.push_back((HIWORD(details) & KF_REPEAT) != 0);
    } else if (message == WM_ENDSESSION && word != FALSE && saveAtLogOut) {
        saveAtLogOut();
    }
    return ::CallWindowProcW(sfmlProcedure, window, message, word, details);
}

MONITORINFO factsOf(HMONITOR monitor) {
    MONITORINFO facts{.cbSize = sizeof(MONITORINFO)};
    ::GetMonitorInfoW(monitor, &facts);
    return facts;
}

MONITORINFO primaryMonitor() {
    return factsOf(::MonitorFromPoint({0, 0}, MONITOR_DEFAULTTOPRIMARY));
}

void place(HWND window, RECT area) {
    ::SetWindowPos(window, HWND_TOP, area.left, area.top, area.right - area.left, area.bottom - area.top,
                   SWP_FRAMECHANGED);
}

} // namespace

bool hasDisplay() {
    return true;
}

ui::Rect mainMonitor() {
    const RECT area = primaryMonitor().rcMonitor;
    return toRect(sf::IntRect({area.left, area.top}, {area.right - area.left, area.bottom - area.top}));
}

void openWindow(sf::Window& window, sf::Vector2u size) {
    createWindow(window, size, false);
    HWND handle = handleOf(window);
    sfmlProcedure =
        reinterpret_cast<WNDPROC>(::SetWindowLongPtrW(handle, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(watchMessage)));
    // With its frame, it is kept clear of the task bar, which would hide the buttons at its foot.
    const RECT room = primaryMonitor().rcWork;
    RECT frame{};
    ::GetWindowRect(handle, &frame);
    const LONG spareAcross = std::max(0L, (room.right - room.left) - (frame.right - frame.left));
    const LONG spareDown = std::max(0L, (room.bottom - room.top) - (frame.bottom - frame.top));
    place(handle, {room.left + spareAcross / 2, room.top + spareDown / 2, room.right - (spareAcross + 1) / 2,
                   room.bottom - (spareDown + 1) / 2});
}

void setFullScreen(sf::Window& window, bool fullScreen, sf::Vector2u /*size*/) {
    HWND handle = handleOf(window);
    const LONG style = ::GetWindowLongW(handle, GWL_STYLE);
    if (fullScreen) {
        ::GetWindowPlacement(handle, &windowedPlace);
        ::SetWindowLongW(handle, GWL_STYLE, style & ~WS_OVERLAPPEDWINDOW);
        place(handle, factsOf(::MonitorFromWindow(handle, MONITOR_DEFAULTTOPRIMARY)).rcMonitor);
    } else {
        ::SetWindowLongW(handle, GWL_STYLE, style | WS_OVERLAPPEDWINDOW);
        ::SetWindowPlacement(handle, &windowedPlace);
        ::SetWindowPos(handle, nullptr, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
    }
}

std::optional<ui::InputEvent> keyPress(sf::Keyboard::Key key, bool control, bool shift) {
    const bool repeat = !repeats.empty() && repeats.front();
    if (!repeats.empty()) {
        repeats.pop_front();
    }
    return pressOf(key, control, shift, repeat);
}

std::vector<ui::InputEvent> missedKeyPresses() {
    repeats.clear(); // A paste takes none of them.
    return {};
}

void whenSessionEnds(const std::function<void()>& save) {
    saveAtLogOut = save;
}

void showFailure(const std::string& message) {
    if (::GetFileType(::GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN && !platform::errorsGoToTerminal()) {
        const sf::String text = sf::String::fromUtf8(message.begin(), message.end());
        ::MessageBoxW(nullptr, text.toWideString().c_str(), L"Waymark", MB_OK | MB_ICONERROR);
    }
}

} // namespace waymark::client
