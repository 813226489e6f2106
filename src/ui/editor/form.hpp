// Fields that are typed into. Each keystroke changes the draft at once, and all the typing in a field is one gesture.
#pragma once

#include "ui/editor/draft.hpp"
#include "ui/kit/widgets.hpp"

namespace waymark::ui {

struct NumberLook {
    std::string_view label;
    std::string_view icon{};
    double least = 0;
    double most = 0;
    double step = 1;
    bool whole = false;
    std::string_view unit{};
    std::string_view tip{};
};

class Form {
public:
    /// Gives the draft's text with a field's new value in it.
    template <class Value>
    using Edit = std::function<std::string(const Value&)>;

    explicit Form(Draft& draft) : draft_(draft) {}

    /// Goes first in a pass. A press anywhere else ends the typing.
    void begin(Gui& gui);
    /// Hands a key or typed text to the field that has the caret.
    void type(const InputEvent& event);
    bool typing() const { return !focus_.empty(); }
    void blur();

    void text(Gui& gui, std::string_view id, Rect area, const std::string& value, std::string_view placeholder,
              const Edit<std::string>& edit);
    /// A label, and the field between the buttons `id/less` and `id/more`.
    void number(Gui& gui, std::string_view id, Rect area, double value, const NumberLook& look,
                const Edit<double>& edit);

private:
    struct Box {
        std::string_view placeholder{};
        std::string_view unit{};
        Align align = Align::Left;
        bool wrong = false;
    };

    /// Says whether the typed text has changed.
    bool field(Gui& gui, std::string_view id, Rect area, const std::string& value, const Box& box);
    void drawTyping(Gui& gui, Rect room, bool placeCaret);
    void press(const std::string& key);
    void replace(std::size_t from, std::size_t to, std::string_view with);
    std::size_t before(std::size_t byte) const;
    std::size_t after(std::size_t byte) const;

    Draft& draft_;
    std::string focus_;
    Rect focusArea_;
    std::vector<std::string> order_; ///< The fields of the last pass, for Tab.
    std::string wanted_;             ///< The field that Tab moves to.
    std::string typed_;
    std::size_t caret_ = 0;
    std::size_t scrolled_ = 0; ///< The first byte in sight.
    bool allSelected_ = false;
    bool changed_ = false;
};

} // namespace waymark::ui
