// The Timeline: every group of every wave as a bar, from its first spawn to its last.
#include "io/level/level_fields.hpp"
#include "ui/editor/inspector.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <fmt/format.h>

namespace waymark::ui {
namespace {

constexpr float timelineLabelWidth = 178;

/// Times are in seconds from the start of the game.
struct TimelineBar {
    io::GroupPlace place;
    double waveStart = 0;
    double first = 0;
    double last = 0;
};

/// A wave that waits for a clear field is shown at its earliest.
std::vector<TimelineBar> barsOf(const ParsedDraft& parsed) {
    std::vector<TimelineBar> bars;
    double end = 0;
    for (std::size_t wave = 0; wave < parsed.sketch.waves.size(); ++wave) {
        const std::vector<io::GroupSketch>& groups = parsed.sketch.waves[wave].groups;
        const double start = end + parsed.sketch.waves[wave].delay;
        end = start;
        for (std::size_t index = 0; index < groups.size(); ++index) {
            const io::GroupSketch& group = groups[index];
            const double first =
                group.delay + (group.after && index > 0 ? bars.back().last + groups[index - 1].interval : start);
            // Only the loader knows how a formation keeps time.
            const sim::Group* loaded = parsed.file ? &parsed.file.level->waves.at(wave).groups.at(index) : nullptr;
            const double beats = loaded != nullptr ? loaded->beatOf(loaded->count - 1) : std::max(0.0, group.count - 1);
            bars.push_back({{wave, index}, start, first, first + beats * group.interval});
            end = std::max(end, bars.back().last);
        }
    }
    return bars;
}

std::string timelineClock(double seconds) {
    const long long whole = std::llround(seconds);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

struct TimelineScale {
    float left = 0;
    double secondsPerUnit = 1;

    float at(double seconds) const { return left + static_cast<float>(seconds / secondsPerUnit); }
};

void timelineRuler(Gui& gui, Rect area, TimelineScale scale) {
    static constexpr std::array steps{5.0, 10.0, 15.0, 30.0, 60.0, 120.0};
    const double least = 64 * scale.secondsPerUnit;
    const auto fitting = std::ranges::find_if(steps, [&](double step) { return step >= least; });
    const double step = fitting != steps.end() ? *fitting : 300 * std::ceil(least / 300);
    for (int mark = 0; scale.at(mark * step) < area.right() - 44; ++mark) {
        const float x = scale.at(mark * step);
        gui.box({x, area.y + 4, 1, area.height - 4}, 0, palette::brass.faded(0.25F));
        gui.text(timelineClock(mark * step), {x + 4, area.y, 56, 18}, {Font::Body, 12, style::muted});
    }
}

/// A wave's first bar moves the wave, and any other its own group.
void dragBar(const EditorContext& context, io::GroupPlace place, const Touch& touch, TimelineScale scale) {
    Choices& choices = context.choices;
    const io::WaveSketch& wave = context.sketch().waves[place.wave];
    const float x = context.gui.pointer().x;
    if (touch.held && context.gui.pressing()) {
        choices.barDrag = {x, place.group == 0 ? wave.delay : wave.groups[place.group].delay, scale.secondsPerUnit};
    }
    if (!choices.barDrag || !(touch.held || touch.released)) {
        return;
    }
    BarDrag& drag = *choices.barDrag;
    drag.moved = drag.moved || std::abs(x - drag.from) > 3;
    if (drag.moved) {
        const double delay = std::clamp(std::round(2 * (drag.delay + (x - drag.from) * drag.secondsPerUnit)) / 2, 0.0,
                                        io::allowed::seconds.most);
        const std::string& text = context.draft.text();
        context.draft.adjust(place.group == 0 ? io::withWaveSetting(text, place.wave, "delay", delay)
                                              : io::withGroupSetting(text, place, "delay", delay));
    }
    if (touch.released) {
        choices.barDrag.reset();
        context.draft.endGesture();
    }
}

void timelineRow(const EditorContext& context, Rect area, const TimelineBar& bar, TimelineScale scale) {
    Gui& gui = context.gui;
    Choices& choices = context.choices;
    const io::WaveSketch& wave = context.sketch().waves[bar.place.wave];
    const io::GroupSketch& group = wave.groups[bar.place.group];
    const std::string id = fmt::format("bar/{}/{}", bar.place.wave + 1, bar.place.group + 1);
    const bool chosen = choices.wave == bar.place.wave && choices.group == bar.place.group;
    const sim::Look* look = lookOf(*context.parsed, "monsters", group.monster);
    const std::string title = brief(std::llround(std::clamp(group.count, 0.0, 1e9))) + " × " +
                              (look != nullptr ? tr(look->title) : group.monster);
    const Touch row = gui.touch(id + "/row", area);
    if (chosen || row.hovered) {
        gui.box(area, 4, palette::cream.faded(chosen ? 0.16F : 0.07F));
    }
    if (bar.place.group == 0) {
        gui.box({area.x, area.y - 2, area.width, 1}, 0, palette::brass.faded(0.35F));
    }
    Rect label = cutLeft(area, timelineLabelWidth);
    gui.text(bar.place.group == 0 ? std::to_string(bar.place.wave + 1) : "", cutLeft(label, 30, 2), style::section,
             Align::Centre);
    drawKind(gui, *context.parsed, "monsters", group.monster, cutLeft(label, area.height, 4));
    if (wave.whenClear) {
        gui.icon("clock", centred(cutRight(label, 18, 4), 16, 16));
    }
    gui.text(title, label, style::strong);

    const float left = std::min(scale.at(bar.first), area.right() - 10);
    const Rect shape{left, area.y + 3, std::max(10.0F, std::min(scale.at(bar.last), area.right()) - left),
                     area.height - 6};
    const float lead = std::min(scale.at(bar.waveStart), left);
    gui.box({lead, area.centre().y - 1, left - lead, 2}, 0, style::muted);
    const Touch touch = gui.touch(id, shape);
    const Ramp& cloth = chosen ? palette::gold : wave.whenClear ? palette::magic : palette::enemy;
    gui.box(shape, 5, palette::ink);
    gui.box(shape.inset(1), 4, cloth.light, touch.hovered ? cloth.light : cloth.base);
    if (touch.hovered && !touch.down) {
        const std::string first = timelineClock(bar.first);
        const std::string last = timelineClock(bar.last);
        gui.tooltip(
            shape,
            {title, (wave.whenClear ? tr("{0} to {1} at the earliest, since it waits for a clear field.", first, last)
                                    : tr("{0} to {1}.", first, last)) +
                        " " + (bar.place.group == 0 ? tr("Drag to move the wave.") : tr("Drag to move the group."))});
    }
    if (row.clicked || touch.held) {
        choices.wave = bar.place.wave;
        choices.group = bar.place.group;
    }
    dragBar(context, bar.place, touch, scale);
}

} // namespace

void timelinePage(const EditorContext& context, Rect area) {
    const std::vector<TimelineBar> bars = barsOf(*context.parsed);
    double end = 20;
    for (const TimelineBar& bar : bars) {
        end = std::max(end, bar.last);
    }
    // The scale holds still under a drag.
    const std::optional<BarDrag>& drag = context.choices.barDrag;
    const TimelineScale scale{area.x + timelineLabelWidth,
                              drag ? drag->secondsPerUnit : 1.06 * end / (area.width - timelineLabelWidth - 20)};
    timelineRuler(context.gui, area, scale);
    cutTop(area, 22);
    const float height = std::clamp(area.height / times(std::max<std::size_t>(bars.size(), 1), 1) - 4, 18.0F, 30.0F);
    Rows rows;
    rows.addGrid(bars.size(), 1, height,
                 [&](Rect place, std::size_t index) { timelineRow(context, place, bars[index], scale); });
    rows.show(context.gui, "timeline", area, context.choices.timelineScrolled);
}

} // namespace waymark::ui
