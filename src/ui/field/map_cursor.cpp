#include "ui/field/map_cursor.hpp"

#include <algorithm>
#include <cmath>

namespace waymark::ui {

Touch MapCursor::touch(Gui& gui, Camera& camera, std::string_view id, Rect stage) {
    const Touch touch = gui.touchMap(id, stage);
    if (!touch.focused) {
        if (const std::optional<Tile> tile = camera.tileAt(gui.pointerPixel());
            tile && touch.hovered && !gui.focus().shown()) {
            place_ = centreOf(*tile);
        }
        return touch;
    }
    const Rect open = gui.toPixels(stage);
    Vec2 place = place_.value_or(centreOf(tileOf(camera.toMap(open.centre()))));
    if (std::abs(touch.step.x + touch.step.y) >= 1) {
        place = centreOf(tileOf(place));
    }
    const float side = camera.tileSize();
    const auto confined = [&](double at, float length) { return std::clamp(at, 0.0, std::round(length / side) - 1.0); };
    place = {confined(place.x + touch.step.x, camera.mapArea().width),
             confined(place.y + touch.step.y, camera.mapArea().height)};
    place_ = place;
    steps_ += touch.step != Point{} ? 1 : 0;

    const Rect near = around(camera.toPixel(place), std::min(3 * side, open.width), std::min(3 * side, open.height));
    camera.pan(keptInside(near, open).centre() - near.centre());
    const Point pixel = camera.toPixel(place);
    const float marked = std::max(side, 20 * gui.scale());
    gui.aim(pixel, around(pixel, marked, marked));
    return touch;
}

} // namespace waymark::ui
