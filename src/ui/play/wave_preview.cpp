// The panel about the next wave.
#include "lab/language/level_words.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/crowd/waves.hpp"
#include "ui/looks/portraits.hpp"
#include "ui/play/hud.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

#include <cmath>
#include <set>

namespace waymark::ui {
namespace {

constexpr float narrowestKind = 30;
constexpr TextStyle messageLetters{Font::Body, 13, palette::cream};

const WaveSummary& summaryOf(const Hud& hud, const sim::Wave& wave) {
    WaveSummary& summary = hud.memory.nextWave;
    if (summary.wave == &wave) {
        return summary;
    }
    summary = {&wave};
    std::map<sim::MonsterKindId, std::size_t> places;
    std::set<sim::PathId> routes;
    for (const sim::Group& group : wave.groups) {
        const auto [place, added] = places.try_emplace(group.monster, summary.entries.size());
        if (added) {
            summary.entries.push_back({group.monster, 0, group.healthScale});
        }
        WaveSummary::Entry& entry = summary.entries[place->second];
        entry.count += group.count;
        entry.healthScale = std::max(entry.healthScale, group.healthScale);
        routes.insert(group.paths.begin(),
                      group.paths.begin() + std::min<std::ptrdiff_t>(std::ssize(group.paths), group.count));
    }
    summary.routes.assign(routes.begin(), routes.end());
    return summary;
}

void kindOfWave(const Hud& hud, Rect area, const WaveSummary::Entry& entry, std::string_view folder) {
    Gui& gui = hud.gui;
    const sim::MonsterKind& kind = hud.rules()[entry.kind];
    drawPortrait(gui.painter(), kind, gui.toPixels(area.inset(2)));
    gui.text(brief(entry.count), {area.x, area.bottom() - 13, area.width, 13}, {Font::Strong, 13, palette::cream, 2},
             Align::Right);
    if (gui.touch(std::string(folder) + kind.name, area).hovered) {
        sim::MonsterKind scaled = kind;
        scaled.health *= entry.healthScale * sim::healthFactor(hud.state(), hud.state().schedule.started);
        gui.tooltip(area, {tr(kind.title), tr(kind.description), factsOf(scaled, hud.rules())});
    }
}

/// Every kind of the wave, over the panel.
void waveList(const Hud& hud, Rect below, const WaveSummary& summary) {
    constexpr float side = 46;
    const std::size_t count = summary.entries.size();
    const std::size_t columns = howMany(below.width - 24, side);
    const std::size_t rows = std::min<std::size_t>((count + columns - 1) / columns, 7);
    const bool paged = count > columns * rows;
    const float height = times(rows, side) + 24 + (paged ? 32.0F : 0.0F);
    Rect area{below.x, below.y - height - 4, below.width, height};
    hud.gui.raise();
    panel(hud.gui, area);
    area = area.inset(12);
    const Rect arrows = paged ? centred(cutBottom(area, 28, 4), 170, 28) : Rect{};
    const Page page = pager(hud.gui, "wave-list", arrows, count, columns * rows, hud.memory.wavePage);
    for (std::size_t index = page.first; index < page.end; ++index) {
        kindOfWave(hud, cell(area, index - page.first, columns, rows), summary.entries[index], "wave-list/");
    }
}

/// Fills one row, and then a second. Where that is too little, the last place holds a button for the whole list.
/// Says whether the second row is still free.
bool kindsOfWave(const Hud& hud, Rect first, Rect second, const WaveSummary& summary) {
    const std::size_t count = summary.entries.size();
    const std::size_t inFirst = howMany(first.width, narrowestKind);
    const std::size_t places = inFirst + howMany(second.width, narrowestKind);
    const float step = count <= inFirst ? std::min(first.width / static_cast<float>(count), 46.0F) : narrowestKind;
    const std::size_t shown = count <= places ? count : places - 1;
    for (std::size_t index = 0; index < shown; ++index) {
        kindOfWave(hud, cutLeft(index < inFirst ? first : second, step), summary.entries[index], "preview/");
    }
    bool& open = hud.memory.waveListOpen;
    open = open && shown < count && hud.hand().empty();
    if (shown < count && button(hud.gui, "preview-more", padded(second, 0, 3),
                                {.label = "+" + brief(static_cast<std::int64_t>(count - shown)),
                                 .tip = {open ? "" : tr("Show every kind")},
                                 .chosen = open})) {
        open = !open;
        hud.hand() = {};
    }
    return count <= inFirst;
}

std::string rollOf(const Hud& hud, const WaveSummary& summary) {
    std::string words;
    for (const WaveSummary::Entry& entry : summary.entries) {
        words +=
            (words.empty() ? "" : ", ") + tr(hud.rules()[entry.kind].title) + "\u00a0×" + std::to_string(entry.count);
    }
    return words;
}

/// Whole seconds, counted as a call pays for them.
std::string countdown(const sim::State& state) {
    const sim::Tick seconds = sim::ticksToNextWave(state) / sim::ticksPerSecond;
    return state.setup.sandbox      ? tr("on call")
           : !state.schedule.nextAt ? tr("up next")
           : seconds == 0           ? tr("now")
                                    : tr("in {} s", seconds);
}

void waveButton(const Hud& hud, Rect area, bool waiting) {
    Gui& gui = hud.gui;
    Pressed pressed;
    std::string label = tr("Start");
    if (waiting) {
        const std::string key = gui.focusTakesEnter() ? "Space" : "Enter";
        pressed = button(gui, "start", area,
                         {.tone = Tone::Primary, .key = key, .tip = {tr("Start"), tr("Runs the clock.")}});
        if (pressed) {
            hud.session.setPaused(false);
        }
    } else {
        const sim::Gold reward = -sim::priceOf(hud.state(), sim::Call{});
        label = reward > 0 && !hud.state().setup.sandbox ? tr("Call +{}", brief(reward)) : tr("Call");
        pressed = hud.orderButton(
            "call", area,
            {.key = "N", .tip = {tr("Call the wave early"), tr("You earn gold for the seconds skipped.")}},
            sim::Call{});
    }
    const bool lit = waiting || hud.objection(sim::Call{}).empty();
    Rect face = padded(pressed.face, 3, 3);
    gui.text(label, cutBottom(face, 22),
             {Font::Heading, waiting ? 22.0F : 17.0F,
              waiting ? palette::ink
              : lit   ? palette::cream
                      : style::unlit},
             Align::Centre);
    gui.icon(waiting ? "play" : "call", face.inset(3), lit ? palette::white : style::unlit);
}

/// On the field, and still to come in the present wave.
std::int64_t monstersLeft(const sim::State& state) {
    auto left = static_cast<std::int64_t>(sim::monsterCount(state));
    const std::vector<int>& spawned = state.schedule.spawned;
    for (std::size_t group = 0; group < spawned.size(); ++group) {
        left += sim::waveAt(state, state.schedule.started - 1)->groups[group].count - spawned[group];
    }
    return left;
}

void lastWave(const Hud& hud, Rect area) {
    Gui& gui = hud.gui;
    const std::int64_t left = monstersLeft(hud.state());
    const std::string words =
        left == 0 ? tr("The road is clear.") : trn("{1} monster left", "{1} monsters left", left, brief(left));
    const std::vector<sim::Slot> bosses = bossesOf(hud.state());
    if (bosses.empty()) {
        gui.icon("flag", centred(cutLeft(area, 44, 10), 44, 44));
        gui.text(tr("Last wave"), moved(cutTop(area, 38), 0, 6), style::heading);
        gui.text(words, moved(area, 0, -6), style::note);
        return;
    }
    area = padded(area, 2, 0);
    if (bosses.size() == 1) {
        const Rect heading = cutTop(area, 24, 2);
        gui.text(tr("Last wave"), heading, style::section);
        gui.text(words, heading, style::note, Align::Right);
    }
    for (std::size_t index = 0; index < bosses.size(); ++index) {
        bossBar(hud, cell(area, index, 1, bosses.size(), 2), bosses[index]);
    }
}

} // namespace

std::string messageOf(const sim::State& state, std::int64_t number) {
    const std::int64_t written = std::ssize(state.level->waves);
    if (number < written) {
        // The author wrote the last one for the end of the level, which endless mode does not have.
        const std::int64_t last = written - 1 - state.level->addedWaves;
        if (number <= last) {
            return state.setup.endless && number == last && number > 0
                       ? ""
                       : lab::messageOf(*sim::waveAt(state, number), state.rules());
        }
        return tr("Health ×{}, and rising.", ui::number(sim::waveAt(state, number)->groups.front().healthScale, 1));
    }
    const double factor = sim::healthFactor(state, number);
    const double growth = factor / sim::healthFactor(state, 0);
    const std::string figure = growth < 100 ? ui::number(growth) : brief(std::llround(growth));
    return factor == sim::healthFactor(state, number + 1) ? tr("Health ×{}: they grow no tougher.", figure)
                                                          : tr("Health ×{}, and rising.", figure);
}

void wavePreview(const Hud& hud, Rect area) {
    Gui& gui = hud.gui;
    const sim::State& state = hud.state();
    const sim::Wave* wave = sim::nextWave(state);
    const bool waiting = state.tick < 0 && hud.session.paused() && !hud.session.watching();
    const Rect whole = area;
    panel(gui, area);
    area = area.inset(11);
    if (wave != nullptr || waiting) {
        waveButton(hud, cutRight(area, 80, 6), waiting);
    }
    cutLeft(area, 4);
    if (wave == nullptr) {
        lastWave(hud, area);
        return;
    }
    const WaveSummary& summary = summaryOf(hud, *wave);
    const std::optional<sim::Tick> startsAt = state.schedule.nextAt;
    const bool soon = startsAt && *startsAt - state.tick < sim::Tick{6} * sim::ticksPerSecond;
    const bool heeded = waiting || soon || whole.contains(gui.pointer());
    if (heeded) {
        hud.view.routes = summary.routes;
    }
    Rect row = cutTop(area, 38, 1);
    Rect heading = cutLeft(row, 68, 2);
    gui.text(tr("Wave {}", state.schedule.started + 1), cutTop(heading, 20), style::section);
    gui.text(waiting ? tr("ready") : countdown(state), heading, style::note);

    const std::string message = messageOf(state, state.schedule.started);
    const bool roomy = kindsOfWave(hud, row, area, summary);
    const bool whollyShown = roomy && paragraphHeight(gui, message, area.width, messageLetters) <= area.height + 1;
    if (roomy && !message.empty() && (whollyShown || !heeded)) {
        paragraph(gui, message, area, messageLetters);
    } else if (roomy) {
        const std::string roll = rollOf(hud, summary);
        explain(gui, "preview", area, {.text = roll});
        paragraph(gui, roll, area, style::coloured(messageLetters, style::muted));
    }
    if (const auto& tooltip = gui.tooltip(); tooltip && whole.holds(tooltip->first)) {
        gui.tooltip(whole, tooltip->second); // Clear of the other row.
    }
    if (hud.memory.waveListOpen) {
        waveList(hud, whole, summary);
    } else if (heeded && !whollyShown && !message.empty() && hud.hand().empty() && !gui.tooltip()) {
        speechBubble(gui, whole, "", message);
    }
}

} // namespace waymark::ui
