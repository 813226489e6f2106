#include "ui/editor/assist/solve_dialog.hpp"

#include "io/game/plan_file.hpp"
#include "lab/solver/solver.hpp"
#include "lab/stars.hpp"
#include "ui/kit/job.hpp"
#include "ui/looks/portraits.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

#include <atomic>
#include <map>

namespace waymark::ui {
namespace {

constexpr float dialogWidth = 620;
constexpr std::size_t mostLines = 7;

std::string headlineOf(const lab::Solution& solution) {
    if (solution.won()) {
        return tr("Yes, with {0} of {1} lives", solution.end.lives, solution.end.level->lives);
    }
    return solution.searchEnd == lab::SearchEnd::BeyondBudget ? tr("Too long to tell") : tr("No win found");
}

/// The summary, less what the headline says, and with the middle of a long list of leaks left out.
std::vector<std::string> linesOf(const lab::Solution& solution) {
    lab::Summary summary = lab::summaryOf(solution);
    if (solution.won()) {
        summary.outcome.clear();
    }
    if (const std::size_t count = summary.lines().size(); count > mostLines) {
        summary.leaks.resize(summary.leaks.size() - (count - mostLines));
        summary.leaks.back() = tr("Later waves leak too.");
    }
    return summary.lines();
}

void towersBuilt(Gui& gui, Rect area, const sim::State& end) {
    constexpr std::size_t slots = 8;
    std::map<sim::TowerKindId, int> counts;
    for (const sim::Tower& tower : end.towers) {
        ++counts[tower.kind];
    }
    const std::size_t shown = std::min(counts.size(), slots);
    area = centred(area, times(shown, area.width / slots), area.height);
    auto entry = counts.begin();
    for (std::size_t index = 0; index < shown; ++index, ++entry) {
        const sim::TowerKind& kind = end.rules()[entry->first];
        Rect place = cell(area, index, shown, 1, 5);
        card(gui, place);
        explain(gui, "built/" + kind.name, place, {tr(kind.title), tr("Standing at the end of the best plan.")});
        place = place.inset(5);
        gui.text("× " + std::to_string(entry->second), cutBottom(place, 16), {Font::Strong, 13, palette::ink},
                 Align::Centre);
        drawPortrait(gui.painter(), kind, gui.toPixels(place));
    }
}

SolveDialog::Wish showSolution(Gui& gui, const lab::Solution& solution, const std::vector<std::string>& lines) {
    constexpr TextStyle letters{Font::Body, 15, palette::cream};
    float height = 0;
    for (const std::string& line : lines) {
        height += paragraphHeight(gui, line, dialogWidth - 72, letters);
    }
    const float towers = solution.end.towers.empty() ? 0 : 84;
    Rect area = dialog(gui, tr("Can it be won?"), dialogWidth, 226 + height + towers);
    const Rect row = centred(cutBottom(area, 46, 12), 408, 46);
    const bool watch =
        button(gui, "watch-plan", cell(row, 0, 2, 1, 8),
               {.label = tr("Watch"), .icon = "eye", .tip = {.text = tr("Plays this plan, and comes back here.")}})
            .clicked;
    const bool done =
        button(gui, "close-verdict", cell(row, 1, 2, 1, 8), {.label = tr("Back to work"), .tone = Tone::Primary})
            .clicked;
    const Rect emblem = cutTop(area, 46, 2);
    if (solution.won()) {
        stars(gui, centred(emblem, 138, 46), lab::starsOf(solution.end));
    } else {
        gui.icon("skull", emblem);
    }
    gui.text(headlineOf(solution), cutTop(area, 30, 8), style::heading, Align::Centre);
    if (towers > 0) {
        towersBuilt(gui, cutTop(area, towers - 10, 10), solution.end);
    }
    if (!lines.empty()) {
        well(gui, area);
    }
    area = padded(area, 12, 7);
    for (const std::string& line : lines) {
        if (area.height > letters.size) {
            paragraph(gui, line, area, letters);
        }
    }
    if (watch) {
        return SolveDialog::Wish::Watch;
    }
    return done || gui.key("Escape") || gui.key("Enter") ? SolveDialog::Wish::Close : SolveDialog::Wish::None;
}

} // namespace

struct SolveDialog::Parts {
    std::atomic<std::int64_t> lives = 0;
    std::optional<Job<lab::Solution>> search; ///< Its end waits for the thread, so it comes after what that uses.
    std::optional<lab::Solution> solution;
    std::vector<std::string> lines;
};

SolveDialog::SolveDialog(std::shared_ptr<const sim::Level> level, std::uint64_t seed, std::string& plan)
    : parts_(std::make_unique<Parts>()), plan_(plan) {
    lab::SolveOptions options{.setup = {.seed = seed}};
    if (const auto known = io::parsePlan(plan, "plan", *level)) {
        options.from = known->orders;
    }
    parts_->search.emplace([level = std::move(level), options, &lives = parts_->lives](JobSignals& signals) mutable {
        options.stop = &signals.stop;
        options.onProgress = [&](const lab::SolveProgress& progress) {
            signals.share = progress.share;
            lives = progress.lives;
        };
        return lab::solve(level, options);
    });
}

SolveDialog::~SolveDialog() = default;

io::GameFile SolveDialog::replay(const io::LevelFile& level) const {
    const lab::Solution& solution = *parts_->solution;
    io::GameFile game = io::replayOf(level, sim::Match(solution.end));
    game.orders = solution.orders;
    return game;
}

SolveDialog::Wish SolveDialog::layOut(Gui& gui) {
    Parts& parts = *parts_;
    if (!parts.solution && parts.search->done()) {
        parts.solution = parts.search->take();
        parts.lines = linesOf(*parts.solution);
        plan_ = io::planText({.orders = parts.solution->orders}, *parts.solution->end.level);
        gui.sound(parts.solution->won() ? "upgrade" : "refuse");
    }
    if (parts.solution) {
        return showSolution(gui, *parts.solution, parts.lines);
    }
    Rect area = dialog(gui, tr("Can it be won?"), 480, 240);
    const Rect row = centred(cutBottom(area, 44, 12), 360, 44);
    const bool cancelled =
        button(gui, "cancel-search", cell(row, 0, 2, 1, 8), {.label = tr("Cancel"), .key = "Escape"}).clicked;
    if (button(gui, "stop-search", cell(row, 1, 2, 1, 8),
               {.label = tr("Good enough"),
                .tone = Tone::Primary,
                .tip = {.text = tr("Stops, and shows the best plan so far.")},
                .enabled = parts.lives > 0 && !parts.search->stopping()})) {
        parts.search->stop();
    }
    gui.text(tr("Trying plans…"), cutTop(area, 32, 8), style::heading, Align::Centre);
    meter(gui, cutTop(area, 20, 8), parts.search->share(), palette::gold.base);
    const std::int64_t lives = parts.lives;
    gui.text(lives > 0 ? tr("The best so far wins. Lives kept: {}", lives) : tr("No win yet"), area,
             style::coloured(style::body, lives > 0 ? palette::good : style::muted), Align::Centre);
    return cancelled ? Wish::Close : Wish::None;
}

} // namespace waymark::ui
