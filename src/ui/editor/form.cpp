#include "ui/editor/form.hpp"

#include "json/json_edit.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <cmath>

namespace waymark::ui {
namespace {

/// Also as in ".5", "2." and "0,5".
std::optional<double> numberIn(std::string_view typed, const NumberLook& look) {
    std::string digits(json::trimmed(typed));
    if (!look.whole) {
        std::ranges::replace(digits, ',', '.');
    }
    char* end = nullptr;
    const double number = std::strtod(digits.c_str(), &end);
    const bool fits = number >= look.least && number <= look.most && (!look.whole || number == std::floor(number));
    return !digits.empty() && *end == '\0' && fits ? std::optional(number) : std::nullopt;
}

} // namespace

void Form::text(Gui& gui, std::string_view id, Rect area, const std::string& value, std::string_view placeholder,
                const Edit<std::string>& edit, DraftFile file) {
    if (field(gui, id, area, value, {.placeholder = placeholder})) {
        // Each keystroke starts again from the text before the typing, so a key that was emptied keeps its place.
        draft_.cancelGesture();
        draft_.adjust(edit(typed()), file);
    }
}

void Form::number(Gui& gui, std::string_view id, Rect area, double value, const NumberLook& look,
                  const Edit<double>& edit, DraftFile file) {
    const std::string name(id);
    const Rect more = cutRight(area, 30, 2);
    const Rect box = cutRight(area, 78, 2);
    const Rect less = cutRight(area, 30, 6);
    if (!look.tip.empty()) {
        explain(gui, name + "/about", area, {std::string(look.label), std::string(look.tip)});
    }
    if (!look.icon.empty()) {
        gui.icon(look.icon, centred(cutLeft(area, 20, 7), 20, 20));
    }
    gui.text(look.label, area, style::body);

    const auto stepTo = [&](double next) { draft_.change(edit(std::clamp(next, look.least, look.most)), file); };
    if (button(gui, name + "/less", less, {.icon = "minus", .enabled = value > look.least})) {
        stepTo(value - look.step);
    }
    if (button(gui, name + "/more", more, {.icon = "plus", .enabled = value < look.most})) {
        stepTo(value + look.step);
    }
    const std::optional<double> number = typingIn(id) ? numberIn(typed(), look) : value;
    const bool wrong = !number && !typed().empty();
    if (field(gui, id, box, json::decimalText(value), {.unit = look.unit, .align = Align::Centre, .wrong = wrong})) {
        draft_.cancelGesture();
        if (number) {
            draft_.adjust(edit(*number), file);
        }
    }
    if (wrong) {
        const std::string least = json::decimalText(look.least);
        const std::string most = json::decimalText(look.most);
        gui.tooltip(box, {.warning = look.whole ? tr("A whole number, {0} to {1}", least, most)
                                                : tr("A number, {0} to {1}", least, most)});
    }
}

} // namespace waymark::ui
