// The levels in the player's own folder.
#include "io/edit/level_folder.hpp"
#include "io/pack/pack.hpp"
#include "lab/language/level_words.hpp"
#include "ui/editor/export_dialog.hpp"
#include "ui/kit/question.hpp"
#include "ui/screens/screens.hpp"
#include "ui/screens/thumbnail.hpp"
#include "json/translate.hpp"

#include <array>
#include <utility>

namespace waymark::ui {
namespace {

class OwnLevelsDialog final : public Screen {
public:
    explicit OwnLevelsDialog(Shell& shell) : shell_(shell) { look(); }

    std::string name() const override { return tr("Your levels"); }

    void layOut(Gui& gui) override {
        constexpr std::size_t columns = 3;
        constexpr std::size_t rows = 2;
        if (std::exchange(stale_, false)) {
            look();
        }
        Rect area = dialog(gui, tr("Your levels"), 900, 560);
        if (closeButton(gui, area)) {
            shell_.pop();
        }
        Rect foot = cutBottom(area, 46, 10);
        if (button(gui, "new-level", cutRight(foot, 180, 8),
                   {.label = tr("New level"),
                    .icon = "plus",
                    .tone = Tone::Primary,
                    .tip = {tr("New level"), tr("Opens a starter level in the editor.")}})) {
            shell_.show(newLevelScreen(shell_, io::starterLevel()));
        }
        if (button(gui, "refresh", cutRight(foot, 50, 8), {.icon = "retry", .tip = {tr("Look again")}})) {
            look();
        }
        const Page page =
            pager(gui, "levels", centred(cutRight(foot, 150, 8), 150, 36), entries_.size(), columns * rows, page_);
        const bool inBrowser = shell_.options().inBrowser;
        if (inBrowser) {
            gui.text(tr("They are kept in this browser. Export one to keep it safe."), foot, style::note);
        } else {
            gui.text(tr("Every level file in this folder:"), cutTop(foot, 22), style::note);
            gui.text(shell_.ownLevelFolder(), foot, style::strong);
        }
        if (entries_.empty()) {
            well(gui, area);
            area = centred(area, 520, 170);
            gui.icon("edit", cutTop(area, 64, 12));
            gui.text(tr("No levels yet"), cutTop(area, 30, 6), style::heading, Align::Centre);
            paragraph(gui,
                      tr("Press New level, and draw one with the mouse.") +
                          (inBrowser ? "" : " " + tr("Level files that you put in the folder show here too.")),
                      area, style::coloured(style::body, style::muted), Align::Centre);
        }
        for (std::size_t index = page.first; index < page.end; ++index) {
            tile(gui, cell(area, index - page.first, columns, rows, 10), entries_[index]);
        }
        popups_.layOut(gui);
        confirmDeletion(gui);
    }

private:
    struct Entry {
        std::string path;
        std::optional<io::LevelFile> file{}; ///< Loaded when its page is first shown.
        Thumbnail thumbnail{};
        std::string pack{}; ///< The name of the one that it is in, if any.
    };

    void look() {
        entries_.clear();
        if (!platform::isFolder(shell_.ownLevelFolder())) {
            return;
        }
        const platform::Loaded<std::vector<std::string>> paths = platform::jsonFilesBelow(shell_.ownLevelFolder());
        if (!paths) {
            shell_.report(tr("The folder could not be read"), paths.diagnostics.front());
            return;
        }
        for (const std::string& path : *paths) {
            if (!io::isManifest(path) && io::levelsIn({path})) {
                entries_.push_back({path});
            }
        }
    }

