#include "lab/pathing/verdict.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <fmt/format.h>
#include <numbers>

namespace waymark::lab {
namespace {

/// A well-known way to get a heading wrong, and what it makes of the right one.
struct HeadingMistake {
    std::string_view fault;
    std::string_view what;
    double (*of)(double degrees);
};

constexpr std::array<HeadingMistake, 5> headingMistakes{{
    {"heading-y-up", "its heading is mirrored, as if y grew upward", [](double degrees) { return -degrees; }},
    {"wrong-quadrant", "it is turned the opposite way, as atan(y / x) does in two quadrants",
     [](double degrees) { return degrees > 90 + 1e-6 && degrees < 270 - 1e-6 ? degrees + 180 : degrees; }},
    {"heading-reversed", "it faces the way that it came", [](double degrees) { return degrees + 180; }},
    {"heading-swapped", "its heading is from atan2(x, y), and not atan2(y, x)",
     [](double degrees) { return 90 - degrees; }},
    {"heading-radians", "its heading is in radians",
     [](double degrees) { return std::remainder(degrees, 360) * std::numbers::pi / 180; }},
}};

} // namespace

double driftOf(const Precision& precision, double steps, double scale) {
    constexpr double rounding = 0x1p-24;
    return precision.drifts ? steps * scale * rounding : 0;
}

Violation notFinite(const Observation& seen, bool onToken) {
    const std::string what =
        std::isfinite(seen.heading.value_or(0)) ? "its position is not finite" : "its heading is not finite";
    return onToken ? Violation{"nan-on-token", what + " on a token, as after dividing by a distance of 0"}
                   : Violation{"not-finite", what};
}

Violation tooFast(double moved, double stride) {
    return {"too-fast", fmt::format("it moved {:.7g} tiles, and its speed allows {:.7g}", moved, stride)};
}

Violation wrongWaypoint(std::size_t expected, std::size_t actual) {
    return {"token-order", fmt::format("it makes for token {}, and should make for token {}", actual, expected)};
}

Violation wrongExit(bool out) {
    return {"wrong-exit", out ? "it is out before the end of its path" : "it is at the end of its path, and not out"};
}

Violation wrongQuadrant() {
    return {headingMistakes[1].fault, std::string(headingMistakes[1].what)};
}

MaybeViolation nameMisconduct(const Conduct& conduct, sim::Tick tick) {
    if (const double tiles = conduct.blinkOn(tick); tiles > 0) {
        return Violation{"wrong-blink", fmt::format("it should jump {} tiles, or to 1 tile from the exit", tiles)};
    }
    if (!conduct.halt().empty()) {
        return Violation{"not-halted", fmt::format("it moved, though {}", conduct.halt())};
    }
    return std::nullopt;
}

MaybeViolation nameStiffness(Evidence evidence, Vec2 before, std::span<const Vec2> tokens, double tolerance) {
    const auto stays = [&](const Exhibit& each) { return gapBetween(each.seen.position, before) <= tolerance; };
    if (evidence.size() > 2 && std::ranges::all_of(evidence, stays)) {
        return Violation{"stalled", "it never moves again"};
    }
    const auto isWhole = [](const Exhibit& each) {
        return each.seen.position == Vec2{std::round(each.seen.position.x), std::round(each.seen.position.y)};
    };
    const auto isBetweenTokens = [&](const Exhibit& each) {
        return std::ranges::find(tokens, each.seen.position) == tokens.end();
    };
    if (std::ranges::all_of(evidence, isWhole) && std::ranges::any_of(evidence, isBetweenTokens) &&
        gapBetween(evidence.front().seen.position, evidence.front().expected) < std::numbers::sqrt2) {
        return Violation{"integer-position", "its position is cut to whole numbers, which loses slow movement"};
    }
    return std::nullopt;
}

Violation nameHeading(Evidence evidence, double tolerance) {
    for (const HeadingMistake& mistake : headingMistakes) {
        const auto fits = [&](const Exhibit& each) {
            const double made = mistake.of(each.heading);
            const double seen = each.seen.heading.value_or(made);
            const bool wrapped =
                mistake.fault == "heading-radians" && turnBetween(made + 2 * std::numbers::pi, seen) <= tolerance;
            return turnBetween(made, seen) <= tolerance || wrapped;
        };
        const auto fitsOrSaysNothing = [&](const Exhibit& each) {
            return !each.steady || gapBetween(each.seen.position, each.expected) > 0.01 || fits(each);
        };
        if (fits(evidence.front()) && std::ranges::all_of(evidence, fitsOrSaysNothing)) {
            return {mistake.fault, std::string(mistake.what)};
        }
    }
    return {"wrong-heading", fmt::format("it heads {:.7g} degrees, and should head {:.7g}",
                                         *evidence.front().seen.heading, evidence.front().heading)};
}

} // namespace waymark::lab
