#include "ui/field/actors/actors.hpp"

#include "ui/field/actors/actor_parts.hpp"
#include "ui/field/exemptions.hpp"
#include "ui/field/intents.hpp"
#include "ui/field/smoke_and_fire.hpp"
#include "ui/kit/layout.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <tuple>

namespace waymark::ui {
namespace {

/// Of more monsters in view than this, only one is drawn in each small square: the rest would be hidden anyway.
constexpr std::size_t throng = 900;
/// With more than this, monsters lose their shadows, and are drawn more plainly.
constexpr std::size_t crowd = 150;
/// So many bosses are kept clear of effects.
constexpr std::size_t unveiledBosses = 4;

struct Actor {
    enum class Sort : std::uint8_t { Tower, Unit, Walker, Flier };
    Point feet;
    Sort sort{};
    std::uint32_t index = 0;
    float depth = 0; ///< The greater is drawn in front.
};

/// Tells the first monster in each small square of the window from those that it would hide.
class Thinner {
public:
    explicit Thinner(const Scene& scene)
        : bounds_(scene.camera.window().inset(-3 * scene.unit())), side_(0.55F * scene.unit()),
          columns_(squaresIn(bounds_.width) + 1), taken_(2 * columns_ * (squaresIn(bounds_.height) + 1)),
          exemptions_(scene) {}

    bool keeps(const Actor& monster) {
        const std::size_t square =
            squaresIn(monster.feet.y - bounds_.y) * columns_ + squaresIn(monster.feet.x - bounds_.x);
        auto taken = taken_[2 * square + (monster.sort == Actor::Sort::Flier ? 1 : 0)];
        if (taken && !exemptions_.isLeftFor(monster.index)) {
            return false;
        }
        taken = true;
        exemptions_.noteDrawn(monster.index);
        return true;
    }

private:
    std::size_t squaresIn(float pixels) const { return static_cast<std::size_t>(pixels / side_); }

    Rect bounds_;
    float side_;
    std::size_t columns_;
    std::vector<bool> taken_;
    Exemptions exemptions_;
};

class ActorPainter {
public:
    explicit ActorPainter(Scene& scene)
        : scene_(scene), state_(scene.state), painter_(scene.painter), unit_(scene.unit()), pass_{scene} {
        gatherMonsters();
        pass_.crowded = actors_.size() > crowd;
        for (std::uint32_t index = 0; index < state_.towers.size(); ++index) {
            add(centreOf(state_.towers[index].at), Actor::Sort::Tower, index);
        }
        for (std::uint32_t index = 0; index < state_.units.size(); ++index) {
            const sim::Unit& unit = state_.units[index];
            if (unit.standing() || unit.home == sim::TowerId::None) {
                add(scene.placeOf(unit), Actor::Sort::Unit, index);
                pass_.held.push_back(unit.holding);
            }
        }
        std::ranges::sort(pass_.held);
        std::ranges::sort(actors_, {},
                          [](const Actor& actor) { return std::tuple(actor.depth, actor.sort, actor.index); });
    }

    void draw(std::span<const Prop> props) {
        for (const Actor& actor : actors_) {
            if (actor.sort >= Actor::Sort::Walker && castsShadow(actor)) {
                drawGuard(scene_, actor.index);
            }
        }
        painter_.startLayer();
        for (const Actor& actor : actors_) {
            drawShadow(actor);
        }
        drawBodies(props);
        // Turrets stand higher than what walks in front of them, so only a boss gives them a place in the order.
        painter_.startLayer();
        for (const Actor& actor : actors_) {
            if (actor.sort == Actor::Sort::Tower && !isByBoss(actor)) {
                drawTower(pass_, state_.towers[actor.index], actor.feet, true);
            }
        }
        painter_.startLayer();
        for (const Actor& actor : actors_) {
            if (actor.sort == Actor::Sort::Flier) {
                drawWhole(actor);
            }
        }
        drawSmokeAndFire(scene_);
        for (const Actor& actor : actors_) {
            switch (actor.sort) {
            case Actor::Sort::Tower: labelTower(pass_, state_.towers[actor.index], actor.feet); break;
            case Actor::Sort::Unit: labelUnit(pass_, state_.units[actor.index], actor.feet); break;
            default: labelMonster(pass_, actor.index, actor.feet); break;
            }
        }
        painter_.startLayer();
    }

private:
    /// `forward` moves it in the order by so many tiles. Says whether it is in view.
    bool add(Vec2 place, Actor::Sort sort, std::uint32_t index, float forward = 0) {
        const Point feet = scene_.feetAt(place);
        const bool shown = scene_.shows(feet);
        if (shown) {
            actors_.push_back({feet, sort, index, feet.y + forward * unit_});
        }
        return shown;
    }

