#include "ui/field/effects/effects.hpp"

#include "ui/field/effects/effect_painter.hpp"
#include "ui/field/intents.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace waymark::ui {

EffectPainter::EffectPainter(Scene& scene, const RecentEvent& recent)
    : scene_(scene), recent_(recent), event_(recent.event), rules_(scene.state.rules()), unit_(scene.unit()),
      age_(std::max(recent.ageAt(scene.now, scene.view.seconds), 0.0F)), feet_(scene.feetAt(event_.at)) {}

void EffectPainter::draw() const {
    using enum sim::EventType;
    const Point overhead = feet_ - Point{0, 0.95F * unit_};
    switch (event_.type) {
    case Shot: towerShot(); break;
    case UnitShot: unitShot(); break;
    case Attack:
    case UnitAttack: monsterShot(); break;
    case Damage: damage(); break;
    case Leap:
    case Hex: leap(); break;
    case Blast:
    case Explosion:
    case SpellLanded: blast(); break;
    case Kill: death(); break;
    case Spawn: entrance(); break;
    case Leak: leak(); break;
    case Blink: blink(); break;
    case Phase: phase(); break;
    case UnitFell: fall(); break;
    case Broken:
        shatterRing();
        if (recent_.said) {
            say(tr("broken"), body(event_.at) - Point{0, (ringRadiusOf(monster()) + 0.2F) * unit_}, palette::good,
                age_);
        }
        break;
    case Summon: {
        const Colour colour = scene_.painter.atlas().looks().abilities[sim::Summon::type].colour;
        shockwave(feet_, 1.1F, 0.7F, colour);
        spray(feet_, {"fx/spark", colour, 10, 0.7F, 0.8F, 0.5F, 1, 0.4F, 0.5F});
        break;
    }
    case Stunned:
        spray(chest(), {"fx/snow", {}, 8, 0.6F, 0.7F, 0.1F, 1.2F, 0.5F}, landed());
        say(tr("stunned"), overhead, rgb(0xa8e6ff), age_);
        break;
    case Learned:
        shockwave(feet_, 1.4F, 0.9F, palette::gold.light);
        spray(chest(), {"fx/spark", palette::gold.light, 14, 1.1F, 0.9F, 0.9F, 1.4F, 0.4F});
        say(tr("Learns {}", tr(scene_.state.level->hero->skills[event_.skill - 1].title)),
            overhead - Point{0, 0.3F * unit_}, palette::gold.light, age_, "icon/skill");
        break;
    case Heal: spray(body(event_.at), {"fx/plus", {}, 2, 0.7F, 0.25F, 0.5F, 0.9F, 0.6F}); break;
    case Recovered:
    case Repaired: spray(chest(), {"fx/plus", {}, 5, 0.7F, 0.4F, 0.6F, 1.1F, 0.7F}); break;
    case Breached:
        spray(chest(), {"fx/puff", palette::stone.light, 10, 0.8F, 0.7F, 0.2F, 1.2F, 1.5F});
        say("breached", overhead, palette::enemy.light, age_, "icon/warning");
        break;
    case Disabled:
        fall();
        say(tr("disabled"), overhead, palette::enemy.light, age_);
        break;
    case UnitBack:
    case Upgraded:
        if (event_.type == Upgraded || !byTower()) {
            spray(chest(), {"fx/spark", palette::gold.light, 9, 0.7F, 0.6F, 0.6F, 1.1F, 0.3F});
        }
        [[fallthrough]];
    case Built:
        spray(feet_ + Point{0, 0.1F * unit_}, {"fx/puff", dust, 10, 0.55F, 0.72F, 0.06F, 0.55F, 0.9F, 0.5F});
        break;
    case Sold:
        spray(chest(), {"fx/puff", dust, 8, 0.5F, 0.45F, 0.1F, 1.3F, 0.8F});
        coins(chest());
        break;
    default: break;
    }
}

void EffectPainter::spray(Point from, const Spray& spray, float age) const {
    if (age < 0 || age >= spray.seconds) {
        return;
    }
    const float done = age / spray.seconds;
    const float flown = scene_.view.reducedMotion ? 0.7F : outburst(done);
    const Sprite& sprite = scene_.painter.atlas()[spray.sprite];
    RandomSequence random(seed(), spray.count);
    const float first = random.roll(0, 360);
    for (int index = 0; index < spray.count; ++index) {
        const float degrees =
            first + 360 * (static_cast<float>(index) + random.roll(0, 0.6F)) / static_cast<float>(spray.count);
        const Point out = pointAt(degrees, spray.reach * random.roll(0.65F, 1) * flown);
        const float size = std::lerp(spray.fromSize, spray.toSize, done) * random.roll(0.75F, 1.15F);
        const Point at = from + Point{out.x, out.y * spray.flatness - spray.rise * flown} * unit_;
        const float veil = recent_.grand ? 1 : scene_.veilAt(at);
        scene_.painter.sprite(sprite, at, size * unit_, {spray.colour.faded(veil * ramp(done, 1, 0.45F))});
    }
}

void EffectPainter::say(std::string text, Point at, Colour colour, float age, std::string_view icon) const {
    const float rise = scene_.view.reducedMotion ? 0.2F : 0.3F * outburst(ramp(age, 0, 0.8F));
    scene_.words.push_back(
        {std::move(text), at - Point{0, rise * unit_}, colour.faded(ramp(age_, recent_.life, recent_.life - 0.3F)),
         icon, isMiss(event_) || event_.type == sim::EventType::Kill || event_.type == sim::EventType::Damage});
}

