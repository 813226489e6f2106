// Draws one recent event. Those of shots are in shot_effects.cpp, deaths in deaths.cpp, and the rest in effects.cpp.
#pragma once

#include "ui/field/effects/recent_events.hpp"
#include "ui/field/effects/shots.hpp"
#include "ui/field/noise.hpp"

#include <string>
#include <string_view>

namespace waymark::ui {

class EffectPainter {
public:
    EffectPainter(Scene& scene, const RecentEvent& recent);

    void drawStain() const;
    void drawCorpse() const;
    void draw() const;

private:
    static constexpr Colour dust = rgb(0xefe2c4);

    /// Quick at first, then settling.
    static float outburst(float share) { return 1 - (1 - share) * (1 - share) * (1 - share); }

    float share(float seconds) const { return ramp(age_, 0, seconds); }
    /// Seconds since its shot arrived; negative before.
    float landed() const { return age_ - recent_.flight; }
    float radius() const { return static_cast<float>(event_.value) * scene_.camera.tileSize() / unit_; }
    std::int64_t seed() const {
        return scramble(event_.tick, static_cast<std::uint32_t>(event_.monster),
                        static_cast<std::uint32_t>(event_.tower));
    }
    const Figure& monster() const { return scene_.figures[event_.monsterKind]; }
    /// Where the event's monster is drawn when it is at a place.
    Vec2 drawnAt(Vec2 place) const {
        return place + monster().stray(event_.monster) + scene_.memories[event_.monster].cut;
    }
    Point body(Vec2 place) const { return scene_.bodyAt(drawnAt(place), monster()); }
    Point chest() const { return feet_ - Point{0, 0.35F * unit_}; }
    bool byTower() const { return event_.tower != sim::TowerId::None; }

    void spray(Point from, const Spray& spray) const { this->spray(from, spray, age_); }
    void spray(Point from, const Spray& spray, float age) const;
    void say(std::string text, Point at, Colour colour, float age, std::string_view icon = {}) const;
    /// A ring that runs out to `reach` tiles, and fades.
    void shockwave(Point at, float reach, float seconds, Colour colour) const;

    void impact(Point at, Colour colour, float age) const;
    void muzzleFlash(Point at, Point toward, const ShotFigure& shot) const;
    /// A shot that the state does not hold: a miss, or one that lands at once.
    void loose(Flight flight) const;
    void miss() const;
    void towerShot() const;
    void unitShot() const;
    void monsterShot() const;
    void damage() const;
    void leap() const;
    void blast() const;

    void coins(Point at) const;
    void shatterRing() const;
    void death() const;
    void entrance() const;
    void leak() const;
    void fall() const;
    void blink() const;
    void phase() const;

    Scene& scene_;
    const RecentEvent& recent_;
    const sim::Event& event_;
    const sim::Rules& rules_;
    float unit_;
    float age_;
    Point feet_;
};

} // namespace waymark::ui
