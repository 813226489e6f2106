#include "ui/editor/assist/tuning_dialog.hpp"

#include "lab/generator/generator.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/skirmish/option_tabs.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <vector>

namespace waymark::ui {
namespace {

constexpr std::string_view tuningHeading = phrase("Tune the level");
constexpr float tuningWidth = 560;

std::string healthChangeText(const sim::Level& before, const sim::Level& after) {
    std::vector<double> factors;
    factors.reserve(before.waves.size());
    for (std::size_t wave = 0; wave < before.waves.size(); ++wave) {
        factors.push_back(after.waves[wave].groups[0].healthScale / before.waves[wave].groups[0].healthScale);
    }
    const auto [least, most] = std::ranges::minmax(factors);
    return most < 1.1 * least ? tr("Health × {}", number((least + most) / 2))
                              : tr("Health × {0} to {1}, by wave", number(least), number(most));
}

} // namespace

bool TuningDialog::layOut(Gui& gui) {
    if (job_ && job_->done()) {
        result_ = job_->take();
        job_.reset();
        gui.sound(result_->level ? "upgrade" : "refuse");
    }
    return result_ ? offer(gui) : job_ ? wait(gui) : ask(gui);
}

bool TuningDialog::ask(Gui& gui) {
    Rect area = dialog(gui, tr(tuningHeading), tuningWidth, 324);
    const Rect row = centred(cutBottom(area, 44, 10), 380, 44);
    paragraph(gui, tr("The solver finds the most health that it can beat, and the monsters get a share of that."), area,
              style::body);
    cutTop(area, 10);
    gradeTabs(gui, cutTop(area, 38, 4), choices_.grade);
    gui.text(gradeText(choices_.grade), cutTop(area, 22, 8), style::note, Align::Centre);
    toggle(gui, "even-out", cutTop(area, 32), tr("Even out the waves"), choices_.evenOut);
    gui.text(choices_.evenOut ? tr("Easy waves gain health, and spikes lose some.")
                              : tr("All change alike, so your curve stays."),
             cutTop(area, 20), style::note);
    if (button(gui, "start-tuning", cell(row, 1, 2, 1, 8),
               {.label = tr("Tune"), .tone = Tone::Primary, .key = "Enter"})) {
        const lab::TuningGoal goal{lab::headroomFor(choices_.grade), choices_.evenOut};
        job_.emplace([level = tuned_->file.level, goal](JobSignals& signals) {
            return lab::tune(level, goal,
                             {.stop = &signals.stop, .onProgress = [&](double share) { signals.share = share; }});
        });
    }
    return button(gui, "cancel-tuning", cell(row, 0, 2, 1, 8), {.label = tr("Cancel"), .key = "Escape"}).clicked;
}

bool TuningDialog::wait(Gui& gui) {
    Rect area = dialog(gui, tr(tuningHeading), 480, 210);
    const Rect row = centred(cutBottom(area, 44, 12), 180, 44);
    gui.text(tr("Finding where it is just won…"), cutTop(area, 32, 8), style::heading, Align::Centre);
    meter(gui, cutTop(area, 20), job_->share(), palette::gold.base);
    return button(gui, "cancel-tuning", row, {.label = tr("Cancel"), .key = "Escape"}).clicked;
}

std::string TuningDialog::findings() const {
    const lab::Tuning& tuning = *result_;
    if (!tuning.level) {
        return capitalised(tuning.problem) + ".";
    }
    const bool eased = tuning.headroom > lab::headroomFor(choices_.grade);
    return tr("The solver can beat {0} times the health now, and {1} times once this is applied.",
              number(tuning.headroomBefore), number(tuning.headroom)) +
           (eased ? " " + tr("Any harder, and its win was unsure.") : "") + " " +
           tr("Its plan wins {0} of {1} new games. Par is {2} of {3} lives, for {4} gold.", tuning.trials.wins,
              tuning.trials.games, tuning.level->par.lives, tuning.level->lives, tuning.level->par.gold) +
           (tuning.wonIdle ? " " + tr("But it is won with no orders at all: the player needs more to do.") : "");
}

bool TuningDialog::offer(Gui& gui) {
    const lab::Tuning& tuning = *result_;
    const std::string words = findings();
    Rect area =
        dialog(gui, tr(tuningHeading), tuningWidth, 170 + paragraphHeight(gui, words, tuningWidth - 48, style::body));
    const Rect row = centred(cutBottom(area, 44, 10), tuning.level ? 380 : 186, 44);
    gui.text(tuning.level ? healthChangeText(*tuned_->file.level, *tuning.level) : tr("It cannot be tuned"),
             cutTop(area, 32, 6), style::heading, Align::Centre);
    paragraph(gui, words, area, style::body);
    if (tuning.level && button(gui, "apply-tuning", cell(row, 1, 2, 1, 8),
                               {.label = tr("Apply"), .tone = Tone::Primary, .key = "Enter"})) {
        draft_.change(lab::withTuning(tuned_->level->text, tuning));
        plan_ = io::planText(tuning.plan, *tuning.level);
        gui.toast(tr("The health and the par are set. Undo takes them back."));
        return true;
    }
    return button(gui, "cancel-tuning", cell(row, 0, tuning.level ? 2 : 1, 1, 8),
                  {.label = tuning.level ? tr("Leave it") : tr("Back to work"), .key = "Escape"})
        .clicked;
}

} // namespace waymark::ui
