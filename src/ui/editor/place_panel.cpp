// The Place tab: towers that stand from the start, and the hero's post.
#include "ui/editor/inspector.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <array>

namespace waymark::ui {
namespace {

/// Its index in `placed`.
std::optional<std::size_t> placedAt(const ParsedDraft& parsed, Tile tile) {
    const json::Value* list = io::memberOf(parsed.level->document.root(), "placed", json::JsonType::Array);
    if (list == nullptr) {
        return std::nullopt;
    }
    std::size_t index = 0;
    for (const json::Value& tower : *list) {
        const json::Value* at = tower.find("at");
        const auto lies = [&](std::size_t axis, int place) {
            const json::Value* coordinate = at != nullptr ? io::coordinateOf(*at, axis) : nullptr;
            return coordinate != nullptr && coordinate->number() == place;
        };
        if (lies(0, tile.x) && lies(1, tile.y)) {
            return index;
        }
        ++index;
    }
    return std::nullopt;
}

} // namespace

void placeAt(const EditorContext& context, Tile tile) {
    Draft& draft = context.draft;
    const std::string& tower = context.choices.inHand;
    const sim::Terrain terrain =
        (context.parsed->file ? context.parsed->file.level->map : context.sketch().map).at(tile);
    if (const std::optional<std::size_t> standing = placedAt(*context.parsed, tile)) {
        showDetails(context.choices,
                    {tr("Placed tower"), {"placed", *standing}, &io::levelShape().field("placed")->item()});
    } else if (tower.empty() ? isObstacle(terrain) : !isBuildable(terrain)) {
        context.gui.toast(
            tower.empty() ? tr("The hero needs open ground or road.") : tr("A tower needs ground or a pad."), true);
    } else if (tower.empty()) {
        draft.change(io::withValue(draft.text(), {"hero", "at"}, json::placeText(tile)));
    } else {
        const std::array members{json::memberText("tower", json::jsonString(tower)),
                                 json::memberText("at", json::placeText(tile))};
        draft.change(io::withValue(draft.text(), {"placed", SIZE_MAX}, json::inlineText("{}", members)));
    }
}

void removePlacedAt(const EditorContext& context, Tile tile) {
    Draft& draft = context.draft;
    if (const std::optional<std::size_t> standing = placedAt(*context.parsed, tile)) {
        const bool last = context.parsed->level->document.root().find("placed")->size() == 1;
        draft.change(io::withoutValue(draft.text(), last ? io::Address{"placed"} : io::Address{"placed", *standing}));
    } else if (context.sketch().hero == tile) {
        const bool own = io::valueAt(context.parsed->root(DraftFile::Level), {"hero", "at"}) != nullptr;
        draft.change(own ? io::withoutValue(draft.text(), {"hero"}) : io::withValue(draft.text(), {"hero"}, "null"));
    }
}

void placePanel(const EditorContext& context, Rect area) {
    Gui& gui = context.gui;
    sectionHeading(gui, area, tr("There from the start"));
    std::vector<std::string> names = namesIn(*context.parsed, "towers");
    names.insert(names.begin(), "");
    Rows rows;
    rows.addGrid(names.size(), 3, 80, [&](Rect place, std::size_t index) {
        const std::string& name = names[index];
        const std::string_view section = name.empty() ? "hero" : "towers";
        const sim::Look* look = lookOf(*context.parsed, section, name);
        const Pressed pressed = button(gui, name.empty() ? "place-hero" : "place/" + name, place.inset(2),
                                       {.tone = Tone::Card, .chosen = name == context.choices.inHand});
        Rect face = pressed.face.inset(4);
        gui.text(name.empty()      ? tr("Hero")
                 : look != nullptr ? tr(look->title)
                                   : name,
                 cutBottom(face, 16), {Font::Strong, 13, palette::ink}, Align::Centre);
        drawKind(gui, *context.parsed, section, name, face);
        if (pressed) {
            context.choices.inHand = name;
        }
    });
    rows.show(gui, "placeable", area, context.choices.placeScrolled);
}

} // namespace waymark::ui
