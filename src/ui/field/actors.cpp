#include "ui/field/actors.hpp"

#include "sim/combat/odds.hpp"
#include "ui/field/noise.hpp"

#include <algorithm>
#include <numbers>
#include <tuple>

namespace waymark::ui {
namespace {

/// Of more monsters in view than this, only one is drawn in each small square: the rest would be hidden anyway.
constexpr std::size_t throng = 900;
/// With more than this, monsters stand upright and lose their shadows and flashes, which are quicker to draw.
constexpr std::size_t crowd = 150;
constexpr float flashSeconds = 0.13F;

struct Actor {
    enum class Sort : std::uint8_t { Tower, Hero, Walker, Flier };
    Point feet;
    Sort sort{};
    std::uint32_t index = 0;
    float depth = 0; ///< The greater is drawn in front.
};

/// A figure in mid-stride.
struct Gait {
    std::size_t frame = 0;
    Point shift; ///< In tiles.
    SpriteTransform transform;
};

float wave(double turns) {
    return static_cast<float>(std::sin(2 * std::numbers::pi * turns));
}

/// Falls from 1 at `start` to 0 so many seconds later; 0 before it.
float fading(double now, double start, float seconds) {
    return now < start ? 0 : 1 - ramp(static_cast<float>(now - start), 0, seconds);
}

Colour hoverSheen(bool hovered) {
    return palette::white.faded(hovered ? 0.3F : 0);
}

Gait walking(double strides, bool mirrored, bool still) {
    Gait gait{.frame = std::fmod(strides, 1.0) < 0.5 ? 0U : 1U, .transform = {.mirrored = mirrored}};
    if (!still) {
        const float bounce = std::abs(wave(strides));
        gait.shift.y = -0.05F * bounce;
        gait.transform.stretch = {1.03F - 0.05F * bounce, 0.96F + 0.07F * bounce};
        gait.transform.degrees = 3 * wave(strides);
    }
    return gait;
}

Gait flying(double beats, Vec2 heading, bool still) {
    const bool mirrored = heading.x < -0.05;
    return {std::fmod(beats, 1.0) < 0.5 ? 0U : 1U,
            {0, still ? 0 : 0.055F * wave(beats / 2)},
            {.degrees = static_cast<float>(heading.y) * (mirrored ? -20.0F : 20.0F), .mirrored = mirrored}};
}

/// Going straight up or down, a walker faces the way that it will turn next, or else the way that it came.
bool facesLeft(const sim::Path& path, double distance) {
    const std::span<const sim::Segment> segments = path.segments();
    const auto index = static_cast<std::size_t>(&path.segmentAt(distance) - segments.data());
    for (const std::size_t near : {index, index + 1, index - 1}) {
        if (near < segments.size() && std::abs(segments[near].direction.x) > 0.05) {
            return segments[near].direction.x < 0;
        }
    }
    return false;
}

class ActorPainter {
public:
    explicit ActorPainter(Scene& scene)
        : scene_(scene), state_(scene.state), painter_(scene.painter), unit_(scene.unit()) {
        gatherMonsters();
        crowded_ = actors_.size() > crowd;
        for (std::uint32_t index = 0; index < state_.towers.size(); ++index) {
            add(centreOf(state_.towers[index].at), Actor::Sort::Tower, index);
        }
        if (heroOf(state_)) {
            add(scene.heroPlace(), Actor::Sort::Hero, 0);
        }
        std::ranges::sort(actors_, {},
                          [](const Actor& actor) { return std::tuple(actor.depth, actor.sort, actor.index); });
    }

