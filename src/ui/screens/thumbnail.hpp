// A level's map in a frame, baked again only when its size changes. Air routes are drawn over it.
#pragma once

#include "sim/model/level.hpp"
#include "ui/kit/gui.hpp"

#include <memory>
#include <set>

namespace waymark::ui {

class Thumbnail {
public:
    void draw(Gui& gui, Rect area, const sim::Level& level);

private:
    std::shared_ptr<const Picture> picture_;
    std::set<sim::PathId> airRoutes_; ///< Those that some wave takes.
};

} // namespace waymark::ui
