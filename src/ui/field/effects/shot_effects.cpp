// Shots that the state does not hold, misses, hits and bursts.
#include "ui/field/effects/effect_painter.hpp"
#include "ui/field/effects/scars.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <cmath>

namespace waymark::ui {
namespace {

using sim::EventType;

constexpr Colour dirt = rgb(0x7a5236);

/// Only for the causes that a player can do something about in the middle of a fight.
std::string_view iconOf(sim::MissCause cause) {
    switch (cause) {
    case sim::MissCause::Cover: return "icon/ruin";
    case sim::MissCause::Damaged: return "icon/repair";
    case sim::MissCause::UnderFire:
    case sim::MissCause::Rattled: return "icon/warning";
    case sim::MissCause::Dodged: return "icon/speed";
    default: return "";
    }
}

} // namespace

void EffectPainter::impact(Point at, Colour colour, float age) const {
    spray(at, {"fx/spark", colour, 3, 0.22F, 0.3F, 0, 0.8F, 0.25F}, age);
}

void EffectPainter::muzzleFlash(Point at, Point toward, const ShotFigure& shot) const {
    if (const float size = shot.look->flash; size > 0) {
        spray(at, {"fx/puff", rgb(0xe8e4ec), 3, 0.3F, 0.16F, 0.14F, 0.4F * size, 0.7F * size});
        if (age_ < 0.1F && !scene_.view.reducedMotion) {
            scene_.glow(at, size, palette::gold.base.faded(0.6F));
            scene_.stamp("fx/flash", at, size * (1.2F - 0.5F * share(0.1F)), {.degrees = degreesAlong(toward - at)});
        }
    }
}

void EffectPainter::loose(Flight flight) const {
    if (!event_.hit) {
        flight.to = scene_.camera.toPixel(recent_.lands);
    }
    if (flight.shot.look->lightning && age_ < 0.22F) {
        drawLightning(scene_, flight.from, flight.to, seed(), 1 - share(0.22F), flight.shot.look->colour);
    } else if (landed() < 0 && *flight.shot.sprite && !recent_.inState) {
        drawFlight(scene_, flight, share(recent_.flight));
    }
    if (!event_.hit && landed() >= 0) {
        miss();
    }
}

void EffectPainter::miss() const {
    const Point at = scene_.camera.toPixel(recent_.lands);
    spray(at, {"fx/puff", dust, 3, 0.35F, 0.16F, 0.08F, 0.35F, 0.55F}, landed());
    // Clods, which go up and come down again.
    if (const float done = landed() / 0.4F; done < 1 && !scene_.view.reducedMotion) {
        RandomSequence random(seed(), 1);
        for (int clod = 0; clod < 5; ++clod) {
            const Point way{random.roll(-0.3F, 0.3F) * done, -random.roll(0.7F, 1.5F) * done * (1 - done)};
            scene_.stamp("disc", at + way * unit_, random.roll(0.05F, 0.09F), {dirt.faded(ramp(done, 1, 0.75F))});
        }
    }
    if (recent_.said) {
        const bool ours = event_.type == EventType::Shot || event_.type == EventType::UnitShot;
        say(tr("miss"), at, ours ? palette::white : palette::player.light, landed(),
            ours ? iconOf(event_.cause) : "icon/shield");
    }
}

void EffectPainter::towerShot() const {
    const TowerFigure& figure = scene_.figures[event_.towerKind];
    const Point muzzle = scene_.feetAt(event_.from) +
                         scene_.muzzleOf(event_.towerKind, event_.from, sim::unitOr(event_.at - event_.from, {1, 0}));
    muzzleFlash(muzzle, muzzle + scene_.camera.toPixel(event_.at) - scene_.camera.toPixel(event_.from), figure.shot);
    if (recent_.flight > 0) {
        loose({figure.shot, muzzle, body(event_.at)});
    }
}

void EffectPainter::unitShot() const {
    const Figure& figure = scene_.figures.unitOf(rules_, event_);
    const Point from = scene_.bodyAt(clearOfTowers(scene_.state, event_.from), figure);
    const Point to = body(event_.at);
    if (!*figure.shot.sprite && age_ < 0.2F) {
        const float facing = degreesAlong(to - from);
        const float reach = std::max(std::hypot(to.x - from.x, to.y - from.y) * 0.85F, 0.5F * unit_);
        const float sweep = 100 * outburst(share(0.2F));
        for (const float part : {1.0F, 0.65F, 0.3F}) {
            scene_.painter.arc(from, reach, unit_ * (0.14F - 0.11F * part), facing - 50 + sweep * (0.9F - 0.9F * part),
                               sweep * part, palette::white.faded(0.7F * ramp(age_, 0.2F, 0.1F)));
        }
    }
    if (event_.skill > 0 && !byTower()) {
        say(tr(scene_.state.level->hero->skills[event_.skill - 1].title), from - Point{0, 0.75F * unit_},
            palette::gold.light, age_, "icon/skill");
        spray(to, {"fx/spark", palette::gold.light, 8, 0.45F, 0.6F, 0.1F, 1.3F, 0.4F}, landed());
    }
    muzzleFlash(from + pointAt(degreesAlong(to - from), 0.35F * unit_), to, figure.shot);
    loose({figure.shot, from, to});
}

void EffectPainter::monsterShot() const {
    const Point target = chest();
    const ShotFigure& shot = scene_.figures[event_.monsterKind].shot;
    const Point middle = body(event_.from);
    const Point muzzle = middle + pointAt(degreesAlong(target - middle), 0.3F * unit_);
    muzzleFlash(muzzle, target, shot);
    loose({shot, muzzle, target});
    if (event_.hit) {
        impact(target, shot.look->colour, landed());
        if (shot.look->debris) {
            spray(target, {"fx/puff", palette::stone.light, 6, 0.3F, 0.45F, 0, 0.7F, 1}, landed());
        }
    }
}

void EffectPainter::damage() const {
    const Point at = body(event_.at);
    if (!recent_.foiled) {
        impact(at, byTower() ? scene_.figures.shotOf(rules_, event_).look->colour : palette::cream, age_);
        return;
    }
    const Point front = at + pointAt(static_cast<float>(degreesOf(event_.from - event_.at)), 0.3F * unit_);
    impact(front, palette::white, age_);
    if (recent_.said) {
        say(tr("blocked"), front - Point{0, 0.3F * unit_}, palette::stone.light, age_);
    }
}

void EffectPainter::leap() const {
    if (event_.type == EventType::Leap) {
        drawLightning(scene_, body(event_.from), body(event_.at), seed(), 1 - share(recent_.life), rgb(0xa8d8ff));
    } else if (landed() >= 0) {
        drawLightning(scene_, scene_.feetAt(event_.from) - Point{0, 0.35F * unit_}, chest(), seed(),
                      ramp(age_, recent_.life, recent_.flight), monster().shot.look->colour);
    }
}

void EffectPainter::blast() const {
    if (landed() < 0) {
        return;
    }
    const bool aloft =
        event_.type == EventType::Blast && byTower() && rules_[event_.towerKind].hurts == sim::Hurts::Air;
    const Point at = scene_.camera.toPixel(event_.at) - Point{0, aloft ? 0.6F * unit_ : 0};
    const float size = std::min(radius(), 3.0F);
    const BurstLook& look = scene_.figures.burstOf(rules_, event_);
    const float done = ramp(landed(), 0, look.seconds);
    if (done < 1) {
        const float front = radius() * unit_ * (scene_.view.reducedMotion ? 1 : 0.3F + 0.7F * outburst(done));
        scene_.painter.halo(at, front * 0.65F, front, look.colour.faded(0), look.colour.faded(0.5F * (1 - done)));
        scene_.painter.ring(at, front, 0.04F * unit_, palette::white.faded(0.7F * (1 - done)));
    }
    for (Spray part : look.sprays) {
        part.reach *= size;
        part.fromSize *= part.swells ? size : 1;
        part.toSize *= part.swells ? size : 1;
        spray(at, part, landed());
    }
    if (!look.core.empty() && done < 0.7F && !scene_.view.reducedMotion) {
        const float opacity = ramp(done, 0.7F, 0.35F) * scene_.veilAt(at - Point{0, 0.3F * unit_});
        scene_.stamp(look.core, at - Point{0, 0.1F * unit_}, size * (0.5F + 0.7F * outburst(done)),
                     {.tint = palette::white.faded(opacity), .mirrored = chanceAt(seed(), 0) < 0.5F});
        scene_.glow(at, size * 1.7F, palette::gold.base.faded(0.45F * opacity));
    }
}

void EffectPainter::drawStain() const {
    const float opacity = ramp(age_, recent_.life, recent_.life / 3);
    if (landed() < 0) {
        return;
    }
    if (saysMiss(event_)) {
        scene_.stamp("disc", scene_.camera.toPixel(recent_.lands), 0.2F,
                     {.tint = dirt.faded(0.6F * opacity), .stretch = {1, 0.55F}});
    }
    if (!burstsOnGround(rules_, event_)) {
        return;
    }
    const BurstLook& look = scene_.figures.burstOf(rules_, event_);
    const Point centre = event_.type == EventType::SpellLanded ? scene_.camera.toPixel(event_.at) : feet_;
    scene_.stamp(look.stain, centre, radius() * look.stainSize, {palette::white.faded(look.stainOpacity * opacity)});
    if (look.glazes) {
        scene_.painter.halo(centre, 0, radius() * unit_, palette::white.faded(0.4F * opacity),
                            look.colour.faded(0.55F * opacity));
        scene_.painter.ring(centre, radius() * unit_, 0.06F * unit_, palette::white.faded(0.8F * opacity));
    }
}

} // namespace waymark::ui
