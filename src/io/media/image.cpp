#include "io/media/image.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <png.h>

namespace waymark::io {
namespace {

/// The signature, and the header chunk as far as its height.
constexpr std::size_t pngStartSize = 24;

Loaded<std::int64_t> pixelsIn(std::string_view start, const std::string& path, int longestSide) {
    const auto* bytes = reinterpret_cast<png_const_bytep>(start.data());
    if (start.size() < pngStartSize || png_sig_cmp(bytes, 0, 8) != 0) {
        return {{}, {fileError(path, tr("this is no PNG file, whatever its name; save it as one"))}};
    }
    const std::int64_t width = png_get_uint_32(bytes + 16);
    const std::int64_t height = png_get_uint_32(bytes + 20);
    if (std::max(width, height) > longestSide) {
        return {{},
                {fileError(path, tr("the picture is {} by {} pixels, past the limit of {} a side", width, height,
                                    longestSide))}};
    }
    return {width * height, {}};
}

/// How much of the old pixel `index` lies between two places.
double overlapOf(int index, double from, double to) {
    return std::min(to, index + 1.0) - std::max(from, static_cast<double>(index));
}

} // namespace

Loaded<std::int64_t> pixelsOfPng(const std::string& path, int longestSide) {
    const Loaded<std::string> start = readStart(path, pngStartSize);
    return start ? pixelsIn(*start, path, longestSide) : Loaded<std::int64_t>{{}, start.diagnostics};
}

Loaded<Image> loadPng(const std::string& path, int longestSide) {
    const Loaded<std::string> bytes = readFile(path, mediaByteLimit);
    const Diagnostics errors = bytes ? pixelsIn(*bytes, path, longestSide).diagnostics : bytes.diagnostics;
    if (!errors.empty()) {
        return {{}, errors};
    }
    png_image png{.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_memory(&png, bytes->data(), bytes->size()) != 0) {
        png.format = PNG_FORMAT_RGBA;
        png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        // libpng lets an unknown chunk come before the header, so this may not be the size that was checked.
        if (std::max<std::int64_t>(png.width, png.height) <= longestSide) {
            Image image = Image::blank(static_cast<int>(png.width), static_cast<int>(png.height));
            if (png_image_finish_read(&png, nullptr, image.rgba.data(), 0, nullptr) != 0) {
                return {std::move(image), {}};
            }
        }
    }
    png_image_free(&png);
    return {{}, {fileError(path, tr("the picture is damaged ({}); save it again", png.message))}};
}

std::string pngOf(const Image& image) {
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width),
                  .height = static_cast<png_uint_32>(image.height),
                  .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    const bool whole = png_image_write_to_memory(&png, bytes.data(), &size, 0, image.rgba.data(), 0, nullptr) != 0;
    bytes.resize(whole ? size : 0);
    return bytes;
}

Image cropped(const Image& image, int x, int y, int width, int height) {
    Image part = Image::blank(width, height);
    for (int row = 0; row < height; ++row) {
        std::copy_n(image.at(x, y + row), std::size_t{4} * width, part.at(0, row));
    }
    return part;
}

Image resized(const Image& image, int width, int height) {
    Image result = Image::blank(width, height);
    const double across = static_cast<double>(image.width) / width;
    const double down = static_cast<double>(image.height) / height;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            // Weighted by alpha, since the colour of a clear pixel means nothing.
            std::array<double, 4> sum{};
            for (auto v = static_cast<int>(y * down); v < image.height && v < (y + 1) * down; ++v) {
                for (auto u = static_cast<int>(x * across); u < image.width && u < (x + 1) * across; ++u) {
                    const std::uint8_t* old = image.at(u, v);
                    const double weight =
                        old[3] * overlapOf(u, x * across, (x + 1) * across) * overlapOf(v, y * down, (y + 1) * down);
                    sum = {sum[0] + weight * old[0], sum[1] + weight * old[1], sum[2] + weight * old[2],
                           sum[3] + weight};
                }
            }
            for (std::size_t channel = 0; channel < 4 && sum[3] > 0; ++channel) {
                result.at(x, y)[channel] =
                    static_cast<std::uint8_t>(std::lround(sum[channel] / (channel < 3 ? sum[3] : across * down)));
            }
        }
    }
    return result;
}

} // namespace waymark::io
