#include "ui/field/effects/boss_plate.hpp"

#include "ui/field/noise.hpp"
#include "ui/kit/layout.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

namespace waymark::ui {

void drawBossPlate(const Scene& scene, std::span<const RecentEvent> recents) {
    const auto latest =
        std::find_if(recents.rbegin(), recents.rend(), [](const RecentEvent& each) { return each.grand; });
    if (latest == recents.rend()) {
        return;
    }
    Painter& painter = scene.painter;
    const sim::Event& event = latest->event;
    const sim::MonsterKind& kind = scene.state.rules()[event.monsterKind];
    const bool falls = event.type == sim::EventType::Kill;
    const float age = latest->ageAt(scene.now, scene.view.seconds);
    const float shown = ramp(age, -0.05F, 0.2F) * ramp(age, latest->life, latest->life - 0.4F);
    const Rect window = scene.camera.window();
    const float line = std::round(std::clamp(window.height / 24, 14.0F, 60.0F));
    const TextStyle large{Font::Heading, line, palette::cream.faded(shown)};
    const TextStyle small{Font::Strong, std::round(0.47F * line), palette::gold.light.faded(shown)};
    const std::string title = falls ? tr("{} falls!", tr(kind.title)) : tr("{}!", tr(kind.title));
    const std::string description = tr(kind.description);
    const bool described =
        !falls && !kind.description.empty() && painter.width(description, small) < 0.6F * window.width;
    const float width = std::max(painter.width(title, large), described ? painter.width(description, small) : 0) + line;

    const bool bossIsLow = scene.camera.toPixel(event.at).y > 0.66F * window.height &&
                           std::abs(scene.camera.toPixel(event.at).x - window.centre().x) < width;
    const Rect plate = around({window.centre().x, window.height * (bossIsLow ? 0.33F : 0.78F)}, width,
                              line * (described ? 2.05F : 1.45F));
    const Ramp& cloth = falls ? palette::player : palette::enemy;
    const float unfurled = scene.view.reducedMotion ? 1 : eased(ramp(age, 0, 0.4F));
    for (const float side : {-1.0F, 1.0F}) {
        const Point root = plate.centre() + Point{side * (width / 2 - 4), 0.12F * line};
        for (const float half : {-0.5F, 0.5F}) {
            const Point out{side * line * unfurled, 0};
            const Point edge{0, half * line};
            painter.polygon(std::array{root, root + edge, root + edge + out * 1.4F, root + out},
                            cloth.shade.faded(shown));
        }
    }
    painter.roundedRect(plate, 0.2F * line, cloth.shade.faded(shown),
                        mix(cloth.shade, palette::ink, 0.6F).faded(shown));
    painter.roundedFrame(plate, 0.2F * line, 0.08F * line, palette::gold.base.faded(shown));
    painter.text(title, {plate.centre().x, plate.y + 0.72F * line}, large, Align::Centre);
    if (described) {
        painter.text(description, {plate.centre().x, plate.y + 1.58F * line}, small, Align::Centre);
    }
}

} // namespace waymark::ui