void EffectPainter::shockwave(Point at, float reach, float seconds, Colour colour) const {
    if (const float done = share(seconds); done < 1) {
        const float front = reach * unit_ * (scene_.view.reducedMotion ? 0.67F : 0.27F + 0.73F * outburst(done));
        scene_.painter.halo(at, std::max(0.0F, front - 0.6F * unit_), front, colour.faded(0),
                            colour.faded(0.6F * (1 - done)));
        scene_.painter.ring(at, front, 0.07F * unit_, colour.faded(1 - done));
    }
}

void EffectPainter::coins(Point at) const {
    if (event_.value > 0) {
        say("+" + std::to_string(std::llround(event_.value)), at - Point{0, 0.4F * unit_}, palette::gold.light, age_,
            "fx/coin");
    }
}

void EffectPainter::shatterRing() const {
    const float done = share(0.6F);
    const float radius = ringRadiusOf(monster()) * unit_;
    const float flown = scene_.view.reducedMotion ? 0.3F : outburst(done);
    for (int shard = 0; done < 1 && shard < 6; ++shard) {
        const float degrees = 60 * static_cast<float>(shard);
        const Point at =
            body(event_.at) + pointAt(degrees + 18, 0.4F * flown * unit_) + Point{0, 0.25F * done * done * unit_};
        const float opacity = ramp(done, 1, 0.5F);
        scene_.painter.arc(at, radius, 0.13F * unit_, degrees - 3, 42, palette::ink.faded(0.6F * opacity));
        scene_.painter.arc(at, radius, 0.075F * unit_, degrees, 36,
                           mix(palette::white, windUpColour, done).faded(opacity));
    }
}

void EffectPainter::leak() const {
    const Point at = scene_.camera.toPixel(event_.at);
    shockwave(at, 1.5F, 0.7F, palette::bad);
    if (event_.value > 0) {
        say("-" + std::to_string(std::llround(event_.value)), at - Point{0, 1.3F * unit_}, palette::white, age_,
            "icon/heart");
    }
}

void EffectPainter::fall() const {
    if (event_.type == sim::EventType::Disabled || !byTower()) {
        spray(chest(), {"fx/puff", rgb(0x6a6278), 7, 0.7F, 0.55F, 0.3F, 0.8F, 1.4F});
        return;
    }
    const Figure& figure = scene_.figures.unitOf(rules_, event_);
    scene_.painter.sprite(*figure.frames[0], feet_ - Point{0, figure.lift * unit_}, figure.scale * unit_,
                          {.tint = figure.tint.faded(ramp(age_, recent_.life, recent_.life / 2)),
                           .degrees = scene_.view.reducedMotion ? -90 : -90 * outburst(share(0.3F))});
}

void EffectPainter::blink() const {
    const Colour colour = scene_.painter.atlas().looks().abilities[sim::Blink::type].colour;
    const float left = 1 - share(0.6F);
    scene_.painter.sprite(*monster().frames[0], scene_.feetAt(event_.from) - Point{0, monster().lift * unit_},
                          monster().scale * unit_, {.tint = colour.faded(left), .glow = true});
    scene_.painter.streak(body(event_.from), body(event_.at), 0, 0.22F * unit_ * left, colour.faded(0),
                          colour.faded(left));
    for (const Vec2 end : {event_.from, event_.at}) {
        spray(body(end), {"fx/spark", colour, 7, 0.6F, 0.5F, 0, 1.2F, 0.3F});
    }
}

void EffectPainter::phase() const {
    const sim::MonsterKind& kind = rules_[event_.monsterKind];
    const Point at = body(event_.at);
    const float size = monster().height;
    shockwave(at, (kind.boss ? 1.5F : 0.9F) * size, 0.9F, palette::enemy.light);
    spray(at, {"fx/puff", palette::enemy.light, 8, 0.5F, 0.7F * size, 0.2F, std::min(0.8F * size, 1.2F), 0.3F});
    if (kind.boss) {
        spray(at, {"fx/spark", palette::gold.light, 16, 1, 2.6F, 0.3F, 1.4F, 0.4F});
        spray(at, {"fx/chip", palette::stone.base, 12, 0.9F, 2.2F, -0.4F, 1.9F, 1.3F});
        if (!scene_.view.reducedMotion) {
            scene_.glow(at, 1.3F * size, palette::cream.faded(1 - share(0.5F)));
        }
    }
}

void EffectPainter::entrance() const {
    shockwave(feet_, 3.4F, 1.1F, palette::enemy.base);
    shockwave(feet_, 2.2F, 1.6F, palette::gold.light);
    for (const float delay : {0.0F, 0.45F, 0.9F}) {
        spray(feet_, {"fx/puff", dust, 9, 0.8F, 1.7F, 0.05F, 0.9F, 1.5F, 0.45F}, age_ - delay);
    }
}

void drawStain(Scene& scene, const RecentEvent& recent) {
    EffectPainter(scene, recent).drawStain();
}

void drawCorpse(Scene& scene, const RecentEvent& recent) {
    if (recent.event.type == sim::EventType::Kill) {
        EffectPainter(scene, recent).drawCorpse();
    }
}

void drawEffect(Scene& scene, const RecentEvent& recent) {
    EffectPainter(scene, recent).draw();
}

} // namespace waymark::ui
