#include "ui/field/effects.hpp"

#include "ui/field/noise.hpp"
#include "ui/field/shots.hpp"

namespace waymark::ui {
namespace {

using sim::EventType;

constexpr Colour dust = rgb(0xefe2c4);
constexpr Colour soot = rgb(0x6a6278);

/// Quick at first, then settling.
float outburst(float share) {
    return 1 - (1 - share) * (1 - share) * (1 - share);
}

class EffectPainter {
public:
    EffectPainter(Scene& scene, const RecentEvent& recent)
        : scene_(scene), recent_(recent), event_(recent.event), rules_(scene.state.rules()), unit_(scene.unit()),
          age_(std::max(recent.ageAt(scene.now, scene.view.seconds), 0.0F)), feet_(scene.feetAt(event_.at)) {}

    void drawStain() const {
        const bool spell = event_.type == EventType::SpellLanded;
        if (!spell && (event_.type != EventType::Blast || rules_[event_.towerKind].hurts != sim::Hurts::Ground)) {
            return;
        }
        const BurstLook& look = scene_.figures.burstOf(event_);
        const Point centre = spell ? scene_.camera.toPixel(event_.at) : feet_;
        const float opacity = ramp(age_, recent_.life, recent_.life / 3);
        scene_.stamp(look.stain, centre, radius() * look.stainSize,
                     {palette::white.faded(look.stainOpacity * opacity)});
        if (look.glazes) {
            scene_.painter.halo(centre, 0, radius() * unit_, palette::white.faded(0.4F * opacity),
                                look.colour.faded(0.55F * opacity));
            scene_.painter.ring(centre, radius() * unit_, 0.06F * unit_, palette::white.faded(0.8F * opacity));
        }
    }

    void draw() const {
        const Point chest = feet_ - Point{0, 0.35F * unit_};
        switch (event_.type) {
        case EventType::Shot: towerShot(); break;
        case EventType::HeroShot: heroShot(); break;
        case EventType::Attack:
        case EventType::HeroAttack: monsterShot(chest); break;
        case EventType::Damage: impact(body(event_.at), towerColour(), age_); break;
        case EventType::Leap:
            drawLightning(scene_, body(event_.from), body(event_.at), seed(), 1 - share(recent_.life));
            break;
        case EventType::Blast:
        case EventType::SpellLanded: blast(); break;
        case EventType::Kill: death(); break;
        case EventType::Leak: leak(); break;
        case EventType::Heal: spray(body(event_.at), {"fx/plus", {}, 2, 0.7F, 0.25F, 0.5F, 0.9F, 0.6F}); break;
        case EventType::Recovered:
        case EventType::Repaired: spray(chest, {"fx/plus", {}, 5, 0.7F, 0.4F, 0.6F, 1.1F, 0.7F}); break;
        case EventType::Disabled:
        case EventType::HeroFell: spray(chest, {"fx/puff", soot, 7, 0.7F, 0.55F, 0.3F, 0.8F, 1.4F}); break;
        case EventType::HeroBack:
        case EventType::Upgraded:
            spray(chest, {"fx/spark", palette::gold.light, 9, 0.7F, 0.6F, 0.6F, 1.1F, 0.3F});
            [[fallthrough]];
        case EventType::Built:
            spray(feet_ + Point{0, 0.1F * unit_}, {"fx/puff", dust, 10, 0.55F, 0.72F, 0.06F, 0.55F, 0.9F, 0.5F});
            break;
        case EventType::Sold:
            spray(chest, {"fx/puff", dust, 8, 0.5F, 0.45F, 0.1F, 1.3F, 0.8F});
            coins(chest);
            break;
        default: break;
        }
    }

private:
    float share(float seconds) const { return ramp(age_, 0, seconds); }
    float radius() const { return static_cast<float>(event_.value) * scene_.camera.tileSize() / unit_; }
    std::int64_t seed() const {
        return scramble(event_.tick, static_cast<std::uint32_t>(event_.monster),
                        static_cast<std::uint32_t>(event_.tower));
    }
    Point body(Vec2 place) const { return scene_.bodyAt(place, scene_.figures[event_.monsterKind]); }
    bool byTower() const { return event_.tower != sim::TowerId::None; }
    Colour towerColour() const {
        return byTower() ? scene_.figures[event_.towerKind].shot.look->colour : palette::cream;
    }

