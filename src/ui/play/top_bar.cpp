#include "ui/play/hud.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <cmath>

namespace waymark::ui {
namespace {

constexpr TextStyle statusLetters{Font::Heading, 25, palette::cream};

void status(const Hud& hud, Rect area) {
    Gui& gui = hud.gui;
    const sim::State& state = hud.state();
    panel(gui, area);
    area = padded(area, 14, 8);
    struct Counter {
        std::string_view icon;
        float width; ///< Of its text: at least this, so that the others stay still as it changes.
        std::string text;
        Tip tip;
    };
    const std::string waves = std::to_string(hud.session.level().waves.size());
    std::array counters{
        Counter{"heart",
                40,
                brief(state.lives),
                {tr("Lives: {}", state.lives), tr("Monsters that get through take them.")}},
        Counter{"coin", 68, brief(state.gold), {tr("Gold: {}", state.gold), tr("Kills and early calls earn more.")}},
        Counter{"wave",
                58,
                std::to_string(state.schedule.started) + (state.setup.endless ? "" : "/" + waves),
                {tr("Wave"), state.setup.endless ? tr("Endless: they come until you fall.")
                                                 : tr("Outlast all {} to win.", waves)}}};
    if (state.setup.sandbox) {
        counters[0] = {"heart", 40, tr("Safe"), {tr("Leaks: {}", state.leaks), tr("They cost nothing in a sandbox.")}};
        counters[1] = {"coin", 68, trc("price", "Free"), {tr("Gold"), tr("Everything is free in a sandbox.")}};
        counters[2].tip.text = tr("Each comes when you call it.");
    }
    float wanted = 0;
    for (Counter& counter : counters) {
        counter.width = std::max(counter.width, gui.width(counter.text, statusLetters));
        wanted += counter.width;
    }
    constexpr float iconAndGaps = 40;
    const float share = std::min((area.width - 3 * iconAndGaps) / wanted, 1.0F);
    TextStyle letters = statusLetters;
    letters.size *= share;
    for (const Counter& counter : counters) {
        Rect place = cutLeft(area, iconAndGaps + counter.width * share);
        explain(gui, "status/" + std::string(counter.icon), place, counter.tip);
        gui.icon(counter.icon, centred(cutLeft(place, 28, 6), 28, 28));
        gui.text(counter.text, place, letters);
    }
}

void clock(const Hud& hud, Rect area) {
    Gui& gui = hud.gui;
    Session& session = hud.session;
    panel(gui, area);
    area = padded(area, 10, 9);
    const bool paused = session.paused();
    if (button(gui, "pause", cutLeft(area, 50, 8),
               {.icon = paused ? "play" : "pause",
                .tone = paused ? Tone::Primary : Tone::Plain,
                .key = "Space",
                .tip = {paused ? trc("clock", "Play") : tr("Pause"), tr("Orders work while paused.")},
                .enabled = !session.over()})) {
        session.setPaused(!paused);
    }
    if (button(gui, "menu", cutRight(area, 42, 8),
               {.icon = "menu", .key = hud.hand().empty() ? "Escape" : "", .tip = {tr("Menu")}})) {
        hud.memory.menuOpen = true;
    }
    const int present = session.speed();
    for (std::size_t index = 0; index < gameSpeeds.size(); ++index) {
        const int speed = gameSpeeds.at(index);
        const bool next = gameSpeeds.at((index + gameSpeeds.size() - 1) % gameSpeeds.size()) == present;
        if (button(gui, "speed/" + std::to_string(speed), cell(area, index, gameSpeeds.size(), 1, 2),
                   {.label = std::to_string(speed) + "x", .key = next ? "F" : "", .chosen = speed == present})) {
            session.setSpeed(speed);
        }
    }
}

/// Places ticks along the timeline's track.
struct RewindScale {
    Rect track;
    sim::Tick span = 1;

