#include "ui/kit/file_dialog.hpp"

#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "ui/kit/rows.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <utility>

namespace waymark::ui {
namespace {

void drawEntryIcon(Gui& gui, Rect area, bool folder) {
    if (folder) {
        gui.box({area.x, area.y, area.width * 0.5F, area.height * 0.5F}, 2, palette::gold.shade);
        gui.box({area.x, area.y + 3, area.width, area.height - 3}, 3, palette::gold.light, palette::gold.base);
    } else {
        gui.box(padded(area, 3, -1), 2, palette::cream, palette::parchment);
    }
}

} // namespace

FileDialog::FileDialog(FileQuestion question) : question_(std::move(question)) {
    open(platform::isFolder(question_.folder) ? question_.folder : platform::homeFolder());
}

void FileDialog::open(std::string folder) {
    question_.folder = std::move(folder);
    failure_ = platform::isFolder(question_.folder) ? "" : tr("There is no such folder.");
    entries_.clear();
    for (const std::string& path : platform::entriesOf(question_.folder)) {
        const bool isFolder = platform::isFolder(path);
        if (isFolder || (!question_.ending.empty() && platform::hasEnding(path, question_.ending))) {
            entries_.push_back({platform::fileNameOf(path), isFolder});
        }
    }
    std::ranges::stable_sort(entries_, std::greater{}, &Entry::folder);
    scrolled_ = 0;
}

void FileDialog::placeBar(Gui& gui, Rect area) {
    if (const std::optional<InputEvent> event = fields_.typing() ? gui.typed() : std::nullopt) {
        fields_.type(*event);
    }
    fields_.begin(gui);
    if (button(gui, "folder-up", cutLeft(area, 104, 4), {.label = trc("folder", "Up"), .icon = "back"})) {
        open(platform::truePath(question_.folder + "/.."));
    }
    if (button(gui, "folder-home", cutLeft(area, 104, 8), {.label = trc("folder", "Home")})) {
        open(platform::homeFolder());
    }
    if (fields_.field(gui, "folder-path", area, question_.folder, {.wrong = !failure_.empty()})) {
        open(fields_.typed());
    }
}

bool FileDialog::layOut(Gui& gui) {
    Rect area = dialog(gui, question_.heading, 760, 520);
    placeBar(gui, cutTop(area, 36, 8));
    Rect foot = cutBottom(area, 44, 8);
    std::string chosen;
    if (question_.ending.empty() &&
        button(gui, "this-folder", cutRight(foot, 200, 8),
               {.label = tr("In this folder"), .tone = Tone::Primary, .enabled = failure_.empty()})) {
        chosen = question_.folder;
    }
    const bool cancelled =
        button(gui, "cancel-file", cutRight(foot, 140, 8), {.label = tr("Cancel"), .key = "Escape"}).clicked;
    gui.text(question_.ending.empty() ? tr("Open the folder that you want.")
                                      : tr("Choose a {} file.", question_.ending),
             foot, style::note);

    well(gui, area);
    if (entries_.empty()) {
        gui.text(failure_.empty() ? tr("Nothing to open here.") : failure_, area, style::note, Align::Centre);
    }
    std::string entered;
    Rows rows;
    rows.addGrid(entries_.size(), 2, 34, [&](Rect place, std::size_t index) {
        const Entry& entry = entries_[index];
        const Pressed pressed = button(gui, "file/" + entry.name, place, {});
        Rect face = padded(pressed.face, 8, 0);
        drawEntryIcon(gui, centred(cutLeft(face, 20, 8), 20, 16), entry.folder);
        gui.text(json::printable(entry.name), face, style::strong);
        if (pressed) {
            (entry.folder ? entered : chosen) = platform::pathIn(question_.folder, entry.name);
        }
    });
    rows.show(gui, "files", area.inset(8), scrolled_);
    if (!entered.empty()) {
        open(platform::truePath(entered));
    } else if (!chosen.empty()) {
        question_.accept(chosen);
    }
    return cancelled || !chosen.empty();
}

} // namespace waymark::ui