    void gatherMonsters() {
        std::optional<Thinner> thinner;
        sim::forEachMonster(state_, [&](sim::Slot slot) {
            // A swarm never buries the monsters that walk in it, nor an escort its boss.
            const sim::MonsterKind& kind = sim::kindOf(state_, slot);
            const float forward = scene_.figures[state_.monsters.kind[slot]].swarms ? -0.4F : kind.boss ? 0.9F : 0;
            if (!add(scene_.placeOf(slot), kind.flying ? Actor::Sort::Flier : Actor::Sort::Walker, slot, forward)) {
                return;
            }
            if (thinner && !thinner->keeps(actors_.back())) {
                actors_.pop_back();
            } else if (!thinner && actors_.size() > throng) {
                thinner.emplace(scene_);
                std::erase_if(actors_, [&](const Actor& actor) { return !thinner->keeps(actor); });
            }
        });
        for (const Actor& actor : actors_) {
            if (sim::kindOf(state_, actor.index).boss && scene_.bosses.size() < unveiledBosses) {
                const Figure& figure = scene_.figures[state_.monsters.kind[actor.index]];
                scene_.bosses.push_back(around(actor.feet - Point{0, figure.middle * unit_},
                                               0.8F * figure.width * unit_, figure.height * unit_));
            }
        }
    }

    bool isByBoss(const Actor& tower) const {
        return std::ranges::any_of(scene_.bosses, [&](Rect body) { return body.inset(-unit_).contains(tower.feet); });
    }

    /// Limbs are slanted, and would slow the drawing of all that shared their layer.
    void drawWhole(const Actor& monster) {
        const bool apart =
            !scene_.figures[state_.monsters.kind[monster.index]].parts.empty() && jointed_++ < unveiledBosses;
        if (apart) {
            painter_.startLayer();
        }
        drawMonster(pass_, monster.index, monster.feet);
        if (apart) {
            painter_.startLayer();
        }
    }

    void drawBodies(std::span<const Prop> props) {
        auto prop = props.begin();
        const auto drawPropsBehind = [&](float y) {
            for (; prop != props.end() && scene_.camera.toPixel({0, prop->feet.y}).y <= y; ++prop) {
                drawProp(painter_, scene_.camera, *prop);
            }
        };
        for (const Actor& actor : actors_) {
            drawPropsBehind(actor.feet.y);
            switch (actor.sort) {
            case Actor::Sort::Tower:
                drawTower(pass_, state_.towers[actor.index], actor.feet, false);
                if (isByBoss(actor)) {
                    drawTower(pass_, state_.towers[actor.index], actor.feet, true);
                }
                break;
            case Actor::Sort::Unit: drawUnit(pass_, state_.units[actor.index], actor.feet); break;
            case Actor::Sort::Walker: drawWhole(actor); break;
            case Actor::Sort::Flier: break;
            }
        }
        drawPropsBehind(std::numeric_limits<float>::max());
    }

    bool castsShadow(const Actor& monster) const {
        return !pass_.crowded && scene_.figures[state_.monsters.kind[monster.index]].look->shadow &&
               sim::canSee(sim::Hurts::Both, sim::whereaboutsOf(state_, monster.index));
    }

    void drawShadow(const Actor& actor) {
        float width = 0;
        Point offset;
        if (actor.sort == Actor::Sort::Tower && state_.rules()[state_.towers[actor.index].kind].wall) {
            return;
        }
        if (actor.sort == Actor::Sort::Tower) {
            width = scene_.figures[state_.towers[actor.index].kind].bounds.width * 1.12F;
            offset = {0.07F, 0.08F};
        } else if (actor.sort == Actor::Sort::Unit) {
            width = state_.units[actor.index].home == sim::TowerId::None ? 0.55F : 0.4F;
        } else {
            const Figure& figure = scene_.figures[state_.monsters.kind[actor.index]];
            if (!castsShadow(actor)) {
                return;
            }
            if (sim::kindOf(state_, actor.index).boss) {
                scene_.stamp("fx/glow", actor.feet, 1.5F * figure.width,
                             {.tint = palette::enemy.base.faded(0.45F), .stretch = {1, 0.45F}, .glow = true});
            }
            width = figure.width * (actor.sort == Actor::Sort::Flier ? 0.55F : 0.7F);
        }
        painter_.sprite(
            disc_, actor.feet + offset * unit_, unit_ * width,
            {.tint = palette::ink.faded(0.25F), .stretch = {1, actor.sort == Actor::Sort::Tower ? 0.6F : 0.4F}});
    }

    Scene& scene_;
    const sim::State& state_;
    Painter& painter_;
    float unit_;
    ActorPass pass_;
    const Sprite& disc_ = painter_.atlas()["disc"];
    std::vector<Actor> actors_;
    std::size_t jointed_ = 0;
};

} // namespace

void drawActors(Scene& scene, std::span<const Prop> props) {
    ActorPainter(scene).draw(props);
}

} // namespace waymark::ui