    float xOf(sim::Tick tick) const {
        return track.x + track.width * std::min(1.0F, static_cast<float>(tick + 1) / static_cast<float>(span));
    }
    sim::Tick tickAt(float x) const {
        return std::llround(static_cast<double>((x - track.x) / track.width) * static_cast<double>(span)) - 1;
    }
};

void timelineMarks(const Hud& hud, const RewindScale& scale) {
    Gui& gui = hud.gui;
    const float middle = scale.track.centre().y;
    // Each kind has its own row and shape. Marks too close to tell apart are drawn once.
    const auto clear = [](float& last, float x, float room) { return x - last >= room && (last = x, true); };
    float lastOrder = -100;
    for (const auto orders : {hud.session.match().done(), hud.session.match().pending()}) {
        for (const sim::Order& order : orders) {
            if (const float x = scale.xOf(order.tick - 1);
                order.tick <= hud.session.end() + 1 && clear(lastOrder, x, 3)) {
                gui.box(around({x, middle + 10}, 5, 5), 2.5F, palette::player.light);
            }
        }
    }
    float lastWave = -100;
    float lastLeak = -100;
    float writtenTo = -100;
    for (const sim::Event& mark : hud.session.marks()) {
        const float x = scale.xOf(mark.tick);
        if (mark.type == sim::EventType::Leak) {
            if (clear(lastLeak, x, 5)) {
                gui.icon("heart", around({x, middle}, 13, 13));
            }
        } else if (clear(lastWave, x, 8)) {
            constexpr TextStyle letters{Font::Strong, 10, style::muted};
            const std::string wave = number(mark.value);
            const Rect label = around({x, middle - 13}, gui.width(wave, letters) + 6, 10);
            const bool roomy = label.x >= writtenTo;
            gui.box({x - 1, middle - (roomy ? 7.0F : 3.0F), 2, roomy ? 11.0F : 7.0F}, 0, palette::cream);
            if (roomy) {
                writtenTo = label.right();
                gui.text(wave, label, letters, Align::Centre);
            }
        }
    }
}

void redoButton(const Hud& hud, Rect area) {
    const std::optional<sim::Tick> target = hud.session.redoTarget();
    const Tip tip{tr("Redo"), target ? tr("Returns to {}, as the game was before you went back.", clockTime(*target))
                                     : tr("Takes back an undo or a rewind.")};
    if (button(hud.gui, "redo", area, {.icon = "redo", .key = "Y", .tip = tip, .enabled = target.has_value()})) {
        hud.session.redo();
        hud.hand() = {};
    }
}

void timeline(const Hud& hud, Rect area) {
    Gui& gui = hud.gui;
    Session& session = hud.session;
    panel(gui, area);
    area = padded(area, 10, 9);
    const std::span<const sim::Order> done = session.match().done();
    const std::string effect =
        done.empty() ? tr("Goes back to just before your last order.")
                     : tr("Goes back to {}, just before your last order.", clockTime(done.back().tick - 1));
    if (!session.watching() &&
        button(gui, "undo", cutLeft(area, 40, 6),
               {.icon = "undo", .key = "Z", .tip = {tr("Undo"), effect}, .enabled = !done.empty()})) {
        session.undo();
        hud.hand() = {};
    }
    if (!session.watching()) {
        redoButton(hud, cutLeft(area, 40, 6));
    }
    gui.text(clockTime(hud.state().tick), cutRight(area, 44, 2), style::strong, Align::Centre);

    // The scale grows by doubling, so that marks hold still under the pointer.
    RewindScale scale{moved(centred(area, area.width - 18, 8), 0, 3), sim::Tick{120} * sim::ticksPerSecond};
    while (scale.span <= session.end()) {
        scale.span *= 2;
    }
    if (session.watching()) {
        scale.span = std::max<sim::Tick>(session.end() + 1, 1);
    }
    const Touch touch = gui.touch("timeline", area, {.enabled = session.end() >= 0, .role = Role::Slider});
    const sim::Tick wanted =
        touch.focused ? hud.state().tick + sim::toTicks(1) * std::llround(touch.step.x) : scale.tickAt(gui.pointer().x);
    const sim::Tick pointed = std::clamp<sim::Tick>(wanted, -1, session.end());
    if (((touch.held && gui.painting()) || touch.released || touch.focused) && pointed != hud.state().tick) {
        session.seek(pointed);
        if (!session.watching()) {
            hud.hand() = {};
        }
    }
    if (touch.focused) {
        gui.tooltip(area, {.text = tr("{0} and {1} go by a second, or with Shift by five. Home and End go all the way.",
                                      gui.keys().label("Left"), gui.keys().label("Right"))});
    } else if (touch.hovered && !touch.held) {
        // After a rewind, the help would hide what the player went back to see.
        gui.tooltip({gui.pointer().x, area.y, 0, area.height},
                    {tr("Go to {}", clockTime(pointed)),
                     session.hasFuture()
                         ? ""
                         : tr("Drag to any moment. Numbers are waves, hearts are leaks, and dots are orders.")});
    }

    const auto upTo = [&](sim::Tick tick) {
        return Rect{scale.track.x, scale.track.y, scale.xOf(tick) - scale.track.x, 8};
    };
    gui.box(scale.track.inset(-1), 5, palette::ink);
    gui.box(upTo(session.end()), 4, palette::stone.shade);
    gui.box(upTo(hud.state().tick), 4, palette::gold.base, palette::gold.shade);
    timelineMarks(hud, scale);
    const Rect knob = around({scale.xOf(hud.state().tick), scale.track.centre().y}, 12, 18);
    gui.box(knob, 5, palette::ink);
    gui.box(knob.inset(2), 3, touch.hovered ? palette::white : palette::cream);
}

} // namespace

void topBar(const Hud& hud, Rect area) {
    status(hud, cutLeft(area, 320, 8));
    if (const int plots = hud.session.level().plots; plots > 0) {
        const auto built = std::ranges::count_if(
            hud.state().towers, [&](const sim::Tower& tower) { return !hud.rules()[tower.kind].wall; });
        pill(hud.gui, {area.x - 88, area.bottom() + 14}, "flag",
             trn("{1} of {0} tower", "{1} of {0} towers", plots, built));
    }
    const Rect clockArea = cutRight(area, 330, 8);
    timeline(hud, centred(area, std::min(area.width, 520.0F), area.height));
    clock(hud, clockArea);
    const Session& session = hud.session;
    if (session.paused() && !session.over() && (hud.state().tick >= 0 || session.hasFuture())) {
        const bool rewound = session.hasFuture() && !session.watching();
        const bool panelOnRight =
            !hud.memory.panelOnLeft && !hud.hand().empty() && !hud.hand().card && !hud.hand().spell;
        pill(hud.gui, {panelOnRight ? clockArea.x - 20 : clockArea.right() - 50, clockArea.bottom() + 14},
             rewound ? "rewind" : "pause", rewound ? tr("Rewound") : tr("Paused"), palette::gold.light);
    }
}

} // namespace waymark::ui
