// The public types of pathing in words. They are below the library, since a failure may quote its course.
#include "waymark/pathing.hpp"

#include <fmt/format.h>

namespace waymark {

std::string Course::inWords() const {
    std::string words;
    for (const Vec2 token : tokens) {
        words += token.inWords() + " ";
    }
    return words + fmt::format("at speed {}", speed) +
           (steers ? fmt::format(", acceleration {}, friction {}", acceleration, friction) : "");
}

std::string Sample::inWords() const {
    return fmt::format("at {}, heading {}, for token {}{}", position.inWords(), heading, waypoint, out ? ", out" : "");
}

} // namespace waymark
