// The dialog for the keys of a wave, a group, a placed tower or the level that its panel has no room for.
#include "ui/editor/inspector.hpp"
#include "ui/screens/screens.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <utility>

namespace waymark::ui {

void showDetails(Choices& choices, Details details) {
    choices.details = std::move(details);
    choices.fieldsScrolled = 0;
}

void showWaveDetails(const EditorContext& context, std::size_t wave) {
    showDetails(context.choices, {tr("Wave {}", wave + 1),
                                  {"waves", wave},
                                  &io::levelShape().field("waves")->item().item(),
                                  {"delay", "when_clear", "message", "groups"}});
}

void showGroupDetails(const EditorContext& context, io::GroupPlace place) {
    io::Address address{"waves", place.wave, "groups", place.group};
    if (io::valueAt(context.parsed->root(DraftFile::Level), address) == nullptr) {
        address.resize(2);
    }
    showDetails(context.choices, {tr("Group {}", place.group + 1),
                                  std::move(address),
                                  &io::levelShape().field("waves")->item().item().field("groups")->item(),
                                  {"monster", "count", "interval", "delay", "after", "health_scale", "path"}});
}

void detailsDialog(const EditorContext& context) {
    if (!context.choices.details) {
        return;
    }
    Gui& gui = context.gui;
    const Details details = *context.choices.details;
    ValueWriter writer = plainWriterOf(context, DraftFile::Level);
    writer.kept = details.address.size();
    Inspector inspector(context, std::move(writer));
    inspector.addRecord(details.address, *details.record,
                        [&](std::string_view key) { return std::ranges::count(details.omitted, key) == 0; });
    Rect area = dialog(gui, details.heading, 820, std::min(540.0F, 136 + times(inspector.rowCount(), 36)));
    if (const std::optional<InputEvent> event = context.form.typing() ? gui.typed() : std::nullopt) {
        context.form.type(*event);
    }
    if (closeButton(gui, area) ||
        button(gui, "done", centred(cutBottom(area, 42, 8), 160, 42), {.label = tr("Done"), .tone = Tone::Primary})) {
        context.choices.details.reset();
    }
    inspector.show(area);
}

} // namespace waymark::ui
