// Pictures in memory, and PNG files.
#pragma once

#include "io/foundation.hpp"

#include <cstdint>

namespace waymark::io {

inline constexpr int pictureSideLimit = 4096;
inline constexpr std::size_t mediaByteLimit = 32 * megabyte; ///< For one picture or sound.

struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba; ///< In reading order, with straight alpha.

    /// A clear one.
    static Image blank(int columns, int rows) {
        return {columns, rows, std::vector<std::uint8_t>(std::size_t{4} * columns * rows)};
    }
    std::uint8_t* at(int x, int y) { return &rgba[4 * (static_cast<std::size_t>(y) * width + x)]; }
    const std::uint8_t* at(int x, int y) const { return &rgba[4 * (static_cast<std::size_t>(y) * width + x)]; }
};

/// Its width times its height, from the start of the file alone. A side past the limit is an error.
Loaded<std::int64_t> pixelsOfPng(const std::string& path, int longestSide = pictureSideLimit);
Loaded<Image> loadPng(const std::string& path, int longestSide = pictureSideLimit);
std::string pngOf(const Image& image);

/// The part must lie within it.
Image cropped(const Image& image, int x, int y, int width, int height);
/// Each new pixel is the mean of what it covers, so that small pixel art stays crisp and large art does not shimmer.
Image resized(const Image& image, int width, int height);

} // namespace waymark::io
