#include "ui/play/answer_list.hpp"

#include "ui/kit/widgets.hpp"
#include "ui/looks/portraits.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

namespace waymark::ui {

void AnswerList::draw(Gui& gui, Rect area, const sim::Level& level, sim::MonsterKindId monster) {
    if (monster_ != monster) {
        monster_ = monster;
        answers_ = lab::answersTo(level, monster);
    }
    if (answers_.empty()) {
        paragraph(gui, tr("No tower on offer is made for it."), area, style::note);
    }
    for (const lab::Answer& answer : answers_) {
        if (area.height + 1 < rowHeight) {
            break;
        }
        Rect row = cutTop(area, rowHeight);
        const sim::TowerKind& kind = level.rules[answer.tower];
        drawPortrait(gui.painter(), kind, gui.toPixels(cutLeft(row, rowHeight, 6).inset(1)));
        gui.text(tr(kind.title), cutTop(row, 18), style::strong);
        gui.text(capitalised(tr(answer.why)), cutTop(row, 16), {Font::Body, 13, style::muted});
    }
}

} // namespace waymark::ui
