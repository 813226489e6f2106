// The Paths tab.
#include "ui/editor/desk.hpp"
#include "json/text.hpp"

namespace waymark::ui {
namespace {

void addPath(const Desk& desk, bool air) {
    // Once any ground path is listed, the drawn ones no longer count.
    const std::string text = air ? desk.draft.text() : io::withRoutesListed(desk.draft.text());
    const std::vector<io::PathSketch> paths = io::sketchOf(text).paths;
    const auto taken = [&](const std::string& name) {
        return std::ranges::any_of(paths, [&](const io::PathSketch& path) { return json::sameName(path.name, name); });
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
    gui.text(json::counted(std::ssize(path.tokens), "token"), cutRight(face, 76, 4), {Font::Body, 13, palette::cream},
             Align::Right);
    if (path.air) {
        gui.icon("wing", centred(cutRight(face, 20, 4), 20, 20));
    }
    gui.text(pathTitle(path.name), face, style::strong);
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

std::string pathTitle(const std::string& name) {
    return name.find_first_of("0123456789") == 0 ? "Path " + name : name;
}

Colour colourOf(const io::PathSketch& path, std::size_t index) {
    constexpr std::array ground{rgb(0xffc83c), rgb(0xff9d7a), rgb(0x9fe8ff), rgb(0xffb3d9), rgb(0xc6f58a)};
    constexpr std::array air{rgb(0xdcb4ff), rgb(0xb5c8ff)};
    return path.air ? air.at(index % air.size()) : ground.at(index % ground.size());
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

} // namespace waymark::ui
