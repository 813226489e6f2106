#include "lab/movers/courses.hpp"

#include "lab/pathing/invariants.hpp"
#include "lab/solver/random.hpp"
#include "json/text.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace waymark::lab {
namespace {

using Tokens = std::vector<Vec2>;

constexpr std::string_view randomPrefix = "random-";

Course walking(std::string name, double speed, Tokens tokens) {
    return {.tokens = std::move(tokens), .speed = speed, .name = std::move(name)};
}

Course steering(std::string name, double speed, double acceleration, double friction, Tokens tokens) {
    return {std::move(tokens), speed, true, acceleration, friction, std::move(name)};
}

const Tokens compass{{5, 5}, {8, 5}, {10, 7}, {10, 10}, {8, 12}, {5, 12}, {3, 10}, {3, 7}, {5, 5}, {6, 2}};
const Tokens star{{6, 6}, {10, 7}, {7, 11}, {2, 9}, {1, 4}, {4, 1}, {9, 2}, {11, 0.5}};

Tokens stairs(int steps, double size) {
    Tokens tokens{{1, 1}};
    for (int step = 0; step < steps; ++step) {
        tokens.push_back(tokens.back() + (step % 2 == 0 ? Vec2{size, 0} : Vec2{0, size}));
    }
    return tokens;
}

/// The speeds are such that corners fall between ticks, but for the one course that is about the opposite.
std::vector<Course> walkers() {
    return {walking("right", 1.3, {{0, 0}, {3, 0}}),
            walking("down", 1.3, {{2, 1}, {2, 4}}),
            walking("left", 1.3, {{5, 2}, {2, 2}}),
            walking("up", 1.3, {{2, 5}, {2, 2}}),
            walking("down-right", 1.7, {{1, 1}, {5, 4}}),
            walking("down-left", 1.7, {{6, 1}, {3, 5}}),
            walking("up-left", 1.7, {{7, 6}, {2, 4}}),
            walking("up-right", 1.7, {{1, 6}, {3, 1}}),
            walking("corners-on-ticks", 7.5, {{0, 0}, {2, 0}, {2, 2}, {1, 2}, {1, 1}}),
            walking("corners-between-ticks", 7.3, {{0, 0}, {3, 0}, {3, 2}, {1, 2}, {1, 1}, {2, 1}}),
            walking("diagonal-after-a-corner", 6.7, {{0, 0}, {1, 0}, {3, 2}, {3, 3}, {1, 5}}),
            walking("compass", 3.7, compass),
            walking("star", 5.3, star),
            walking("many-corners-in-a-tick", 47, stairs(40, 0.25)),
            walking("whole-path-in-a-tick", 900, {{0, 0}, {2, 0}, {2, 3}, {5, 7}}),
            walking("short-legs", 0.7, stairs(12, 0.0625)),
            walking("repeated-tokens", 4.1, {{1, 1}, {1, 1}, {3, 1}, {3, 1}, {3, 1}, {3, 4}, {5, 4}, {5, 4}}),
            walking("straight-through-tokens", 4.3, {{0, 2}, {1, 2}, {2, 2}, {3.5, 2}, {6, 2}}),
            walking("hairpins", 4.7, {{0, 0}, {4, 0}, {1, 0}, {1, 3}, {1, 1}, {5, 1.25}, {0, 1.5}}),
            walking("back-to-the-start", 5.9, {{2, 2}, {5, 2}, {5, 5}, {2, 2}}),
            walking("across-itself", 6.1, {{0, 3}, {6, 3}, {6, 0}, {3, 0}, {3, 3}, {3, 6}}),
            walking("past-the-exit", 3.1, {{0, 0}, {6, 0}, {6, 2}, {3, 2}, {3, 0}}),
            walking("off-the-map", 2.9, {{-3, -2}, {1.5, -0.5}, {-0.25, 2.75}, {-4, 1}}),
            walking("crawl", 0.03, {{1, 1}, {1.5, 1}, {1.25, 1.5}}),
            walking("far-from-the-origin", 9.7, {{500, 498}, {505, 510}, {497, 504}}),
            walking("long-run", 1.1, {{0, 0}, {40, 1}, {38, 30}, {2, 28}, {3, 3}, {30, 5}})};
}

std::vector<Course> steerers() {
    return {steering("steer-straight", 1.4, 6, 0.96, {{0, 0}, {5, 0}}),
            steering("steer-compass", 2, 8, 0.95, compass),
            steering("steer-star", 4, 30, 0.9, star),
            steering("steer-under-its-cap", 9, 5, 0.9, {{6, 6}, {2, 3}, {5, 1}}),
            steering("steer-wide", 6, 12, 0.98, {{0, 0}, {7, 0}, {7, 5}, {1, 5}}),
            steering("steer-close-tokens", 2.3, 20, 0.92, {{1, 1}, {1, 1}, {4, 1}, {3.875, 0.875}, {3.75, 1}, {4, 5}}),
            steering("steer-past-a-token-in-a-tick", 130, 9000, 0.9, {{0, 0}, {21, 0}, {60, 0}}),
            steering("steer-to-the-radius", 0.2, 25, 0.92, {{3.5, 2}, {3.5, 7}, {8, 9}})};
}

std::vector<Course> slowed(const PathingOptions& options) {
    const auto slow = [&](double from, double seconds, double amount) {
        return Course::Slow{std::llround(from * options.ticksPerSecond), std::llround(seconds * options.ticksPerSecond),
                            amount};
    };
    std::vector courses{walking("slowed", 1.3, {{0, 0}, {6, 0}}), walking("slowed-round-corners", 3.7, compass),
                        steering("steer-slowed", 2, 8, 0.95, compass)};
    courses[0].slows = {slow(1, 2, 0.5)};
    // A weak one outlasts a strong one, and within that lies one that would stop it if it could.
    courses[1].slows = courses[2].slows = {slow(0.5, 2, 0.5), slow(1, 0.5, 1), slow(2, 2, 0.1)};
    return courses;
}

std::vector<Course> troubled(const PathingOptions& options) {
    std::vector<Course> courses = options.slows ? slowed(options) : std::vector<Course>{};
    if (options.splits) {
        courses.emplace_back(walking("split-between-tokens", 3.7, compass)).start = 7.25;
        courses.emplace_back(walking("split-on-a-token", 3.7, compass)).start = 3;
        courses.emplace_back(steering("steer-split", 2, 8, 0.95, compass)).start = 7.25;
    }
    if (options.pursuit) {
        courses.emplace_back(steering("steer-pursuit", 1.4, 6, 0.95, {{0, 0}, {8, 0}, {8, 6}})).quarry = {{4, 0}, 2};
    }
    if (options.reroutes) {
        const std::int64_t after = std::llround(options.ticksPerSecond);
        const Tokens before{{0, 0}, {3, 0}, {8, 0}};
        courses.emplace_back(walking("rerouted", 2.3, before)).reroute = {after,
                                                                          {{0, 0}, {3, 0}, {3, 2}, {8, 2}, {8, 0}}};
        courses.emplace_back(walking("rerouted-back", 2.3, before)).reroute = {after, {{0, 0}, {3, 0}, {1, 0}, {1, 3}}};
    }
    return courses;
}

/// Its numbers are short, so that any language reads them to the same value.
Course randomCourse(std::uint64_t seed, int number) {
    Random random(sim::mix(seed, static_cast<std::uint64_t>(number)));
    const double grain = random.among(std::array{1.0, 1.0, 0.5, 0.125});
    const auto coordinate = [&] { return std::round(random.between(0, 16) / grain) * grain; };
    Course course = walking(std::string(randomPrefix) + std::to_string(number), 0, {{coordinate(), coordinate()}});
    course.speed = std::round(10 * random.between(1.5, random.chance(0.3) ? 90 : 9)) / 10;
    for (const std::size_t count = 3 + random.below(7); course.tokens.size() < count || flawIn(course);) {
        const Vec2 last = course.tokens.back();
        const Vec2 any{coordinate(), coordinate()};
        course.tokens.push_back(random.among(
            std::array{any, any, any, Vec2{any.x, last.y}, Vec2{last.x, any.y}, last + Vec2{grain, 0}, last}));
    }
    return course;
}

std::string courseText(const Course& course) {
    std::vector<std::string> tokens(course.tokens.size());
    std::ranges::transform(course.tokens, tokens.begin(), [](Vec2 token) { return json::placeText(token); });
    std::string text = fmt::format(R"({{"name": {}, "speed": {})", json::jsonString(course.name), course.speed);
    if (course.steers) {
        text += fmt::format(R"(, "steers": true, "acceleration": {}, "friction": {})", course.acceleration,
                            course.friction);
    }
    if (!course.slows.empty()) {
        std::vector<std::string> slows(course.slows.size());
        std::ranges::transform(course.slows, slows.begin(), [](const Course::Slow& slow) {
            return fmt::format(R"({{"after": {}, "ticks": {}, "amount": {}}})", slow.after, slow.ticks, slow.amount);
        });
        text += ", " + json::memberText("slows", json::inlineText("[]", slows));
    }
    return text + ", " + json::memberText("tokens", json::inlineText("[]", tokens)) + "}";
}

/// Each is one step simpler.
std::vector<Course> simplerThan(const Course& course) {
    std::vector<Course> simpler;
    const auto offer = [&](auto&& change) {
        Course copy = course;
        change(copy);
        if (copy.tokens != course.tokens || copy.speed != course.speed) {
            simpler.push_back(std::move(copy));
        }
    };
    for (std::size_t token = course.tokens.size(); token-- > 0;) {
        offer([&](Course& copy) { copy.tokens.erase(copy.tokens.begin() + static_cast<std::ptrdiff_t>(token)); });
    }
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double least = std::ranges::min(course.tokens, {}, axis).*axis;
        offer([&](Course& copy) {
            std::ranges::for_each(copy.tokens, [&](Vec2& token) { token.*axis -= std::max(least, 0.0); });
        });
        for (std::size_t token = 0; token < course.tokens.size(); ++token) {
            const double value = course.tokens[token].*axis;
            for (const double less : {0.0, std::floor(value / 2), std::max(std::ceil(value - 1), 0.0)}) {
                offer([&](Course& copy) { copy.tokens[token].*axis = less; });
            }
        }
    }
    for (const double slower : {1.0, std::max(std::ceil(course.speed - 1), 1.0)}) {
        offer([&](Course& copy) { copy.speed = std::min(slower, course.speed); });
    }
    return simpler;
}

} // namespace

