#include "ui/editor/assist/drafting_dialog.hpp"

#include "lab/generator/waves.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/looks/portraits.hpp"
#include "ui/skirmish/option_tabs.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <string>

namespace waymark::ui {
namespace {

/// Waves that are missing or wrong need not be mended only to be replaced.
std::shared_ptr<const sim::Level> levelForDrafting(const Draft& draft) {
    const ParsedDraft& parsed = *draft.parsed();
    if (parsed.file || parsed.rules.monsters.empty()) {
        return parsed.file.level;
    }
    const auto& kinds = parsed.rules.monsters;
    const auto flier = std::ranges::find_if(kinds, &sim::MonsterKind::flying);
    const std::vector<io::WaveSketch> standIn{
        {.groups = {{.monster = (flier != kinds.end() ? *flier : kinds[0]).name}}}};
    const std::string text = io::withWaves(draft.text(), standIn);
    return (draft.inPack() ? io::parseLevelIn(draft.text(DraftFile::Pack), text, draft.path())
                           : io::parseLevel(text, draft.path()))
        .level;
}

} // namespace

DraftingDialog::DraftingDialog(Draft& draft, AssistChoices& choices)
    : draft_(draft), choices_(choices), level_(levelForDrafting(draft)) {
    redraft();
}

void DraftingDialog::redraft() {
    if (level_) {
        lab::Dice dice(choices_.seed, lab::Lot::Waves);
        const std::vector<std::string> cast = lab::castFor(*level_, dice);
        waves_ = lab::draftWaves(*level_, cast, lab::waveCountOf(choices_.length), dice);
    }
}

void DraftingDialog::waveRow(Gui& gui, Rect area, std::size_t wave) const {
    constexpr std::size_t slots = 8;
    well(gui, area);
    gui.text(std::to_string(wave + 1), cutLeft(area, 36, 2), style::section, Align::Centre);
    const std::vector<io::GroupSketch>& groups = waves_[wave].groups;
    for (std::size_t index = 0; index < std::min(groups.size(), slots); ++index) {
        const sim::Rules& rules = level_->rules;
        const sim::MonsterKind& kind =
            rules[*sim::findNamed<sim::MonsterKindId>(rules.monsters, groups[index].monster)];
        Rect place = cell(area, index, slots);
        explain(gui, "drafted/" + std::to_string(wave + 1) + "/" + std::to_string(index + 1), place,
                {tr(kind.title), tr(kind.description)});
        drawPortrait(gui.painter(), kind, gui.toPixels(cutLeft(place, std::min(place.height, 38.0F), 2)));
        gui.text("× " + number(groups[index].count), place, style::strong);
    }
}

bool DraftingDialog::layOut(Gui& gui) {
    const bool empty = waves_.empty();
    Rect area = dialog(gui, tr("Draft waves"), 740, empty ? 210 : 640);
    const Rect row = centred(cutBottom(area, 44, 8), empty ? 180 : 560, 44);
    const bool cancelled =
        button(gui, "cancel-drafting", cell(row, 0, empty ? 1 : 3, 1, 8), {.label = tr("Cancel"), .key = "Escape"})
            .clicked;
    if (empty) {
        paragraph(
            gui,
            level_
                ? tr("No tower on offer can hurt any monster that could take these paths. Offer one in Rules.")
                : tr("The level has errors outside its waves. Mend those first: the strip under the map shows them."),
            area, style::body, Align::Centre);
        return cancelled;
    }
    if (button(gui, "use-waves", cell(row, 2, 3, 1, 8),
               {.label = tr("Use these"), .tone = Tone::Primary, .key = "Enter"})) {
        draft_.change(io::withWaves(io::withoutProof(draft_.text()), waves_));
        choices_.evenOut = true;
        gui.toast(tr("The waves are drafted. Tune… sets their health."));
        return true;
    }
    const bool another =
        button(gui, "other-waves", cell(row, 1, 3, 1, 8), {.label = tr("Others"), .icon = "retry"}).clicked;
    choices_.seed += another ? 1 : 0;
    if (lengthTabs(gui, centred(cutTop(area, 34, 8), 420, 34), choices_.length) || another) {
        redraft();
    }
    gui.text(tr("They take the place of the level's waves. Your comments stay, and Undo brings yours back."),
             cutBottom(area, 22, 4), style::note, Align::Centre);
    const std::size_t rows = std::max<std::size_t>(waves_.size(), 8);
    for (std::size_t wave = 0; wave < waves_.size(); ++wave) {
        waveRow(gui, cell(area, wave, 1, rows, 3), wave);
    }
    return cancelled;
}

} // namespace waymark::ui
