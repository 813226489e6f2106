#include "ui/field/smoke_and_fire.hpp"

#include "sim/combat/cover.hpp"
#include "ui/field/noise.hpp"

#include <cmath>

namespace waymark::ui {
namespace {

/// Clouds are large and see-through, which is slow to draw. Older ones than this many show only their edge.
constexpr std::size_t billowingLimit = 14;

float ageOf(const Scene& scene, const sim::BrushFire& fire) {
    return static_cast<float>(scene.now - sim::toSeconds(fire.litAt - 1));
}

/// From 0 as it catches, through 1, to 0 as it burns out.
float blazeOf(const Scene& scene, const sim::BrushFire& fire) {
    const float age = ageOf(scene, fire);
    return sim::isBurning(scene.state, fire)
               ? ramp(age, -0.1F, 0.4F) * ramp(static_cast<float>(scene.state.rules().hit.fireTime) - age, -0.4F, 0.8F)
               : 0;
}

float thicknessOf(const Scene& scene, const sim::Cloud& cloud) {
    return ramp(static_cast<float>(scene.now - scene.memories.laidAt(cloud)), 0, 0.4F) *
           ramp(static_cast<float>(sim::toSeconds(cloud.until) - scene.now), -0.2F, 1);
}

} // namespace

std::vector<Prop> withFires(const Scene& scene, std::vector<Prop> props) {
    if (scene.state.fires.empty()) {
        return props;
    }
    const Atlas& atlas = scene.painter.atlas();
    std::vector<Prop> changed;
    for (Prop prop : props) {
        const sim::BrushFire* fire = prop.brush ? sim::fireAt(scene.state, *prop.brush) : nullptr;
        const float chance = chanceAt(std::lround(100 * prop.feet.x), std::lround(100 * prop.feet.y));
        if (fire == nullptr) {
            changed.push_back(prop);
        } else if (const float blaze = blazeOf(scene, *fire); blaze > 0) {
            const float charred = ramp(ageOf(scene, *fire), 0, static_cast<float>(scene.state.rules().hit.fireTime));
            const double beat = scene.view.reducedMotion ? 0 : scene.now * 4 + 1 + chance;
            const Prop flame{&atlas[std::fmod(beat, 1.0) < 0.5 ? "fx/fire" : "fx/fire_b"], prop.feet,
                             blaze * prop.scale * 0.75F, prop.mirrored};
            prop.tint = mix(rgb(0xe0a070), rgb(0x40343c), ramp(charred, 0, 0.5F));
            prop.scale *= 1 - 0.6F * charred;
            changed.push_back(prop);
            if (chance < 0.6F) { // More would hide the monsters.
                changed.push_back(flame);
                changed.back().feet.y -= 0.2F * flame.scale;
            }
        }
    }
    return changed;
}

void drawGroundOfSmokeAndFire(const Scene& scene) {
    for (const sim::BrushFire& fire : scene.state.fires) {
        if (const Point at = scene.camera.toPixel(centreOf(fire.at)); scene.shows(at)) {
            const float charred = ramp(ageOf(scene, fire), 0, 3);
            const bool mirrored = chanceAt(fire.at.x, fire.at.y) < 0.5F;
            scene.stamp("fx/scorch", at, 1.5F, {.tint = palette::white.faded(0.5F * charred), .mirrored = mirrored});
            scene.stamp("prop/ashes", at + Point{0, (chanceAt(fire.at.y, fire.at.x) - 0.4F) * 0.4F * scene.unit()},
                        0.85F, {.tint = palette::white.faded(charred), .mirrored = mirrored});
        }
    }
    for (const sim::Cloud& cloud : scene.state.clouds) {
        scene.painter.ring(scene.camera.toPixel(cloud.at), static_cast<float>(cloud.radius) * scene.camera.tileSize(),
                           0.035F * scene.unit(), palette::stone.shade.faded(0.55F * thicknessOf(scene, cloud)));
    }
}

void drawSmokeAndFire(const Scene& scene) {
    if (scene.state.fires.empty() && scene.state.clouds.empty()) {
        return;
    }
    const double time = scene.view.reducedMotion ? 0 : scene.now + 1;
    scene.painter.startLayer();
    for (const sim::BrushFire& fire : scene.state.fires) {
        const Point at = scene.camera.toPixel(centreOf(fire.at));
        if (const float blaze = blazeOf(scene, fire); blaze > 0 && scene.shows(at)) {
            const auto age = static_cast<float>(std::fmod(time * 0.5 + chanceAt(fire.at.x, fire.at.y), 1.0));
            scene.glow(at, 1.5F, palette::enemy.light.faded(0.3F * blaze));
            scene.stamp("fx/puff", at + Point{0.3F * age, -0.4F - age} * scene.unit(), 0.6F + age,
                        {rgb(0x5a5268).faded(0.6F * blaze * ramp(age, 0, 0.2F) * (1 - age))});
        }
    }
    const std::vector<sim::Cloud>& clouds = scene.state.clouds;
    for (std::size_t index = clouds.size() - std::min(clouds.size(), billowingLimit); index < clouds.size(); ++index) {
        const sim::Cloud& cloud = clouds[index];
        const float thickness = thicknessOf(scene, cloud);
        const float radius = static_cast<float>(cloud.radius) * scene.camera.tileSize();
        RandomSequence random(cloud.until, std::lround(cloud.at.x * 8));
        constexpr int billows = 7;
        for (int billow = 0; billow < billows; ++billow) {
            const auto degrees =
                static_cast<float>(std::fmod(time * 9, 360.0)) + 360.0F * static_cast<float>(billow) / (billows - 1);
            const float out = billow == 0 ? 0 : radius * random.roll(0.52F, 0.64F) * (0.7F + 0.3F * thickness);
            const Point at = scene.camera.toPixel(cloud.at) + pointAt(degrees, out);
            scene.painter.sprite(
                scene.painter.atlas()["fx/smoke"], at, radius * random.roll(0.85F, 1.05F),
                {.tint = rgb(0xd0ccd8).faded(0.46F * thickness * scene.veilAt(at)), .mirrored = random.chance(0.5F)});
        }
    }
    scene.painter.startLayer();
}

} // namespace waymark::ui
