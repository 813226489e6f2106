// The levels under the frontier rules, side by side.
#include "ui/screens/screens.hpp"
#include "ui/screens/thumbnail.hpp"

namespace waymark::ui {
namespace {

class FrontierDialog final : public Screen {
public:
    explicit FrontierDialog(Shell& shell) : shell_(shell) {
        for (std::size_t stage = shell.campaignLength(); stage < shell.stages().size(); ++stage) {
            entries_.push_back({stage, platform::fileExists(shell.saves().pathFor(shell.stages()[stage].file))});
        }
    }

    std::string name() const override { return "Frontier"; }

    void layOut(Gui& gui) override {
        constexpr std::size_t columns = 3;
        Rect area = dialog(gui, "The Frontier", 940, 470, palette::enemy);
        if (closeButton(gui, area)) {
            shell_.pop();
        }
        Rect heading = cutTop(area, 30, 12);
        const Page page = pager(gui, "frontier", cutRight(heading, entries_.size() > columns ? 140.0F : 0),
                                entries_.size(), columns, page_);
        gui.text("New rules, towers and monsters. Here a battle is won by what you shoot first, and at what odds.",
                 heading, style::coloured(style::body, style::muted), Align::Centre);
        for (std::size_t index = page.first; index < page.end; ++index) {
            tile(gui, cell(area, index - page.first, columns, 1, 12), entries_[index]);
        }
    }

private:
    struct Entry {
        std::size_t stage = 0;
        bool underWay = false;
        Thumbnail thumbnail{};
    };

    void tile(Gui& gui, Rect area, Entry& entry) {
        const Stage& stage = shell_.stages()[entry.stage];
        const Pressed pressed = button(gui, "stage/" + stage.key, area, {.tone = Tone::Card});
        if (pressed) {
            openBriefing(shell_, stage.file);
        }
        Rect face = pressed.face.inset(8);
        const Rect picture = cutTop(face, 180, 8);
        stars(gui, centred(cutBottom(face, 30, 4), 96, 30), shell_.recordOf(entry.stage).stars());
        gui.text(stage.file ? stage.file.level->name : stage.key, cutTop(face, 30, 2),
                 {Font::Heading, 25, palette::ink}, Align::Centre);
        face = padded(face, 6, 0);
        paragraph(gui, stage.file ? stage.file.level->description : "Its file has errors.", face,
                  {Font::Body, 14, style::sepia}, Align::Centre);
        if (stage.file) {
            entry.thumbnail.draw(gui, picture, *stage.file.level);
        } else {
            gui.icon("warning", centred(picture, 64, 64));
        }
        if (entry.underWay) {
            pill(gui, {picture.centre().x, picture.bottom() - 20}, "save", "Saved game", palette::gold.light);
        }
    }

    Shell& shell_;
    std::vector<Entry> entries_;
    std::size_t page_ = 0;
};

} // namespace

std::unique_ptr<Screen> frontierDialog(Shell& shell) {
    return std::make_unique<FrontierDialog>(shell);
}

} // namespace waymark::ui
