#include "ui/field/camera.hpp"

#include <algorithm>
#include <cmath>

namespace waymark::ui {
namespace {

constexpr float zoomPerNotch = 1.25F;
/// The atlas has 128 pixels a tile, and blurs much beyond that.
constexpr float largestTile = 160;

/// Whole pixels keep the grid even; below a few pixels a tile, rounding down would waste much of the frame.
float snapped(float tileSize) {
    return tileSize >= 12 ? std::floor(tileSize) : tileSize;
}

/// Keeps the middle of a view `seen` tiles across where the map, and a tile of margin, still fills it.
double confined(double focus, int tiles, double seen) {
    const double middle = (tiles - 1) / 2.0;
    const double play = tiles > seen ? (tiles - seen) / 2 + 1 : 0;
    return std::clamp(focus, middle - play, middle + play);
}

} // namespace

void Camera::fit(int columns, int rows, Rect frame, Point windowSize) {
    columns_ = std::max(columns, 1);
    rows_ = std::max(rows, 1);
    frame_ = {frame.x, frame.y, std::max(frame.width, 1.0F), std::max(frame.height, 1.0F)};
    windowSize_ = windowSize;
    settle();
}

float Camera::wholeMapTileSize() const {
    const float fitting =
        std::min(frame_.width / static_cast<float>(columns_), frame_.height / static_cast<float>(rows_));
    return std::min(fitting, largestTile);
}

void Camera::settle() {
    const float whole = wholeMapTileSize();
    notches_ = std::clamp(notches_, 0.0F, std::log(largestTile / whole) / std::log(zoomPerNotch));
    tileSize_ = snapped(whole * std::pow(zoomPerNotch, notches_));
    constexpr double rounding = 1e-3;
    focus_ = {confined(focus_.x, columns_, frame_.width / tileSize_ + rounding),
              confined(focus_.y, rows_, frame_.height / tileSize_ + rounding)};
    corner_ = {std::round(frame_.centre().x - static_cast<float>(focus_.x + 0.5) * tileSize_),
               std::round(frame_.centre().y - static_cast<float>(focus_.y + 0.5) * tileSize_)};
}

void Camera::zoom(Point pointer, float notches) {
    const Vec2 held = toMap(pointer);
    notches_ += notches;
    settle();
    const Point offset = pointer - frame_.centre();
    focus_ = held - Vec2{offset.x, offset.y} / tileSize_;
    settle();
}

void Camera::pan(Point by) {
    focus_ = focus_ - Vec2{by.x, by.y} / tileSize_;
    settle();
}

void Camera::showAll() {
    notches_ = 0;
    settle();
}

Vec2 Camera::toMap(Point pixel) const {
    return Vec2{pixel.x - corner_.x, pixel.y - corner_.y} / tileSize_ - Vec2{0.5, 0.5};
}

std::optional<Tile> Camera::tileAt(Point pixel) const {
    const Tile tile = tileOf(toMap(pixel));
    if (tile.x < 0 || tile.y < 0 || tile.x >= columns_ || tile.y >= rows_) {
        return std::nullopt;
    }
    return tile;
}

Rect Camera::areaOf(Tile tile) const {
    return {corner_.x + static_cast<float>(tile.x) * tileSize_, corner_.y + static_cast<float>(tile.y) * tileSize_,
            tileSize_, tileSize_};
}

Rect Camera::mapArea() const {
    return {corner_.x, corner_.y, static_cast<float>(columns_) * tileSize_, static_cast<float>(rows_) * tileSize_};
}

} // namespace waymark::ui
