// Events that still show: flashes, misses, deaths and dust. Each is drawn from its age alone, so nothing is simulated.
#pragma once

#include "ui/field/scene.hpp"

#include <array>

namespace waymark::ui {

struct RecentEvent {
    sim::Event event;
    bool grand = false;
    bool ordered = false; ///< It came of a command, and runs on the player's clock.
    double start = 0;     ///< Infinite until one that was ordered is first drawn.
    float drag = 1;       ///< Stretches it in a fast game, so that it can still be seen.
    float flight = 0;     ///< Seconds until a shot arrives.
    float life = 0;       ///< Seconds, with the flight.
    Vec2 lands{};         ///< Where a miss falls.
    bool inState = false; ///< The state holds the shot, so its flight is drawn from there.
    bool foiled = false;  ///< A hit that a shield took, or a kill in the middle of a wind-up.
    bool said = false;    ///< A miss, a blocked hit or a broken wind-up that is put in words. Most are not.

    float ageAt(double game, double player) const {
        return static_cast<float>((ordered ? player : game) - start) / drag;
    }
};

/// How long the word "miss" stays after the shot has arrived.
inline constexpr float missSeconds = 1.1F;

class RecentEvents {
public:
    /// Keeps those of the events that happen in `inView`, a part of the map, up to a limit for each type.
    /// `memories` are from before them, and `speed` is the game's.
    void observe(const sim::State& state, const sim::Events& events, const ActorMemories& memories, Rect inView,
                 double speed);
    /// Starts those that came of commands since the last frame, which may be long ago, and gives their towers.
    std::vector<sim::TowerId> startOrdered(double seconds);
    void expire(double game, double player);

    const std::vector<RecentEvent>& all() const { return recents_; }

private:
    static constexpr std::size_t typeCount = static_cast<std::size_t>(sim::EventType::Breached) + 1;

    std::size_t& countOf(const RecentEvent& recent);
    /// Whether one more miss or block could be said at a place without covering the fight.
    bool hasRoomForWord(const sim::Event& event) const;
    /// Kills or leaks that come thick and fast show one growing number. This is the one that takes an event's.
    RecentEvent* earlierSum(const sim::Event& event);

    std::vector<RecentEvent> recents_;
    std::array<std::size_t, typeCount + 2>
        counts_{}; ///< The last two count misses and bosses, which nothing may crowd out.
};

/// A boss comes in, changes or falls.
bool isGrand(const sim::Rules& rules, const sim::Event& event);
bool isMiss(const sim::Event& event);
/// Soldiers miss, and are missed, too often for each time to be said.
bool saysMiss(const sim::Event& event);

} // namespace waymark::ui
