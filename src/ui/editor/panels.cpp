// The Terrain, Paths and Level tabs.
#include "io/level_fields.hpp"
#include "io/text.hpp"
#include "ui/editor/desk.hpp"

namespace waymark::ui {
namespace {

using sim::Terrain;

struct Pigment {
    Terrain terrain;
    std::string_view title;
    std::string_view about;
};

constexpr std::array<Pigment, 11> pigments{{
    {Terrain::Road, "Road", "Monsters walk it from a spawn to an exit. Keep it one tile wide."},
    {Terrain::Spawn, "Spawn", "Where monsters come in."},
    {Terrain::Exit, "Exit", "Where monsters leave, and cost lives."},
    {Terrain::Crossing, "Crossing", "Road that monsters go straight over."},
    {Terrain::Ground, "Ground", "Towers can be built on it."},
    {Terrain::Pad, "Pad", "Ground that is drawn as a building plot."},
    {Terrain::Meadow, "Meadow", "Open land that takes no tower."},
    {Terrain::Brush, "Brush", "Road with cover: monsters on it are harder to hit."},
    {Terrain::Rock, "Rock", "Blocks sight. Takes no tower and no road."},
    {Terrain::Water, "Water", "Takes no tower and no road."},
    {Terrain::Tree, "Tree", "Takes no tower and no road."},
}};

constexpr int longestSide = io::sideLimit;

void edgeButtons(const Desk& desk, Rect area, io::Edge edge, const std::string& name) {
    const sim::Map& map = desk.sketch().map;
    const bool sideways = edge == io::Edge::Left || edge == io::Edge::Right;
    const int size = sideways ? map.width : map.height;
    const std::string line = (sideways ? " column on the " : " row at the ") + name;
    for (const int outward : {-1, 1}) {
        const bool more = outward > 0;
        if (button(desk.gui, "edge/" + name + (more ? "/more" : "/less"), cell(area, more ? 1 : 0, 2, 1, 2),
                   {.icon = more ? "plus" : "minus",
                    .tip = {(more ? "Add a" : "Cut the") + line},
                    .enabled = more ? size < longestSide : size > 1})) {
            desk.draft.change(io::withEdgeMoved(desk.draft.text(), edge, outward));
        }
    }
}

void sizeControls(const Desk& desk, Rect area) {
    const sim::Map& map = desk.sketch().map;
    const Rect plan = padded(area, 37, 14);
    well(desk.gui, plan);
    desk.gui.border(plan, 8, 1, palette::brass.faded(0.6F));
    desk.gui.text(std::to_string(map.width) + " × " + std::to_string(map.height), padded(plan, 40, 0),
                  {Font::Strong, 18, palette::cream}, Align::Centre);
    const auto pair = [](float x, float y) { return around({x, y}, 66, 28); };
    edgeButtons(desk, pair(plan.x, plan.centre().y), io::Edge::Left, "left");
    edgeButtons(desk, pair(plan.right(), plan.centre().y), io::Edge::Right, "right");
    edgeButtons(desk, pair(plan.centre().x, plan.y), io::Edge::Top, "top");
    edgeButtons(desk, pair(plan.centre().x, plan.bottom()), io::Edge::Bottom, "bottom");
}

void clearMap(const Desk& desk) {
    const sim::Map& map = desk.sketch().map;
    std::vector<Tile> all;
    all.reserve(map.tiles.size());
    for (std::size_t index = 0; index < map.tiles.size(); ++index) {
        all.push_back(map.tileAt(index));
    }
    std::string text = io::withTerrain(desk.draft.text(), all, Terrain::Ground);
    for (std::size_t left = desk.sketch().paths.size(); left > 0; --left) {
        text = io::withoutPath(text, 0);
    }
    desk.draft.change(std::move(text));
}

void addPath(const Desk& desk, bool air) {
    // Once any ground path is listed, the drawn ones no longer count.
    const std::string text = air ? desk.draft.text() : io::withRoutesListed(desk.draft.text());
    const std::vector<io::PathSketch> paths = io::sketchOf(text).paths;
    const auto taken = [&](const std::string& name) {
        return std::ranges::any_of(paths, [&](const io::PathSketch& path) { return io::sameName(path.name, name); });
    };
    std::string name;
    for (int number = 1; name.empty() || taken(name); ++number) {
        name = (air ? "air" : "") + std::to_string(number);
    }
    desk.draft.change(io::withPathAdded(text, {name, air, {}}));
    desk.choices.path = air ? paths.size() : std::ranges::count(paths, false, &io::PathSketch::air);
    desk.choices.token.reset();
}

void pathRow(const Desk& desk, Rect area, std::size_t index) {
    Gui& gui = desk.gui;
    const io::PathSketch& path = desk.sketch().paths[index];
    if (button(gui, "path/" + path.name + "/delete", cutRight(area, 34, 3),
               {.icon = "close", .tip = {"Delete this path"}})) {
        desk.draft.change(io::withoutPath(desk.draft.text(), index));
        desk.choices.path.reset();
    }
    const bool chosen = desk.choices.path == index;
    const Pressed pressed = button(gui, "path/" + path.name, area, {.chosen = chosen});
    if (pressed) {
        desk.choices.path = chosen ? std::nullopt : std::optional(index);
        desk.choices.token.reset();
    }
    Rect face = padded(pressed.face, 8, 0);
    const Rect dot = centred(cutLeft(face, 16, 7), 16, 16);
    gui.box(dot, 8, palette::ink);
    gui.box(dot.inset(2), 6, colourOf(path, index));
    gui.text(io::counted(std::ssize(path.tokens), "token"), cutRight(face, 76, 4), {Font::Body, 13, palette::cream},
             Align::Right);
    if (path.air) {
        gui.icon("wing", centred(cutRight(face, 20, 4), 20, 20));
    }
    gui.text("Path " + path.name, face, style::strong);
}

void tokenControls(const Desk& desk, Rect area) {
    const std::size_t path = *desk.choices.path;
    const std::size_t token = *desk.choices.token;
    const Vec2 at = desk.sketch().paths[path].tokens[token];
    const sim::Map& map = desk.sketch().map;
    const double step = snaps.at(desk.choices.snap);
    const auto moveTo = [&](Vec2 to) { return io::withTokenMoved(desk.draft.text(), path, token, to); };
    Rect heading = cutTop(area, 28, 4);
    if (button(desk.gui, "delete-token", cutRight(heading, 30, 8),
               {.icon = "close", .tip = {"Delete this token", "Or right-click it, or press Delete."}})) {
        desk.draft.change(io::withoutToken(desk.draft.text(), path, token));
        desk.choices.token.reset();
    }
    sectionHeading(desk.gui, heading, "Token " + std::to_string(token));
    desk.form.number(desk.gui, "token-x", cell(area, 0, 1, 2, 4), at.x,
                     {.label = "Across", .least = -tokenMargin, .most = map.width - 1 + tokenMargin, .step = step},
                     [&](double x) { return moveTo({x, at.y}); });
    desk.form.number(desk.gui, "token-y", cell(area, 1, 1, 2, 4), at.y,
                     {.label = "Down", .least = -tokenMargin, .most = map.height - 1 + tokenMargin, .step = step},
                     [&](double y) { return moveTo({at.x, y}); });
}

void drawnRoutesNote(const Desk& desk, Rect& area) {
    const std::size_t routes = desk.reading->drawn.size();
    Rect note = cutTop(area, 118, 8);
    well(desk.gui, note);
    note = padded(note, 10, 9);
    if (button(desk.gui, "list-routes", cutBottom(note, 36, 4),
               {.label = "Turn into tokens", .icon = "path", .enabled = routes > 0})) {
        desk.draft.change(io::withRoutesListed(desk.draft.text()));
        desk.choices.path = 0;
    }
    paragraph(
        desk.gui,
        routes == 0
            ? "The road has no route yet. Draw one from a spawn to an exit, or add a path of tokens."
            : "Monsters follow the road as it is drawn. As tokens, a route can be dragged, and can run at any angle.",
        note, style::note);
}

} // namespace

std::string_view titleOf(Terrain terrain) {
    return std::ranges::find(pigments, terrain, &Pigment::terrain)->title;
}

Colour colourOf(const io::PathSketch& path, std::size_t index) {
    constexpr std::array ground{rgb(0xffc83c), rgb(0xff9d7a), rgb(0x9fe8ff), rgb(0xffb3d9), rgb(0xc6f58a)};
    constexpr std::array air{rgb(0xdcb4ff), rgb(0xb5c8ff)};
    return path.air ? air.at(index % air.size()) : ground.at(index % ground.size());
}

void sectionHeading(Gui& gui, Rect& area, std::string_view title) {
    Rect row = cutTop(area, 22, 4);
    gui.text(title, cutLeft(row, gui.width(title, style::section), 8), style::section);
    gui.box(centred(row, row.width, 1), 0, palette::brass.faded(0.35F));
}

void terrainPanel(const Desk& desk, Rect area) {
    static constexpr std::array<std::string_view, 3> tools{"Draw", "Box", "Fill"};
    Gui& gui = desk.gui;
    const Rect grid = cutTop(area, std::min(area.height - 232, 270.0F), 10);
    for (std::size_t index = 0; index < pigments.size(); ++index) {
        const Pigment& pigment = pigments.at(index);
        const Pressed pressed = button(gui, "terrain/" + io::folded(pigment.title), cell(grid, index, 4, 3, 7),
                                       {.tone = Tone::Card,
                                        .tip = {std::string(pigment.title), std::string(pigment.about)},
                                        .chosen = desk.choices.terrain == pigment.terrain});
        if (pressed) {
            desk.choices.terrain = pigment.terrain;
        }
        Rect face = padded(pressed.face, 1, 3);
        gui.text(pigment.title, cutBottom(face, 17), {Font::Strong, 12, palette::ink}, Align::Centre);
        const float side = std::min(face.height - 3, face.width - 10);
        drawSwatch(gui.painter(), gui.toPixels(centred(face, side, side)), pigment.terrain, desk.sketch().region);
    }
    const Pressed clear = button(gui, "clear", cell(grid, pigments.size(), 4, 3, 7),
                                 {.tip = {"Clear", "Makes the whole map ground, with no paths. Undo brings it back."}});
    if (clear) {
        clearMap(desk);
    }
    Rect face = padded(clear.face, 1, 3);
    gui.text("Clear", cutBottom(face, 17), {Font::Strong, 12, palette::cream}, Align::Centre);
    gui.icon("retry", centred(face, 32, 32));

    sectionHeading(gui, area, "Tool");
    auto tool = static_cast<std::size_t>(desk.choices.tool);
    tabs(gui, "tool", cutTop(area, 36, 10), tools, tool);
    desk.choices.tool = static_cast<Tool>(tool);
    sectionHeading(gui, area, "Size");
    sizeControls(desk, cutTop(area, std::min(area.height, 170.0F)));
}

void pathPanel(const Desk& desk, Rect area) {
    static constexpr std::array<std::string_view, snaps.size()> snapNames{"Tiles", "Halves", "Free"};
    constexpr float rowHeight = 37;
    Gui& gui = desk.gui;
    const Rect buttons = cutTop(area, 38, 8);
    if (button(gui, "new-path", cell(buttons, 0, 2, 1, 4),
               {.label = "Path",
                .icon = "plus",
                .tip = {"New path", "It lays its own road. Any drawn routes become tokens too."}})) {
        addPath(desk, false);
    }
    if (button(
            gui, "new-air-path", cell(buttons, 1, 2, 1, 4),
            {.label = "Air path", .icon = "plus", .tip = {"New air path", "For fliers only. It crosses anything."}})) {
        addPath(desk, true);
    }
    if (!desk.sketch().listsPaths) {
        drawnRoutesNote(desk, area);
    }
    const std::size_t count = desk.sketch().paths.size();
    if (count == 0) {
        return;
    }
    Rect list = cutTop(area, std::min(times(count, rowHeight), area.height - 178), 8);
    const Rect arrows = count > howMany(list.height + 1, rowHeight) ? cutBottom(list, 28, 2) : Rect{};
    const Page page = pager(gui, "paths", centred(arrows, 170, 28), count, howMany(list.height + 1, rowHeight),
                            desk.choices.pathPage);
    sectionHeading(gui, area, "Snap to");
    tabs(gui, "snap", cutTop(area, 36, 10), snapNames, desk.choices.snap);
    if (desk.choices.path && desk.choices.token) {
        tokenControls(desk, cutTop(area, 98));
    } else {
        sectionHeading(gui, area, "Token");
        paragraph(gui, "Click a token on the map to type its place here.", area, style::note);
    }
    for (std::size_t index = page.first; index < page.end; ++index) {
        pathRow(desk, cutTop(list, rowHeight - 3, 3), index);
    }
}

Rect levelPanel(const Desk& desk, Rect area) {
    static constexpr std::array<std::string_view, 3> regions{"Meadow", "Autumn", "Snow"};
    Gui& gui = desk.gui;
    const io::LevelSketch& sketch = desk.sketch();
    const auto setting = [&](std::string_view key) {
        return [&desk, key](const auto& value) { return io::withSetting(desk.draft.text(), key, value); };
    };
    const float row = area.height > 520 ? 34 : 30;
    const float gap = area.height > 520 ? 12 : 6;
    const auto labelled = [&](std::string_view label, float after) {
        Rect line = cutTop(area, row, after);
        gui.text(label, cutLeft(line, 58, 4), style::body);
        return line;
    };
    sectionHeading(gui, area, "Title");
    desk.form.text(gui, "name", labelled("Name", 5), sketch.name, "As its file", setting("name"));
    desk.form.text(gui, "description", labelled("About", 5), sketch.description, "A line about it",
                   setting("description"));
    desk.form.text(gui, "author", labelled("Author", gap), sketch.author, "Who made it", setting("author"));
    sectionHeading(gui, area, "Region");
    if (auto region = static_cast<std::size_t>(sketch.region);
        tabs(gui, "region", cutTop(area, 36, gap), regions, region)) {
        desk.draft.change(setting("region")(std::string(io::spellings<sim::Region>.at(region))));
    }
    sectionHeading(gui, area, "At the start");
    desk.form.number(gui, "gold", cutTop(area, row, 5), sketch.gold,
                     {.label = "Gold", .icon = "coin", .most = io::allowed::amount.most, .step = 10, .whole = true},
                     setting("gold"));
    desk.form.number(gui, "lives", cutTop(area, row, gap), sketch.lives,
                     {.label = "Lives",
                      .icon = "heart",
                      .least = io::allowed::lives.least,
                      .most = io::allowed::lives.most,
                      .whole = true},
                     setting("lives"));
    return area;
}

} // namespace waymark::ui
