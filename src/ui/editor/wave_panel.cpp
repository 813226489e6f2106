// The Waves tab, and its dialogs.
#include "io/level/level_fields.hpp"
#include "ui/editor/context.hpp"
#include "ui/looks/portraits.hpp"
#include "ui/screens/screens.hpp"
#include "ui/text/words.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <cmath>

namespace waymark::ui {
namespace {

constexpr double longestWait = io::allowed::seconds.most;
constexpr int newGroupCount = 5;

const sim::MonsterKind* kindOf(const EditorContext& context, std::string_view name) {
    const std::optional<std::size_t> index = context.parsed->monsterNames.find(name);
    return index ? &context.parsed->rules.monsters[*index] : nullptr;
}

void portrait(const EditorContext& context, std::string_view monster, Rect area) {
    if (const sim::MonsterKind* kind = kindOf(context, monster)) {
        drawPortrait(context.gui.painter(), *kind, context.gui.toPixels(area));
    } else {
        context.gui.icon("warning", area.inset(2));
    }
}

std::string titleOf(const EditorContext& context, const io::GroupSketch& group) {
    const sim::MonsterKind* kind = kindOf(context, group.monster);
    return kind != nullptr ? tr(kind->title) : group.monster.empty() ? tr("Choose one") : group.monster;
}

std::string countOf(const io::GroupSketch& group) {
    return brief(std::llround(std::clamp(group.count, 0.0, 1e9)));
}

/// Lays out the page of a row of chips that holds the chosen one, with arrows that turn to the others.
void chipRow(Gui& gui, const std::string& id, Rect area, std::size_t count, std::size_t slots, std::size_t& chosen,
             const std::function<void(Rect, std::size_t)>& chip) {
    std::size_t first = 0;
    if (count > slots) {
        --slots;
        first = chosen / slots * slots;
        if (button(gui, id + "/back", cutLeft(area, 20, 3), {.label = "<", .enabled = first > 0})) {
            chosen = first - 1;
        }
        if (button(gui, id + "/next", cutRight(area, 20, 3), {.label = ">", .enabled = first + slots < count})) {
            chosen = first + slots;
        }
    }
    for (std::size_t index = first; index < std::min(count, first + slots); ++index) {
        chip(cell(area, index - first, slots, 1, 3), index);
    }
}

void waveChip(const EditorContext& context, Rect area, std::size_t index) {
    const io::WaveSketch& wave = context.sketch().waves[index];
    Tip tip{tr("Wave {}", index + 1)};
    for (std::size_t group = 0; group < std::min<std::size_t>(wave.groups.size(), 12); ++group) {
        tip.text +=
            (group > 0 ? ", " : "") + countOf(wave.groups[group]) + " × " + titleOf(context, wave.groups[group]);
    }
    const Pressed pressed = button(context.gui, "wave/" + std::to_string(index + 1), area,
                                   {.tip = tip, .chosen = index == context.choices.wave});
    if (pressed) {
        context.choices.wave = index;
        context.choices.group = 0;
    }
    context.gui.text(std::to_string(index + 1), pressed.face, {Font::Strong, 15, palette::cream}, Align::Centre);
    if (std::ranges::any_of(context.parsed->problems,
                            [&](const json::Problem& problem) { return problem.wave == index; })) {
        context.gui.icon("warning", {area.right() - 13, area.y - 5, 16, 16});
    }
}

void waveHeading(const EditorContext& context, Rect area, std::size_t wave) {
    Gui& gui = context.gui;
    const std::size_t count = context.sketch().waves.size();
    if (button(gui, "delete-wave", cutRight(area, 30, 6),
               {.icon = "close", .tip = {tr("Delete this wave")}, .enabled = count > 1})) {
        context.draft.change(io::withoutWave(context.draft.text(), wave));
    }
    if (button(gui, "wave-later", cutRight(area, 56, 2),
               {.label = trc("move a wave", "Later"),
                .tip = {tr("Swap with the next wave")},
                .enabled = wave + 1 < count})) {
        context.draft.change(io::withWavesSwapped(context.draft.text(), context.choices.wave++));
    }
    if (button(gui, "wave-sooner", cutRight(area, 64, 8),
               {.label = tr("Sooner"), .tip = {tr("Swap with the wave before")}, .enabled = wave > 0})) {
        context.draft.change(io::withWavesSwapped(context.draft.text(), --context.choices.wave));
    }
    sectionHeading(gui, area = moved(area, 0, 3), tr("Wave {0} of {1}", wave + 1, count));
}

void groupChips(const EditorContext& context, Rect area, const io::WaveSketch& wave) {
    Gui& gui = context.gui;
    if (button(gui, "add-group", cutRight(area, 36, 5),
               {.icon = "plus", .tip = {tr("Add a group"), tr("The groups of a wave run side by side.")}})) {
        context.choices.picker = Picker::NewGroup;
    }
    chipRow(gui, "groups", area, wave.groups.size(), 4, context.choices.group, [&](Rect place, std::size_t index) {
        const io::GroupSketch& group = wave.groups[index];
        const Pressed pressed =
            button(gui, "group/" + std::to_string(index + 1), padded(place, 2, 0),
                   {.tone = Tone::Card, .tip = {titleOf(context, group)}, .chosen = index == context.choices.group});
        if (pressed) {
            context.choices.group = index;
        }
        Rect face = pressed.face.inset(2);
        gui.text("× " + countOf(group), cutBottom(face, 14), {Font::Strong, 13, palette::ink}, Align::Centre);
        portrait(context, group.monster, face);
    });
}

void groupRows(const EditorContext& context, Rect area, float row, float gap, io::GroupPlace place) {
    Gui& gui = context.gui;
    const io::WaveSketch& wave = context.sketch().waves[place.wave];
    const io::GroupSketch& group = wave.groups[place.group];
    const auto next = [&] { return cutTop(area, row, gap); };
    const auto setting = [&](std::string_view key) {
        return [&context, place, key](const auto& value) {
            return io::withGroupSetting(context.draft.text(), place, key, value);
        };
    };
    Rect first = next();
    if (button(gui, "delete-group", cutRight(first, 30, 2),
               {.icon = "close", .tip = {tr("Delete this group")}, .enabled = wave.groups.size() > 1})) {
        context.draft.change(io::withoutGroup(context.draft.text(), place));
    }
    const auto choice = [&](std::string_view id, Rect at, const std::string& words, const Tip& tip, Picker picker) {
        const Pressed pressed = button(gui, id, at, {.tip = tip});
        Rect face = padded(pressed.face, 8, 0);
        const Point mark = gui.toPixels(cutRight(face, 10, 4)).centre();
        const float size = 5 * gui.scale();
        gui.painter().polygon(
            std::array{mark + Point{-size, -size / 2}, mark + Point{size, -size / 2}, mark + Point{0, size * 0.7F}},
            palette::gold.light);
        gui.text(words, face, style::strong);
        context.choices.picker = pressed ? picker : context.choices.picker;
    };
    choice("group-paths", cutRight(first, 110, 2),
           group.paths.empty() ? tr("All paths") : pathTitle(json::joined(group.paths, ", ")), {tr("Choose its paths")},
           Picker::Paths);
    choice("monster", first, titleOf(context, group), {tr("Choose the monster")}, Picker::Monster);

    context.form.number(gui, "count", next(), group.count,
                        {.label = tr("How many"),
                         .icon = "skull",
                         .least = io::allowed::groupSize.least,
                         .most = io::allowed::groupSize.most,
                         .whole = true},
                        setting("count"));
    context.form.number(gui, "interval", next(), group.interval,
                        {.label = tr("One every"),
                         .icon = "speed",
                         .most = longestWait,
                         .step = 0.1,
                         .unit = " " + trc("seconds", "s")},
                        setting("interval"));
    context.form.number(gui, "health", next(), group.healthScale,
                        {.label = tr("Health"),
                         .icon = "heart",
                         .least = io::allowed::healthScale.least,
                         .most = io::allowed::healthScale.most,
                         .step = 0.1,
                         .unit = " ×",
                         .tip = tr("Multiplies their usual health.")},
                        setting("health_scale"));
    context.form.number(gui, "group-delay", next(), group.delay,
                        {.label = tr("Starts after"),
                         .icon = "clock",
                         .most = longestWait,
                         .unit = " " + trc("seconds", "s"),
                         .tip = tr("From the start of the wave, or from the end of the group that it follows.")},
                        setting("delay"));
    Rect last = next();
    if (button(gui, "group-more", cutRight(last, 62, 4),
               {.label = tr("More…"), .tip = {tr("Its bounty and its formation")}})) {
        showGroupDetails(context, place);
    }
    if (bool after = group.after; place.group > 0 && toggle(gui, "after", last, tr("Follows the one before"), after)) {
        context.draft.change(setting("after")(after));
    }
}

void assistButtons(const EditorContext& context, Rect area) {
    const bool playable = static_cast<bool>(context.parsed->file);
    if (button(context.gui, "draft-waves", cell(area, 0, 2, 1, 4),
               {.label = tr("Draft waves…"), .tip = {.text = tr("Writes a whole set of waves for this map.")}})) {
        context.choices.assist = Assist::Draft;
    }
    if (button(context.gui, "tune", cell(area, 1, 2, 1, 4),
               {.label = tr("Tune…"),
                .tip = {.text = tr("Sets the monsters' health for a difficulty that you choose."),
                        .warning = playable ? "" : tr("Mend the errors first.")},
                .enabled = playable})) {
        context.choices.assist = Assist::Tune;
    }
}

void monsterPicker(const EditorContext& context, io::GroupPlace place) {
    constexpr std::size_t columns = 5;
    constexpr std::size_t rows = 3;
    Gui& gui = context.gui;
    Choices& choices = context.choices;
    const bool adding = choices.picker == Picker::NewGroup;
    const auto& kinds = context.parsed->rules.monsters;
    Rect area = dialog(gui, adding ? tr("Add a group") : tr("Choose the monster"), 720, 450);
    if (closeButton(gui, area)) {
        choices.picker = Picker::None;
    }
    const Rect arrows = kinds.size() > columns * rows ? cutBottom(area, 30, 6) : Rect{};
    const Page page = pager(gui, "kinds", centred(arrows, 170, 30), kinds.size(), columns * rows, choices.pickerPage);
    const auto& groups = context.sketch().waves[place.wave].groups;
    for (std::size_t index = page.first; index < page.end; ++index) {
        const sim::MonsterKind& kind = kinds[index];
        const bool chosen = !adding && json::sameName(groups[place.group].monster, kind.name);
        // Rules with errors may name kinds that are not there.
        const std::vector<Fact> facts =
            context.parsed->file ? factsOf(kind, context.parsed->rules) : std::vector<Fact>{};
        const Pressed pressed =
            button(gui, "kind/" + kind.name, cell(area, index - page.first, columns, rows, 8),
                   {.tone = Tone::Card, .tip = {tr(kind.title), tr(kind.description), facts}, .chosen = chosen});
        Rect face = pressed.face.inset(6);
        gui.text(tr(kind.title), cutBottom(face, 22, 2), {Font::Heading, 18, palette::ink}, Align::Centre);
        drawPortrait(gui.painter(), kind, gui.toPixels(face));
        if (pressed && adding) {
            context.draft.change(
                io::withGroupAdded(context.draft.text(), place.wave, kind.name, kind.boss ? 1 : newGroupCount));
            choices.group = groups.size();
        } else if (pressed && !chosen) {
            context.draft.change(io::withGroupSetting(context.draft.text(), place, "monster", kind.name));
        }
        choices.picker = pressed ? Picker::None : choices.picker;
    }
}

void pathPicker(const EditorContext& context, io::GroupPlace place) {
    constexpr std::size_t perPage = 6;
    Gui& gui = context.gui;
    std::vector<std::string> chosen = context.sketch().waves[place.wave].groups[place.group].paths;
    std::vector<io::PathSketch> paths = context.parsed->drawn;
    paths.insert(paths.end(), context.sketch().paths.begin(), context.sketch().paths.end());
    Rect area = dialog(gui, tr("Its paths"), 420, 196 + times(std::min(paths.size(), perPage), 38));
    Rect foot = cutBottom(area, 42, 8);
    if (closeButton(gui, area) ||
        button(gui, "done", cutRight(foot, 110, 8), {.label = tr("Done"), .tone = Tone::Primary})) {
        context.choices.picker = Picker::None;
    }
    if (button(gui, "all-paths", cutLeft(foot, 120, 8), {.label = tr("All paths"), .enabled = !chosen.empty()})) {
        context.draft.change(io::withGroupPaths(context.draft.text(), place, {}));
    }
    const Page page =
        pager(gui, "choices", centred(foot, foot.width, 30), paths.size(), perPage, context.choices.pickerPage);
    Rect note = cutTop(area, 64, 6);
    paragraph(gui,
              tr("The monsters take the chosen paths in turn. With none chosen they take all; fliers take the air "
                 "paths, if there are any."),
              note, style::note);
    for (std::size_t index = page.first; index < page.end; ++index) {
        const io::PathSketch& path = paths[index];
        const auto named = [&](const std::string& name) { return json::sameName(name, path.name); };
        bool on = std::ranges::any_of(chosen, named);
        if (toggle(gui, "take/" + path.name, cutTop(area, 34, 4),
                   path.air ? tr("{} (air)", pathTitle(path.name)) : pathTitle(path.name), on)) {
            std::erase_if(chosen, named);
            chosen.insert(chosen.end(), on ? 1 : 0, path.name);
            context.draft.change(io::withGroupPaths(context.draft.text(), place, chosen));
        }
    }
}

} // namespace

void wavePanel(const EditorContext& context, Rect area) {
    Gui& gui = context.gui;
    const std::vector<io::WaveSketch>& waves = context.sketch().waves;
    const io::GroupPlace place{context.choices.wave, context.choices.group};
    assistButtons(context, cutBottom(area, area.height > 520 ? 34 : 26, 3));
    const float pitch = std::min(42.0F, (area.height - 160) / 9);
    const float gap = std::max(2.0F, pitch - 34);
    const float row = pitch - gap;

    Rect chips = cutTop(area, 34, 7);
    if (button(
            gui, "add-wave", cutRight(chips, 36, 5),
            {.icon = "plus", .tip = {tr("Add a wave"), tr("It starts as a copy of this one, and comes after it.")}})) {
        context.draft.change(io::withWaveRepeated(context.draft.text(), place.wave));
        ++context.choices.wave;
    }
    chipRow(gui, "waves", chips, waves.size(), 7, context.choices.wave,
            [&](Rect at, std::size_t index) { waveChip(context, at, index); });
    if (waves.empty()) {
        paragraph(gui, tr("The level has no waves yet. Press + for the first."), area, style::note);
        return;
    }
    const io::WaveSketch& wave = waves[place.wave];
    const auto setting = [&](std::string_view key) {
        return [&context, place, key](const auto& value) {
            return io::withWaveSetting(context.draft.text(), place.wave, key, value);
        };
    };
    waveHeading(context, cutTop(area, 28, 4), place.wave);
    context.form.number(gui, "wave-delay", cutTop(area, row, gap), wave.delay,
                        {.label = tr("Comes after"),
                         .icon = "clock",
                         .most = longestWait,
                         .unit = " " + trc("seconds", "s"),
                         .tip = tr("From the last spawn of the wave before, or from when the field is clear.")},
                        setting("delay"));
    if (bool clear = wave.whenClear;
        toggle(gui, "when-clear", cutTop(area, row, gap), tr("Waits for a clear field"), clear)) {
        context.draft.change(setting("when_clear")(clear));
    }
    Rect message = cutTop(area, row, gap);
    if (button(gui, "wave-more", cutRight(message, 62, 4),
               {.label = tr("More…"), .tip = {tr("The gold that this wave brings")}})) {
        showWaveDetails(context, place.wave);
    }
    context.form.text(gui, "message", message, wave.message, tr("A message to the player"), setting("message"));
    sectionHeading(gui, area, tr("Groups"));
    groupChips(context, cutTop(area, std::min(66.0F, area.height - 6 * pitch - 5), 7), wave);
    if (!wave.groups.empty()) {
        groupRows(context, area, row, gap, place);
    }
}

void pickerDialog(const EditorContext& context) {
    const io::GroupPlace place{context.choices.wave, context.choices.group};
    if (context.choices.picker == Picker::Paths) {
        pathPicker(context, place);
    } else if (context.choices.picker != Picker::None) {
        monsterPicker(context, place);
    }
}

} // namespace waymark::ui
