// NAME.paths.json: how each monster went along each path when the level was last approved.
#pragma once

#include "lab/pathing/traffic.hpp"
#include "lab/pathing/trip.hpp"
#include "platform/files.hpp"

#include <array>

namespace waymark::lab {

struct BaselinePoint {
    sim::Tick tick = 0;
    Vec2 position;
};

/// The course gives every tick again, and the marks pin what the simulation made of it.
struct RecordedTrip {
    std::string path;
    std::string monster;
    Course course;
    Habits habits{};
    bool byTower = false;           ///< For the trip on which it meets a tower.
    double hunts = 0;               ///< Above 0 for the trip on which it hunts a hero.
    std::optional<sim::Tick> out{}; ///< Empty for one still under way at `longestTrip`.
    std::vector<BaselinePoint> marks{};
};

struct Baseline {
    std::vector<RecordedTrip> trips{};
    std::optional<Traffic> traffic{}; ///< One of format 1 has none.
};

struct HabitWords {
    std::string_view key;
    std::string value; ///< As a baseline writes it; empty for a habit that the monster lacks.
};
std::array<HabitWords, 4> habitsInWords(const Habits& habits);

/// Each path and each monster stands once, and each trip on a line of its own.
std::string baselineText(const Baseline& baseline);
platform::Loaded<Baseline> parseBaseline(std::string_view text, std::string_view name);

} // namespace waymark::lab
