#include "ui/field/effects/weather.hpp"

#include "ui/field/noise.hpp"

#include <array>
#include <cmath>

namespace waymark::ui {

namespace {

struct Weather {
    int flakes = 0;
    Point drift; ///< Screens a second.
    float size = 0;
    bool tumbles = false;
    Colour one;
    Colour other;
};

/// By region.
constexpr std::array<Weather, 5> weathers{{{},
                                           {14, {0.012F, 0.06F}, 0.012F, true, palette::enemy.base, palette::gold.base},
                                           {70, {0.012F, 0.06F}, 0.008F, false, palette::white, rgb(0xeef5fc)},
                                           {30, {0.11F, 0.008F}, 0.005F, false, palette::cream, rgb(0xd0a060)},
                                           {36, {0.008F, -0.045F}, 0.006F, false, rgb(0xff7a2a), rgb(0xffe070)}}};

} // namespace

void drawWeather(const Scene& scene) {
    const Weather& weather = weathers.at(sim::indexOf(scene.state.level->region));
    if (scene.view.reducedMotion) {
        return;
    }
    const Sprite& disc = scene.painter.atlas()["disc"];
    const Rect sky = scene.camera.window();
    // On the player's clock, so that a fast game is no storm.
    const auto wrapped = [&](float start, double rate) {
        const double rounds = start + rate * scene.view.seconds;
        return static_cast<float>(rounds - std::floor(rounds));
    };
    for (int flake = 0; flake < weather.flakes; ++flake) {
        RandomSequence random(flake, 0);
        const float nearness = random.roll(0.5F, 1);
        const Point sway = pointAt(360 * wrapped(random.roll(), 0.3 * nearness), 1);
        const float x = wrapped(random.roll(), weather.drift.x * nearness) + 0.008F * sway.x;
        const float y = wrapped(random.roll(), weather.drift.y * nearness);
        scene.painter.sprite(disc, {x * sky.width, y * sky.height}, sky.height * nearness * weather.size,
                             {.tint = mix(weather.one, weather.other, random.roll()),
                              .stretch = {1, weather.tumbles ? 0.3F + 0.3F * std::abs(sway.y) : 1}});
    }
}

} // namespace waymark::ui