    void draw(std::span<const Prop> props) {
        painter_.startLayer();
        for (const Actor& actor : actors_) {
            drawShadow(actor);
        }
        auto prop = props.begin();
        const auto drawPropsBehind = [&](float y) {
            for (; prop != props.end() && scene_.camera.toPixel({0, prop->feet.y}).y <= y; ++prop) {
                drawProp(painter_, scene_.camera, *prop);
            }
        };
        for (const Actor& actor : actors_) {
            drawPropsBehind(actor.feet.y);
            switch (actor.sort) {
            case Actor::Sort::Tower: drawTower(state_.towers[actor.index], actor.feet, false); break;
            case Actor::Sort::Hero: drawHero(*heroOf(state_), actor.feet); break;
            case Actor::Sort::Walker: drawMonster(actor.index, actor.feet); break;
            case Actor::Sort::Flier: break;
            }
        }
        drawPropsBehind(std::numeric_limits<float>::max());
        // Turrets stand higher than what walks in front of them, so they need no place in the order.
        painter_.startLayer();
        for (const Actor& actor : actors_) {
            if (actor.sort == Actor::Sort::Tower) {
                drawTower(state_.towers[actor.index], actor.feet, true);
            }
        }
        painter_.startLayer();
        for (const Actor& actor : actors_) {
            if (actor.sort == Actor::Sort::Flier) {
                drawMonster(actor.index, actor.feet);
            }
        }
        for (const Actor& actor : actors_) {
            switch (actor.sort) {
            case Actor::Sort::Tower: labelTower(state_.towers[actor.index], actor.feet); break;
            case Actor::Sort::Hero: labelHero(*heroOf(state_), actor.feet); break;
            default: labelMonster(actor.index, actor.feet); break;
            }
        }
        painter_.startLayer();
    }

private:
    /// What is `underfoot` goes behind its neighbours, so that a swarm never buries the monsters that walk in it.
    void add(Vec2 place, Actor::Sort sort, std::uint32_t index, bool underfoot = false) {
        if (const Point feet = scene_.feetAt(place); scene_.shows(feet)) {
            actors_.push_back({feet, sort, index, feet.y - (underfoot ? 0.4F * unit_ : 0)});
        }
    }

    void gatherMonsters() {
        sim::forEachMonster(state_, [&](sim::Slot slot) {
            add(scene_.placeOf(slot), sim::kindOf(state_, slot).flying ? Actor::Sort::Flier : Actor::Sort::Walker, slot,
                scene_.figures[state_.monsters.kind[slot]].swarms);
        });
        if (actors_.size() <= throng) {
            return;
        }
        const Rect stage = scene_.camera.window().inset(-3 * unit_);
        const float square = 0.34F * unit_;
        const auto columns = static_cast<std::size_t>(stage.width / square) + 1;
        std::vector<bool> taken(2 * columns * (static_cast<std::size_t>(stage.height / square) + 1));
        std::erase_if(actors_, [&](const Actor& actor) {
            const auto column = static_cast<std::size_t>((actor.feet.x - stage.x) / square);
            const auto row = static_cast<std::size_t>((actor.feet.y - stage.y) / square);
            const std::size_t place = 2 * (row * columns + column) + (actor.sort == Actor::Sort::Flier ? 1 : 0);
            const sim::MonsterId id = state_.monsters.id[actor.index];
            const bool matters = id == state_.marked || id == scene_.view.selected.monster;
            const bool hidden = taken[place] && !matters;
            taken[place] = true;
            return hidden;
        });
    }

    void drawShadow(const Actor& actor) {
        float width = 0.55F;
        Point offset;
        if (actor.sort == Actor::Sort::Tower) {
            width = scene_.figures[state_.towers[actor.index].kind].bounds.width * 1.12F;
            offset = {0.07F, 0.08F};
        } else if (actor.sort != Actor::Sort::Hero) {
            if (crowded_) {
                return;
            }
            width = scene_.figures[state_.monsters.kind[actor.index]].width *
                    (actor.sort == Actor::Sort::Flier ? 0.55F : 0.7F);
        }
        painter_.sprite(
            disc_, actor.feet + offset * unit_, unit_ * width,
            {.tint = palette::ink.faded(0.25F), .stretch = {1, actor.sort == Actor::Sort::Tower ? 0.6F : 0.4F}});
    }

    void drawFigure(const Figure& figure, Point feet, Gait gait, const ActorMemory& memory, Colour sheen,
                    float shine = 1) {
        const float flash = scene_.view.reducedMotion || crowded_ ? 0 : fading(scene_.now, memory.hurtAt, flashSeconds);
        gait.transform.tint = filtered(gait.transform.tint, figure.tint);
        gait.transform.stretch.y -= 0.07F * flash;
        gait.transform.degrees = crowded_ ? 0 : gait.transform.degrees;
        const Point anchor = feet + (gait.shift - Point{0, figure.lift}) * unit_;
        const Sprite& frame = *figure.frames[gait.frame];
        painter_.sprite(frame, anchor, figure.scale * unit_, gait.transform);
        gait.transform.glow = true;
        for (const Colour light : {sheen, palette::white.faded(flash)}) {
            if (light.a > 0) {
                gait.transform.tint = light.faded(shine);
                painter_.sprite(frame, anchor, figure.scale * unit_, gait.transform);
            }
        }
    }

