#include "ui/screens/island.hpp"

#include "ui/field/noise.hpp"
#include "ui/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace waymark::ui {
namespace {

constexpr Point chart = chartSize;
constexpr float fullCircle = 2 * std::numbers::pi_v<float>;

struct Country {
    std::string_view sprites;
    Ramp ground;
};
constexpr std::array<Country, 5> countries{{{"meadow/", palette::grass},
                                            {"autumn/", {rgb(0xa98a3c), rgb(0xc2a548), rgb(0xd6bb5c)}},
                                            {"snow/", {rgb(0xb4c6de), rgb(0xdfe9f2), rgb(0xf6fafc)}},
                                            {"desert/", {rgb(0xd0a060), rgb(0xe8c582), rgb(0xf6dfa4)}},
                                            {"ash/", {rgb(0x544a58), rgb(0x6c606a), rgb(0x84767c)}}}};

float jitter(std::size_t key, std::size_t salt) {
    return chanceAt(static_cast<std::int64_t>(key), static_cast<std::int64_t>(salt));
}

float apart(Point a, Point b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

/// A smooth curve through the stops, from 0 at the first to 1 at the second, and so on.
Point trailAt(std::span<const IslandStop> stops, float along) {
    const int last = static_cast<int>(stops.size()) - 1;
    const int leg = std::min(static_cast<int>(along), std::max(last - 1, 0));
    const auto stop = [&](int offset) { return stops[std::clamp(leg + offset, 0, last)].at; };
    const float t = along - static_cast<float>(leg);
    const Point leaving = (stop(1) - stop(-1)) * 0.7F;
    const Point arriving = (stop(2) - stop(0)) * 0.7F;
    return stop(0) + (stop(1) - stop(0)) * (t * t * (3 - 2 * t)) + leaving * (t * (1 - t) * (1 - t)) -
           arriving * (t * t * (1 - t));
}

/// The land is a ragged patch round each stop, and round points that fill between them.
struct LandPatch {
    Point centre;
    sim::Region region{};
    float size = 1;
    std::size_t key = 0;

    float reachAt(float angle) const {
        float reach = 132;
        for (const int waves : {2, 3, 5, 9, 17}) {
            reach += 30 / static_cast<float>(waves + 1) *
                     std::sin(static_cast<float>(waves) * angle + fullCircle * jitter(key, waves));
        }
        return reach * size;
    }

    Point rimAt(float angle, float swell) const {
        const float reach = reachAt(angle) + swell;
        return centre + Point{std::cos(angle) * reach * 1.08F, std::sin(angle) * reach * 0.86F};
    }

    /// How far inside it a point lies.
    float depthOf(Point at) const {
        const Point out{(at.x - centre.x) / 1.08F, (at.y - centre.y) / 0.86F};
        const float away = std::hypot(out.x, out.y);
        return (away > 300 ? 132 * size : reachAt(std::atan2(out.y, out.x))) - away;
    }
};

std::vector<LandPatch> patchesOf(std::span<const IslandStop> stops) {
    const float size = stops.size() <= 6 ? 1.3F : stops.size() <= 12 ? 1 : 0.78F;
    std::vector<LandPatch> patches;
    const auto add = [&](Point at, sim::Region region) {
        if (std::ranges::none_of(patches,
                                 [&](const LandPatch& other) { return apart(other.centre, at) < 75 * size; })) {
            patches.push_back({at, region, size, patches.size()});
        }
    };
    for (const IslandStop& stop : stops) {
        patches.push_back({stop.at, stop.region, size, patches.size()});
    }
    for (std::size_t one = 0; one < stops.size(); ++one) {
        for (std::size_t other = one + 1; other < stops.size(); ++other) {
            const float gap = apart(stops[one].at, stops[other].at);
            const int parts = other == one + 1 ? static_cast<int>(gap / (190 * size)) + 1 : gap < 330 * size ? 2 : 0;
            for (int part = 1; part < parts; ++part) {
                add(stops[one].at +
                        (stops[other].at - stops[one].at) * (static_cast<float>(part) / static_cast<float>(parts)),
                    stops[one].region);
            }
        }
    }
    std::ranges::stable_sort(patches, {}, &LandPatch::region);
    return patches;
}

class IslandPainter {
public:
    IslandPainter(Painter& painter, Point size, std::span<const IslandStop> stops)
        : painter_(painter), stops_(stops), patches_(patchesOf(stops)), castle_(stops.front().at + Point{-78, -6}),
          lair_(stops.back().at + Point{62, -48}), stretch_{size.x / chart.x, size.y / chart.y},
          zoom_(std::min(stretch_.x, stretch_.y)) {}

    void sea() {
        painter_.gradient({0, 0, chart.x * stretch_.x, chart.y * stretch_.y}, rgb(0x2b6c95), palette::water.shade);
        for (std::size_t index = 0; index < 150; ++index) {
            const Point at{jitter(index, 1) * chart.x, jitter(index, 2) * chart.y};
            for (const float side : {-7.0F, 7.0F}) {
                painter_.arc(place(at) + Point{side * zoom_, 0}, 9 * zoom_, 2 * zoom_, 40, 100,
                             palette::water.light.faded(0.22F));
            }
        }
        compass({1205, 640});
    }

    void land() {
        const auto everyPatch = [&](float swell, float drop, Colour colour) {
            for (const LandPatch& each : patches_) {
                patch(each, swell, drop, colour);
            }
        };
        everyPatch(46, 12, mix(palette::water.shade, palette::water.base, 0.4F));
        everyPatch(24, 14, palette::water.base);
        everyPatch(9, 16, palette::water.light);
        everyPatch(3, 16, mix(palette::ink, palette::wood.shade, 0.4F));
        everyPatch(0, 15, palette::wood.shade);
        everyPatch(1, 8, palette::wood.base);
        everyPatch(2.5F, 0, mix(palette::ink, palette::wood.shade, 0.4F));
        for (std::size_t region = 0; region < countries.size(); ++region) {
            const Ramp& ground = countries.at(region).ground;
            for (const auto& [swell, colour] : {std::pair{0.0F, ground.shade}, std::pair{-6.0F, ground.base}}) {
                for (const LandPatch& each : patches_) {
                    if (sim::indexOf(each.region) == region) {
                        patch(each, swell, 0, colour);
                    }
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
        for (int step = 0; step <= steps * (static_cast<int>(stops_.size()) - 1); ++step) {
            trail_.push_back(trailAt(stops_, static_cast<float>(step) / steps));
            line.push_back(place(trail_.back()));
        }
        for (const auto& [width, colour] : {std::pair{17.0F, palette::road.shade}, {12.0F, palette::road.base}}) {
            painter_.polyline(line, width * zoom_, colour);
            painter_.line(line.front(), place(castle_), width * zoom_, colour);
            painter_.line(line.back(), place(lair_), width * zoom_, colour);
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
        prop("prop/exit", castle_, 62);
        prop("prop/spawn", lair_, 62);
    }

private:
    Point place(Point at) const { return {at.x * stretch_.x, at.y * stretch_.y}; }

    void patch(const LandPatch& land, float swell, float drop, Colour colour) {
        constexpr int corners = 120;
        std::vector<Point> rim(corners);
        for (int corner = 0; corner < corners; ++corner) {
            rim[corner] = place(land.rimAt(fullCircle * static_cast<float>(corner) / corners, swell) + Point{0, drop});
        }
        painter_.polygon(rim, colour);
    }

    const Country* countryAt(Point at, float margin) const {
        const auto top = std::find_if(patches_.rbegin(), patches_.rend(),
                                      [&](const LandPatch& each) { return each.depthOf(at) > margin; });
        return top != patches_.rend() ? &countries.at(sim::indexOf(top->region)) : nullptr;
    }

    /// Of the trail and its two ends, and of each stop's marker and name.
    bool isClear(Point at) const {
        return apart(castle_, at) > 36 && apart(lair_, at) > 40 &&
               std::ranges::none_of(trail_, [&](Point step) { return apart(step, at - Point{0, 11}) < 25; }) &&
               std::ranges::none_of(stops_,
                                    [&](const IslandStop& stop) { return apart(stop.at + Point{0, 12}, at) < 54; });
    }

    void plant(Point at, const Country& country, std::size_t key) {
        const float wooded = std::sin(at.x / 47 + 1) * std::sin(at.y / 39) + 0.5F * std::sin((at.x + at.y) / 71);
        const float roll = jitter(key, 8);
        const auto variant = [&](std::string_view kind) {
            return std::string(country.sprites) + std::string(kind) +
                   std::to_string(1 + static_cast<int>(3 * jitter(key, 9)));
        };
        if (country.sprites == "snow/" && wooded < -0.15F && roll < 0.3F && countryAt(at, 30) != nullptr &&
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
    std::span<const IslandStop> stops_;
    std::vector<LandPatch> patches_;
    Point castle_;
    Point lair_;
    Point stretch_;
    float zoom_;
    std::vector<Point> trail_;
};

} // namespace

std::vector<Point> windingStops(std::size_t count) {
    const std::size_t rows = count <= 4 ? 1 : count <= 10 ? 2 : count <= 18 ? 3 : 4;
    const std::size_t columns = (count + rows - 1) / rows;
    const Point step{std::min(880 / std::max(static_cast<float>(columns) - 1, 1.0F), 270.0F), rows > 3   ? 130.0F
                                                                                              : rows > 2 ? 170.0F
                                                                                                         : 230.0F};
    const float sway = rows == 1 ? 75.0F : rows == 2 ? 30.0F : 12.0F;
    std::vector<Point> stops;
    stops.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t row = index / columns;
        const std::size_t column = row % 2 == 0 ? index % columns : columns - 1 - index % columns;
        const Point fromMiddle{(static_cast<float>(column) - static_cast<float>(columns - 1) / 2) * step.x,
                               (static_cast<float>(rows - 1) / 2 - static_cast<float>(row)) * step.y};
        stops.push_back(Point{650, 385} + fromMiddle +
                        Point{36 * jitter(index, 11) - 18, column % 2 == 0 ? sway : -sway});
    }
    return stops;
}

Point placeOfName(std::span<const IslandStop> stops, std::span<const IslandStop> named, std::span<const Point> taken) {
    const std::vector<LandPatch> patches = patchesOf(stops);
    Point middle;
    for (const IslandStop& stop : named) {
        middle = middle + stop.at * (1 / static_cast<float>(named.size()));
    }
    Point best = middle;
    float least = std::numeric_limits<float>::max();
    for (int y = 90; y <= 690; y += 20) {
        for (int x = 100; x <= 1180; x += 20) {
            const Point at{static_cast<float>(x), static_cast<float>(y)};
            float ashore = 0;
            for (const LandPatch& patch : patches) {
                ashore += 12 * std::max({patch.depthOf(at) + 34, patch.depthOf(at + Point{70, 0}) + 24,
                                         patch.depthOf(at - Point{70, 0}) + 24, 0.0F});
            }
            float cost = apart(at, middle) + std::min(ashore, 160.0F);
            for (const IslandStop& stop : stops) {
                cost += std::abs(stop.at.x - at.x) < 130 && std::abs(stop.at.y + 10 - at.y) < 62 ? 1e3F : 0;
            }
            for (const Point other : taken) {
                cost += std::abs(other.x - at.x) < 190 && std::abs(other.y - at.y) < 50 ? 1e4F : 0;
            }
            best = cost < least ? at : best;
            least = std::min(least, cost);
        }
    }
    return best;
}

std::shared_ptr<const Picture> paintIsland(const Painter& tools, Point size, std::span<const IslandStop> stops,
                                           std::size_t reached) {
    DrawList list;
    Painter painter(list, tools.atlas(), tools.measure());
    IslandPainter island(painter, size, stops);
    island.sea();
    island.land();
    island.trail(static_cast<float>(std::clamp<std::size_t>(reached, 1, stops.size()) - 1));
    island.scenery();
    return std::make_shared<Picture>(Picture{
        .width = static_cast<int>(size.x), .height = static_cast<int>(size.y), .triangles = std::move(list.vertices)});
}

} // namespace waymark::ui
