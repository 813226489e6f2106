#include "ui/screens/island.hpp"
#include "ui/screens/screens.hpp"

namespace waymark::ui {
namespace {

class CampaignScreen final : public Screen {
public:
    explicit CampaignScreen(Shell& shell) : shell_(shell) {}

    std::string name() const override { return "Campaign"; }

    void enter() override {
        shell_.profile().refresh();
        for (std::size_t stage = 0; stage < shell_.campaignLength(); ++stage) {
            underWay_.push_back(platform::fileExists(shell_.saves().pathFor(shell_.stages()[stage].file)));
        }
    }

    void layOut(Gui& gui) override {
        const std::size_t count = shell_.campaignLength();
        std::size_t won = 0;
        while (won < count && shell_.recordOf(won).stars() > 0) {
            ++won;
        }
        const Rect pixels = gui.toPixels(gui.window());
        if (!island_ || pixels != paintedAt_) {
            island_ = paintIsland(gui.painter(), {pixels.width, pixels.height}, std::min(won + 1, count), count);
            paintedAt_ = pixels;
        }
        gui.painter().picture(island_, pixels);

        const Point size{gui.window().width, gui.window().height};
        for (std::size_t region = 0; region < shell_.regions().size(); ++region) {
            gui.text(shell_.regions()[region].name, around(placeOfRegionName(region, size), 210, 34),
                     {Font::Heading, 27, palette::parchment, 2}, Align::Centre);
        }
        int earned = 0;
        for (std::size_t stage = 0; stage < count; ++stage) {
            marker(gui, stage, placeOfStage(stage, count, size), stage == won);
            earned += shell_.recordOf(stage).stars();
        }
        corners(gui, earned);
    }

private:
    void marker(Gui& gui, std::size_t stage, Point at, bool next) {
        const Stage& entry = shell_.stages()[stage];
        const io::LevelRecord record = shell_.recordOf(stage);
        const bool open = shell_.isOpen(stage);
        const std::string name = entry.file ? entry.file.level->name : entry.key;
        Tip tip{name, !open        ? "Win the level before it first."
                      : entry.file ? entry.file.level->description
                                   : "Its file has errors."};
        if (record.bestWave > 0) {
            tip.facts.push_back({"endless", "Best endless wave", std::to_string(record.bestWave)});
        }
        const float size = next ? 60.0F : open ? 50.0F : 42.0F;
        gui.painter().ellipse((at + Point{0, size * 0.42F}) * gui.scale(),
                              Point{size * 0.56F, size * 0.2F} * gui.scale(), palette::ink.faded(0.3F));
        if (next) {
            gui.painter().halo(at * gui.scale(), 20 * gui.scale(), 54 * gui.scale(), palette::cream,
                               palette::gold.light.faded(0));
            gui.painter().fitted("prop/flag", gui.toPixels(around(at + Point{-6, -52}, 44, 52)));
        }
        if (button(gui, "stage/" + entry.key, around(at, size, size),
                   {.label = open ? std::to_string(stage + 1) : "",
                    .icon = open ? "" : "lock",
                    .tone = next ? Tone::Primary : Tone::Card,
                    .key = next ? "Enter" : "",
                    .tip = tip,
                    .enabled = open,
                    .round = true})) {
            openBriefing(shell_, entry.file);
        }
        if (record.stars() > 0) {
            stars(gui, around(at - Point{0, 33}, 66, 22), record.stars());
        }
        if (open) {
            pill(gui, at + Point{0, size / 2 + 12}, underWay_[stage] ? "save" : "", name);
        }
    }

    void corners(Gui& gui, int earned) {
        Rect bar = gui.window().inset(12);
        bar.height = 48;
        if (button(gui, "back", cutLeft(bar, 120, 8), {.label = "Title", .icon = "back", .key = "Escape"})) {
            shell_.show(titleScreen(shell_));
        }
        if (button(gui, "encyclopedia", cutLeft(bar, 52, 8), {.icon = "book", .tip = {"Encyclopedia"}})) {
            shell_.push(encyclopediaDialog(shell_));
        }
        if (button(gui, "settings", cutLeft(bar, 52), {.icon = "settings", .tip = {"Settings"}})) {
            shell_.push(settingsDialog(shell_));
        }
        Rect total = cutRight(bar, 150, 8);
        if (shell_.hasFrontier() &&
            button(gui, "frontier", cutRight(bar, 160), {.label = "Frontier", .icon = "target"})) {
            shell_.push(frontierDialog(shell_));
        }
        panel(gui, total);
        total = padded(total, 14, 9);
        gui.icon("star", cutLeft(total, 30, 4));
        gui.text(std::to_string(earned) + " / " + std::to_string(3 * shell_.campaignLength()), total, style::heading,
                 Align::Centre);
    }

    Shell& shell_;
    std::shared_ptr<const Picture> island_;
    Rect paintedAt_;
    std::vector<bool> underWay_; ///< Whether each stage has a saved game.
};

} // namespace

std::unique_ptr<Screen> campaignScreen(Shell& shell) {
    return std::make_unique<CampaignScreen>(shell);
}

} // namespace waymark::ui