    bool suffers(sim::MonsterId id, sim::Ailment ailment) const {
        return !state_.afflictions.empty() && sim::ailmentOf(state_, id, ailment) > 0;
    }

    Gait gaitOf(sim::Slot slot, const Figure& figure) const {
        const sim::MonsterKind& kind = sim::kindOf(state_, slot);
        const bool still = scene_.view.reducedMotion;
        const double phase = chanceAt(static_cast<std::uint32_t>(state_.monsters.id[slot]), 0);
        if (kind.flying) {
            return flying(scene_.now * 2.6 / std::max(figure.width, 0.5F) + 2 * phase + 1,
                          sim::poseOf(state_, slot).heading, still);
        }
        if (kind.movement == sim::Movement::Steer) {
            return walking(scene_.now * 2 + phase + 1, sim::poseOf(state_, slot).heading.x < -0.05, still);
        }
        // Strides follow the ground covered, so that a slowed walker plods and a held one stands.
        const double distance = sim::distanceOf(state_, slot);
        const double shown = std::max(0.0, distance - scene_.lag * sim::covered(1, state_.monsters.pace[slot]));
        const double stride = 0.3 + 0.3 * figure.height + 0.08 * kind.speed;
        Gait gait = walking(shown / stride + phase, facesLeft(sim::pathOf(state_, slot), distance), still);
        // It grows out of the gate rather than appear at once.
        if (kind.speed * 0.3 > shown && shown < 0.4) {
            gait.transform.stretch =
                gait.transform.stretch * (0.6F + 0.4F * static_cast<float>(shown / std::min(0.4, kind.speed * 0.3)));
        }
        return gait;
    }

    void drawMonster(sim::Slot slot, Point feet) {
        const sim::MonsterId id = state_.monsters.id[slot];
        const Figure& figure = scene_.figures[state_.monsters.kind[slot]];
        const ActorMemory& memory = scene_.memories[id];
        Gait gait = gaitOf(slot, figure);
        const float ahead = gait.transform.mirrored ? -1 : 1;
        if (!scene_.view.reducedMotion) {
            gait.transform.degrees -= 12 * ahead * fading(scene_.now, memory.firedAt, 0.25F);
            if (heroOf(state_) && heroOf(state_)->holding == id) {
                gait.transform.degrees = 14 * ahead * std::max(0.0F, wave(scene_.now * 1.4));
            }
        }
        // A tint alone can only darken, which turns a red monster to mud.
        Colour sheen = hoverSheen(id == scene_.view.hovered.monster);
        if (suffers(id, sim::Ailment::Slow)) {
            gait.transform.tint = rgb(0xb4d8ff);
            sheen = sheen.a > 0 ? sheen : rgb(0x48a8ff).faded(0.85F);
            if (!crowded_) {
                painter_.sprite(disc_, feet, unit_ * figure.width * 0.8F,
                                {.tint = rgb(0x9fe0ff).faded(0.5F), .stretch = {1, 0.4F}});
            }
        } else if (suffers(id, sim::Ailment::Poison)) {
            gait.transform.tint = rgb(0xb4ff90);
        }
        // A boss is hit without a break, and would never show its own colours.
        drawFigure(figure, feet, gait, memory, sheen, sim::kindOf(state_, slot).boss ? 0.35F : 1);
    }

    void drawHero(const sim::Unit& hero, Point feet) {
        const ActorMemory& memory = scene_.memories.hero();
        const bool still = scene_.view.reducedMotion;
        const bool mirrored = hero.facing.x < 0;
        Gait gait{.transform = {.mirrored = mirrored}};
        if (!hero.standing()) {
            gait.transform.tint = rgb(0xb0c8ff).faded(0.45F);
        } else if (!hero.route.empty()) {
            gait = walking(scene_.now * 3 + 1, mirrored, still);
        } else if (!still) {
            const float lunge = fading(scene_.now, memory.firedAt, 0.28F);
            gait.frame = lunge > 0.3F ? 1 : 0;
            gait.shift = Point{static_cast<float>(hero.facing.x), static_cast<float>(hero.facing.y)} * (0.2F * lunge);
            gait.transform.degrees = (mirrored ? -22.0F : 22.0F) * lunge;
            gait.transform.stretch.y = 1 + 0.02F * wave(scene_.now * 0.7);
        }
        drawFigure(*scene_.figures.hero, feet, gait, memory, hoverSheen(scene_.view.hovered.hero));
    }

