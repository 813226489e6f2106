#include "ui/play/sandbox_panel.hpp"

#include "ui/looks/portraits.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

namespace waymark::ui {

void SandboxPanel::layOut(const Hud& hud) {
    constexpr std::size_t columns = 4;
    constexpr std::size_t rows = 5;
    Gui& gui = hud.gui;
    // Another panel, or a tower in hand, needs the room.
    if (hud.session.watching() || !hud.hand().empty()) {
        return;
    }
    Rect area = padded(hud.stage, 4, 30);
    area = cutRight(area, 220);
    if (button(gui, "sandbox", cutTop(area, 38, 4),
               {.label = tr("Monsters"),
                .icon = open_ ? "minus" : "plus",
                .tip = {.text = open_ ? "" : tr("Send in any monster.")}})) {
        open_ = !open_;
    }
    if (!open_) {
        return;
    }
    area.height = 340;
    panel(gui, area);
    area = area.inset(12);
    Rect health = cutBottom(area, 28, 2);
    gui.icon("heart", centred(cutLeft(health, 22, 2), 20, 20));
    const Rect figure = cutRight(health, 40);
    slider(gui, "sandbox/health", health, healthScale_, 0.5, 10, 0.5);
    gui.text("×" + number(healthScale_), figure, style::strong, Align::Right);
    const std::vector<sim::MonsterKind>& kinds = hud.rules().monsters;
    const Page page = pager(gui, "sandbox/kinds", cutBottom(area, 28, 4), kinds.size(), columns * rows, page_);
    for (std::size_t index = page.first; index < page.end; ++index) {
        const sim::MonsterKind& kind = kinds[index];
        const Pressed pressed = hud.orderButton("spawn/" + kind.name, cell(area, index - page.first, columns, rows, 3),
                                                {.tone = Tone::Card, .tip = {tr(kind.title), tr(kind.description)}},
                                                sim::Spawn{sim::idAt<sim::MonsterKindId>(index), healthScale_});
        drawPortrait(gui.painter(), kind, gui.toPixels(pressed.face.inset(3)));
    }
}

} // namespace waymark::ui
