#include "ui/review/advice_note.hpp"

#include "sim/combat/towers.hpp"
#include "ui/looks/portraits.hpp"
#include "ui/review/damage_map.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>

namespace waymark::ui {
namespace {

constexpr float numberColumn = 28;
constexpr float changeGap = 5;

void markChanges(const Hud& hud, const AdviceNote& note) {
    for (const Ghost& ghost : note.later) {
        const Rect tile = hud.camera.areaOf(ghost.at);
        if (sim::towerAt(hud.state(), ghost.at) == nullptr && hud.stage.contains(hud.gui.toUnits(tile.centre()))) {
            drawPortrait(hud.gui.painter(), hud.rules()[ghost.kind], tile.inset(tile.width / 8),
                         palette::white.faded(0.45F));
        }
    }
    for (std::size_t place = 0; place < note.changes.size(); ++place) {
        if (const std::optional<Tile>& at = note.changes[place].at) {
            const Rect tile = hud.gui.toUnits(hud.camera.areaOf(*at));
            if (hud.stage.contains(tile.centre())) {
                hud.gui.border(tile, 7, 3, palette::player.light);
                changeNumber(hud.gui, {tile.x + 2, tile.bottom() - 2}, place + 1);
            }
        }
    }
}

/// The place on the edge of the stage that hides least of the road, the towers and the changes.
Rect quietPlace(const Hud& hud, const AdviceNote& note, float width, float height) {
    const sim::Map& map = hud.state().level->map;
    const auto hidden = [&](Rect area) {
        const auto covers = [&](Tile tile) { return overlap(area, hud.gui.toUnits(hud.camera.areaOf(tile))); };
        constexpr int samples = 8;
        std::ptrdiff_t count = 100 * std::ranges::count_if(note.changes, [&](const lab::Correction& change) {
                                   return change.at && covers(*change.at);
                               });
        for (std::size_t sample = 0; sample < std::size_t{samples} * samples; ++sample) {
            const std::optional<Tile> tile =
                hud.camera.tileAt(hud.gui.toPixels(cell(area, sample, samples, samples)).centre());
            count += !tile ? 0 : sim::isRoad(map.at(*tile)) ? 2 : sim::isBuildable(map.at(*tile)) ? 1 : 0;
        }
        return count;
    };
    const Rect stage = hud.stage.inset(4);
    return std::ranges::min({Rect{stage.x, stage.bottom() - height, width, height},
                             Rect{stage.right() - width, stage.bottom() - height, width, height},
                             Rect{stage.centre().x - width / 2, stage.bottom() - height, width, height},
                             Rect{stage.centre().x - width / 2, stage.y, width, height},
                             Rect{stage.x, stage.y, width, height},
                             Rect{stage.right() - width, stage.y, width, height}},
                            {}, hidden);
}

} // namespace

void clippedParagraph(Gui& gui, std::string_view text, Rect& area, const TextStyle& usual) {
    const TextStyle style = styleToFit(gui, text, area, usual);
    const float height = style::lineHeight(style);
    const std::vector<std::string> lines = gui.wrap(text, area.width, style);
    for (std::size_t line = 0; line < lines.size() && area.height >= height; ++line) {
        const bool cut = line + 1 < lines.size() && area.height < 2 * height;
        gui.text(cut ? lines[line] + "…" : lines[line], cutTop(area, height), style);
    }
}

void listChanges(Gui& gui, std::span<const lab::Correction> changes, Page page, Rect& area, const TextStyle& style) {
    for (std::size_t place = page.first; place < page.end && area.height >= style::lineHeight(style); ++place) {
        Rect words = area;
        const Rect column = cutLeft(words, numberColumn);
        changeNumber(gui, {column.x + 11, column.y + style::lineHeight(style) / 2}, place + 1);
        clippedParagraph(gui, changes[place].words, words, style);
        cutTop(area, words.y - area.y, changeGap);
    }
}

bool adviceNote(const Hud& hud, AdviceNote& note, bool showing) {
    constexpr float width = 380;
    constexpr std::size_t perPage = 3;
    Gui& gui = hud.gui;
    markChanges(hud, note);
    const bool paged = note.changes.size() > perPage;
    float height = paged ? 84 : 54;
    for (std::size_t place = note.page * perPage; place < std::min((note.page + 1) * perPage, note.changes.size());
         ++place) {
        height +=
            std::min(paragraphHeight(gui, note.changes[place].words, width - 24 - numberColumn, style::strong), 60.0F) +
            changeGap;
    }
    Rect area = quietPlace(hud, note, width, height);
    gui.raise();
    panel(gui, area);
    area = padded(area, 12, 9);
    Rect heading = cutTop(area, 32, 4);
    const ButtonLook look = showing ? ButtonLook{.label = tr("Back"), .icon = "back", .tip = {tr("Back to the coach")}}
                                    : ButtonLook{.icon = "close"};
    const bool pressed = button(gui, "close-advice", cutRight(heading, showing ? 100 : 34, 8), look).clicked;
    const bool won = showing && hud.state().outcome == sim::Outcome::Won;
    gui.text(won ? trn("Won, with {} life left", "Won, with {} lives left", hud.state().lives) : note.title, heading,
             style::section);
    const Page page = pager(gui, "advice", cutBottom(area, paged ? 28 : 0), note.changes.size(), perPage, note.page);
    listChanges(gui, note.changes, page, area, style::strong);
    return pressed;
}

} // namespace waymark::ui
