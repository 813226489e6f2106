#include "ui/kit/name_prompt.hpp"

#include "json/text.hpp"
#include "json/translate.hpp"

#include <utility>

namespace waymark::ui {

NamePrompt::NamePrompt(NameQuestion question) : question_(std::move(question)) {
    fields_.focus("new-name");
}

bool NamePrompt::layOut(Gui& gui) {
    constexpr float width = 500;
    constexpr std::size_t longestName = 100;
    const float height = paragraphHeight(gui, question_.words, width - 48, style::body);
    Rect area = dialog(gui, question_.heading, width, 196 + height);
    const std::string name(json::trimmed(question_.name));
    std::string objection = !name.empty() && question_.objection ? question_.objection(name) : "";
    if (json::characterCount(name) > longestName) {
        objection = tr("That is too long for a name.");
    }

    const Rect row = cutBottom(area, 46, 4);
    const bool cancelled =
        button(gui, "cancel-name", cell(row, 0, 2, 1, 8), {.label = tr("Cancel"), .key = "Escape"}).clicked;
    const bool accepted =
        button(
            gui, "accept-name", cell(row, 1, 2, 1, 8),
            {.label = tr("OK"), .tone = Tone::Primary, .key = "Enter", .enabled = !name.empty() && objection.empty()})
            .clicked;
    if (const std::optional<InputEvent> event = gui.typed(); event && fields_.typing()) {
        if (event->type == InputEvent::Type::Text || event->text != "Enter") {
            fields_.type(*event);
        }
    }
    fields_.begin(gui);
    gui.text(objection, cutBottom(area, 26, 2), style::coloured(style::strong, style::alarm));
    if (fields_.field(gui, "new-name", cutBottom(area, 38, 6), question_.name, {.wrong = !objection.empty()})) {
        question_.name = fields_.typed();
    }
    paragraph(gui, question_.words, area, style::body);
    if (accepted) {
        question_.accept(name);
    }
    return cancelled || accepted;
}

} // namespace waymark::ui