std::vector<Course> suiteOf(const PathingOptions& options) {
    std::vector<Course> courses = walkers();
    std::ranges::move(steerers(), std::back_inserter(courses));
    std::ranges::move(troubled(options), std::back_inserter(courses));
    std::erase_if(courses, [&](const Course& course) {
        return course.steers && (!options.steering || options.ticksPerSecond != sim::ticksPerSecond);
    });
    for (int number = 1; number <= options.randomCourses; ++number) {
        courses.push_back(randomCourse(options.seed, number));
    }
    return courses;
}

bool isPlain(const Course& course) {
    return !course.steers && course.slows.empty() && course.start == 0 && !course.reroute;
}

bool isRandom(const Course& course) {
    return course.name.starts_with(randomPrefix);
}

std::string coursesText(const std::vector<Course>& courses, double ticksPerSecond) {
    std::vector<std::string> lines(courses.size());
    std::ranges::transform(courses, lines.begin(), courseText);
    const std::array members{json::memberText("ticks_per_second", json::numberText(ticksPerSecond)),
                             json::memberText("courses", json::blockText("[]", lines))};
    return json::blockText("{}", members) + "\n";
}

Course shrunk(Course course, const std::function<bool(const Course&)>& fails) {
    for (;;) {
        const std::vector<Course> simpler = simplerThan(course);
        const auto next =
            std::ranges::find_if(simpler, [&](const Course& each) { return !flawIn(each) && fails(each); });
        if (next == simpler.end()) {
            return course;
        }
        course = *next;
    }
}

} // namespace waymark::lab
