// Draws a game: terrain, towers, monsters, shots and effects, and what the player is pointing at.
#pragma once

#include "sim/model/events.hpp"
#include "sim/model/state.hpp"
#include "ui/field/camera.hpp"
#include "ui/painter.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace waymark::ui {

/// A soldier, by his barracks and his place in it.
struct SoldierId {
    sim::TowerId home = sim::TowerId::None;
    int rank = 0;
    friend bool operator==(SoldierId, SoldierId) = default;
};

/// Something on the field; at most one member is set.
struct Subject {
    sim::TowerId tower = sim::TowerId::None;
    sim::MonsterId monster = sim::MonsterId::None;
    bool hero = false;
    std::optional<SoldierId> soldier{};
    friend bool operator==(const Subject&, const Subject&) = default;
};

/// The hero or the soldier that it is, or null.
const sim::Unit* unitOf(const sim::State& state, const Subject& subject);

/// A tower that is not there yet.
struct Ghost {
    sim::TowerKindId kind{};
    Tile at;
    bool allowed = true;
};

struct SpellAim {
    sim::SpellId spell{};
    Vec2 at;
    bool allowed = true;
};

struct Destination {
    Tile at;
    bool allowed = true;
};

/// What to show beside the game itself.
struct FieldView {
    Subject selected{};
    Subject hovered{};
    std::optional<Ghost> placing{};            ///< With its range, its blind spots and its odds along the road.
    std::vector<Ghost> row{};                  ///< Those that a drag would build, in its place.
    std::vector<sim::Path> reroute{};          ///< On an open field, the routes that either would leave.
    std::optional<Ghost> hint{};               ///< Pulses, to say "build here".
    std::optional<sim::TowerKindId> upgrade{}; ///< Shows this kind's range round the selected tower.
    std::optional<SpellAim> spell{};
    std::optional<Destination> destination{}; ///< Where a click would send the selected unit.
    std::vector<sim::PathId> routes{};        ///< Those of the next wave.
    bool overlay = false;                     ///< Tokens, paths and headings.
    bool grid = false;                        ///< With the tiles that can be built on. `placing` implies it.
    bool words = true;                        ///< Misses, bounties and counts.
    bool reducedMotion = false;
    double seconds = 0; ///< A clock in real time, for what pulses and marches. Hold it still to be idle.

    bool picksOut(sim::MonsterId id) const { return id == hovered.monster || id == selected.monster; }
};

/// A shot that missed a moment ago.
struct Miss {
    Vec2 at;
    sim::MissCause cause{};
    double chance = 0;
    bool byMonster = false;
};

class Battlefield {
public:
    explicit Battlefield(std::shared_ptr<const sim::Level> level);
    Battlefield(Battlefield&& other) noexcept;
    Battlefield& operator=(Battlefield&& other) noexcept;
    ~Battlefield();

    /// Call it after each tick and each command, with the state as that left it and only the new events.
    void observe(const sim::State& state, const sim::Events& events);
    /// In place of `observe`, for a tick that is not shown: it keeps only the marks that stay on the ground.
    void remember(const sim::State& state, const sim::Events& events);
    /// Forgets all passing effects, after a rewind. The ground keeps the marks of the time before.
    void reset();

    /// Covers the camera's whole window with the game as it stood `lag` ticks (0 to 1) before `state`, and plays the
    /// sounds of what it has observed since the last call. Combat's effects run on the game's clock, so that a pause
    /// holds a miss still; those of commands run on `view.seconds`.
    void draw(Painter& painter, const Camera& camera, const sim::State& state, double lag, const FieldView& view);
    /// Whether something would still move in a paused game, such as the dust of a new tower.
    bool animating() const;

    /// What is drawn under a point of the map: the hero, else a monster or a soldier, else a tower.
    Subject subjectAt(const sim::State& state, Vec2 point) const;
    std::optional<Miss> missAt(Vec2 point) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace waymark::ui
