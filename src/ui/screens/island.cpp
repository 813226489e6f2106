#include "ui/screens/island.hpp"

#include "ui/field/noise.hpp"
#include "ui/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace waymark::ui {
namespace {

// Everything is placed on a chart of this size, which is then stretched to the window.
constexpr Point chart{1280, 720};
constexpr std::array<Point, 12> stops{{{185, 500},
                                       {365, 555},
                                       {335, 395},
                                       {190, 275},
                                       {400, 205},
                                       {585, 285},
                                       {560, 465},
                                       {735, 555},
                                       {925, 480},
                                       {810, 325},
                                       {935, 190},
                                       {1110, 335}}};
/// The land is a ragged patch round each of these, six to a region: its stops, and two that fill between them.
constexpr std::size_t patchesARegion = 6;
constexpr std::array<Point, 18> patches{stops[0], stops[1], stops[2],  stops[3],  Point{215, 395}, Point{455, 400},
                                        stops[4], stops[5], stops[6],  stops[7],  Point{690, 410}, Point{490, 250},
                                        stops[8], stops[9], stops[10], stops[11], Point{965, 340}, Point{1030, 260}};
constexpr Point castle = stops.front() + Point{-78, -6};
constexpr Point lair = stops.back() + Point{62, -48};
constexpr std::array<Point, 3> regionNames{{{135, 676}, {590, 72}, {1090, 630}}};
constexpr float fullCircle = 2 * std::numbers::pi_v<float>;

struct Country {
    std::string_view sprites;
    Ramp ground;
};
constexpr std::array<Country, 3> countries{{{"meadow/", palette::grass},
                                            {"autumn/", {rgb(0xa98a3c), rgb(0xc2a548), rgb(0xd6bb5c)}},
                                            {"snow/", {rgb(0xb4c6de), rgb(0xdfe9f2), rgb(0xf6fafc)}}}};

float jitter(std::size_t key, std::size_t salt) {
    return chanceAt(static_cast<std::int64_t>(key), static_cast<std::int64_t>(salt));
}

float apart(Point a, Point b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

/// A smooth curve through the stops, from 0 at the first to 11 at the last.
Point trailAt(float along) {
    const int leg = std::min(static_cast<int>(along), static_cast<int>(stops.size()) - 2);
    const auto stop = [&](int offset) {
        return stops.at(std::clamp(leg + offset, 0, static_cast<int>(stops.size()) - 1));
    };
    const float t = along - static_cast<float>(leg);
    const Point leaving = (stop(1) - stop(-1)) * 0.7F;
    const Point arriving = (stop(2) - stop(0)) * 0.7F;
    return stop(0) + (stop(1) - stop(0)) * (t * t * (3 - 2 * t)) + leaving * (t * (1 - t) * (1 - t)) -
           arriving * (t * t * (1 - t));
}

float alongOf(std::size_t index, std::size_t count) {
    return static_cast<float>(index * (stops.size() - 1)) / static_cast<float>(std::max<std::size_t>(count, 2) - 1);
}

float reachOf(std::size_t stop, float angle) {
    float reach = 132;
    for (const int waves : {2, 3, 5, 9, 17}) {
        reach += 30 / static_cast<float>(waves + 1) *
                 std::sin(static_cast<float>(waves) * angle + fullCircle * jitter(stop, waves));
    }
    return reach;
}

Point rimOf(std::size_t stop, float angle, float swell) {
    const float reach = reachOf(stop, angle) + swell;
    return patches.at(stop) + Point{std::cos(angle) * reach * 1.08F, std::sin(angle) * reach * 0.86F};
}

/// How far inside a patch a point lies.
float depthIn(std::size_t stop, Point at) {
    const Point out{(at.x - patches.at(stop).x) / 1.08F, (at.y - patches.at(stop).y) / 0.86F};
    return reachOf(stop, std::atan2(out.y, out.x)) - std::hypot(out.x, out.y);
}

class IslandPainter {
public:
    IslandPainter(Painter& painter, Point size)
        : painter_(painter), stretch_{size.x / chart.x, size.y / chart.y}, zoom_(std::min(stretch_.x, stretch_.y)) {}

    void sea() {
        painter_.gradient({0, 0, chart.x * stretch_.x, chart.y * stretch_.y}, rgb(0x2b6c95), palette::water.shade);
        for (std::size_t index = 0; index < 150; ++index) {
            const Point at{jitter(index, 1) * chart.x, jitter(index, 2) * chart.y};
            for (const float side : {-7.0F, 7.0F}) {
                painter_.arc(place(at) + Point{side * zoom_, 0}, 9 * zoom_, 2 * zoom_, 40, 100,
                             palette::water.light.faded(0.22F));
            }
        }
        compass({1185, 545});
    }

    void land() {
        const auto everyPatch = [&](float swell, float drop, Colour colour) {
            for (std::size_t stop = 0; stop < patches.size(); ++stop) {
                patch(stop, swell, drop, colour);
            }
        };
        everyPatch(46, 12, mix(palette::water.shade, palette::water.base, 0.4F));
        everyPatch(24, 14, palette::water.base);
        everyPatch(9, 16, palette::water.light);
        everyPatch(3, 16, mix(palette::ink, palette::wood.shade, 0.4F));
        everyPatch(0, 15, palette::wood.shade);
        everyPatch(1, 8, palette::wood.base);
        everyPatch(2.5F, 0, mix(palette::ink, palette::wood.shade, 0.4F));
        for (std::size_t first = 0; first < patches.size(); first += patchesARegion) {
            const Ramp& ground = countries.at(first / patchesARegion).ground;
            for (const auto& [swell, colour] : {std::pair{0.0F, ground.shade}, std::pair{-6.0F, ground.base}}) {
                for (std::size_t stop = first; stop < first + patchesARegion; ++stop) {
                    patch(stop, swell, 0, colour);
                }
            }
        }
        for (std::size_t index = 0; index < 260; ++index) {
            const Point at{jitter(index, 3) * chart.x, jitter(index, 4) * chart.y};
            if (const Country* country = countryAt(at, 44)) {
                const float radius = (16 + 18 * jitter(index, 5)) * zoom_;
                painter_.ellipse(place(at), {radius, radius * 0.6F},
                                 (index % 2 == 0 ? country->ground.light : country->ground.shade).faded(0.3F));
            }
        }
    }

    void trail(float trodden) {
        constexpr int steps = 24;
        std::vector<Point> line;
        for (int step = 0; step <= steps * 11; ++step) {
            trail_.push_back(trailAt(static_cast<float>(step) / steps));
            line.push_back(place(trail_.back()));
        }
        for (const auto& [width, colour] : {std::pair{17.0F, palette::road.shade}, {12.0F, palette::road.base}}) {
            painter_.polyline(line, width * zoom_, colour);
            painter_.line(line.front(), place(castle), width * zoom_, colour);
            painter_.line(line.back(), place(lair), width * zoom_, colour);
        }
        for (int step = 0; static_cast<float>(step) < trodden * steps; step += 2) {
            painter_.disc(line[step], 3.2F * zoom_, palette::enemy.shade);
        }
    }

    /// Row by row, so that nearer things stand in front.
    void scenery() {
        constexpr std::size_t columns = 58;
        for (std::size_t index = 0; index < columns * 48; ++index) {
            const std::size_t row = index / columns;
            const Point at{(static_cast<float>(index % columns) + jitter(index, 6)) * 22,
                           (static_cast<float>(row) + 0.6F * jitter(index, 7)) * 15};
            const Country* country = countryAt(at, 12);
            if (country != nullptr && isClear(at)) {
                plant(at, *country, index);
            }
        }
        prop("prop/exit", castle, 62);
        prop("prop/spawn", lair, 62);
    }

private:
    Point place(Point at) const { return {at.x * stretch_.x, at.y * stretch_.y}; }

    void patch(std::size_t stop, float swell, float drop, Colour colour) {
        constexpr int corners = 120;
        std::vector<Point> rim(corners);
        for (int corner = 0; corner < corners; ++corner) {
            rim[corner] = place(rimOf(stop, fullCircle * static_cast<float>(corner) / corners, swell) + Point{0, drop});
        }
        painter_.polygon(rim, colour);
    }

    static const Country* countryAt(Point at, float margin) {
        for (std::size_t stop = patches.size(); stop-- > 0;) {
            if (depthIn(stop, at) > margin) {
                return &countries.at(stop / patchesARegion);
            }
        }
        return nullptr;
    }

    /// Of the trail and its two ends, and of each stop's marker and name.
    bool isClear(Point at) const {
        return apart(castle, at) > 36 && apart(lair, at) > 40 &&
               std::ranges::none_of(trail_, [&](Point step) { return apart(step, at - Point{0, 11}) < 25; }) &&
               std::ranges::none_of(stops, [&](Point stop) { return apart(stop + Point{0, 12}, at) < 54; });
    }

    void plant(Point at, const Country& country, std::size_t key) {
        const float wooded = std::sin(at.x / 47 + 1) * std::sin(at.y / 39) + 0.5F * std::sin((at.x + at.y) / 71);
        const float roll = jitter(key, 8);
        const auto variant = [&](std::string_view kind) {
            return std::string(country.sprites) + std::string(kind) +
                   std::to_string(1 + static_cast<int>(3 * jitter(key, 9)));
        };
        if (&country == &countries.back() && wooded < -0.15F && roll < 0.3F && countryAt(at, 30) != nullptr &&
            isClear(at - Point{0, 24})) {
            painter_.sprite(painter_.atlas()[variant("peak")], place(at), (42 + 70 * roll) * zoom_);
        } else if (wooded > 0.05F && roll < 0.8F) {
            prop(variant("tree"), at, 27 + 7 * jitter(key, 10));
        } else if (roll < 0.035F) {
            prop(variant("rock"), at, 24);
        } else if (roll < 0.06F) {
            prop(variant("decor"), at, 34);
        } else if (roll < 0.3F) {
            painter_.sprite(painter_.atlas()[variant(roll < 0.12F ? "flower" : "tuft")], place(at), 36 * zoom_);
        }
    }

    void prop(const std::string& name, Point at, float size) {
        painter_.ellipse(place(at), Point{size * 0.34F, size * 0.15F} * zoom_, palette::ink.faded(0.2F));
        painter_.sprite(painter_.atlas()[name], place(at), size * zoom_);
    }

    void compass(Point at) {
        const Point centre = place(at);
        painter_.ring(centre, 26 * zoom_, 2 * zoom_, palette::parchment.faded(0.6F));
        for (int point = 7; point >= 0; --point) {
            const float angle = fullCircle * (static_cast<float>(point % 4) + (point < 4 ? 0 : 0.5F)) / 4;
            const Point out = Point{std::cos(angle), std::sin(angle)} * ((point < 4 ? 42.0F : 26.0F) * zoom_);
            for (const float side : {-0.16F, 0.16F}) {
                const std::array corners{centre, centre + out, centre + out * 0.16F + Point{-out.y, out.x} * side};
                painter_.polygon(corners, side < 0 ? palette::parchment : palette::brass);
            }
        }
    }

    Painter& painter_;
    Point stretch_;
    float zoom_;
    std::vector<Point> trail_;
};

Point onMap(Point at, Point size) {
    return {at.x * size.x / chart.x, at.y * size.y / chart.y};
}

} // namespace

Point placeOfStage(std::size_t index, std::size_t count, Point size) {
    return onMap(trailAt(alongOf(index, count)), size);
}

Point placeOfRegionName(std::size_t region, Point size) {
    return onMap(regionNames.at(region % regionNames.size()), size);
}

std::shared_ptr<const Picture> paintIsland(const Painter& tools, Point size, std::size_t reached, std::size_t count) {
    DrawList list;
    Painter painter(list, tools.atlas(), tools.measure());
    IslandPainter island(painter, size);
    island.sea();
    island.land();
    island.trail(reached > 0 ? alongOf(reached - 1, count) : 0);
    island.scenery();
    return std::make_shared<Picture>(Picture{
        .width = static_cast<int>(size.x), .height = static_cast<int>(size.y), .triangles = std::move(list.vertices)});
}

} // namespace waymark::ui
