// The strip under the editor's map: what is wrong with the level, or that nothing is.
#include "ui/editor/context.hpp"
#include "ui/text/words.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

namespace waymark::ui {
namespace {

std::string adviceOf(const EditorContext& context) {
    if (context.choices.view == EditorView::Timeline) {
        return tr("Click a row to edit its group. Drag a bar to move it in time.");
    }
    if (context.choices.view == EditorView::Pack) {
        return tr("Save writes the level and its pack.");
    }
    if (context.choices.view != EditorView::Map) {
        return tr("A key in gold is set in this file. The rest are inherited.");
    }
    switch (context.choices.tab) {
    case Tab::Terrain: return tr("Drag to paint. Right-click to rub out. The wheel zooms.");
    case Tab::Paths:
        if (context.choices.path) {
            return tr("Click to add a token, drag to move it, right-click to delete it.");
        }
        return context.sketch().paths.empty() ? tr("Add a path, or turn the drawn routes into tokens.")
                                              : tr("Choose a path, or drag any token.");
    case Tab::Waves: return tr("Choose a wave, then a group. Click a number to type it.");
    case Tab::Place: return tr("Click to place, or to aim a tower. Right-click to remove.");
    case Tab::Level: break;
    }
    return tr("Click a field to type in it. Tab goes to the next.");
}

void showReady(const EditorContext& context, Rect area) {
    const sim::Level& level = *context.parsed->file.level;
    std::int64_t monsters = 0;
    for (const sim::Wave& wave : level.waves) {
        for (const sim::Group& group : wave.groups) {
            monsters += group.count;
        }
    }
    context.gui.icon("check", centred(cutLeft(area, 28, 10), 28, 28));
    context.gui.text(tr("Ready to play: {0}, {1}, {2}", trn("{} route", "{} routes", level.paths.size()),
                        trn("{} wave", "{} waves", level.waves.size()), trn("{} monster", "{} monsters", monsters)),
                     cutTop(area, area.height / 2), {Font::Strong, 15, palette::cream});
    context.gui.text(adviceOf(context), area, style::note);
}

void showProblem(const EditorContext& context, Rect area) {
    Gui& gui = context.gui;
    const json::Problems& problems = context.parsed->problems;
    const Rect arrows = problems.size() > 1 ? cutRight(area, 116, 8) : Rect{};
    pager(gui, "problems", centred(arrows, 116, 28), problems.size(), 1, context.choices.problem);
    const json::Problem& problem = problems[context.choices.problem];
    const bool error = problem.diagnostic.severity == Severity::Error;
    const std::string words =
        problem.wave ? tr("Wave {0}: {1}", *problem.wave + 1, wordsOf(problem)) : wordsOf(problem);
    const Touch touch = gui.touch("problem", area);
    if (touch.hovered) {
        gui.tooltip(area, {error ? tr("Error on line {}", problem.diagnostic.line)
                                 : tr("Warning on line {}", problem.diagnostic.line),
                           words});
    }
    if (touch.clicked && problem.wave) {
        context.choices.tab = Tab::Waves;
        context.choices.view = std::min(context.choices.view, EditorView::Timeline);
        context.choices.wave = *problem.wave;
    }
    gui.icon(error ? "warning" : "hint", centred(cutLeft(area, 28, 10), 28, 28));
    const TextStyle letters{Font::Body, 14, error ? rgb(0xffc2b8) : palette::gold.light};
    area = centred(area, area.width, std::min(area.height, paragraphHeight(gui, words, area.width, letters)));
    paragraph(gui, words, area, letters);
}

} // namespace

std::string wordsOf(const json::Problem& problem) {
    return capitalised(problem.editorMessage) + (problem.editorMessage.ends_with('?') ? "" : ".");
}

void statusBar(const EditorContext& context, Rect area, std::optional<Tile> hovered) {
    Gui& gui = context.gui;
    panel(gui, area);
    area = padded(area, 14, 10);
    Rect place = cutRight(area, 84, 10);
    well(gui, place);
    place = padded(place, 4, 3);
    const sim::Map& map = context.sketch().map;
    const auto pair = [](int x, const char* between, int y) { return std::to_string(x) + between + std::to_string(y); };
    gui.text(hovered ? pair(hovered->x, ", ", hovered->y) : pair(map.width, " × ", map.height),
             cutTop(place, place.height / 2), style::strong, Align::Centre);
    gui.text(hovered ? tr(titleOf(map.at(*hovered))) : tr("tiles"), place, {Font::Body, 13, style::muted},
             Align::Centre);
    if (context.parsed->problems.empty()) {
        showReady(context, area);
    } else {
        showProblem(context, area);
    }
}

} // namespace waymark::ui