    void spray(Point from, const Spray& spray) const { this->spray(from, spray, age_); }

    void spray(Point from, const Spray& spray, float age) const {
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
            scene_.painter.sprite(sprite, from + Point{out.x, out.y * spray.flatness - spray.rise * flown} * unit_,
                                  size * unit_, {spray.colour.faded(ramp(done, 1, 0.45F))});
        }
    }

    void say(std::string text, Point at, Colour colour, float age, std::string_view icon = {}) const {
        const float rise = scene_.view.reducedMotion ? 0.2F : 0.3F * outburst(ramp(age, 0, 0.8F));
        scene_.words.push_back({std::move(text), at - Point{0, rise * unit_},
                                colour.faded(ramp(age_, recent_.life, recent_.life - 0.3F)), icon});
    }

    void impact(Point at, Colour colour, float age) const {
        spray(at, {"fx/spark", colour, 3, 0.22F, 0.3F, 0, 0.8F, 0.25F}, age);
    }

    void muzzleFlash(Point at, Point toward, const ShotFigure& shot) const {
        if (const float size = shot.look->flash; size > 0) {
            spray(at, {"fx/puff", rgb(0xe8e4ec), 3, 0.3F, 0.16F, 0.14F, 0.4F * size, 0.7F * size});
            if (age_ < 0.1F && !scene_.view.reducedMotion) {
                scene_.glow(at, size, palette::gold.base.faded(0.6F));
                scene_.stamp("fx/flash", at, size * (1.2F - 0.5F * share(0.1F)),
                             {.degrees = degreesAlong(toward - at)});
            }
        }
    }

    /// A shot that the state does not hold: a miss, or one that lands at once.
    void loose(Flight flight) const {
        if (!event_.hit) {
            flight.to = scene_.camera.toPixel(missPlace(event_));
        }
        const float since = age_ - recent_.flight;
        if (flight.shot.look->lightning && age_ < 0.22F) {
            drawLightning(scene_, flight.from, flight.to, seed(), 1 - share(0.22F));
        } else if (since < 0 && *flight.shot.sprite) {
            drawFlight(scene_, flight, share(recent_.flight));
        }
        if (!event_.hit && since >= 0) {
            spray(flight.to, {"fx/puff", dust, 3, 0.35F, 0.16F, 0.08F, 0.35F, 0.55F}, since);
            const bool ours = event_.type == EventType::Shot || event_.type == EventType::HeroShot;
            say("miss", flight.to, ours ? palette::white : palette::player.light, since, ours ? "" : "icon/shield");
        }
    }

    void towerShot() const {
        const TowerFigure& figure = scene_.figures[event_.towerKind];
        const Point muzzle =
            scene_.feetAt(event_.from) + figure.muzzle(sim::unitOr(event_.at - event_.from, {1, 0})) * unit_;
        muzzleFlash(muzzle, muzzle + scene_.camera.toPixel(event_.at) - scene_.camera.toPixel(event_.from),
                    figure.shot);
        if (recent_.flight > 0) {
            loose({figure.shot, muzzle, body(event_.at)});
        }
    }

    void heroShot() const {
        const Figure& hero = *scene_.figures.hero;
        const Point from = scene_.bodyAt(event_.from, hero);
        const Point to = body(event_.at);
        if (!*hero.shot.sprite && age_ < 0.2F) {
            const float facing = degreesAlong(to - from);
            const float reach = std::max(std::hypot(to.x - from.x, to.y - from.y) * 0.85F, 0.5F * unit_);
            const float sweep = 100 * outburst(share(0.2F));
            for (const float part : {1.0F, 0.65F, 0.3F}) {
                scene_.painter.arc(from, reach, unit_ * (0.14F - 0.11F * part),
                                   facing - 50 + sweep * (0.9F - 0.9F * part), sweep * part,
                                   palette::white.faded(0.7F * ramp(age_, 0.2F, 0.1F)));
            }
        }
        loose({hero.shot, from, to});
    }

    void monsterShot(Point target) const {
        const ShotFigure& shot = scene_.figures[event_.monsterKind].shot;
        const Point middle = body(event_.from);
        const Point muzzle = middle + pointAt(degreesAlong(target - middle), 0.3F * unit_);
        muzzleFlash(muzzle, target, shot);
        loose({shot, muzzle, target});
        if (event_.hit) {
            impact(target, shot.look->colour, age_ - recent_.flight);
            if (shot.look->debris) {
                spray(target, {"fx/puff", palette::stone.light, 6, 0.3F, 0.45F, 0, 0.7F, 1}, age_ - recent_.flight);
            }
        }
    }

