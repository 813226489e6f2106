// The Paths tab.
#include "ui/editor/context.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

namespace waymark::ui {
namespace {

void addPath(const EditorContext& context, bool air) {
    // Once any ground path is listed, the drawn ones no longer count.
    const std::string text = air ? context.draft.text() : io::withRoutesListed(context.draft.text());
    const std::vector<io::PathSketch> paths = io::sketchOf(text).paths;
    const auto taken = [&](const std::string& name) {
        return std::ranges::any_of(paths, [&](const io::PathSketch& path) { return json::sameName(path.name, name); });
    };
    std::string name;
    for (int number = 1; name.empty() || taken(name); ++number) {
        name = (air ? "air" : "") + std::to_string(number);
    }
    context.draft.change(io::withPathAdded(text, {name, air, {}}));
    context.choices.path = air ? paths.size() : std::ranges::count(paths, false, &io::PathSketch::air);
    context.choices.token.reset();
}

void pathRow(const EditorContext& context, Rect area, std::size_t index) {
    Gui& gui = context.gui;
    const io::PathSketch& path = context.sketch().paths[index];
    if (button(gui, "path/" + path.name + "/delete", cutRight(area, 34, 3),
               {.icon = "close", .tip = {tr("Delete this path")}})) {
        context.draft.change(io::withoutPath(context.draft.text(), index));
        context.choices.path.reset();
    }
    if (button(gui, "path/" + path.name + "/road", cutRight(area, 34, 3),
               {.icon = "edit", .tip = {tr("Its name, width and bends")}})) {
        context.choices.path = index;
        context.choices.token.reset();
    }
    const bool chosen = context.choices.path == index;
    const Pressed pressed = button(gui, "path/" + path.name, area, {.chosen = chosen});
    if (pressed) {
        context.choices.path = chosen ? std::nullopt : std::optional(index);
        context.choices.token.reset();
    }
    Rect face = padded(pressed.face, 8, 0);
    const Rect dot = centred(cutLeft(face, 16, 7), 16, 16);
    gui.box(dot, 8, palette::ink);
    gui.box(dot.inset(2), 6, colourOf(path, index));
    gui.text(trn("{} token", "{} tokens", path.tokens.size()), cutRight(face, 76, 4), {Font::Body, 13, palette::cream},
             Align::Right);
    if (path.air) {
        gui.icon("wing", centred(cutRight(face, 20, 4), 20, 20));
    }
    gui.text(pathTitle(path.name), face, style::strong);
}

void tokenControls(const EditorContext& context, Rect area) {
    const std::size_t path = *context.choices.path;
    const std::size_t token = *context.choices.token;
    const Vec2 at = context.sketch().paths[path].tokens[token];
    const sim::Map& map = context.sketch().map;
    const double step = snaps.at(context.choices.snap);
    const auto moveTo = [&](Vec2 to) { return io::withTokenMoved(context.draft.text(), path, token, to); };
    Rect heading = cutTop(area, 28, 4);
    if (button(context.gui, "delete-token", cutRight(heading, 30, 8),
               {.icon = "close", .tip = {tr("Delete this token"), tr("Or right-click it, or press Delete.")}})) {
        context.draft.change(io::withoutToken(context.draft.text(), path, token));
        context.choices.token.reset();
    }
    sectionHeading(context.gui, heading, tr("Token {}", token));
    context.form.number(context.gui, "token-x", cell(area, 0, 1, 2, 4), at.x,
                        {.label = trc("x coordinate", "Across"),
                         .least = -tokenMargin,
                         .most = map.width - 1 + tokenMargin,
                         .step = step},
                        [&](double x) { return moveTo({x, at.y}); });
    context.form.number(context.gui, "token-y", cell(area, 1, 1, 2, 4), at.y,
                        {.label = trc("y coordinate", "Down"),
                         .least = -tokenMargin,
                         .most = map.height - 1 + tokenMargin,
                         .step = step},
                        [&](double y) { return moveTo({at.x, y}); });
}

void askToRenamePath(const EditorContext& context, std::size_t index) {
    const std::vector<io::PathSketch>& paths = context.sketch().paths;
    const auto objection = [paths, index](const std::string& name) {
        const auto same = [&](const io::PathSketch& path) { return json::sameName(path.name, name); };
        return std::string(
            !same(paths[index]) && std::ranges::any_of(paths, same) ? tr("There is one of that name already.") : "");
    };
    context.popups.askName({tr("Rename"), tr("The groups that take this path keep it."), paths[index].name, objection,
                            [&draft = context.draft, index](const std::string& name) {
                                draft.change(io::withPathRenamed(draft.text(), index, name));
                            }});
}

void roadControls(const EditorContext& context, Rect area) {
    const std::size_t index = *context.choices.path;
    const io::PathSketch& path = context.sketch().paths[index];
    Rect heading = cutTop(area, 28, 4);
    if (button(context.gui, "rename-path", cutRight(heading, 84, 8), {.label = tr("Rename")})) {
        askToRenamePath(context, index);
    }
    sectionHeading(context.gui, heading, tr("This path"));
    const auto road = [&](std::string_view key, std::size_t row, std::string_view label, double value) {
        const io::Shape& shape = *io::levelShape().field("paths")->item().parts.back().field(key);
        context.form.number(context.gui, "path-" + std::string(key), cell(area, row, 1, 2, 4), value,
                            {.label = label, .least = shape.least, .most = shape.most, .tip = tr(shape.about)},
                            [&](double typed) { return io::withRoadSetting(context.draft.text(), index, key, typed); });
    };
    road("width", 0, tr("Width"), path.width);
    road("bend", 1, tr("Bends"), path.bend);
}

void openFieldNote(const EditorContext& context, Rect& area) {
    Rect note = cutTop(area, 96, 8);
    well(context.gui, note);
    note = padded(note, 10, 9);
    paragraph(context.gui,
              tr("Walkers take the shortest way round the towers. Click a tile to add a checkpoint that they must "
                 "pass, and right-click one to remove it."),
              note, style::note);
}

void drawnRoutesNote(const EditorContext& context, Rect& area) {
    const std::size_t routes = context.parsed->drawn.size();
    Rect note = cutTop(area, 118, 8);
    well(context.gui, note);
    note = padded(note, 10, 9);
    if (button(context.gui, "list-routes", cutBottom(note, 36, 4),
               {.label = tr("Turn into tokens"), .icon = "path", .enabled = routes > 0})) {
        context.draft.change(io::withRoutesListed(context.draft.text()));
        context.choices.path = 0;
    }
    paragraph(context.gui,
              routes == 0 ? tr("The road has no route yet. Draw one from a spawn to an exit, or add a path of tokens.")
                          : tr("Monsters follow the road as it is drawn. As tokens, a route can be dragged, and can "
                               "run at any angle."),
              note, style::note);
}

} // namespace

std::string pathTitle(const std::string& name) {
    return name.find_first_of("0123456789") == 0 ? tr("Path {}", name) : name;
}

Colour colourOf(const io::PathSketch& path, std::size_t index) {
    constexpr std::array ground{rgb(0xffc83c), rgb(0xff9d7a), rgb(0x9fe8ff), rgb(0xffb3d9), rgb(0xc6f58a)};
    constexpr std::array air{rgb(0xdcb4ff), rgb(0xb5c8ff)};
    return path.air ? air.at(index % air.size()) : ground.at(index % ground.size());
}

void pathPanel(const EditorContext& context, Rect area) {
    const std::array snapNames{tr("Tiles"), tr("Halves"), trc("snap to nothing", "Free")};
    const std::array routings{tr("Roads"), tr("Open field")};
    constexpr float rowHeight = 37;
    Gui& gui = context.gui;
    const bool open = context.sketch().routing == sim::Routing::Open;
    if (auto routing = static_cast<std::size_t>(open); tabs(gui, "routing", cutTop(area, 32, 6), routings, routing)) {
        context.draft.change(
            io::withRouting(context.draft.text(), static_cast<sim::Routing>(routing), context.parsed->drawn));
        context.choices.path.reset();
        return;
    }
    const Rect buttons = cutTop(area, 34, 6);
    if (button(gui, "new-path", cell(buttons, 0, 2, 1, 4),
               {.label = tr("Path"),
                .icon = "plus",
                .tip = {tr("New path"), tr("It lays its own road. Any drawn routes become tokens too.")},
                .enabled = !open})) {
        addPath(context, false);
    }
    if (button(gui, "new-air-path", cell(buttons, 1, 2, 1, 4),
               {.label = tr("Air path"),
                .icon = "plus",
                .tip = {tr("New air path"), tr("For fliers only. It crosses anything.")}})) {
        addPath(context, true);
    }
    if (open) {
        openFieldNote(context, area);
    } else if (!context.sketch().listsPaths) {
        drawnRoutesNote(context, area);
    }
    const std::size_t count = context.sketch().paths.size();
    if (count == 0) {
        return;
    }
    Rect list = cutTop(area, std::min(times(count, rowHeight), area.height - 178), 8);
    const Rect arrows = count > howMany(list.height + 1, rowHeight) ? cutBottom(list, 28, 2) : Rect{};
    const Page page = pager(gui, "paths", centred(arrows, 170, 28), count, howMany(list.height + 1, rowHeight),
                            context.choices.pathPage);
    sectionHeading(gui, area, tr("Snap to"));
    tabs(gui, "snap", cutTop(area, 36, 10), snapNames, context.choices.snap);
    if (context.choices.path && context.choices.token) {
        tokenControls(context, cutTop(area, 98));
    } else if (context.choices.path) {
        roadControls(context, cutTop(area, 98));
    } else {
        sectionHeading(gui, area, tr("Token"));
        paragraph(gui, tr("Click a token on the map to type its place here."), area, style::note);
    }
    for (std::size_t index = page.first; index < page.end; ++index) {
        pathRow(context, cutTop(list, rowHeight - 3, 3), index);
    }
}

} // namespace waymark::ui
