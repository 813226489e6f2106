// The keyboard's place on a map, in a battle or in the editor.
#pragma once

#include "ui/field/camera.hpp"
#include "ui/kit/gui.hpp"

#include <optional>
#include <string_view>

namespace waymark::ui {

class MapCursor {
public:
    /// Makes the map answer to the pointer. While it has the focus, the arrows move the cursor, the pointer goes with
    /// it, and a zoomed camera keeps it inside `stage`.
    Touch touch(Gui& gui, Camera& camera, std::string_view id, Rect stage);
    void moveTo(Vec2 place) { place_ = place; }
    std::optional<Vec2> place() const { return place_; }
    /// How many times an arrow has moved it.
    int steps() const { return steps_; }

private:
    std::optional<Vec2> place_; ///< It starts where the mouse last was, or else in the middle.
    int steps_ = 0;
};

} // namespace waymark::ui