    void blast() const {
        const bool aloft =
            event_.type == EventType::Blast && byTower() && rules_[event_.towerKind].hurts == sim::Hurts::Air;
        const Point at = scene_.camera.toPixel(event_.at) - Point{0, aloft ? 0.6F * unit_ : 0};
        const float size = std::min(radius(), 3.0F);
        const BurstLook& look = scene_.figures.burstOf(event_);
        const float done = share(look.seconds);
        if (done < 1) {
            const float front = radius() * unit_ * (scene_.view.reducedMotion ? 1 : 0.3F + 0.7F * outburst(done));
            scene_.painter.halo(at, front * 0.65F, front, look.colour.faded(0), look.colour.faded(0.5F * (1 - done)));
            scene_.painter.ring(at, front, 0.04F * unit_, palette::white.faded(0.7F * (1 - done)));
        }
        for (Spray part : look.sprays) {
            part.reach *= size;
            part.fromSize *= part.swells ? size : 1;
            part.toSize *= part.swells ? size : 1;
            spray(at, part);
        }
        if (!look.core.empty() && done < 0.7F && !scene_.view.reducedMotion) {
            const float opacity = ramp(done, 0.7F, 0.35F);
            scene_.stamp(look.core, at - Point{0, 0.1F * unit_}, size * (0.5F + 0.7F * outburst(done)),
                         {.tint = palette::white.faded(opacity), .degrees = 360 * chanceAt(seed(), 0)});
            scene_.glow(at, size * 1.7F, palette::gold.base.faded(0.45F * opacity));
        }
    }

    void coins(Point at) const {
        if (event_.value > 0) {
            say("+" + std::to_string(std::llround(event_.value)), at - Point{0, 0.4F * unit_}, palette::gold.light,
                age_, "fx/coin");
        }
    }

    void death() const {
        const Figure& figure = scene_.figures[event_.monsterKind];
        const Vec2 place = event_.at + figure.stray(event_.monster);
        const Point middle = body(place);
        const float done = share(0.26F);
        if (done < 1 && !scene_.view.reducedMotion) {
            scene_.painter.sprite(*figure.frames[0], scene_.feetAt(place) - Point{0, figure.lift * unit_},
                                  figure.scale * unit_,
                                  {.tint = figure.tint.faded(1 - done), .stretch = {1 + 0.3F * done, 1 - 0.8F * done}});
        }
        const float size = figure.height;
        spray(middle, {"fx/puff", palette::cream, 6, 0.5F, 0.42F * size, 0.15F, 1.25F * size, 0.4F * size});
        if (rules_[event_.monsterKind].boss) {
            spray(middle, {"fx/spark", palette::gold.light, 14, 1, 1.8F, 0.3F, 1.8F, 0.5F});
            spray(middle, {"fx/coin", {}, 10, 1, 1.3F, 0.5F, 1.2F, 1});
        }
        coins(middle);
    }

    void leak() const {
        const float done = share(0.7F);
        const Point at = scene_.camera.toPixel(event_.at);
        if (done < 1) {
            const float front = unit_ * (scene_.view.reducedMotion ? 1 : 0.4F + 1.1F * outburst(done));
            scene_.painter.halo(at, 0, front, palette::bad.faded(0), palette::bad.faded(0.6F * (1 - done)));
            scene_.painter.ring(at, front, 0.07F * unit_, palette::bad.faded(1 - done));
        }
        if (event_.value > 0) {
            say("-" + std::to_string(std::llround(event_.value)), at - Point{0, 1.3F * unit_}, palette::white, age_,
                "icon/heart");
        }
    }

    Scene& scene_;
    const RecentEvent& recent_;
    const sim::Event& event_;
    const sim::Rules& rules_;
    float unit_;
    float age_;
    Point feet_;
};

} // namespace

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

void drawStain(Scene& scene, const RecentEvent& recent) {
    EffectPainter(scene, recent).drawStain();
}

void drawEffect(Scene& scene, const RecentEvent& recent) {
    EffectPainter(scene, recent).draw();
}

} // namespace waymark::ui
