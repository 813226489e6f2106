#include "ui/field/effects/weather.hpp"

#include "ui/field/noise.hpp"

#include <cmath>

namespace waymark::ui {

void drawWeather(const Scene& scene) {
    const sim::Region region = scene.state.level->region;
    if (region == sim::Region::Meadow || scene.view.reducedMotion) {
        return;
    }
    const bool snow = region == sim::Region::Snow;
    const Sprite& disc = scene.painter.atlas()["disc"];
    const Rect sky = scene.camera.window();
    // On the player's clock, so that a fast game is no storm.
    const auto wrapped = [&](float start, double rate) {
        return static_cast<float>(std::fmod(start + rate * scene.view.seconds, 1.0));
    };
    for (int flake = 0; flake < (snow ? 70 : 14); ++flake) {
        RandomSequence random(flake, 0);
        const float nearness = random.roll(0.5F, 1);
        const Point sway = pointAt(360 * wrapped(random.roll(), 0.3 * nearness), 1);
        const float x = wrapped(random.roll(), 0.012 * nearness) + 0.008F * sway.x;
        const float y = wrapped(random.roll(), 0.06 * nearness);
        const Colour leaf = mix(palette::enemy.base, palette::gold.base, random.roll());
        scene.painter.sprite(disc, {x * sky.width, y * sky.height}, sky.height * nearness * (snow ? 0.008F : 0.012F),
                             {.tint = snow ? palette::white.faded(0.9F) : leaf,
                              .stretch = {1, snow ? 1 : 0.3F + 0.3F * std::abs(sway.y)}});
    }
}

} // namespace waymark::ui