    void drawTower(const sim::Tower& tower, Point feet, bool turret) {
        const TowerFigure& figure = scene_.figures[tower.kind];
        const ActorMemory& memory = scene_.memories[tower.id];
        const Vec2 aim = sim::unitOr(memory.smoothed(tower.aim, state_.tick, scene_.lag), tower.aim);
        const float motion = scene_.view.reducedMotion ? 0 : 1;
        const float recoil = motion * fading(scene_.now, memory.firedAt, 0.2F);
        const float hurt = motion * fading(scene_.now, memory.hurtAt, 0.22F);
        const float rising = motion * fading(scene_.view.seconds, memory.raisedAt, 0.4F);
        const float spring = 0.3F * rising * rising * wave(1.25 - 1.5 * (1 - rising));
        SpriteTransform transform{.tint = tower.working() ? mix(palette::white, rgb(0xffa890), hurt) : rgb(0xa8a2b8),
                                  .stretch = {1 + 0.5F * spring, 1 - spring - 0.025F * recoil}};
        feet.x += 0.035F * unit_ * hurt * wave(3 * hurt);
        const auto drawPart = [&] {
            if (turret) {
                figure.drawTurret(painter_, feet, unit_, transform, aim, recoil);
            } else {
                figure.drawBody(painter_, feet, unit_, transform);
            }
        };
        drawPart();
        if (const float light = std::max(rising * 0.7F, tower.id == scene_.view.hovered.tower ? 0.2F : 0); light > 0) {
            transform.tint = palette::white.faded(light);
            transform.glow = true;
            drawPart();
        }
        if (!tower.working() && !turret) {
            scene_.stamp("prop/rubble", feet + Point{-0.2F, 0.2F} * unit_, 0.75F);
        }
    }

    void drawBar(Point middle, float tiles, double share, const Ramp& colours) {
        const float edge = std::max(1.0F, std::round(unit_ / 56));
        const float width = std::round(tiles * unit_);
        const float height = std::max(2.0F, std::round(unit_ * 0.058F));
        const Rect bar{std::round(middle.x - width / 2), std::round(middle.y - height / 2), width, height};
        painter_.rect(bar.inset(-edge), palette::ink);
        painter_.gradient({bar.x, bar.y, std::ceil(width * static_cast<float>(std::clamp(share, 0.0, 1.0))), height},
                          colours.light, colours.base);
    }

    /// A dial that fills as something comes back.
    void drawClock(Point at, sim::Tick until, double downtime) {
        const double left = sim::toSeconds(until - state_.tick);
        const float done = 1 - static_cast<float>(std::clamp(left / std::max(downtime, 0.01), 0.0, 1.0));
        const float radius = 0.74F * scene_.wordSize();
        painter_.disc(at, radius * 1.22F, palette::ink.faded(0.9F));
        painter_.arc(at, radius, radius * 0.26F, -90, 360 * done, palette::gold.base);
        scene_.words.push_back({std::to_string(std::lround(std::ceil(std::max(left, 0.0)))), at, palette::cream});
    }

    void drawSmoke(Point chimney, std::uint32_t seed, int puffs, Colour colour) {
        for (int puff = 0; puff < puffs; ++puff) {
            const double time = scene_.view.reducedMotion ? 0.1 : scene_.now * 0.6 + 1;
            const auto age = static_cast<float>(std::fmod(time + chanceAt(seed, 1) + 1.0 * puff / puffs, 1.0));
            const Point drift{0.3F * age + 0.1F * wave(age + chanceAt(seed, puff)), -0.8F * age};
            scene_.stamp("fx/puff", chimney + drift * unit_, 0.45F + 0.8F * age,
                         {.tint = colour.faded(ramp(age, 0, 0.15F) * (1 - age))});
        }
    }

