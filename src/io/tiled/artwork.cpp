#include "io/tiled/artwork.hpp"

#include "sim/model/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <map>
#include <set>

namespace waymark::io::tiled {
namespace {

constexpr int longestSheetSide = 8192;
constexpr std::int64_t mostPixelsRead = 64'000'000;
constexpr std::size_t mostImageBytes = 256 * megabyte;
constexpr std::size_t mostImages = 4096;
constexpr double mostPixelsDrawn = 300e6;

/// A part of an image, in pixels.
struct Cutting {
    const Image* image = nullptr;
    Vec2 corner;
    Vec2 size;
};

/// Where a cutting goes, in tiles: its top left, and its two sides.
struct Frame {
    Vec2 corner;
    Vec2 across;
    Vec2 down;
};

/// Reads each image once, and no more of them than the limits allow.
class ImageShelf {
public:
    /// Null if it cannot be had.
    const Image* find(const PictureFile& file) {
        const auto [entry, fresh] = images_.try_emplace({file.path, file.clear});
        if (fresh) {
            entry->second = load(file);
        }
        return entry->second ? &*entry->second : nullptr;
    }

    std::set<std::string> faults;

private:
    std::optional<Image> load(const PictureFile& file) {
        const auto fault = [&](std::string_view why) {
            faults.insert(fmt::format("{} {}", cited(fileNameOf(file.path)), why));
            return std::nullopt;
        };
        // A map may name any path, and reading a pipe or a terminal would never end.
        if (!holdsData(file.path)) {
            return fault("is missing");
        }
        const Loaded<std::int64_t> pixels = pixelsOfPng(file.path, longestSheetSide);
        if (!pixels) {
            return fault(fmt::format("is no PNG file of up to {} pixels a side", longestSheetSide));
        }
        pixels_ += *pixels;
        bytes_ += std::min<std::uint64_t>(sizeOf(file.path), mediaByteLimit);
        if (pixels_ > mostPixelsRead || bytes_ > mostImageBytes || images_.size() > mostImages) {
            return fault("is past the limit on all images together");
        }
        Loaded<Image> image = loadPng(file.path, longestSheetSide);
        if (!image || std::int64_t{image->width} * image->height != *pixels) {
            pixels_ += image ? std::int64_t{image->width} * image->height : 0;
            return fault("is damaged or too large");
        }
        for (std::size_t at = 0; file.clear && at < image->rgba.size(); at += 4) {
            const auto matches = [&](std::size_t channel) {
                return image->rgba[at + channel] == std::lround(255 * (*file.clear)[channel]);
            };
            image->rgba[at + 3] = matches(0) && matches(1) && matches(2) ? 0 : image->rgba[at + 3];
        }
        return std::move(image.value);
    }

    std::map<std::pair<std::string, std::optional<Colour>>, std::optional<Image>> images_;
    std::int64_t pixels_ = 0;
    std::uintmax_t bytes_ = 0;
};

/// Puts a colour, whose channels are from 0 to 255 and multiplied by its alpha, over a pixel.
void blendOver(std::uint8_t* pixel, const Colour& colour) {
    const double behind = pixel[3] / 255.0 * (1 - colour[3]);
    const double alpha = colour[3] + behind;
    for (std::size_t channel = 0; channel < 3; ++channel) {
        pixel[channel] = static_cast<std::uint8_t>(std::lround((colour[channel] + pixel[channel] * behind) / alpha));
    }
    pixel[3] = static_cast<std::uint8_t>(std::lround(255 * alpha));
}

/// The pixel at a share of the way across and down a cutting. Null outside it.
const std::uint8_t* pixelOf(const Cutting& cutting, Flips flips, Vec2 share) {
    if (const bool inside = share.x >= 0 && share.y >= 0 && share.x < 1 && share.y < 1; !inside) {
        return nullptr;
    }
    share = {flips.across ? 1 - share.x : share.x, flips.down ? 1 - share.y : share.y};
    share = flips.diagonal ? Vec2{share.y, share.x} : share;
    const double x = cutting.corner.x + std::min(share.x * cutting.size.x, cutting.size.x - 1);
    const double y = cutting.corner.y + std::min(share.y * cutting.size.y, cutting.size.y - 1);
    const Image& image = *cutting.image;
    return x >= 0 && y >= 0 && x < image.width && y < image.height ? image.at(static_cast<int>(x), static_cast<int>(y))
                                                                   : nullptr;
}

class ArtPainter {
public:
    ArtPainter(const TiledMap& map, const Box& box) : map_(map), box_(box) {
        const Vec2 size = box.size();
        const double shrink =
            std::min({1.0, pictureSideLimit / (size.x * map.tileSize.x), pictureSideLimit / (size.y * map.tileSize.y)});
        scale_ = {std::max(1.0, std::floor(map.tileSize.x * shrink)),
                  std::max(1.0, std::floor(map.tileSize.y * shrink))};
        samples_ = shrink < 1 ? 2 : 1;
    }

