// What the editor's map shows.
#include "ui/editor/canvas.hpp"
#include "ui/field/path_marks.hpp"
#include "ui/field/terrain/ground.hpp"
#include "ui/looks/portraits.hpp"

#include <cmath>

namespace waymark::ui {
namespace {

using sim::Terrain;

/// Marks that come one to a token or a problem stop at this many.
constexpr std::size_t markLimit = 500;

Colour paintOf(Terrain terrain, const RegionColours& colours) {
    if (isRoad(terrain)) {
        return colours.road.base;
    }
    if (terrain == Terrain::Water) {
        return colours.water.base;
    }
    return terrain == Terrain::Meadow || terrain == Terrain::Tree ? colours.grass.shade : colours.grass.base;
}

std::string spriteOf(Terrain terrain, const RegionColours& colours) {
    const std::string folder = std::string(colours.name) + "/";
    switch (terrain) {
    case Terrain::Pad: return "prop/pad";
    case Terrain::Hill: return "icon/hill";
    case Terrain::Ruin: return "prop/ruin";
    case Terrain::Spawn: return "prop/spawn";
    case Terrain::Exit: return "prop/exit";
    case Terrain::Meadow: return folder + "flower1";
    case Terrain::Brush: return folder + "brush1";
    case Terrain::Rock: return folder + "rock1";
    case Terrain::Tree: return folder + "tree1";
    default: return "";
    }
}

void drawCross(Painter& painter, Rect area) {
    const Point middle = area.centre();
    const float arm = area.width * 0.3F;
    for (const Point along : {Point{arm, 0}, {-arm, 0}, {0, arm}, {0, -arm}}) {
        const Point aside = Point{-along.y, along.x} * 0.32F;
        const Colour colour = palette::wood.shade;
        painter.line(middle, middle + along * 0.7F, std::max(1.0F, area.width * 0.06F), colour);
        painter.polygon(
            std::array{middle + along * 1.15F, middle + along * 0.65F + aside, middle + along * 0.65F - aside}, colour);
    }
}

/// A tile of wet paint, which runs into its neighbours of the same sort.
void drawDab(Painter& painter, Rect area, const sim::Map& map, Tile tile, Colour colour) {
    const Terrain terrain = map.at(tile);
    if (!isRoad(terrain) && terrain != Terrain::Water) {
        painter.roundedRect(area, area.width * 0.12F, colour);
        return;
    }
    const Rect core = area.inset(std::round(area.width * 0.07F));
    painter.roundedRect(core, core.width * 0.4F, colour);
    for (const Tile step : {Tile{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        if (const Terrain next = map.at({tile.x + step.x, tile.y + step.y});
            isRoad(terrain) ? isRoad(next) : next == terrain) {
            const Point middle =
                area.centre() + Point{static_cast<float>(step.x), static_cast<float>(step.y)} * (area.width * 0.3F);
            painter.rect(step.x != 0 ? around(middle, area.width * 0.6F, core.height)
                                     : around(middle, core.width, area.height * 0.6F),
                         colour);
        }
    }
}

void drawRipples(Painter& painter, Rect area, Colour colour) {
    for (const Point place : {Point{0.28F, 0.26F}, {0.48F, 0.56F}}) {
        for (const float along : {0.0F, 0.24F}) {
            painter.arc({area.x + (place.x + along) * area.width, area.y + place.y * area.height}, area.width * 0.14F,
                        area.width * 0.05F, 30, 120, colour);
        }
    }
}

/// Leaves out tokens that the scenery could not be drawn round.
std::vector<sim::Path> pathsOf(const ParsedDraft& parsed) {
    const sim::Map& map = parsed.sketch.map;
    const auto near = [&](Vec2 at) {
        return at.x >= -tokenMargin && at.y >= -tokenMargin && at.x < map.width + tokenMargin &&
               at.y < map.height + tokenMargin;
    };
    std::vector<sim::Path> paths;
    for (const auto* list : {&parsed.drawn, &parsed.sketch.paths}) {
        for (const io::PathSketch& path : *list) {
            if (!path.tokens.empty() && std::ranges::all_of(path.tokens, near)) {
                paths.emplace_back(path.name, path.tokens, path.air);
            }
        }
    }
    return paths;
}

bool sameScenery(const io::LevelSketch& one, const io::LevelSketch& other) {
    return one.region == other.region && one.map.width == other.map.width && one.map.tiles == other.map.tiles &&
           one.routing == other.routing && one.listsPaths == other.listsPaths && one.paths == other.paths;
}

void drawStanding(Painter& painter, const Camera& camera, const ParsedDraft& parsed) {
    const auto stand = [&](Tile tile) { return moved(camera.areaOf(tile), 0, -0.15F * camera.tileSize()); };
    for (const auto& [name, tile] : parsed.sketch.placed) {
        const std::optional<std::size_t> kind = parsed.towerNames.find(name);
        if (kind && overlap(stand(tile), camera.window())) {
            drawPortrait(painter, parsed.rules.towers[*kind], stand(tile));
        }
    }
    if (parsed.sketch.hero) {
        const sim::Level* level = parsed.file ? parsed.file.level.get() : nullptr;
        drawPortrait(painter, level != nullptr && level->hero ? *level->hero : io::builtInRules().hero,
                     stand(*parsed.sketch.hero).inset(camera.tileSize() * 0.1F));
    }
}

void outline(Painter& painter, Rect area, float width, Colour colour) {
    const float radius = std::min(2.5F * width, std::min(area.width, area.height) / 2);
    painter.roundedFrame(area.inset(-width / 2), radius + width / 2, 2 * width, palette::ink.faded(0.7F));
    painter.roundedFrame(area, radius, width, colour);
}

} // namespace

void drawSwatch(Painter& painter, Rect pixels, Terrain terrain, sim::Region region) {
    const RegionColours& colours = coloursOf(region);
    const Colour colour = paintOf(terrain == Terrain::Road ? Terrain::Ground : terrain, colours);
    painter.roundedRect(pixels, pixels.width * 0.16F, mix(colour, palette::ink, 0.45F));
    painter.roundedRect(pixels.inset(1), pixels.width * 0.14F, mix(colour, palette::white, 0.1F), colour);
    if (terrain == Terrain::Crossing) {
        drawCross(painter, pixels);
    } else if (terrain == Terrain::Water) {
        drawRipples(painter, pixels, colours.water.light);
    } else if (terrain == Terrain::Road) {
        painter.rect({pixels.x + 1, pixels.y + pixels.height * 0.22F, pixels.width - 2, pixels.height * 0.56F},
                     colours.verge);
        painter.rect({pixels.x + 1, pixels.y + pixels.height * 0.26F, pixels.width - 2, pixels.height * 0.48F},
                     colours.road.base);
    } else if (const std::string sprite = spriteOf(terrain, colours); !sprite.empty()) {
        painter.fitted(sprite, pixels.inset(pixels.width * (terrain == Terrain::Meadow ? 0.25F : 0.08F)));
    }
}

void Canvas::bake(const ParsedDraft& parsed) {
    const sim::Map& map = parsed.sketch.map;
    sim::Level level;
    level.region = parsed.sketch.region;
    level.routing = parsed.sketch.routing;
    level.map = parsed.file ? parsed.file.level->map : map;
    level.paths = pathsOf(parsed);
    if (parsed.lastGood) {
        level.region = parsed.file ? parsed.lastGood->region : level.region; // It may be the pack's.
        level.background = parsed.lastGood->background;
        level.folder = parsed.lastGood->folder;
    }
    landscape_.emplace(level);
    double beyond = 0;
    for (const sim::Path& path : level.paths) {
        for (const Vec2 at : path.tokens()) {
            beyond = std::max({beyond, -at.x, -at.y, at.x - map.width + 1, at.y - map.height + 1});
        }
    }
    // Half a tile brings the centres of the ring beyond the edge into reach.
    margin_ = std::max(0.5, beyond - 0.2);
}

void Canvas::drawFreshPaint(const EditorContext& context) const {
    const sim::Map& map = context.sketch().map;
    const RegionColours& colours = coloursOf(context.sketch().region);
    Painter& painter = context.gui.painter();
    const Tile first = tileOf(camera_.toMap({0, 0}));
    const Tile last = tileOf(camera_.toMap({camera_.window().width, camera_.window().height}));
    for (int y = std::max(first.y, 0); y <= std::min(last.y, map.height - 1); ++y) {
        for (int x = std::max(first.x, 0); x <= std::min(last.x, map.width - 1); ++x) {
            const Terrain terrain = map.at({x, y});
            const Rect area = camera_.areaOf({x, y});
            if (terrain != baked_->sketch.map.at({x, y})) {
                drawDab(painter, area, map, {x, y}, paintOf(terrain, colours));
                painter.fitted(spriteOf(terrain, colours),
                               area.inset(area.width * (terrain == Terrain::Meadow ? 0.35F : 0.05F)));
            }
            if (terrain == Terrain::Crossing && context.choices.tab == Tab::Terrain) {
                drawCross(painter, area);
            }
        }
    }
}

void Canvas::drawPaths(const EditorContext& context) const {
    Painter& painter = context.gui.painter();
    const std::vector<io::PathSketch>& listed = context.sketch().paths;
    const bool editing = context.choices.tab == Tab::Paths;
    const std::vector<sim::Path> routes = pathsOf(*context.parsed);
    std::vector<const sim::Path*> marked;
    for (const sim::Path& path : routes) {
        if (path.length() > 0 && (!editing || (!path.air() && !context.sketch().listsPaths))) {
            marked.push_back(&path);
        }
    }
    if (context.sketch().routing == sim::Routing::Open) {
        drawTracks(painter, camera_, std::span(routes).first(context.parsed->drawn.size()), 0.3F,
                   palette::road.base.faded(0.85F));
    }
    drawRoutes(painter, camera_, marked, 0.4);
    drawCheckpoints(
        painter, camera_,
        std::span(context.sketch().checkpoints).first(std::min(context.sketch().checkpoints.size(), markLimit)));
    const auto draw = [&](std::size_t index, Colour colour) {
        if (const io::PathSketch& path = listed[index]; !path.tokens.empty()) {
            // A dark band, so that the line reads on road, grass and snow alike. Under a tangle it would hide all.
            const bool banded = path.tokens.size() * listed.size() <= markLimit;
            for (std::size_t token = 1; banded && token < path.tokens.size(); ++token) {
                painter.line(camera_.toPixel(path.tokens[token - 1]), camera_.toPixel(path.tokens[token]),
                             tokenRadius(camera_) * 0.6F,
                             palette::ink.faded(index == context.choices.path ? 0.75F : 0.35F));
            }
            drawTokens(painter, camera_, {pathTitle(path.name), path.tokens, path.air}, colour,
                       index == context.choices.path ? 1 : listed.size());
        }
    };
    const std::optional<std::size_t> chosen = context.choices.path;
    for (std::size_t index = 0; editing && index < listed.size(); ++index) {
        if (index != chosen) {
            draw(index, mix(colourOf(listed[index], index), style::unlit, chosen ? 0.4F : 0));
        }
    }
    if (editing && chosen) {
        draw(*chosen, colourOf(listed[*chosen], *chosen));
    }
}

void Canvas::drawProblems(const EditorContext& context) const {
    Painter& painter = context.gui.painter();
    const json::Problems& problems = context.parsed->problems;
    const float scale = context.gui.scale();
    for (std::size_t index = 0; index < problems.size(); ++index) {
        const json::Problem& problem = problems[index];
        if (!problem.tile || (index >= markLimit && index != context.choices.problem)) {
            continue;
        }
        const bool error = problem.diagnostic.severity == Severity::Error;
        const Colour colour = error ? palette::bad : palette::gold.base;
        const float side = std::max(camera_.tileSize(), 14 * scale);
        const Rect area = centred(camera_.areaOf(*problem.tile), side, side);
        painter.roundedRect(area, 4, colour.faded(0.3F));
        outline(painter, area, (index == context.choices.problem ? 3.0F : 2.0F) * scale, colour);
        painter.fitted(error ? "icon/close" : "icon/warning",
                       around({area.right() - 3 * scale, area.y + 2 * scale}, 22 * scale, 22 * scale),
                       error ? palette::bad : palette::white);
        if (hovered_ == problem.tile && !stroke_) {
            context.gui.tooltip(context.gui.toUnits(area), {.text = wordsOf(problem)});
        }
    }
}

void Canvas::drawBrush(const EditorContext& context) const {
    Painter& painter = context.gui.painter();
    const float width = 2 * context.gui.scale();
    const Colour colour = paintOf(context.choices.terrain, coloursOf(context.sketch().region));
    if (stroke_ && context.choices.tool == Tool::Box) {
        const sim::Map& map = context.sketch().map;
        const auto areaNear = [&](Tile tile) {
            return camera_.areaOf({std::clamp(tile.x, 0, map.width - 1), std::clamp(tile.y, 0, map.height - 1)});
        };
        const Rect one = areaNear(stroke_->first);
        const Rect other = areaNear(stroke_->last);
        const Rect box{std::min(one.x, other.x), std::min(one.y, other.y), std::abs(one.x - other.x) + one.width,
                       std::abs(one.y - other.y) + one.height};
        painter.rect(box, colour.faded(0.7F));
        outline(painter, box, width, palette::cream);
    } else if (hovered_) {
        const Rect area = camera_.areaOf(*hovered_);
        const Terrain under = context.sketch().map.at(*hovered_);
        if (!stroke_ && area.width > 12 && under != context.choices.terrain && under != Terrain::Spawn &&
            under != Terrain::Exit) {
            drawSwatch(painter, area.inset(area.width * 0.22F), context.choices.terrain, context.sketch().region);
        }
        outline(painter, area, width, palette::cream);
    }
}

void Canvas::drawTokenAim(const EditorContext& context) const {
    Painter& painter = context.gui.painter();
    const std::vector<io::PathSketch>& paths = context.sketch().paths;
    const float radius = tokenRadius(camera_);
    const auto ring = [&](Vec2 at, Colour colour) {
        painter.ring(camera_.toPixel(at), radius * 1.45F, radius * 0.45F, palette::ink.faded(0.7F));
        painter.ring(camera_.toPixel(at), radius * 1.45F, radius * 0.22F, colour);
    };
    if (context.choices.path && context.choices.token) {
        ring(paths[*context.choices.path].tokens[*context.choices.token], palette::white);
    }
    if (!aim_) {
        return;
    }
    const std::vector<Vec2>& tokens = paths[aim_->path].tokens;
    const Colour colour = colourOf(paths[aim_->path], aim_->path);
    if (aim_->exists) {
        ring(tokens[aim_->token], colour);
        return;
    }
    const Point at = camera_.toPixel(snapped(context, context.gui.pointerPixel()));
    for (const std::size_t neighbour : {aim_->token - 1, aim_->token}) {
        if (neighbour < tokens.size()) {
            painter.dashedLine(camera_.toPixel(tokens[neighbour]), at, 2 * context.gui.scale(), 6 * context.gui.scale(),
                               palette::cream);
        }
    }
    painter.disc(at, radius + 1.5F, palette::ink.faded(0.7F));
    painter.fitted("icon/plus", around(at, 1.4F * radius, 1.4F * radius));
}

void Canvas::draw(const EditorContext& context) {
    Painter& painter = context.gui.painter();
    if (!baked_ || (!stroke_ && baked_ != context.parsed)) {
        if (!baked_ || !sameScenery(baked_->sketch, context.sketch())) {
            bake(*context.parsed);
        }
        baked_ = context.parsed;
    }
    fit(context);
    landscape_->draw(painter, camera_);
    drawFreshPaint(context);

    // The forest beyond the edge is dimmed, to show where the map ends.
    const Rect map = camera_.mapArea();
    const Rect window = camera_.window();
    for (const Rect beyond : {Rect{0, 0, window.width, map.y},
                              {0, map.bottom(), window.width, window.height - map.bottom()},
                              {0, map.y, map.x, map.height},
                              {map.right(), map.y, window.width - map.right(), map.height}}) {
        if (beyond.width > 0 && beyond.height > 0) {
            painter.rect(beyond, palette::ink.faded(0.42F));
        }
    }
    painter.roundedFrame(map.inset(-2), 3, 2, palette::cream.faded(0.55F));
    if (context.choices.tab == Tab::Terrain || context.choices.tab == Tab::Paths) {
        drawGrid(painter, camera_);
    }
    drawStanding(painter, camera_, *context.parsed);
    drawPaths(context);
    if (context.choices.tab == Tab::Terrain) {
        drawBrush(context);
    } else if (context.choices.tab == Tab::Paths) {
        drawTokenAim(context);
    }
    drawProblems(context);
}

} // namespace waymark::ui
