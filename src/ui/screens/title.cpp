#include "lab/language/level_words.hpp"
#include "ui/field/battlefield.hpp"
#include "ui/play/difficulty.hpp"
#include "ui/screens/screens.hpp"
#include "ui/skirmish/skirmish_dialog.hpp"
#include "json/translate.hpp"

namespace waymark::ui {
namespace {

/// The battle behind the menu: the stored plan of a level that the player has already won, or else of the first.
/// It slows to a tableau, so that a menu left open costs nothing.
class Showcase {
public:
    Showcase(const io::LevelFile& level, const io::Plan& plan)
        : match_(io::startPlan(level.level, plan)), field_(level.level) {
        // It opens some seconds into the last wave but one, when the field is at its fullest.
        const auto wave = static_cast<std::int64_t>(level.level->waves.size()) - 1;
        const sim::State& state = match_.state();
        while (state.schedule.started < wave && state.outcome == sim::Outcome::Running) {
            match_.runTo(state.tick + sim::ticksPerSecond);
        }
        match_.runTo(state.tick + sim::toTicks(7));
    }

    bool atRest() const { return age_ >= secondsToRest; }

    void update(double seconds) {
        seconds = std::min(seconds, 0.1);
        age_ += seconds;
        const double passed = seconds * std::clamp((secondsToRest - age_) / secondsSlowing, 0.0, 1.0);
        view_.seconds += passed;
        for (owed_ += passed * sim::ticksPerSecond; owed_ >= 1; owed_ -= 1) {
            events_.clear();
            match_.advance(events_);
            field_.observe(match_.state(), events_);
        }
    }

    void draw(Gui& gui, Rect frame) {
        const sim::Map& map = match_.state().level->map;
        const Rect window = gui.toPixels(gui.window());
        camera_.fit(map.width, map.height, gui.toPixels(frame), {window.width, window.height});
        field_.draw(gui.painter(), camera_, match_.state(), 1 - owed_, view_);
        gui.hush();
    }

private:
    static constexpr double secondsToRest = 4;
    static constexpr double secondsSlowing = 3;

    sim::Match match_;
    Battlefield field_;
    Camera camera_;
    FieldView view_{.words = false};
    sim::Events events_;
    double owed_ = 0;
    double age_ = 0;
};

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Shell& shell) : shell_(shell) {}

    std::string name() const override { return ""; }
    bool idle() const override { return !showcase_ || showcase_->atRest() || shell_.settings().reducedMotion; }

    void enter() override {
        shell_.profile().refresh();
        shell_.bringForward({});
        saved_ = shell_.saves().latest();
        Stage shown{shell_.campaigns().classic()};
        for (Stage stage = shown; stage.campaign && stage.index < stage.campaign->levels.size(); stage = stage.next()) {
            shown = shell_.recordOf(stage).stars() > 0 ? stage : shown;
        }
        if (shown.campaign && shown.file()) {
            const io::LevelFile& level = shown.file();
            showcase_.emplace(
                level, io::loadPlan(platform::siblingOf(level.name, "plan"), *level.level).value.value_or(io::Plan{}));
        }
    }

    void update(double seconds) override {
        if (!idle()) {
            showcase_->update(seconds);
        }
    }

