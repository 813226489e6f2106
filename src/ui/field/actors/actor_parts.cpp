#include "ui/field/actors/actor_parts.hpp"

#include "ui/field/noise.hpp"
#include "ui/kit/layout.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>

namespace waymark::ui {

float swing(double turns) {
    return static_cast<float>(std::sin(2 * std::numbers::pi * turns));
}

float fading(double now, double start, float seconds) {
    return now < start ? 0 : 1 - ramp(static_cast<float>(now - start), 0, seconds);
}

void leanInto(const Figure& figure, Gait& gait) {
    if (!figure.fights()) {
        const float forward = (*figure.shot.sprite ? -12.0F : 16.0F) * gait.posture.blow - 9 * gait.posture.windUp;
        gait.transform.degrees += (gait.transform.mirrored ? -forward : forward) * figure.look->hop;
    }
}

void cower(const Scene& scene, Gait& gait, float depth) {
    gait.shift = {scene.view.reducedMotion ? 0 : 0.022F * swing(scene.now * 11), 0};
    gait.transform.stretch = {1 + 0.14F * depth, 1 - 0.3F * depth};
    gait.transform.tint = filtered(gait.transform.tint, rgb(0xd8d0e0));
}

Gait ActorPass::walking(const Figure& figure, double strides, bool mirrored) const {
    Gait gait{.posture = {strides}, .transform = {.mirrored = mirrored}};
    if (!scene.view.reducedMotion) {
        const float hop = figure.look->hop;
        const float bounce = std::abs(swing(strides));
        gait.shift.y = -0.05F * bounce * hop;
        gait.transform.stretch = {1 + (0.03F - 0.05F * bounce) * hop, 1 + (0.07F * bounce - 0.04F) * hop};
        gait.transform.degrees = figure.frames.size() > 2 || figure.fights() ? 0 : 3 * swing(strides) * hop;
    }
    return gait;
}

void ActorPass::drawFigure(const Figure& figure, Point feet, Gait gait, const ActorMemory& memory, Colour sheen) const {
    constexpr float flashSeconds = 0.13F;
    const float flash = scene.view.reducedMotion || crowded || !figure.parts.empty()
                            ? 0
                            : fading(scene.now, memory.hurtAt, flashSeconds);
    gait.transform.tint = filtered(gait.transform.tint, figure.tint);
    gait.transform.stretch.y -= 0.07F * flash;
    gait.transform.degrees = crowded ? 0 : gait.transform.degrees;
    const Point anchor = feet + (gait.shift - Point{0, figure.lift}) * scene.unit();
    figure.draw(scene.painter, anchor, scene.unit(), gait.posture, gait.transform);
    gait.transform.glow = true;
    for (const Colour light : {sheen, palette::white.faded(flash)}) {
        if (light.a > 0) {
            gait.transform.tint = light;
            figure.draw(scene.painter, anchor, scene.unit(), gait.posture, gait.transform);
        }
    }
}

void ActorPass::drawBar(Point middle, float tiles, double share, const Ramp& colours) const {
    const float edge = std::max(1.0F, std::round(scene.unit() / 56));
    const float width = std::round(tiles * scene.unit());
    const float height = std::max(2.0F, std::round(scene.unit() * 0.058F));
    const Rect bar{std::round(middle.x - width / 2), std::round(middle.y - height / 2), width, height};
    scene.painter.rect(bar.inset(-edge), palette::ink);
    scene.painter.rect({bar.x, bar.y, std::ceil(width * static_cast<float>(std::clamp(share, 0.0, 1.0))), height},
                       mix(colours.light, colours.base, 0.5F));
}

void ActorPass::drawGauge(Point foot, double share) const {
    constexpr int steps = 4;
    const float edge = std::max(1.0F, std::round(scene.unit() / 56));
    const float width = std::max(2.0F, std::round(scene.unit() * 0.09F));
    const float step = std::max(2.0F, std::round(scene.unit() * 0.115F));
    const Rect gauge{std::round(foot.x - width / 2), std::round(foot.y) - steps * step, width, steps * step};
    const float filled = std::ceil(gauge.height * static_cast<float>(std::clamp(share, 0.0, 1.0)));
    scene.painter.rect(gauge.inset(-2 * edge), palette::parchment);
    scene.painter.rect(gauge.inset(-edge), palette::ink);
    scene.painter.rect({gauge.x, gauge.bottom() - filled, width, filled}, rgb(0x58a8ff));
    for (int line = 1; line < steps; ++line) {
        scene.painter.rect({gauge.x, gauge.y + static_cast<float>(line) * step, width, edge}, palette::ink);
    }
}

void ActorPass::drawClock(Point at, sim::Tick until, double downtime) const {
    const double left = sim::toSeconds(until - scene.state.tick);
    const float done = 1 - static_cast<float>(std::clamp(left / std::max(downtime, 0.01), 0.0, 1.0));
    const float radius = 0.74F * scene.wordSize();
    scene.painter.fitted("disc", around(at, 2.44F * radius, 2.44F * radius), palette::ink.faded(0.9F));
    scene.painter.arc(at, radius, radius * 0.26F, -90, 360 * done, palette::gold.base);
    scene.words.push_back({std::to_string(std::lround(std::ceil(std::max(left, 0.0)))), at, palette::cream});
}

void ActorPass::drawBadges(Point foot, float size, float start) const {
    const auto count = static_cast<float>(std::ranges::count(conditions, true, &Condition::badge));
    float place = -start * (count - 1);
    for (const Condition& condition : conditions) {
        if (condition.badge) {
            scene.painter.sprite(scene.painter.atlas()["icon/" + std::string(condition.icon)],
                                 foot + Point{0.5F * place, -0.37F} * size, size, {condition.tint});
            place += 1;
        }
    }
}

} // namespace waymark::ui
