#include "ui/field/path_marks.hpp"

#include "ui/field/spots.hpp"
#include "ui/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

namespace waymark::ui {
namespace {

constexpr std::size_t tokenLimit = 600;
constexpr double arrowheadLimit = 2400;
/// Pixels of line. Any more would cover the window several times over.
constexpr float inkLimit = 300'000;

struct Leg {
    Point from;
    Point to;

    float length() const { return std::hypot(to.x - from.x, to.y - from.y); }
};

std::optional<Leg> partInside(Leg leg, Rect area) {
    const Point way = leg.to - leg.from;
    float enters = 0;
    float leaves = 1;
    for (const auto& [rate, room] : {std::pair(-way.x, leg.from.x - area.x),
                                     {way.x, area.right() - leg.from.x},
                                     {-way.y, leg.from.y - area.y},
                                     {way.y, area.bottom() - leg.from.y}}) {
        if (rate < 0) {
            enters = std::max(enters, room / rate);
        } else if (rate > 0 || room < 0) {
            leaves = rate > 0 ? std::min(leaves, room / rate) : -1;
        }
    }
    return enters <= leaves ? std::optional(Leg{leg.from + way * enters, leg.from + way * leaves}) : std::nullopt;
}

/// The legs in view, with those too short to see joined up. Of a tangle longer than `ink`, an even sample.
std::vector<Leg> legsOf(const Camera& camera, const sim::Path& path, float ink) {
    std::vector<Leg> legs;
    float length = 0;
    Point last = camera.toPixel(path.tokens().front());
    for (const Vec2 token : path.tokens()) {
        if (const Leg leg{last, camera.toPixel(token)}; leg.length() >= 2) {
            last = leg.to;
            if (const std::optional<Leg> seen = partInside(leg, camera.window().inset(-10))) {
                legs.push_back(*seen);
                length += seen->length();
            }
        }
    }
    const auto stride = static_cast<std::size_t>(length / ink) + 1;
    std::size_t index = 0;
    std::erase_if(legs, [&](Leg) { return index++ % stride != 0; });
    return legs;
}

void drawArrowhead(Painter& painter, const Camera& camera, const sim::Path& path, double along, float size,
                   float opacity) {
    const Vec2 before = path.poseAt(std::max(along - 0.25, 0.0)).position;
    const Vec2 after = path.poseAt(along + 0.25).position;
    const Point at = camera.toPixel((before + after) / 2);
    if (!camera.window().contains(at)) {
        return;
    }
    const Vec2 heading = sim::unitOr(after - before, {1, 0});
    const Point ahead = Point{static_cast<float>(heading.x), static_cast<float>(heading.y)} * size;
    const Point aside{-ahead.y, ahead.x};
    const auto chevron = [&](float reach) {
        return std::array{at + ahead * 0.4F + (aside - ahead) * reach, at + ahead * 0.4F,
                          at + ahead * 0.4F - (aside + ahead) * reach};
    };
    painter.polyline(chevron(1.02F), size * 0.78F, (path.air() ? palette::ink : palette::cream).faded(0.75F * opacity));
    painter.polyline(chevron(0.88F), size * 0.44F,
                     (path.air() ? palette::magic.light : palette::enemy.base).faded(0.9F * opacity));
}

} // namespace

float tokenRadius(const Camera& camera) {
    return std::clamp(camera.tileSize() * 0.22F, 3.0F, std::max(15.0F, camera.window().height / 48));
}

void drawTokens(Painter& painter, const Camera& camera, const sim::Path& path, Colour colour, std::size_t pathCount) {
    const float radius = tokenRadius(camera);
    const float width = std::max(1.5F, radius / 4);
    for (const Leg leg : legsOf(camera, path, inkLimit / static_cast<float>(pathCount))) {
        if (path.air()) {
            painter.dashedLine(leg.from, leg.to, width, std::max(radius, 8.0F), colour);
        } else {
            painter.line(leg.from, leg.to, width + 2, palette::ink.faded(0.6F));
            painter.line(leg.from, leg.to, width, colour);
        }
    }
    const std::size_t most = std::min(tokenLimit, 4 * tokenLimit / pathCount);
    std::vector<std::pair<Point, std::size_t>> inView;
    for (std::size_t index = 0; index < path.tokens().size() && inView.size() < most; ++index) {
        if (const Point at = camera.toPixel(path.tokens()[index]); camera.window().contains(at)) {
            inView.emplace_back(at, index);
            painter.disc(at, radius + 1.5F, palette::ink);
            painter.disc(at, radius, colour);
        }
    }
    if (inView.empty() || radius < 7) {
        return;
    }
    const float size = std::round(radius * 1.2F);
    for (const auto& [at, index] : inView) {
        painter.text(std::to_string(index), at, {Font::Strong, size, palette::ink}, Align::Centre);
    }
    // Halfway along, where paths that share a spawn or an exit have most likely parted.
    if (path.length() > 0) {
        painter.text(path.name(), camera.toPixel(path.poseAt(path.length() / 2).position) - Point{0, 2 * radius},
                     {Font::Strong, size, colour, 2}, Align::Centre);
    }
}

void drawTracks(Painter& painter, const Camera& camera, std::span<const sim::Path> routes, float tiles, Colour colour) {
    const float width = std::max(tiles * camera.tileSize(), 1.5F);
    std::vector<Point> run;
    const auto finishRun = [&] {
        painter.polyline(run, width, colour);
        run.clear();
    };
    for (const sim::Path& route : routes) {
        for (const Leg leg : legsOf(camera, route, inkLimit / static_cast<float>(routes.size()))) {
            if (!run.empty() && Leg{run.back(), leg.from}.length() > 1) {
                finishRun();
            }
            // Both ends are cut short, which takes the point off each corner.
            const Point inset =
                (leg.to - leg.from) * std::min(0.22F * camera.tileSize() / std::max(leg.length(), 1.0F), 0.4F);
            if (!run.empty()) {
                run.back() = leg.from + inset;
            } else {
                run.push_back(leg.from);
            }
            run.insert(run.end(), {leg.to - inset, leg.to});
        }
        finishRun();
    }
}

void drawCheckpoints(Painter& painter, const Camera& camera, std::span<const Tile> checkpoints) {
    const float radius = std::max(camera.tileSize() * 0.36F, 8.0F);
    for (auto tile = checkpoints.begin(); tile != checkpoints.end(); ++tile) {
        if (std::find(checkpoints.begin(), tile, *tile) != tile) {
            continue;
        }
        // A tile that is passed again has all its numbers.
        std::string numbers;
        for (auto same = tile; (same = std::find(same, checkpoints.end(), *tile)) != checkpoints.end(); ++same) {
            numbers += (numbers.empty() ? "" : ",") + std::to_string(same - checkpoints.begin() + 1);
        }
        const Point at = camera.toPixel(centreOf(*tile));
        painter.disc(at, radius * 1.14F, palette::ink.faded(0.75F));
        painter.disc(at, radius, palette::enemy.shade);
        painter.ring(at, radius * 0.86F, radius * 0.12F, palette::gold.base);
        painter.text(numbers, at,
                     {Font::Heading, std::round(radius * (numbers.size() > 2 ? 0.8F : 1.2F)), palette::cream},
                     Align::Centre);
    }
}

void drawRoutes(Painter& painter, const Camera& camera, std::span<const sim::Path* const> paths, double seconds) {
    const float size = std::max(camera.tileSize() * 0.15F, 3.5F);
    double length = 0;
    for (const sim::Path* path : paths) {
        length += path->length();
    }
    const double gap = std::max(6.0 * size / camera.tileSize(), length / arrowheadLimit);
    const double offset = std::fmod(seconds * 1.2, 1.0);
    // Each point of a path is within half a gap of one of its arrowheads. A gap that the limit has widened is ignored.
    Spots earlier(0.52 * 6 * size / camera.tileSize());
    std::vector<Vec2> places;
    for (const sim::Path* path : paths) {
        places.clear();
        for (int mark = 0; (mark + offset) * gap < path->length(); ++mark) {
            const double along = (mark + offset) * gap;
            if (!earlier.anyNear(places.emplace_back(path->poseAt(along).position))) {
                drawArrowhead(painter, camera, *path, along, size,
                              static_cast<float>(std::min({1.0, along / gap, (path->length() - along) / gap})));
            }
        }
        for (const Vec2 place : places) {
            earlier.add(place);
        }
    }
}

} // namespace waymark::ui
