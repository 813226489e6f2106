// The Terrain tab.
#include "io/level/level_fields.hpp"
#include "io/tables.hpp"
#include "ui/editor/context.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

namespace waymark::ui {
namespace {

using sim::Terrain;

struct TerrainSwatch {
    Terrain terrain;
    std::string_view title;
    std::string_view about;
};

constexpr std::array<TerrainSwatch, 13> swatches{{
    {Terrain::Road, phrase("Road"), phrase("Monsters walk it from a spawn to an exit. Keep it one tile wide.")},
    {Terrain::Spawn, phrase("Spawn"), phrase("Where monsters come in.")},
    {Terrain::Exit, phrase("Exit"), phrase("Where monsters leave, and cost lives.")},
    {Terrain::Crossing, phrase("Crossing"), phrase("Road that monsters go straight over.")},
    {Terrain::Ground, phrase("Ground"), phrase("Towers can be built on it.")},
    {Terrain::Pad, phrase("Pad"), phrase("Ground that is drawn as a building plot.")},
    {Terrain::Hill, phrase("Hill"), phrase("Ground from which a tower reaches farther.")},
    {Terrain::Ruin, phrase("Ruin"), phrase("Ground with cover: a tower on it is harder to hit.")},
    {Terrain::Meadow, phrase("Meadow"), phrase("Open land that takes no tower.")},
    {Terrain::Brush, phrase("Brush"), phrase("Road with cover: monsters on it are harder to hit.")},
    {Terrain::Rock, phrase("Rock"), phrase("Blocks sight. Takes no tower and no road.")},
    {Terrain::Water, phrase("Water"), phrase("Takes no tower and no road.")},
    {Terrain::Tree, phrase("Tree"), phrase("Takes no tower and no road.")},
}};

constexpr int longestSide = io::sideLimit;

void edgeButtons(const EditorContext& context, Rect area, io::Edge edge, const std::string& name,
                 const std::string& add, const std::string& cut) {
    const sim::Map& map = context.sketch().map;
    const bool sideways = edge == io::Edge::Left || edge == io::Edge::Right;
    const int size = sideways ? map.width : map.height;

    for (const int outward : {-1, 1}) {
        const bool more = outward > 0;
        if (button(context.gui, "edge/" + name + (more ? "/more" : "/less"), cell(area, more ? 1 : 0, 2, 1, 2),
                   {.icon = more ? "plus" : "minus",
                    .tip = {more ? add : cut},
                    .enabled = more ? size < longestSide : size > 1})) {
            context.draft.change(io::withEdgeMoved(context.draft.text(), edge, outward));
        }
    }
}

void sizeControls(const EditorContext& context, Rect area) {
    const sim::Map& map = context.sketch().map;
    const Rect plan = padded(area, 37, 14);
    well(context.gui, plan);
    context.gui.border(plan, 8, 1, palette::brass.faded(0.6F));
    context.gui.text(std::to_string(map.width) + " × " + std::to_string(map.height), padded(plan, 40, 0),
                     {Font::Strong, 18, palette::cream}, Align::Centre);
    const auto pair = [](float x, float y) { return around({x, y}, 66, 28); };
    edgeButtons(context, pair(plan.x, plan.centre().y), io::Edge::Left, "left", tr("Add a column on the left"),
                tr("Cut the column on the left"));
    edgeButtons(context, pair(plan.right(), plan.centre().y), io::Edge::Right, "right", tr("Add a column on the right"),
                tr("Cut the column on the right"));
    edgeButtons(context, pair(plan.centre().x, plan.y), io::Edge::Top, "top", tr("Add a row at the top"),
                tr("Cut the row at the top"));
    edgeButtons(context, pair(plan.centre().x, plan.bottom()), io::Edge::Bottom, "bottom",
                tr("Add a row at the bottom"), tr("Cut the row at the bottom"));
}

void clearMap(const EditorContext& context) {
    const sim::Map& map = context.sketch().map;
    std::vector<Tile> all;
    all.reserve(map.tiles.size());
    for (std::size_t index = 0; index < map.tiles.size(); ++index) {
        all.push_back(map.tileAt(index));
    }
    context.draft.change(io::withoutPaths(io::withTerrain(context.draft.text(), all, Terrain::Ground)));
}

} // namespace

std::string_view titleOf(Terrain terrain) {
    return std::ranges::find(swatches, terrain, &TerrainSwatch::terrain)->title;
}

void terrainPanel(const EditorContext& context, Rect area) {
    const std::array tools{tr("Draw"), tr("Box"), tr("Fill")};
    Gui& gui = context.gui;
    const Rect grid = cutTop(area, std::min(area.height - 232, 240.0F), 10);
    for (std::size_t index = 0; index < swatches.size(); ++index) {
        const TerrainSwatch& swatch = swatches.at(index);
        const Pressed pressed =
            button(gui, "terrain/" + std::string(io::spellingOf(swatch.terrain)), cell(grid, index, 5, 3, 4),
                   {.tone = Tone::Card,
                    .tip = {tr(swatch.title), tr(swatch.about)},
                    .chosen = context.choices.terrain == swatch.terrain});
        if (pressed) {
            context.choices.terrain = swatch.terrain;
        }
        Rect face = padded(pressed.face, 0, 3);
        gui.text(tr(swatch.title), cutBottom(face, 17), {Font::Strong, 12, palette::ink}, Align::Centre);
        const float side = std::min(face.height - 3, face.width - 10);
        drawSwatch(gui.painter(), gui.toPixels(centred(face, side, side)), swatch.terrain, context.sketch().region);
    }
    const Pressed clear =
        button(gui, "clear", cell(grid, swatches.size(), 5, 3, 4),
               {.tip = {tr("Clear"), tr("Makes the whole map ground, with no paths. Undo brings it back.")}});
    if (clear) {
        clearMap(context);
    }
    Rect face = padded(clear.face, 1, 3);
    gui.text(tr("Clear"), cutBottom(face, 17), {Font::Strong, 12, palette::cream}, Align::Centre);
    gui.icon("retry", centred(face, 32, 32));

    sectionHeading(gui, area, tr("Tool"));
    auto tool = static_cast<std::size_t>(context.choices.tool);
    tabs(gui, "tool", cutTop(area, 36, 10), tools, tool);
    context.choices.tool = static_cast<Tool>(tool);
    sectionHeading(gui, area, tr("Size"));
    sizeControls(context, cutTop(area, std::min(area.height, 170.0F)));
}

} // namespace waymark::ui
