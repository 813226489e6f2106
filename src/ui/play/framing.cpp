#include "ui/play/framing.hpp"

#include "ui/kit/layout.hpp"

#include <algorithm>

namespace waymark::ui {
namespace {

/// A road that only crosses that row, on its way in or out, does not count.
bool usesTopRow(const sim::Level& level) {
    const auto isOnTopRow = [](Vec2 token) { return token.y >= -0.5 && token.y < 0.5; };
    return level.routing == sim::Routing::Open || std::ranges::any_of(level.paths, [&](const sim::Path& path) {
               return std::ranges::any_of(path.tokens(), isOnTopRow);
           });
}

} // namespace

Rect mapFrameOf(const sim::Level& level, Rect stage) {
    // In tiles. A gate is wider than its own at each side, and a monster and its bar are taller.
    constexpr float overhang = 0.3F;
    const float headroom = usesTopRow(level) ? 0.7F : 0;
    cutTop(stage, stage.height * headroom / (static_cast<float>(level.map.height) + headroom));
    return padded(stage, stage.width * overhang / (static_cast<float>(level.map.width) + 2 * overhang), 0);
}

} // namespace waymark::ui
