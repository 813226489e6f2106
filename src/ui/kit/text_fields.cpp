#include "ui/kit/text_fields.hpp"

#include "json/text.hpp"

#include <algorithm>

namespace waymark::ui {
namespace {

constexpr TextStyle fieldStyle{Font::Strong, 15, palette::ink};

} // namespace

std::string oneLineOf(std::string_view text) {
    constexpr std::size_t longestPaste = 4000;
    std::string line;
    bool broken = false;
    while (!text.empty() && line.size() < longestPaste) {
        const std::string_view character = text.substr(0, std::max<std::size_t>(json::characterSize(text), 1));
        text.remove_prefix(character.size());
        if (json::printable(character) != character) {
            broken = !line.empty();
        } else {
            line += std::exchange(broken, false) ? " " : "";
            line += character;
        }
    }
    return line;
}

void TextFields::begin(Gui& gui) {
    if (typing() &&
        ((gui.pressing() && !focusArea_.contains(gui.pointer())) || std::ranges::count(order_, focus_) == 0)) {
        blur();
    }
    lastOrder_ = std::exchange(order_, {});
}

void TextFields::blur() {
    if (typing()) {
        focus_.clear();
        onEnd_();
    }
}

std::size_t TextFields::before(std::size_t byte) const {
    byte -= byte > 0 ? 1 : 0;
    while (byte > 0 && !json::startsCharacter(typed_[byte])) {
        --byte;
    }
    return byte;
}

std::size_t TextFields::after(std::size_t byte) const {
    return byte < typed_.size()
               ? byte + std::max<std::size_t>(1, json::characterSize(std::string_view(typed_).substr(byte)))
               : byte;
}

void TextFields::replace(std::size_t from, std::size_t to, std::string_view with) {
    if (std::exchange(allSelected_, false)) {
        from = 0;
        to = typed_.size();
    }
    typed_.replace(from, to - from, with);
    caret_ = from + with.size();
    scrolled_ = std::min(scrolled_, from);
    changed_ = true;
}

void TextFields::press(const std::string& key) {
    if (key == "Backspace") {
        replace(before(caret_), caret_, "");
    } else if (key == "Delete") {
        replace(caret_, after(caret_), "");
    } else if (key == "Home" || key == "Left") {
        caret_ = std::exchange(allSelected_, false) || key == "Home" ? 0 : before(caret_);
    } else if (key == "End" || key == "Right") {
        caret_ = std::exchange(allSelected_, false) || key == "End" ? typed_.size() : after(caret_);
    } else if (key == "Escape") {
        onCancel_();
        blur();
    } else if (key == "Enter") {
        blur();
    }
}

void TextFields::type(const InputEvent& event) {
    if (event.type == InputEvent::Type::Text) {
        if (const std::string line = oneLineOf(event.text); !line.empty()) {
            replace(caret_, caret_, line);
        }
    } else if (event.control) {
        allSelected_ = allSelected_ || event.text == "A";
    } else if (event.text == "Tab") {
        // From the only field, the focus goes on to the next widget.
        if (const std::size_t count = lastOrder_.size(); count > 1) {
            const auto place = static_cast<std::size_t>(std::ranges::find(lastOrder_, focus_) - lastOrder_.begin());
            wanted_ = lastOrder_[(place + (event.shift ? count - 1 : 1)) % count];
        }
        blur();
    } else {
        press(event.text);
    }
}

void TextFields::drawTyping(Gui& gui, Rect room, bool placeCaret) {
    const auto reach = [&](std::size_t byte) {
        return gui.width(std::string_view(typed_).substr(scrolled_, byte - scrolled_), fieldStyle);
    };
    // No field shows nearly so many bytes, and a long text is not measured letter by letter.
    constexpr std::size_t mostInSight = 400;
    scrolled_ = std::min(scrolled_, before(caret_));
    while (caret_ - scrolled_ > mostInSight || reach(caret_) > room.width - 2) {
        scrolled_ = after(scrolled_);
    }
    std::size_t end = caret_;
    while (end < typed_.size() && end - scrolled_ < mostInSight && reach(after(end)) <= room.width) {
        end = after(end);
    }
    if (placeCaret) {
        allSelected_ = false;
        caret_ = scrolled_;
        while (caret_ < end && (reach(caret_) + reach(after(caret_))) / 2 < gui.pointer().x - room.x) {
            caret_ = after(caret_);
        }
    }
    const Rect line = centred(room, room.width, 19);
    if (allSelected_ && !typed_.empty()) {
        gui.box({line.x - 2, line.y, reach(end) + 4, line.height}, 3, palette::player.light);
    } else {
        gui.box({line.x + reach(caret_), line.y, 2, line.height}, 0, palette::player.shade);
    }
    gui.text(std::string_view(typed_).substr(scrolled_, end - scrolled_), room, fieldStyle);
}

bool TextFields::field(Gui& gui, std::string_view id, Rect area, const std::string& value, const FieldLook& box) {
    if (gui.onTop()) {
        order_.emplace_back(id);
    }
    const Touch touch = gui.touch(id, area);
    const bool pressed = touch.held && gui.pressing();
    const bool had = focus_ == id;
    if (!had && (pressed || wanted_ == id)) {
        blur();
        wanted_.clear();
        focus_ = id;
        typed_ = value;
        caret_ = typed_.size();
        scrolled_ = 0;
        allSelected_ = true;
    }
    const bool focused = focus_ == id;
    gui.box(area, 6, palette::ink);
    gui.box(area.inset(2), 4, focused || touch.hovered ? palette::cream : palette::parchment, palette::cream);
    const Rect room = padded(area, box.align == Align::Left ? 9 : 6, 0);
    if (!focused) {
        gui.text(value.empty() ? std::string(box.placeholder) : value + std::string(box.unit), room,
                 value.empty() ? TextStyle{Font::Body, 14, style::sepia} : fieldStyle, box.align);
        return false;
    }
    focusArea_ = area;
    gui.holdKeys(id);
    gui.border(area.inset(-1), 7, 2, box.wrong ? palette::bad : palette::gold.base);
    drawTyping(gui, room, had && pressed);
    if (box.wrong) {
        gui.icon("warning", around({area.right() - 3, area.y + 2}, 18, 18));
    }
    return std::exchange(changed_, false);
}

} // namespace waymark::ui
