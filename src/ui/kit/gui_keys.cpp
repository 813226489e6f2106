// The keyboard works the pointer: it puts it on the widget that has the focus, and presses its buttons there. So a
// screen that answers the mouse answers the keys too, and its tips follow the focus.
#include "ui/kit/gui.hpp"

#include <string>
#include <string_view>

namespace waymark::ui {
namespace {

/// Zero for a key that is no arrow.
Point wayOf(std::string_view key) {
    return {key == "Right" ? 1.0F : key == "Left" ? -1.0F : 0.0F, key == "Down" ? 1.0F : key == "Up" ? -1.0F : 0.0F};
}

/// Zero if a widget of that role leaves the key alone.
Point stepOf(Role role, std::string_view key, const InputEvent& event) {
    constexpr float allTheWay = 1e6F;
    const float end = key == "End" ? allTheWay : key == "Home" ? -allTheWay : 0;
    const Point step = wayOf(key) * (event.shift ? 5.0F : event.control && role == Role::Map ? 0.25F : 1.0F);
    switch (role) {
    case Role::Slider: return {step.x + end, 0};
    case Role::ScrollBar: return {0, step.y + end};
    case Role::Map: return {step.x + end, step.y};
    default: return {};
    }
}

} // namespace

void Gui::followFocus() {
    focus_.follow(topWidgets(), static_cast<std::size_t>(lastModals_), pointer_);
    if (const Widget* widget = focus_.widget(); widget != nullptr && widget->role != Role::Map) {
        const Stops stops(topWidgets());
        pointer_ = *stops.pixelOn(*stops.find(widget->id));
    }
}

void Gui::showFocus(std::string_view id) {
    focus_.show(id, static_cast<std::size_t>(lastModals_));
}

void Gui::holdKeys(std::string_view id) {
    if (onTop()) {
        keyHolder_ = id;
        if (focus_.shown()) {
            showFocus(id);
        }
    }
}

void Gui::aim(Point pixel, Rect mark) {
    pointer_ = pixel;
    cursorMark_ = mark;
}

bool Gui::focusTakesEnter() const {
    const Widget* widget = focus_.widget();
    return widget != nullptr && lastKeyHolder_.empty() && (widget->role == Role::Button || widget->role == Role::Map);
}

std::optional<Widget> Gui::focusMark() const {
    const Widget* focused = focus_.widget();
    const Widget* now = focused != nullptr && modals_ == lastModals_ ? find(focused->id) : nullptr;
    if (now == nullptr) {
        return std::nullopt;
    }
    Widget mark = *now;
    mark.pixels = mark.role == Role::Map ? cursorMark_ : mark.pixels;
    return mark;
}

void Gui::hearKey(const InputEvent& event, const LayOut& layOut) {
    if (keyHolder_.empty()) {
        if (!steerFocus(event, layOut) && !workFocus(event, layOut)) {
            pass(&event, layOut);
        }
        return;
    }
    const std::string holder = keyHolder_;
    pass(&event, layOut);
    pass(nullptr, layOut);
    if (event.text == "Tab" && keyHolder_.empty()) {
        showFocus(holder);
        followFocus();
        steerFocus(event, layOut);
    }
}

bool Gui::steerFocus(const InputEvent& event, const LayOut& layOut) {
    // Ctrl with a letter is the editor's, whatever the letter is bound to.
    const std::string key = event.control ? event.text : keys_.usualOf(event.text);
    const Point way = wayOf(key);
    const bool moves = way != Point{} || (key == "Tab" && !event.control);
    const Widget* widget = focus_.widget();
    if (widget == nullptr) {
        if (moves && active_.empty()) {
            showFocus("");
            followFocus();
        }
        return moves;
    }
    if (const Point step = stepOf(widget->role, key, event); step != Point{}) {
        step_ = step;
        pass(nullptr, layOut);
        step_ = {};
        return true;
    }
    if (moves) {
        active_.clear();
        moveFocus(way, event.shift, layOut);
    }
    return moves;
}

void Gui::moveFocus(Point way, bool backward, const LayOut& layOut) {
    const std::string id = focus_.widget()->id;
    const float down = way != Point{} ? way.y : backward ? -1.0F : 1.0F;
    constexpr int mostNotches = 100; // A list may have a great many rows with no widget.
    for (int notches = 0; notches < mostNotches && focus_.isOn(id); ++notches) {
        const Stops stops(topWidgets());
        const Widget& from = *stops.find(id);
        const Widget* to = way != Point{} ? stops.toward(from, way) : stops.after(from, backward);
        const Widget* list = stops.listOf(from);
        const bool hidesMore = list != nullptr && (down > 0 ? list->moreBelow : down < 0 && list->moreAbove);
        if (!hidesMore || (to != nullptr && stops.listOf(*to) == list)) {
            showFocus(to != nullptr ? to->id : id);
            followFocus();
            return;
        }
        const InputEvent notch{.type = InputEvent::Type::Wheel, .at = pointer_, .wheel = -down};
        pass(&notch, layOut);
    }
}

bool Gui::workFocus(const InputEvent& event, const LayOut& layOut) {
    if (!focusTakesEnter() || event.control) {
        return false;
    }
    const std::string key = keys_.usualOf(event.text);
    const bool onMap = focus_.widget()->role == Role::Map;
    const bool dragging = !active_.empty();
    if (dragging && key == "Escape") {
        active_.clear();
        return true;
    }
    if (key != "Enter" && !(onMap && (key == "D" || key == "Delete"))) {
        return false;
    }
    const auto send = [&](InputEvent::Type type) {
        const Button button = key == "Delete" && !dragging ? Button::Right : Button::Left;
        const InputEvent click{.type = type, .at = pointer_, .button = button, .shift = event.shift};
        pass(&click, layOut);
        pass(nullptr, layOut);
    };
    if (!event.repeat && !dragging) {
        send(InputEvent::Type::Press);
    }
    if (!event.repeat && (dragging || key != "D")) {
        send(InputEvent::Type::Release);
    }
    return true;
}

} // namespace waymark::ui
