// Fields that are typed into. Each keystroke changes the draft at once, and all the typing in a field is one gesture.
#pragma once

#include "ui/editor/draft.hpp"
#include "ui/kit/text_fields.hpp"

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

class Form : public TextFields {
public:
    /// Gives the draft's text with a field's new value in it.
    template <class Value>
    using Edit = std::function<std::string(const Value&)>;

    explicit Form(Draft& draft)
        : TextFields([&draft] { draft.endGesture(); }, [&draft] { draft.cancelGesture(); }), draft_(draft) {}

    void text(Gui& gui, std::string_view id, Rect area, const std::string& value, std::string_view placeholder,
              const Edit<std::string>& edit, DraftFile file = DraftFile::Level);
    /// A label, and the field between the buttons `id/less` and `id/more`.
    void number(Gui& gui, std::string_view id, Rect area, double value, const NumberLook& look,
                const Edit<double>& edit, DraftFile file = DraftFile::Level);

private:
    Draft& draft_;
};

} // namespace waymark::ui
