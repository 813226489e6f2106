// How each family of monsters goes down.
#include "ui/field/effects/effect_painter.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace waymark::ui {
namespace {

/// A boss reels for this long before it falls.
constexpr float reelingSeconds = 0.45F;

struct Corpse {
    const Scene& scene;
    const Figure& figure;
    Point feet;
    float unit = 1; ///< Pixels a tile.
    SpriteTransform transform;
    float done = 0; ///< The share of its fall that is behind it.

    Point anchor(float aloft = 1) const { return feet - Point{0, figure.lift * aloft * unit}; }

    /// Over backward, with a bounce. A flier drops as it turns.
    void topple() {
        const float fallen = done < 0.7F ? done * done / 0.49F : 1 - 0.9F * (done - 0.7F) * (1 - done) / 0.3F;
        const float back = transform.mirrored ? 1.0F : -1.0F;
        const bool flier = figure.middle > 0.6F * figure.height;
        transform.degrees = back * (flier ? 170.0F : 86.0F) * fallen;
        transform.stretch.y = 1 - 0.3F * fallen;
        // It turns about its feet, so they slide forward to leave its body on the road.
        const Point slide{flier ? 0 : -0.3F * back * figure.height * fallen, -0.1F * figure.width * fallen};
        figure.draw(scene.painter, anchor(1 - fallen) + slide * unit, unit, {}, transform);
    }

    void splat() {
        transform.stretch = {1 + 0.7F * eased(done), 1 - 0.88F * eased(done)};
        figure.draw(scene.painter, anchor(1 - done), unit, {}, transform);
    }

    /// Drawn up into a thread of light.
    void fade() {
        transform.stretch = {1 - 0.8F * done, 1 + 0.35F * done};
        transform.tint = transform.tint.faded(1 - done);
        const Point at = anchor() - Point{0, 0.3F * done * unit};
        figure.draw(scene.painter, at, unit, {.windUp = 1}, transform);
        transform.glow = true;
        figure.draw(scene.painter, at, unit, {.windUp = 1}, transform);
    }

    /// Into the ground, which hides what has gone under.
    void sink() const {
        Sprite above = *figure.frames[0];
        const float sunk = above.area.height * eased(done);
        above.area.height -= sunk;
        above.anchor.y -= sunk;
        if (above.area.height > 1) {
            scene.painter.sprite(above, anchor(), figure.scale * unit, transform);
        }
    }

    /// Its parts, or else six cuts of its picture.
    std::vector<Sprite> pieces() const {
        std::vector<Sprite> all;
        all.reserve(std::max<std::size_t>(figure.parts.size(), 6));
        for (const Figure::Part& part : figure.parts) {
            all.push_back(*part.sprite);
        }
        const Sprite& whole = *figure.frames[0];
        const Point size{whole.area.width / 2, whole.area.height / 3};
        for (int cut = 0; figure.parts.empty() && cut < 6; ++cut) {
            const int row = cut / 2;
            const Point corner{size.x * static_cast<float>(cut % 2), size.y * static_cast<float>(row)};
            all.push_back(
                {{whole.area.x + corner.x, whole.area.y + corner.y, size.x, size.y}, whole.anchor - corner, {}});
        }
        return all;
    }

    /// Each piece is thrown up and out, and comes down in a heap.
    void shatter(RandomSequence random) const {
        const float perTexel = figure.scale * unit / scene.painter.atlas().pixelsPerTile();
        for (Sprite piece : pieces()) {
            const Point middle{piece.area.width / 2, piece.area.height / 2};
            const Point from = (middle - piece.anchor) * perTexel - Point{0, figure.lift * unit};
            const Point to = Point{1.5F * from.x, 0} + Point{random.roll(-0.2F, 0.2F), random.roll(-0.2F, 0.1F)} * unit;
            const float x = std::lerp(from.x, to.x, done);
            const float y = std::lerp(from.y, to.y, done * done) - random.roll(0.5F, 1.2F) * done * (1 - done) * unit;
            SpriteTransform thrown = transform;
            thrown.degrees = random.roll(-110, 110) * done;
            piece.anchor = middle;
            scene.painter.sprite(piece, feet + Point{transform.mirrored ? -x : x, y},
                                 figure.scale * unit * (1 - 0.2F * done), thrown);
        }
    }
};

} // namespace

void EffectPainter::drawCorpse() const {
    const Figure& figure = monster();
    const float start = recent_.grand ? reelingSeconds : 0;
    const float end = recent_.grand ? recent_.life : 0.95F;
    const Point feet = scene_.feetAt(drawnAt(event_.at));
    Corpse corpse{scene_,
                  figure,
                  feet,
                  unit_ * scene_.statureAt(feet, figure),
                  {.tint = filtered(figure.tint, mix(palette::white, rgb(0xa8a0b4), share(end / 2)))
                               .faded(ramp(age_, end, scene_.view.reducedMotion ? 0 : 0.6F * end)),
                   .mirrored = scene_.memories[event_.monster].facesLeft},
                  ramp(age_, start, start + (recent_.grand ? 0.7F : 0.42F))};
    if (scene_.view.reducedMotion) {
        figure.draw(scene_.painter, corpse.anchor(), corpse.unit, {}, corpse.transform);
    } else if (age_ < start) {
        const Point shudder{0.05F * unit_ * std::sin(70 * age_), 0};
        figure.draw(scene_.painter, corpse.anchor() + shudder, corpse.unit, {.windUp = share(start)}, corpse.transform);
    } else if (age_ < end) {
        switch (figure.death->fall) {
        case Fall::Topple: corpse.topple(); break;
        case Fall::Shatter: corpse.shatter({seed(), 2}); break;
        case Fall::Splat: corpse.splat(); break;
        case Fall::Fade: corpse.fade(); break;
        case Fall::Sink: corpse.sink(); break;
        }
    }
}

void EffectPainter::death() const {
    const Figure& figure = monster();
    const Point middle = body(event_.at);
    const float falling = age_ - (recent_.grand ? reelingSeconds : 0);
    for (Spray part : figure.death->sprays) {
        part.reach *= figure.height;
        part.fromSize *= std::min(figure.height, 1.6F);
        part.toSize *= std::min(figure.height, 1.6F);
        part.count *= recent_.grand ? 2 : 1;
        spray(middle, part, falling);
    }
    if (recent_.grand) {
        shockwave(feet_, 3.6F, 1.2F, palette::gold.light);
        spray(middle, {"fx/spark", palette::gold.light, 14, 1, 2.4F, 0.3F, 1.8F, 0.5F});
        spray(middle, {"fx/coin", {}, 9, 1.2F, 2.2F, 0.3F, 0.9F, 0.8F}, falling);
        spray(feet_, {"fx/puff", dust.faded(0.6F), 10, 0.9F, 2.3F, 0, 0.7F, 1.3F, 0.35F}, falling - 0.5F);
    }
    if (recent_.foiled) {
        shatterRing();
    }
    coins(middle);
}

} // namespace waymark::ui
