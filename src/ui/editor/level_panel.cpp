// The Level tab.
#include "io/level/level_fields.hpp"
#include "io/rules/catalogue.hpp"
#include "ui/editor/context.hpp"
#include "ui/skirmish/option_tabs.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

#include <string>
#include <vector>

namespace waymark::ui {
namespace {

void rulesetTabs(const EditorContext& context, Rect area) {
    const std::span<const io::Ruleset> rulesets = io::builtInCatalogue().rulesets();
    const io::Ruleset* present = io::builtInCatalogue().find(context.parsed->file ? context.parsed->file.level->ruleset
                                                                                  : context.sketch().ruleset);
    for (std::size_t index = 0; index < rulesets.size(); ++index) {
        const io::Ruleset& ruleset = rulesets[index];
        if (button(context.gui, "ruleset/" + ruleset.name, cell(area, index, rulesets.size(), 1, 3),
                   {.label = titleOfName(ruleset.name),
                    .tip = {.text = tr("The towers, monsters and odds that the level starts from.")},
                    .chosen = &ruleset == present}) &&
            &ruleset != present) {
            context.draft.change(
                io::withSetting(context.draft.text(), "ruleset",
                                ruleset.name == io::classicName && !context.parsed->pack ? "" : ruleset.name));
        }
    }
}

} // namespace

Rect levelPanel(const EditorContext& context, Rect area) {

    Gui& gui = context.gui;
    const io::LevelSketch& sketch = context.sketch();
    // What the level leaves unsaid may come from its pack.
    const sim::Level* loaded = context.parsed->file.level.get();
    const auto setting = [&](std::string_view key) {
        return [&context, key](const auto& value) { return io::withSetting(context.draft.text(), key, value); };
    };
    const float row = area.height > 520 ? 34 : 30;
    const float gap = area.height > 520 ? 12 : 6;
    const auto labelled = [&](std::string_view label, float after) {
        Rect line = cutTop(area, row, after);
        gui.text(label, cutLeft(line, 58, 4), style::body);
        return line;
    };
    sectionHeading(gui, area, tr("Level"));
    context.form.text(gui, "name", labelled(tr("Name"), 5), sketch.name, tr("As its file"), setting("name"));
    context.form.text(gui, "description", labelled(tr("About"), 5), sketch.description, tr("A line about it"),
                      setting("description"));
    context.form.text(gui, "author", labelled(tr("Author"), 5), sketch.author, tr("Who made it"), setting("author"));
    rulesetTabs(context, labelled(tr("Rules"), 5));
    if (sim::Region region = loaded != nullptr ? loaded->region : sketch.region;
        regionTabs(gui, cutTop(area, row, gap), region)) {
        context.draft.change(setting("region")(std::string(io::spellingOf(region))));
    }
    sectionHeading(gui, area, tr("At the start"));
    context.form.number(
        gui, "gold", cutTop(area, row, 5), loaded != nullptr ? static_cast<double>(loaded->gold) : sketch.gold,
        {.label = tr("Gold"), .icon = "coin", .most = io::allowed::amount.most, .step = 10, .whole = true},
        setting("gold"));
    context.form.number(gui, "lives", cutTop(area, row, gap), loaded != nullptr ? loaded->lives : sketch.lives,
                        {.label = tr("Lives"),
                         .icon = "heart",
                         .least = io::allowed::lives.least,
                         .most = io::allowed::lives.most,
                         .whole = true},
                        setting("lives"));
    return area;
}

} // namespace waymark::ui