    void labelTower(const sim::Tower& tower, Point feet) {
        const sim::TowerKind& kind = state_.rules()[tower.kind];
        const Point top = feet + Point{0, scene_.figures[tower.kind].bounds.y * unit_};
        const Point bar = feet + Point{0, 0.33F * unit_};
        const bool near = scene_.camera.tileSize() >= 16;
        if (near && tower.health < kind.health / 2) {
            drawSmoke(top + Point{0, 0.3F * unit_}, static_cast<std::uint32_t>(tower.id), tower.working() ? 2 : 4,
                      tower.working() ? palette::stone.base : rgb(0x4a4458));
        }
        if (!tower.working()) {
            if (near) {
                drawClock(feet + Point{0.27F, 0.12F} * unit_, tower.recoversAt, kind.downtime);
            }
            return;
        }
        if (tower.health < kind.health) {
            drawBar(bar, 0.66F, tower.health / kind.health, palette::player);
        }
        if (sim::isUnderFire(tower.nerve, state_.tick)) {
            scene_.stamp("icon/warning", bar + Point{0.4F, -0.14F} * unit_, 0.62F);
        }
    }

    void labelHero(const sim::Unit& hero, Point feet) {
        const sim::UnitKind& kind = *state_.level->hero;
        const Point bar = feet - Point{0, (scene_.figures.hero->top() + 0.1F) * unit_};
        if (!hero.standing()) {
            drawClock(bar - Point{0, 0.15F * unit_}, hero.returnsAt, kind.downtime);
            return;
        }
        drawBar(bar, 0.6F, hero.health / kind.health, palette::player);
        if (sim::isUnderFire(hero.nerve, state_.tick)) {
            scene_.stamp("icon/warning", bar + Point{0.46F * unit_, 0}, 0.55F);
        }
    }

    void labelMonster(sim::Slot slot, Point feet) {
        constexpr Ramp healthy{{}, rgb(0x5cc244), rgb(0xa6ee6c)};
        const sim::MonsterId id = state_.monsters.id[slot];
        const Figure& figure = scene_.figures[state_.monsters.kind[slot]];
        const Point bar = feet - Point{0, (figure.top() + 0.09F) * unit_};
        const double share = state_.monsters.health[slot] / state_.monsters.fullHealth[slot];
        if (share < 1 || id == scene_.view.hovered.monster || id == scene_.view.selected.monster) {
            drawBar(bar, std::clamp(figure.width * 0.62F, 0.24F, 1.1F), share,
                    share > 0.6   ? healthy
                    : share > 0.3 ? palette::gold
                                  : palette::enemy);
        }
        if (id == state_.marked) {
            scene_.stamp("fx/mark", feet - Point{0, figure.middle * unit_},
                         std::min(0.45F + figure.height, 1.5F) * (1 + 0.06F * scene_.pulse(1.5)),
                         {.degrees = 8 * scene_.pulse(0.5)});
        }

        std::array<std::pair<const Sprite*, Colour>, 4> badges;
        std::size_t count = 0;
        const auto badge = [&](bool worn, std::string_view name, Colour tint = {}) {
            if (worn) {
                badges[count++] = {&painter_.atlas()[name], tint};
            }
        };
        badge(suffers(id, sim::Ailment::Slow), "icon/freeze");
        badge(suffers(id, sim::Ailment::Poison), "icon/skull", rgb(0x9cf070));
        badge(suffers(id, sim::Ailment::Expose), "icon/target");
        badge(heroOf(state_) && heroOf(state_)->holding == id, "icon/sword");
        const float size = (figure.swarms ? 0.28F : 0.46F) * unit_;
        for (std::size_t index = 0; index < count; ++index) {
            const float x = static_cast<float>(index) - static_cast<float>(count - 1) / 2;
            painter_.sprite(*badges[index].first, bar + Point{0.5F * x, -0.37F} * size, size, {badges[index].second});
        }
    }

    Scene& scene_;
    const sim::State& state_;
    Painter& painter_;
    float unit_;
    const Sprite& disc_ = painter_.atlas()["disc"];
    std::vector<Actor> actors_;
    bool crowded_ = false;
};

} // namespace

void drawActors(Scene& scene, std::span<const Prop> props) {
    ActorPainter(scene).draw(props);
}

} // namespace waymark::ui
