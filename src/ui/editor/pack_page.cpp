// The Pack page: the pack's own keys, and its levels in order.
#include "io/edit/level_folder.hpp"
#include "io/edit/pack_edit.hpp"
#include "io/pack/pack.hpp"
#include "ui/editor/export_dialog.hpp"
#include "ui/editor/inspector.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

namespace waymark::ui {
namespace {

void offerNewPack(const EditorContext& context, Rect area, const PackActions& actions) {
    Gui& gui = context.gui;
    area = centred(area, 560, 250);
    if (!context.parsed->file && io::packOf(context.draft.path())) {
        paragraph(
            gui,
            tr("This level's pack.json cannot be read, so it is left as it is. The strip below says what is wrong."),
            area, style::body, Align::Centre);
        return;
    }
    gui.icon("book", cutTop(area, 56, 10));
    gui.text(tr("This level is in no pack"), cutTop(area, 30, 6), style::heading, Align::Centre);
    if (button(gui, "make-pack", centred(cutBottom(area, 46, 8), 220, 46),
               {.label = tr("Make a pack"), .icon = "plus", .tone = Tone::Primary})) {
        context.popups.askName(
            {.heading = tr("Make a pack"),
             .words = tr("The level is saved as the first of a new pack, among Your levels. The pack's name:"),
             .accept = actions.create});
    }
    paragraph(gui,
              tr("A pack is a campaign: levels in order, which share their monsters, towers and art, and go to a "
                 "friend as one file."),
              area, style::coloured(style::body, style::muted), Align::Centre);
}

/// Writes a level beside the draft's, and lists it.
void addLevelToPack(Draft& draft, Gui& gui, const io::LevelFile& level, std::string_view title) {
    const std::string folder = platform::folderOf(draft.path());
    const bool beside = platform::fileExists(level.name) &&
                        platform::truePath(level.name) ==
                            platform::truePath(platform::pathIn(folder, platform::fileNameOf(level.name)));
    const std::string path = beside ? level.name : io::freePathIn(folder, title);
    if (const platform::Failure failure = beside ? std::nullopt : io::writeLevelCopy(level, path)) {
        gui.toast(tr("The level was not added. {0}: {1}", failure->file, failure->message), true);
    } else {
        draft.change(io::withLevelListed(draft.text(DraftFile::Pack), platform::stemOf(path)), DraftFile::Pack);
    }
}

void packButtons(const EditorContext& context, Rect area, const PackActions& actions) {
    Gui& gui = context.gui;
    Draft& draft = context.draft;
    const Rect row = cutTop(area, 36, 4);
    if (button(gui, "pack-new-level", cell(row, 0, 2, 1, 4), {.label = tr("New level"), .icon = "plus"})) {
        context.popups.askName({.heading = tr("New level"),
                                .words = tr("It starts as the starter level. Its name:"),
                                .accept = [&draft, &gui](const std::string& name) {
                                    addLevelToPack(draft, gui,
                                                   {.text = io::withSetting(io::starterLevel(), "name", name)}, name);
                                }});
    }
    if (button(gui, "pack-add-level", cell(row, 1, 2, 1, 4),
               {.label = tr("Add a level…"), .tip = {.text = tr("Copies a level into the pack, with its art.")}})) {
        context.popups.askFile(
            {tr("Choose a level"), actions.ownFolder, ".json", [&draft, &gui](const std::string& path) {
                 const io::LevelFile level = io::loadLevel(path);
                 if (io::isEditable(level.text) && json::Document(level.text).root().find("map") != nullptr) {
                     addLevelToPack(draft, gui, level, platform::stemOf(path));
                 } else {
                     gui.toast(tr("{} is not a level.", platform::fileNameOf(path)), true);
                 }
             }});
    }
    if (button(gui, "export-pack", area,
               {.label = tr("Export as one file…"),
                .icon = "save",
                .tone = Tone::Primary,
                .tip = {tr("Export"),
                        tr("Writes a .waypack to send to a friend."),
                        {},
                        draft.edited() ? tr("Save first.") : ""},
                .enabled = !draft.edited()})) {
        askToExport(context.popups, gui, draft.path());
    }
}

void packLevelRow(const EditorContext& context, Rect area, const std::vector<std::string>& levels, std::size_t index,
                  const PackActions& actions) {
    Gui& gui = context.gui;
    Draft& draft = context.draft;
    const std::string id = "pack-level/" + levels[index];
    const bool present = levels[index] == platform::stemOf(draft.path());
    if (button(gui, id + "/remove", cutRight(area, 30, 2),
               {.icon = "close",
                .tip = {tr("Take it out of the pack"), tr("Its file stays in the folder.")},
                .enabled = !present})) {
        draft.change(io::withoutLevel(draft.text(DraftFile::Pack), levels[index]), DraftFile::Pack);
    }
    if (button(gui, id + "/up", cutRight(area, 44, 2),
               {.label = trc("in a list", "Up"), .tip = {tr("Swap with the level before")}, .enabled = index > 0})) {
        draft.change(io::withLevelsSwapped(draft.text(DraftFile::Pack), index - 1), DraftFile::Pack);
    }
    const Pressed pressed = button(
        gui, id, area, {.tip = {present ? tr("The level that is open") : tr("Edit this level")}, .chosen = present});
    gui.text(std::to_string(index + 1) + ".  " + json::printable(levels[index]), padded(pressed.face, 8, 0),
             style::strong);
    if (pressed && !present) {
        const platform::Loaded<std::string> path =
            platform::fileInside(platform::folderOf(draft.path()), levels[index] + ".json");
        if (path) {
            actions.open(*path);
        } else {
            gui.toast(path.diagnostics.front().message, true);
        }
    }
}

} // namespace

void packPage(const EditorContext& context, Rect area, const PackActions& actions) {
    if (!context.parsed->pack) {
        offerNewPack(context, area, actions);
        return;
    }
    Rect side = cutLeft(area, 290, 16);
    packButtons(context, cutBottom(side, 80, 6), actions);
    sectionHeading(context.gui, side, tr("Its levels, in order"));
    const std::vector<std::string> levels = io::levelsListedIn(context.parsed->pack->text);
    Rows rows;
    rows.addGrid(levels.size(), 1, 34,
                 [&](Rect place, std::size_t index) { packLevelRow(context, place, levels, index, actions); });
    rows.show(context.gui, "pack-levels", side, context.choices.kindsScrolled);

    sectionHeading(context.gui, area, tr("The pack"));
    context.gui.text(tr("Its monsters, towers and rules are in Kinds and Rules, under “The whole pack”."),
                     cutBottom(area, 22, 2), style::note);
    Inspector inspector(context, plainWriterOf(context, DraftFile::Pack));
    inspector.addRecord({}, io::packOutlineShape());
    inspector.show(area);
}

} // namespace waymark::ui
