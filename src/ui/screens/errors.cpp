// Opening a file, and showing what is wrong with one.
#include "ui/play/file_watch.hpp"
#include "ui/play/plan_replay.hpp"
#include "ui/screens/screens.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

namespace waymark::ui {
namespace {

constexpr float errorHeight = 94;

/// The bytes in the first so many letters.
std::size_t bytesIn(std::string_view text, int letters) {
    std::size_t byte = 0;
    for (; byte < text.size(); ++byte) {
        if (json::startsCharacter(text[byte]) && letters-- == 0) {
            break;
        }
    }
    return byte;
}

void sourceLine(Gui& gui, Rect area, const Diagnostic& error) {
    constexpr int lettersBefore = 50;
    constexpr int lettersShown = 85;
    constexpr TextStyle letters{Font::Body, 14, palette::ink};
    const int skipped = std::max(0, error.caret - 1 - lettersBefore);
    std::string_view line = error.sourceLine;
    line.remove_prefix(bytesIn(line, skipped));
    line = line.substr(0, bytesIn(line, lettersShown));
    gui.box(area, 5, palette::parchment);
    area = padded(area, 8, 0);
    const float from = gui.width(line.substr(0, bytesIn(line, error.caret - 1 - skipped)), letters);
    const float to = std::max(from + 7, gui.width(line.substr(0, bytesIn(line, error.caret - skipped)), letters));
    if (to < area.width) {
        gui.box({area.x + from - 1, area.y + 2, to - from + 2, area.height - 4}, 2, palette::enemy.light);
        gui.box({area.x + from - 1, area.bottom() - 5, to - from + 2, 3}, 0, palette::enemy.shade);
    }
    gui.text(line, area, letters);
}

void showError(Gui& gui, Rect area, const Diagnostic& error) {
    well(gui, area);
    area = padded(area, 10, 7);
    if (!error.sourceLine.empty()) {
        sourceLine(gui, cutBottom(area, 26, 4), error);
    }
    if (error.line > 0) {
        Rect place = cutLeft(area, 84, 4);
        gui.text(tr("Line {}", error.line), cutTop(place, 19), style::section);
        gui.text(tr("column {}", error.column), cutTop(place, 19), {Font::Body, 13, style::muted});
    }
    explain(gui, "error/" + std::to_string(error.line) + ":" + std::to_string(error.column), area,
            {.text = error.message +
                     (error.suggestion.empty() ? "" : " " + tr("Run waymark-cli check for lines to paste."))});
    paragraph(gui, error.message, area, {Font::Body, 15, palette::cream});
}

class ErrorScreen final : public Screen {
public:
    ErrorScreen(Shell& shell, const std::string& path, Diagnostics errors, Opener open)
        : shell_(shell), watch_(path, platform::readFile(path).value.value_or("")), errors_(std::move(errors)),
          open_(std::move(open)) {}

    std::string name() const override { return tr("Errors"); }
    std::string music() const override { return ""; }

    void update(double seconds) override {
        if (watch_.changed(seconds)) {
            shell_.show(open_(shell_, watch_.path()));
        }
    }

    void layOut(Gui& gui) override {
        gui.painter().gradient(gui.toPixels(gui.window()), palette::plum, palette::ink);
        const std::size_t count = errors_.size();
        Rect area = sheet(gui, trn("{} error", "{} errors", count), 900,
                          164 + times(std::min<std::size_t>(count, 5), errorHeight) + (count > 3 ? 30.0F : 0));
        Rect heading = cutTop(area, 28, 8);
        gui.icon("warning", cutLeft(heading, 26, 8));
        gui.text(watch_.path(), heading, {Font::Strong, 16, palette::cream});
        Rect foot = cutBottom(area, 46, 12);
        if (button(gui, "back", cutRight(foot, 190, 10),
                   {.label = tr("Title screen"), .icon = "back", .key = "Escape"})) {
            shell_.show(titleScreen(shell_));
        }
        gui.text(tr("Mend the file and save it: it opens by itself."), foot, style::note);
        listErrors(gui, area, errors_, page_);
    }

private:
    Shell& shell_;
    FileWatch watch_;
    Diagnostics errors_;
    Opener open_;
    std::size_t page_ = 0;
};

} // namespace

void listErrors(Gui& gui, Rect area, const Diagnostics& errors, std::size_t& page) {
    const Rect arrows = errors.size() > howMany(area.height, errorHeight) ? cutBottom(area, 28, 2) : Rect{};
    const Page shown =
        pager(gui, "errors", centred(arrows, 170, 28), errors.size(), howMany(area.height, errorHeight), page);
    for (std::size_t index = shown.first; index < shown.end; ++index) {
        showError(gui, cutTop(area, errorHeight - 6, 6), errors[index]);
    }
}

std::unique_ptr<Screen> errorScreen(Shell& shell, const std::string& path, Diagnostics errors, Opener open) {
    return std::make_unique<ErrorScreen>(shell, path, std::move(errors), std::move(open));
}

std::unique_ptr<Screen> screenForFile(Shell& shell, const std::string& path) {
    if (io::isPack(path)) {
        auto campaign = shell.campaigns().open(path);
        return campaign ? campaignScreen(shell, *campaign)
                        : errorScreen(
                              shell, campaign.diagnostics.front().file, campaign.diagnostics,
                              [path](Shell& same, const std::string& /*mended*/) { return screenForFile(same, path); });
    }
    if (io::kindOfFile(path) == io::FileKind::Plan) {
        const platform::Loaded<io::GameFile> game = replayOfPlan(path, shell.options().seed);
        // The errors may be the level's.
        return game ? playScreen(shell, *game)
                    : errorScreen(
                          shell, game.diagnostics.front().file, game.diagnostics,
                          [path](Shell& same, const std::string& /*mended*/) { return screenForFile(same, path); });
    }
    if (io::isReplayOrSave(path)) {
        platform::Loaded<io::GameFile> game = io::loadGame(path);
        if (game && game->simulation != sim::simulationVersion) {
            shell.gui().toast(tr("Another version of Waymark made this game, so its past may play out differently."),
                              true);
        }
        return game ? playScreen(shell, *game) : errorScreen(shell, path, std::move(game.diagnostics));
    }
    io::LevelFile level = io::loadLevel(path);
    return level ? playScreen(shell, std::move(level), {.seed = shell.options().seed.value_or(1)})
                 : errorScreen(shell, path, std::move(level.diagnostics));
}

} // namespace waymark::ui