    void tile(Gui& gui, Rect area, Entry& entry) {
        if (!entry.file) {
            entry.file = io::loadLevel(entry.path);
            if (const std::optional<std::string> manifest = io::packOf(entry.path)) {
                const platform::Loaded<io::Pack> pack = io::loadPack(*manifest);
                entry.pack = pack ? tr(pack->name) : platform::fileNameOf(platform::folderOf(*manifest));
            }
        }
        const io::LevelFile& file = *entry.file;
        const std::string fileName = entry.path.substr(shell_.ownLevelFolder().size() + 1);
        const Rect actions = cutBottom(area, 30, 2);
        const Pressed pressed = button(gui, "level/" + fileName, area, {.tone = Tone::Card});
        if (pressed) {
            openBriefing(shell_, io::loadLevel(entry.path));
        }
        Rect face = pressed.face.inset(7);
        gui.text(entry.pack.empty() ? fileName : tr("In the pack {}", entry.pack), cutBottom(face, 18),
                 style::coloured(style::note, style::sepia), Align::Centre);
        gui.text(file ? lab::nameOf(*file.level) : tr("Has errors"), cutBottom(face, 24, 4),
                 {Font::Strong, 17, palette::ink}, Align::Centre);
        if (file) {
            entry.thumbnail.draw(gui, face, *file.level);
        } else {
            gui.icon("warning", centred(face, 64, 64));
        }
        if (button(gui, "edit/" + fileName, {area.right() - 56, area.y + 14, 42, 40},
                   {.icon = "edit", .tip = {tr("Edit")}})) {
            shell_.show(editorScreen(shell_, entry.path));
        }
        actionRow(gui, actions, entry, fileName);
    }

    void actionRow(Gui& gui, Rect area, const Entry& entry, const std::string& fileName) {
        const std::string name = *entry.file ? entry.file->level->name : platform::stemOf(entry.path);
        if (button(gui, "delete/" + fileName, cutRight(area, 32, 2),
                   {.icon = "close", .tone = Tone::Danger, .tip = {tr("Delete")}})) {
            doomed_ = entry.path;
            warning_ = entry.pack.empty()
                           ? tr("“{}” will be deleted for good.", name)
                           : tr("“{0}” will be deleted for good, and taken out of {1}.", name, entry.pack);
        }
        if (button(gui, "rename/" + fileName, cell(area, 0, 3, 1, 2), {.label = tr("Rename")})) {
            popups_.askName({.heading = tr("Rename"),
                             .words = tr("The level's name:"),
                             .name = name,
                             .accept = [this, path = entry.path](const std::string& typed) {
                                 conclude(tr("The level was not renamed"), io::renameLevel(path, typed));
                             }});
        }
        if (button(gui, "duplicate/" + fileName, cell(area, 1, 3, 1, 2), {.label = tr("Duplicate")})) {
            conclude(tr("No copy was made"), io::duplicateLevel(entry.path));
        }
        if (button(gui, "export/" + fileName, cell(area, 2, 3, 1, 2),
                   {.label = tr("Export"),
                    .tip = {tr("Export"), entry.pack.empty()
                                              ? tr("Writes it as a .waypack, to send to a friend.")
                                              : tr("Writes its whole pack as a .waypack, to send to a friend.")}})) {
            askToExport(popups_, gui, entry.path);
        }
    }

    void conclude(std::string_view failed, const platform::Loaded<std::string>& written) {
        stale_ = true;
        if (written) {
            shell_.gui().toast(tr("Wrote {}", platform::fileNameOf(*written)));
        } else {
            shell_.report(failed, written.diagnostics.front());
        }
    }

    void confirmDeletion(Gui& gui) {
        if (doomed_.empty()) {
            return;
        }
        const std::array<Answer, 2> answers{{{"keep-level", {.label = tr("Keep it"), .key = "Escape"}},
                                             {"delete-level", {.label = tr("Delete"), .tone = Tone::Danger}}}};
        const std::string_view answer = question(gui, tr("Delete this level?"), warning_, answers);
        if (answer == "delete-level") {
            shell_.report(tr("The level was not deleted"), io::deleteLevel(doomed_));
            stale_ = true;
        }
        if (!answer.empty()) {
            doomed_.clear();
        }
    }

    Shell& shell_;
    std::vector<Entry> entries_;
    std::size_t page_ = 0;
    Popups popups_{shell_.options().inBrowser ? shell_.options().exchangeFolder : ""};
    std::string doomed_; ///< The level whose deletion is being asked about.
    std::string warning_;
    bool stale_ = false; ///< The folder has changed since `entries_` was filled.
};

} // namespace

std::unique_ptr<Screen> ownLevelsDialog(Shell& shell) {
    return std::make_unique<OwnLevelsDialog>(shell);
}

} // namespace waymark::ui
