// Boxes that are typed into, of which one at a time has the caret.
#pragma once

#include "ui/kit/widgets.hpp"

#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace waymark::ui {

/// What was typed or pasted, less its control characters and stray bytes. A break between words becomes a space.
std::string oneLineOf(std::string_view text);

struct FieldLook {
    std::string_view placeholder{};
    std::string_view unit{};
    Align align = Align::Left;
    bool wrong = false;
};

class TextFields {
public:
    TextFields() = default;
    /// `onEnd` is called whenever the typing in a field ends, and `onCancel` before it if Escape ends it.
    TextFields(std::function<void()> onEnd, std::function<void()> onCancel)
        : onEnd_(std::move(onEnd)), onCancel_(std::move(onCancel)) {}

    /// Goes first in a pass. A press anywhere else ends the typing.
    void begin(Gui& gui);
    /// Hands a key or typed text to the field that has the caret.
    void type(const InputEvent& event);
    bool typing() const { return !focus_.empty(); }
    bool typingIn(std::string_view id) const { return focus_ == id; }
    const std::string& typed() const { return typed_; }
    /// Gives a field the caret when it is next laid out.
    void focus(std::string_view id) { wanted_ = id; }
    void blur();

    /// Says whether the typed text has changed.
    bool field(Gui& gui, std::string_view id, Rect area, const std::string& value, const FieldLook& box);

private:
    void drawTyping(Gui& gui, Rect room, bool placeCaret);
    void press(const std::string& key);
    void replace(std::size_t from, std::size_t to, std::string_view with);
    std::size_t before(std::size_t byte) const;
    std::size_t after(std::size_t byte) const;

    std::function<void()> onEnd_ = [] {};
    std::function<void()> onCancel_ = [] {};
    std::string focus_;
    Rect focusArea_;
    std::vector<std::string> order_;     ///< The fields laid out since `begin`.
    std::vector<std::string> lastOrder_; ///< Those of the pass before, for Tab.
    std::string wanted_;                 ///< The field that the caret moves to.
    std::string typed_;
    std::size_t caret_ = 0;
    std::size_t scrolled_ = 0; ///< The first byte in sight.
    bool allSelected_ = false;
    bool changed_ = false;
};

} // namespace waymark::ui
