// What the pointer does on the editor's map.
#include "ui/editor/canvas.hpp"
#include "json/translate.hpp"

#include <cmath>

namespace waymark::ui {
namespace {

using sim::Terrain;

/// Adds the tiles after the last up to `to`, each sharing a side with the one before, as a road needs.
void extend(std::vector<Tile>& tiles, Tile to) {
    Tile at = tiles.back();
    const int across = std::abs(to.x - at.x);
    const int down = std::abs(to.y - at.y);
    for (int x = 0, y = 0; x < across || y < down;) {
        if ((1 + 2 * x) * down < (1 + 2 * y) * across) {
            at.x += to.x > at.x ? 1 : -1;
            ++x;
        } else {
            at.y += to.y > at.y ? 1 : -1;
            ++y;
        }
        tiles.push_back(at);
    }
}

std::vector<Tile> boxOf(Tile one, Tile other) {
    std::vector<Tile> tiles;
    for (int y = std::min(one.y, other.y); y <= std::max(one.y, other.y); ++y) {
        for (int x = std::min(one.x, other.x); x <= std::max(one.x, other.x); ++x) {
            tiles.push_back({x, y});
        }
    }
    return tiles;
}

std::vector<Tile> patchAt(const sim::Map& map, Tile start) {
    std::vector<bool> seen(map.tiles.size());
    return sim::patchAround(map, start, seen, [&](Tile tile) { return map.at(tile) == map.at(start); });
}

/// The nearest token, or else the nearest line between two, on one path or on any.
std::optional<TokenAim> nearestTo(Vec2 at, double reach, const std::vector<io::PathSketch>& paths,
                                  std::optional<std::size_t> only, bool token) {
    std::optional<TokenAim> aim;
    for (std::size_t path = only.value_or(0); path < (only ? *only + 1 : paths.size()); ++path) {
        const std::vector<Vec2>& tokens = paths[path].tokens;
        for (std::size_t index = token ? 0 : 1; index < tokens.size(); ++index) {
            const Vec2 place = token ? tokens[index] : sim::nearestOnSegment(tokens[index - 1], tokens[index], at);
            if (const double away = sim::distance(place, at); away <= reach) {
                reach = away;
                aim = {path, index, token};
            }
        }
    }
    return aim;
}

float reachOf(Point offset) {
    return std::hypot(offset.x, offset.y);
}

} // namespace

void Canvas::fit(const EditorContext& context) {
    const sim::Map& map = context.sketch().map;
    const Point room{static_cast<float>(map.width + 2 * margin_), static_cast<float>(map.height + 2 * margin_)};
    const float side = std::min(stage_.width / room.x, stage_.height / room.y);
    const Rect window = context.gui.toPixels(context.gui.window());
    camera_.fit(map.width, map.height, stage_.inset(side * static_cast<float>(margin_)), {window.width, window.height});
}

void Canvas::point(const EditorContext& context, Rect stage) {
    Gui& gui = context.gui;
    stage_ = gui.toPixels(stage);
    fit(context);
    gui.touch("map", gui.toUnits(camera_.mapArea()));
    Touch touch = cursor_.touch(gui, camera_, "canvas", stage);
    if (const float notches = gui.wheel(stage); notches != 0) {
        camera_.zoom(gui.pointerPixel(), notches);
    }
    panned_ = gui.pressing() ? 0 : panned_ + reachOf(touch.dragged);
    if (touch.down && !touch.held) {
        camera_.pan(touch.dragged * gui.scale());
    }
    touch.rightClicked = touch.rightClicked && panned_ < 5;
    hovered_ = touch.hovered ? camera_.tileAt(gui.pointerPixel()) : std::nullopt;
    aim_.reset();
    if (context.choices.tab == Tab::Paths && context.sketch().routing == sim::Routing::Open && !context.choices.path) {
        setCheckpoints(context, touch);
    } else if (context.choices.tab == Tab::Paths) {
        moveTokens(context, touch);
    } else if (context.choices.tab == Tab::Terrain) {
        paint(context, touch);
    } else if (context.choices.tab == Tab::Place && hovered_ && touch.clicked) {
        placeAt(context, *hovered_);
    } else if (context.choices.tab == Tab::Place && hovered_ && touch.rightClicked) {
        removePlacedAt(context, *hovered_);
    }
    if (stroke_ && !touch.held) {
        stroke_.reset();
        context.draft.endGesture();
    }
}

void Canvas::paint(const EditorContext& context, const Touch& touch) {
    const sim::Map& map = context.sketch().map;
    const Terrain terrain = context.choices.terrain;
    const auto tileUnder = [&](Point pixel) { return tileOf(camera_.toMap(pixel)); };
    const Tile now = tileUnder(context.gui.pointerPixel());
    if (touch.rightClicked && hovered_) {
        context.draft.change(io::withTerrain(context.draft.text(), std::array{now}, Terrain::Ground));
    }
    const bool starts = touch.held && context.gui.pressing();
    if (starts) {
        stroke_ = {now, now};
    }
    if (!stroke_ || !(touch.held || touch.released)) {
        return;
    }
    std::vector<Tile> tiles;
    if (context.choices.tool == Tool::Brush && (starts || now != stroke_->last || !context.gui.trail().empty())) {
        tiles = {stroke_->last};
        for (const Point pixel : context.gui.trail()) {
            extend(tiles, tileUnder(pixel));
        }
        extend(tiles, now);
        // A road is mostly drawn from its spawn to its exit, and must not wipe them out.
        std::erase_if(tiles, [&](Tile tile) {
            const bool end = map.at(tile) == Terrain::Spawn || map.at(tile) == Terrain::Exit;
            return (terrain == Terrain::Road && end) || (!starts && tile == stroke_->last);
        });
    } else if (context.choices.tool == Tool::Box && touch.released) {
        tiles = boxOf(stroke_->first, now);
    } else if (context.choices.tool == Tool::Fill && starts && hovered_) {
        tiles = patchAt(map, now);
    }
    stroke_->last = now;
    if (!tiles.empty()) {
        context.draft.adjust(io::withTerrain(context.draft.text(), tiles, terrain));
    }
}

void Canvas::setCheckpoints(const EditorContext& context, const Touch& touch) const {
    if (!hovered_ || !(touch.clicked || touch.rightClicked)) {
        return;
    }
    const std::vector<Tile>& checkpoints = context.sketch().checkpoints;
    const auto last = std::find(checkpoints.rbegin(), checkpoints.rend(), *hovered_);
    if (touch.rightClicked && last != checkpoints.rend()) {
        context.draft.change(io::withoutCheckpoint(context.draft.text(), checkpoints.rend() - last - 1));
    } else if (touch.clicked && (checkpoints.empty() || checkpoints.back() != *hovered_)) {
        context.draft.change(io::withCheckpointAdded(context.draft.text(), *hovered_));
        context.gui.sound("click");
    }
}

Vec2 Canvas::snapped(const EditorContext& context, Point pixel) const {
    const double step = snaps.at(context.choices.snap);
    const Vec2 at =
        camera_.toMap({std::clamp(pixel.x, stage_.x, stage_.right()), std::clamp(pixel.y, stage_.y, stage_.bottom())});
    const auto along = [&](double place, int size) {
        return std::clamp(std::round(place / step) / (1 / step), -tokenMargin, size - 1 + tokenMargin);
    };
    return {along(at.x, context.sketch().map.width), along(at.y, context.sketch().map.height)};
}

std::optional<TokenAim> Canvas::aimAt(const EditorContext& context, Point pixel) const {
    const std::vector<io::PathSketch>& paths = context.sketch().paths;
    const std::optional<std::size_t> chosen = context.choices.path;
    const double reach = std::max(0.3, 9.0 * context.gui.scale() / camera_.tileSize());
    const Vec2 at = camera_.toMap(pixel);
    // Paths often share a spawn or an exit, so the chosen path never loses a click to another.
    if (!chosen) {
        const std::optional<TokenAim> token = nearestTo(at, reach, paths, {}, true);
        return token ? token : nearestTo(at, reach, paths, {}, false);
    }
    if (const std::optional<TokenAim> token = nearestTo(at, reach, paths, chosen, true)) {
        return token;
    }
    const std::vector<Vec2>& tokens = paths[*chosen].tokens;
    const bool grows = tokens.size() < 2 || context.choices.token == tokens.size() - 1;
    const bool growsBack = !grows && context.choices.token == 0;
    const TokenAim aim = nearestTo(at, grows || growsBack ? reach : HUGE_VAL, paths, chosen, false)
                             .value_or(TokenAim{*chosen, growsBack ? 0 : tokens.size(), false});
    // A new token would hide under its neighbour.
    for (const std::size_t neighbour : {aim.token - 1, aim.token}) {
        if (neighbour < tokens.size() && tokens[neighbour] == snapped(context, pixel)) {
            return TokenAim{*chosen, neighbour, true};
        }
    }
    return aim;
}

void Canvas::moveTokens(const EditorContext& context, const Touch& touch) {
    Choices& choices = context.choices;
    const Point pixel = context.gui.pointerPixel();
    if (stroke_ && stroke_->holdsToken && choices.path && choices.token && (touch.held || touch.released)) {
        stroke_->moved = stroke_->moved || reachOf(pixel - stroke_->start) > 4;
        const Vec2 to = snapped(context, pixel);
        if (stroke_->moved && to != context.sketch().paths[*choices.path].tokens[*choices.token]) {
            context.draft.adjust(io::withTokenMoved(context.draft.text(), *choices.path, *choices.token, to));
        }
        return;
    }
    const std::optional<TokenAim> aim = touch.hovered ? aimAt(context, pixel) : std::nullopt;
    const bool starts = touch.held && context.gui.pressing();
    if (touch.rightClicked) {
        if (aim && aim->exists) {
            context.draft.change(io::withoutToken(context.draft.text(), aim->path, aim->token));
        } else {
            choices.path.reset();
        }
        choices.token.reset();
    } else if (starts && aim) {
        if (!aim->exists) {
            context.draft.adjust(
                io::withTokenAdded(context.draft.text(), aim->path, aim->token, snapped(context, pixel)));
            context.gui.sound("click");
        }
        choices.path = aim->path;
        choices.token = aim->token;
        stroke_ = {.holdsToken = true, .start = pixel};
    } else if (starts && !context.parsed->drawn.empty()) {
        context.gui.toast(tr("Press Turn into tokens, and the drawn routes can be dragged."));
    } else {
        aim_ = aim;
    }
}

} // namespace waymark::ui
