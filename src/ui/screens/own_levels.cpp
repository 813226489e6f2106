// The levels in the player's own folder.
#include "ui/screens/screens.hpp"
#include "ui/screens/thumbnail.hpp"

namespace waymark::ui {
namespace {

class OwnLevelsDialog final : public Screen {
public:
    explicit OwnLevelsDialog(Shell& shell) : shell_(shell) { look(); }

    std::string name() const override { return "Your levels"; }

    void layOut(Gui& gui) override {
        constexpr std::size_t columns = 3;
        constexpr std::size_t rows = 2;
        Rect area = dialog(gui, "Your levels", 900, 560);
        if (closeButton(gui, area)) {
            shell_.pop();
        }
        Rect foot = cutBottom(area, 46, 10);
        if (button(gui, "new-level", cutRight(foot, 180, 8),
                   {.label = "New level",
                    .icon = "plus",
                    .tone = Tone::Primary,
                    .tip = {"New level", "Opens a starter level in the editor."}})) {
            shell_.show(newLevelScreen(shell_, io::starterLevel()));
        }
        if (button(gui, "refresh", cutRight(foot, 50, 8), {.icon = "retry", .tip = {"Look again"}})) {
            look();
        }
        const Page page =
            pager(gui, "levels", centred(cutRight(foot, 150, 8), 150, 36), entries_.size(), columns * rows, page_);
        gui.text("Every level file in this folder:", cutTop(foot, 22), style::note);
        gui.text(shell_.ownLevelFolder(), foot, style::strong);
        if (entries_.empty()) {
            well(gui, area);
            area = centred(area, 520, 170);
            gui.icon("edit", cutTop(area, 64, 12));
            gui.text("No levels yet", cutTop(area, 30, 6), style::heading, Align::Centre);
            paragraph(
                gui,
                "Press New level, and draw one with the mouse. Level files that you put in the folder show here too.",
                area, style::coloured(style::body, style::muted), Align::Centre);
        }
        for (std::size_t index = page.first; index < page.end; ++index) {
            tile(gui, cell(area, index - page.first, columns, rows, 10), entries_[index]);
        }
    }

private:
    struct Entry {
        std::string path;
        std::optional<io::LevelFile> file{}; ///< Loaded when its page is first shown.
        Thumbnail thumbnail{};
    };

    void look() {
        entries_.clear();
        if (!platform::isFolder(shell_.ownLevelFolder())) {
            return;
        }
        const platform::Loaded<std::vector<std::string>> paths = platform::jsonFilesBelow(shell_.ownLevelFolder());
        if (!paths) {
            shell_.report("The folder could not be read", paths.diagnostics.front());
            return;
        }
        for (const std::string& path : *paths) {
            if (io::levelsIn({path})) {
                entries_.push_back({path});
            }
        }
    }

    void tile(Gui& gui, Rect area, Entry& entry) {
        if (!entry.file) {
            entry.file = io::loadLevel(entry.path);
        }
        const io::LevelFile& file = *entry.file;
        const std::string fileName = entry.path.substr(entry.path.rfind('/') + 1);
        const Pressed pressed = button(gui, "level/" + fileName, area, {.tone = Tone::Card});
        if (pressed) {
            openBriefing(shell_, io::loadLevel(entry.path));
        }
        Rect face = pressed.face.inset(7);
        gui.text(fileName, cutBottom(face, 18), style::coloured(style::note, style::sepia), Align::Centre);
        gui.text(file ? file.level->name : "Has errors", cutBottom(face, 24, 4), {Font::Strong, 17, palette::ink},
                 Align::Centre);
        if (file) {
            entry.thumbnail.draw(gui, face, *file.level);
        } else {
            gui.icon("warning", centred(face, 64, 64));
        }
        if (button(gui, "edit/" + fileName, {area.right() - 56, area.y + 14, 42, 40},
                   {.icon = "edit", .tip = {"Edit"}})) {
            shell_.show(editorScreen(shell_, entry.path));
        }
    }

    Shell& shell_;
    std::vector<Entry> entries_;
    std::size_t page_ = 0;
};

} // namespace

std::unique_ptr<Screen> ownLevelsDialog(Shell& shell) {
    return std::make_unique<OwnLevelsDialog>(shell);
}

} // namespace waymark::ui
