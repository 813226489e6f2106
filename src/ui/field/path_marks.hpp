// Paths as the editor and the overlay show them. A level may have 100,000 tokens, so its paths share a limit on marks.
#pragma once

#include "sim/routes/path.hpp"
#include "ui/field/camera.hpp"
#include "ui/painter.hpp"

#include <span>

namespace waymark::ui {

float tokenRadius(const Camera& camera);
/// A path's line, its numbered tokens and its name. It is one of `pathCount` that are being drawn.
void drawTokens(Painter& painter, const Camera& camera, const sim::Path& path, Colour colour, std::size_t pathCount);
/// Lines along routes, so many tiles wide.
void drawTracks(Painter& painter, const Camera& camera, std::span<const sim::Path> routes, float tiles, Colour colour);

/// A numbered ring on each.
void drawCheckpoints(Painter& painter, const Camera& camera, std::span<const Tile> checkpoints);

/// Arrowheads that march along paths as `seconds` rises. A road that several share has one file of them.
void drawRoutes(Painter& painter, const Camera& camera, std::span<const sim::Path* const> paths, double seconds);

} // namespace waymark::ui
