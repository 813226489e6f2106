#include "io/media/recolour.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace waymark::io {
namespace {

struct Shade {
    explicit Shade(const std::uint8_t* pixel) : weight(pixel[3] / 255.0) {
        const double red = pixel[0] / 255.0;
        const double green = pixel[1] / 255.0;
        const double blue = pixel[2] / 255.0;
        const auto [least, most] = std::minmax({red, green, blue});
        const double spread = most - least;
        light = 0.3 * red + 0.5 * green + 0.2 * blue;
        hue = spread == 0 ? 0
                          : 60 * (most == red     ? (green - blue) / spread
                                  : most == green ? 2 + (blue - red) / spread
                                                  : 4 + (red - green) / spread);
        vivid = std::clamp((spread - 0.1) / 0.1, 0.0, 1.0);
        inked = std::clamp((0.3 - most) / 0.08, 0.0, 1.0);
    }

    /// From 0 to 1: how surely it is of a hue, or with none, a grey.
    double likeness(std::optional<double> main) const {
        return (1 - inked) * (main
                                  ? vivid * std::clamp((38 - std::abs(std::remainder(hue - *main, 360))) / 12, 0.0, 1.0)
                                  : 1 - vivid);
    }

    double weight;
    double light = 0;
    double hue = 0;
    double vivid = 0;
    double inked = 0;
};

} // namespace

Image recoloured(Image image, const Image& model, std::uint32_t colour) {
    std::vector<Shade> shades;
    for (std::size_t place = 0; place < model.rgba.size(); place += 4) {
        if (model.rgba[place + 3] > 0) {
            shades.emplace_back(&model.rgba[place]);
        }
    }
    std::optional<double> main;
    double most = 0;
    double usualLight = 0.5;
    for (int degrees = -15; degrees < 360; degrees += 15) {
        const std::optional<double> hue = degrees >= 0 ? std::optional<double>(degrees) : std::nullopt;
        double count = 0;
        double light = 0;
        for (const Shade& shade : shades) {
            const double share = shade.weight * shade.likeness(hue);
            count += share;
            light += share * shade.light;
        }
        if (count > most) {
            most = count;
            main = hue;
            usualLight = light / count;
        }
    }
    const std::array<double, 3> wanted{static_cast<double>(colour >> 16U & 255U),
                                       static_cast<double>(colour >> 8U & 255U), static_cast<double>(colour & 255U)};
    for (std::size_t place = 0; place < image.rgba.size(); place += 4) {
        const Shade shade(&image.rgba[place]);
        const double darker = std::min(shade.light / usualLight, 1.0);
        const double lighter = std::max(shade.light - usualLight, 0.0) / std::max(1 - usualLight, 0.2);
        for (std::size_t channel = 0; channel < 3; ++channel) {
            std::uint8_t& value = image.rgba[place + channel];
            value = static_cast<std::uint8_t>(
                std::lround(std::lerp(static_cast<double>(value),
                                      std::lerp(wanted.at(channel) * darker, 255.0, lighter), shade.likeness(main))));
        }
    }
    return image;
}

} // namespace waymark::io