    std::optional<Image> paint(Notes& notes) {
        for (const Layer& layer : map_.layers) {
            if (layer.visible && layer.tint[3] > 0) {
                tint_ = layer.tint;
                paintTiles(layer);
                paintObjects(layer);
                paintPicture(layer);
            }
        }
        // A few missing bushes do no harm, but holes in the ground would look worse than the built-in terrain.
        const bool whole = drawn_ > 0 && 10 * missed_ <= drawn_ && work_ <= mostPixelsDrawn;
        if (work_ > mostPixelsDrawn) {
            notes.emplace_back("left out the artwork: its layers are too many and too large to draw");
        } else if (!shelf_.faults.empty()) {
            constexpr std::size_t mostListed = 6;
            std::vector<std::string> faults(shelf_.faults.begin(), shelf_.faults.end());
            const std::size_t more = faults.size() - std::min(faults.size(), mostListed);
            faults.resize(faults.size() - more);
            notes.push_back(fmt::format("left out {}the artwork: {}{}", whole ? "part of " : "", joined(faults, "; "),
                                        more > 0 ? fmt::format("; and {} more", more) : ""));
        }
        return whole ? std::optional(std::move(canvas_)) : std::nullopt;
    }

private:
    Vec2 inTiles(Vec2 pixels) const { return {pixels.x / map_.tileSize.x, pixels.y / map_.tileSize.y}; }
    Vec2 onCanvas(Vec2 tiles) const { return {tiles.x * scale_.x, tiles.y * scale_.y}; }

    Cutting cuttingOf(TileRef tile) {
        const Tileset& tileset = *tile.tileset;
        if (const TileEntry* entry = tile.entry(); entry != nullptr && !entry->picture.path.empty()) {
            const Image* image = shelf_.find(entry->picture);
            const bool sized = image == nullptr || (entry->size.x > 0 && entry->size.y > 0);
            return {image, entry->corner, sized ? tile.size() : centreOf({image->width, image->height})};
        }
        if (tileset.picture.path.empty()) {
            if (unpictured_.insert(&tileset).second) {
                shelf_.faults.insert(tileset.lostSource.empty() ? "a tileset names no image file"
                                                                : cited(tileset.lostSource) + " cannot be read");
            }
            return {nullptr, {}, tileset.tileSize};
        }
        const Image* image = shelf_.find(tileset.picture);
        const Vec2 pitch{std::max(tileset.tileSize.x, 1.0) + tileset.spacing,
                         std::max(tileset.tileSize.y, 1.0) + tileset.spacing};
        const double columns =
            image == nullptr ? 1
                             : std::max(1.0, std::floor((image->width - tileset.margin + tileset.spacing) / pitch.x));
        return {image,
                {tileset.margin + std::fmod(tile.index, columns) * pitch.x,
                 tileset.margin + std::floor(tile.index / columns) * pitch.y},
                tileset.tileSize};
    }

    void paintTiles(const Layer& layer) {
        std::vector<PaintedTile> tiles = layer.tiles;
        std::ranges::stable_sort(tiles, {}, [&](const PaintedTile& tile) {
            return std::pair(map_.drawnUpward ? -tile.at.y : tile.at.y, map_.drawnLeftward ? -tile.at.x : tile.at.x);
        });
        for (const PaintedTile& tile : tiles) {
            const TileRef kind = tileIn(map_.tilesets, tile.id);
            const Cutting cutting = cuttingOf(kind);
            const Vec2 pixels = tile.flips.diagonal ? Vec2{cutting.size.y, cutting.size.x} : cutting.size;
            const Vec2 size = kind.tileset->fitsGrid ? Vec2{1, 1} : inTiles(pixels);
            // A tile larger than the grid stands on the bottom left of its cell.
            const Vec2 corner =
                centreOf(tile.at) + layer.shift + inTiles(kind.tileset->offset) + Vec2{-0.5, 0.5 - size.y};
            draw(cutting, tile.flips, {corner, {size.x, 0}, {0, size.y}});
        }
    }

    void paintObjects(const Layer& layer) {
        std::vector<const Object*> shown;
        for (const Object& object : layer.objects) {
            // The flags and arrows that stand for waypoints are for the author's eyes.
            if (object.shape == Shape::TileObject && object.visible && object.line.size() == 4 &&
                !containsAny(layer.name() + object.type, {"waypoint"})) {
                shown.push_back(&object);
            }
        }
        std::ranges::stable_sort(shown, {}, &Object::depth);
        for (const Object* object : shown) {
            const std::vector<Vec2>& corners = object->line;
            draw(cuttingOf(object->tile), object->flips,
                 {corners[0], corners[1] - corners[0], corners[3] - corners[0]});
        }
    }

