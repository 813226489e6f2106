#include "ui/kit/question.hpp"

namespace waymark::ui {

std::string_view question(Gui& gui, std::string_view heading, std::string_view words, std::span<const Answer> answers) {
    constexpr float width = 600;
    const float height = paragraphHeight(gui, words, width - 112, style::body);
    Rect area = dialog(gui, heading, width, 142 + std::max(48.0F, height));
    const Rect row = cutBottom(area, 48, 16);
    gui.icon("warning", centred(cutLeft(area, 48, 16), 48, 48));
    area = centred(area, area.width, std::min(area.height, height));
    paragraph(gui, words, area, style::body);
    std::string_view chosen;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        if (button(gui, answers[index].id, cell(row, index, answers.size(), 1, 8), answers[index].look)) {
            chosen = answers[index].id;
        }
    }
    return chosen;
}

} // namespace waymark::ui
