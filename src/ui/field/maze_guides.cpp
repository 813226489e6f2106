#include "ui/field/maze_guides.hpp"

#include "sim/field/field.hpp"
#include "ui/field/path_marks.hpp"
#include "ui/field/terrain/ground.hpp"
#include "ui/palette.hpp"

#include <algorithm>

namespace waymark::ui {

void drawMazeGuides(const Scene& scene) {
    const sim::State& state = scene.state;
    if (!sim::isOpenField(state)) {
        return;
    }
    const std::span<const sim::Path> routes = sim::routesOf(state);
    const std::vector<sim::Path>& next = scene.view.reroute;
    const bool changes =
        !next.empty() && !std::ranges::equal(routes, next, [](const sim::Path& one, const sim::Path& other) {
            return std::ranges::equal(one.tokens(), other.tokens());
        });
    const Colour track = coloursOf(state.level->region).road.base;
    scene.painter.startSteadyLayer(scene.camera.mapArea()); // A long trail is slow to draw, and seldom changes.
    drawTracks(scene.painter, scene.camera, routes, 0.3F, track.faded(changes ? 0.35F : 0.85F));
    if (changes) {
        drawTracks(scene.painter, scene.camera, next, 0.2F, palette::ink.faded(0.55F));
        drawTracks(scene.painter, scene.camera, next, 0.12F, palette::gold.light);
    }
    for (const sim::Rubble& rubble : state.rubble) {
        if (const Point feet = scene.feetAt(centreOf(rubble.at)); scene.shows(feet)) {
            scene.stamp("prop/rubble", feet, 1.3F);
        }
    }
    drawCheckpoints(scene.painter, scene.camera, state.level->checkpoints);
    scene.painter.startLayer();
}

} // namespace waymark::ui
