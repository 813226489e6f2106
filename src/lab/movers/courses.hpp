// The built-in suite: courses on which every known fault of a mover shows.
#pragma once

#include "waymark/pathing.hpp"

namespace waymark::lab {

/// Those that the options ask for, the random ones last. None takes over 10,000 ticks, at 60 a second or fewer.
std::vector<Course> suiteOf(const PathingOptions& options);

/// A walker with no slows, from the start of a path that stays as it is.
bool isPlain(const Course& course);
bool isRandom(const Course& course);

/// What `waymark-cli courses` prints.
std::string coursesText(const std::vector<Course>& courses, double ticksPerSecond);

/// A course that fails as this one does, and cannot be made simpler by any one step.
Course shrunk(Course course, const std::function<bool(const Course&)>& fails);

} // namespace waymark::lab