    void layOut(Gui& gui) override {
        Rect frame = gui.window();
        const Rect side = cutLeft(frame, 440);
        if (!showcase_) {
            gui.painter().gradient(gui.toPixels(gui.window()), palette::grass.base, palette::leaf.base);
        } else if (gui.painting()) {
            // The map runs off the right edge, since most roads start on the left and the fight is there.
            showcase_->draw(gui, {frame.x - 10, frame.y, frame.width + 240, frame.height});
        }
        // A dialog would cut the name in half.
        if (shell_.screens().back().get() == this) {
            banner(gui, {side.x + 44, -20, side.width - 74, std::min(side.height - 6, 690.0F)});
        }
    }

private:
    /// A hanging cloth with a pointed foot, which carries the name and the menu.
    void banner(Gui& gui, Rect cloth) {
        constexpr float point = 44;
        const auto shape = [&](float inset, Point shift, Colour colour) {
            const Rect r = moved(cloth.inset(inset), shift.x, shift.y);
            std::array corners{Point{r.x, r.y}, Point{r.right(), r.y},
                               Point{r.right(), r.bottom() - point + inset * 0.2F}, Point{r.centre().x, r.bottom()},
                               Point{r.x, r.bottom() - point + inset * 0.2F}};
            for (Point& corner : corners) {
                corner = corner * gui.scale();
            }
            gui.painter().polygon(corners, colour);
        };
        gui.startLayer(cloth);
        shape(0, {10, 12}, palette::ink.faded(0.35F));
        shape(0, {}, palette::ink);
        shape(3, {}, palette::plum);
        shape(9, {}, palette::brass);
        shape(12, {}, palette::plum);
        gui.startLayer(cloth);

        Rect area{cloth.x + 34, 14, cloth.width - 68, cloth.bottom() - point - 30};
        const std::size_t rows = 5U + (saved_ ? 1U : 0U) + (shell_.campaigns().frontier() ? 1U : 0U);
        const float rowHeight = area.height < 560 ? (rows > 6 ? 36.0F : 40.0F) : rows > 6 ? 44.0F : 48.0F;
        menu(gui, cutBottom(area, times(rows, rowHeight + 8) - 8, 14), rowHeight);
        gui.text(tr("Monsters shoot back. Nothing is hidden."), cutBottom(area, 20, 8), {Font::Body, 15, style::muted},
                 Align::Centre);
        const Rect name = cutBottom(area, 70);
        gui.text("Waymark", moved(name, 0, 4), {Font::Heading, 68, palette::gold.shade, 3}, Align::Centre);
        gui.raise();
        gui.text("Waymark", name, {Font::Heading, 68, palette::gold.light}, Align::Centre);
        const Rect emblem = centred(area, 150, std::min(area.height - 6, 150.0F));
        const Rect pixels = gui.toPixels(emblem);
        gui.painter().halo(pixels.centre(), 0, pixels.height * 0.8F, palette::magic.light.faded(0.45F),
                           palette::magic.base.faded(0));
        gui.painter().fitted("prop/waymark", pixels);
    }

    void menu(Gui& gui, Rect area, float rowHeight) {
        const auto row = [&] { return cutTop(area, rowHeight, 8); };
        if (saved_) {
            const Tip tip{lab::nameOf(*saved_->game.level.level), standingText(*saved_->game.snapshot)};
            if (button(gui, "continue", row(),
                       {.label = tr("Continue"), .icon = "play", .tone = Tone::Primary, .key = "Enter", .tip = tip})) {
                shell_.show(playScreen(shell_, *saved_));
            }
        }
        bool leads = !saved_;
        const auto offer = [&](const char* id, ButtonLook look, const std::shared_ptr<const Campaign>& campaign) {
            if (campaign && std::exchange(leads, false)) {
                look.tone = Tone::Primary;
                look.key = "Enter";
            }
            if (campaign && button(gui, id, row(), look)) {
                shell_.show(campaignScreen(shell_, campaign));
            }
        };
        offer("frontier", {.label = tr("Frontier campaign"), .icon = "target"}, shell_.campaigns().frontier());
        offer("campaign", {.label = tr("Classic campaign"), .icon = "flag"}, shell_.campaigns().classic());
        Rect fresh = row();
        if (button(gui, "daily", cutRight(fresh, 120, 8),
                   {.label = tr("Daily"),
                    .icon = "clock",
                    .tip = {.text = tr("A new level each day, the same for everyone.")}})) {
            shell_.push(skirmishDialog(shell_, SkirmishPage::Daily));
        }
        if (button(gui, "skirmish", fresh,
                   {.label = tr("Skirmish"),
                    .icon = "sword",
                    .tip = {.text = tr("Endless new levels, each proved winnable.")}})) {
            shell_.push(skirmishDialog(shell_, SkirmishPage::Custom));
        }
        Rect more = row();
        if (button(gui, "packs", cutRight(more, 120, 8), {.label = tr("Packs"), .icon = "save"})) {
            shell_.push(packsDialog(shell_));
        }
        if (button(gui, "own-levels", more, {.label = tr("Your levels"), .icon = "edit"})) {
            shell_.push(ownLevelsDialog(shell_));
        }
        if (button(gui, "encyclopedia", row(), {.label = tr("Encyclopedia"), .icon = "book"})) {
            shell_.push(encyclopediaDialog(shell_));
        }
        Rect last = row();
        if (!shell_.options().inBrowser &&
            button(gui, "quit", cutRight(last, 120, 8), {.label = tr("Quit"), .icon = "close"})) {
            shell_.quit();
        }
        if (button(gui, "settings", last, {.label = tr("Settings"), .icon = "settings"})) {
            shell_.push(settingsDialog(shell_));
        }
    }

    Shell& shell_;
    std::optional<SavedGame> saved_;
    std::optional<Showcase> showcase_;
};

} // namespace

std::unique_ptr<Screen> titleScreen(Shell& shell) {
    return std::make_unique<TitleScreen>(shell);
}

} // namespace waymark::ui