    void paintPicture(const Layer& layer) {
        if (layer.picture.path.empty()) {
            return;
        }
        const Image* image = shelf_.find(layer.picture);
        if (image == nullptr) {
            const Vec2 size = layer.picture.size == Vec2{} ? box_.size() : inTiles(layer.picture.size);
            missed_ += std::abs(size.x * size.y);
            return;
        }
        const Cutting cutting{image, {}, centreOf({image->width, image->height})};
        const Vec2 size = inTiles(cutting.size);
        const Vec2 before = box_.least - layer.shift;
        const Vec2 first = layer.shift + Vec2{layer.repeatsAcross ? std::floor(before.x / size.x) * size.x : 0,
                                              layer.repeatsDown ? std::floor(before.y / size.y) * size.y : 0};
        const double columns = layer.repeatsAcross ? box_.size().x / size.x + 1 : 1;
        const double rows = layer.repeatsDown ? box_.size().y / size.y + 1 : 1;
        for (int row = 0; row < rows && work_ <= mostPixelsDrawn; ++row) {
            for (int column = 0; column < columns && work_ <= mostPixelsDrawn; ++column) {
                draw(cutting, {}, {first + Vec2{column * size.x - 0.5, row * size.y - 0.5}, {size.x, 0}, {0, size.y}});
            }
        }
    }

    void prepareCanvas() {
        const Tile size = tileOf(onCanvas(box_.size()));
        canvas_ = Image::blank(size.x, size.y);
        for (std::size_t at = 0; map_.backdrop && at < canvas_.rgba.size(); ++at) {
            canvas_.rgba[at] = static_cast<std::uint8_t>(std::lround(255 * (*map_.backdrop)[at % 4]));
        }
    }

    void draw(const Cutting& cutting, Flips flips, const Frame& place) {
        constexpr double costOfAnyDrawing = 30;
        (cutting.image != nullptr ? drawn_ : missed_) += std::abs(sim::cross(place.across, place.down));
        const Frame frame{onCanvas(place.corner - box_.least + Vec2{0.5, 0.5}), onCanvas(place.across),
                          onCanvas(place.down)};
        const double area = sim::cross(frame.across, frame.down);
        if (cutting.image == nullptr) {
            return;
        }
        if (canvas_.rgba.empty()) {
            prepareCanvas();
        }
        Box bounds;
        for (const Vec2 side : {Vec2{}, frame.across, frame.down, frame.across + frame.down}) {
            bounds.reach(frame.corner + side);
        }
        const auto clamped = [&](Vec2 point) {
            return tileOf(
                {std::clamp<double>(point.x, 0, canvas_.width), std::clamp<double>(point.y, 0, canvas_.height)});
        };
        const Tile first = clamped(bounds.least);
        const Tile end = clamped(bounds.most);
        work_ += costOfAnyDrawing + 1.0 * (end.x - first.x) * (end.y - first.y) * samples_;
        if (work_ > mostPixelsDrawn || std::abs(area) < 1e-9) {
            return;
        }
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x) {
                drawPixel(cutting, flips, frame, {x, y});
            }
        }
    }

    void drawPixel(const Cutting& cutting, Flips flips, const Frame& frame, Tile pixel) {
        const double area = frame.across.x * frame.down.y - frame.across.y * frame.down.x;
        Colour sum{};
        for (int sample = 0; sample < samples_; ++sample) {
            const double within = (sample + 0.5) / samples_;
            const Vec2 point = centreOf(pixel) + Vec2{within, within} - frame.corner;
            const Vec2 share{(point.x * frame.down.y - point.y * frame.down.x) / area,
                             (frame.across.x * point.y - frame.across.y * point.x) / area};
            if (const std::uint8_t* source = pixelOf(cutting, flips, share)) {
                const double alpha = source[3] / 255.0 * tint_[3] / samples_;
                sum = {sum[0] + source[0] * tint_[0] * alpha, sum[1] + source[1] * tint_[1] * alpha,
                       sum[2] + source[2] * tint_[2] * alpha, sum[3] + alpha};
            }
        }
        if (sum[3] > 0) {
            blendOver(canvas_.at(pixel.x, pixel.y), sum);
        }
    }

    const TiledMap& map_;
    Box box_;
    Vec2 scale_;      ///< Pixels a tile.
    int samples_ = 1; ///< For each pixel.
    Image canvas_;
    Colour tint_{};
    ImageShelf shelf_;
    std::set<const Tileset*> unpictured_;
    double drawn_ = 0; ///< In tiles.
    double missed_ = 0;
    double work_ = 0;
};

} // namespace

std::optional<Image> artworkOf(const TiledMap& map, const Box& box, Notes& notes) {
    return ArtPainter(map, box).paint(notes);
}

} // namespace waymark::io::tiled
