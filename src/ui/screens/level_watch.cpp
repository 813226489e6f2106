#include "ui/screens/level_watch.hpp"

#include "ui/screens/screens.hpp"
#include "json/translate.hpp"

#include <utility>

namespace waymark::ui {

std::optional<io::LevelFile> LevelWatch::update(double seconds) {
    if (!file_.changed(seconds)) {
        return std::nullopt;
    }
    io::LevelFile level = io::loadLevel(file_.path());
    errors_ = level ? Diagnostics{} : level.diagnostics;
    return level ? std::optional(std::move(level)) : std::nullopt;
}

void LevelWatch::layOutErrors(Gui& gui, Rect stage) {
    if (errors_.empty()) {
        return;
    }
    Rect area = centred(cutTop(stage, errors_.size() == 1 ? 170 : 290), 760, errors_.size() == 1 ? 162 : 282);
    gui.raise();
    panel(gui, area);
    area = area.inset(14);
    Rect heading = cutTop(area, 32, 8);
    if (button(gui, "dismiss-errors", cutRight(heading, 34, 8), {.icon = "close"})) {
        errors_.clear();
    }
    gui.icon("warning", cutLeft(heading, 26, 8));
    gui.text(tr("The level has errors. You are playing the last good one."), heading, style::heading);
    listErrors(gui, area, errors_, page_);
}

} // namespace waymark::ui
