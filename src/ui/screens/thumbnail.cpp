#include "ui/screens/thumbnail.hpp"

#include "ui/field/terrain/landscape.hpp"

#include <algorithm>

namespace waymark::ui {
namespace {

/// More would be a blur at this size.
constexpr std::size_t mostAirRoutes = 12;
constexpr std::size_t mostLegs = 100;

std::set<sim::PathId> airRoutesOf(const sim::Level& level) {
    std::set<sim::PathId> routes;
    for (const sim::Wave& wave : level.waves) {
        for (const sim::Group& group : wave.groups) {
            const std::size_t used = std::min(group.paths.size(), static_cast<std::size_t>(group.count));
            for (const sim::PathId path : std::span(group.paths).first(used)) {
                if (level[path].air() && routes.size() < mostAirRoutes) {
                    routes.insert(path);
                }
            }
        }
    }
    return routes;
}

void drawAirRoute(Gui& gui, Rect pixels, const sim::Map& map, const sim::Path& path) {
    const float tile = thumbnailTileSize(map, {pixels.width, pixels.height});
    const auto pixelOf = [&](Vec2 place) {
        const Point fromMiddle{static_cast<float>(place.x - (map.width - 1) / 2.0),
                               static_cast<float>(place.y - (map.height - 1) / 2.0)};
        return keptInside(around(pixels.centre() + fromMiddle * tile, 8, 8), pixels).centre();
    };
    const std::span<const Vec2> tokens = path.tokens();
    const std::size_t stride = 1 + tokens.size() / mostLegs;
    const float scale = gui.scale();
    for (std::size_t index = 0; index + 1 < tokens.size(); index += stride) {
        const Point from = pixelOf(tokens[index]);
        const Point to = pixelOf(tokens[std::min(index + stride, tokens.size() - 1)]);
        gui.painter().dashedLine(from, to, 5 * scale, 8 * scale, palette::ink.faded(0.7F));
        gui.painter().dashedLine(from, to, 2.5F * scale, 8 * scale, palette::cream);
    }
    const Rect badge = keptInside(around(pixelOf(tokens.front()), 26 * scale, 26 * scale), pixels.inset(3));
    gui.painter().disc(badge.centre(), badge.width / 2, palette::ink.faded(0.85F));
    gui.painter().fitted("icon/wing", badge.inset(3 * scale));
}

} // namespace

void Thumbnail::draw(Gui& gui, Rect area, const sim::Level& level) {
    const Rect pixels = gui.toPixels(area.inset(3));
    const auto width = static_cast<int>(pixels.width);
    const auto height = static_cast<int>(pixels.height);
    if (!gui.painting() || width < 1 || height < 1) {
        return;
    }
    if (!picture_ || picture_->width != width || picture_->height != height) {
        picture_ = thumbnailOf(level, gui.painter().atlas(), width, height);
        airRoutes_ = airRoutesOf(level);
    }
    gui.painter().picture(picture_, pixels);
    for (const sim::PathId route : airRoutes_) {
        drawAirRoute(gui, pixels, level.map, level[route]);
    }
    gui.border(area, 9, 5, palette::ink);
}

} // namespace waymark::ui
