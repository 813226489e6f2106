#include "ui/play/cursor_keys.hpp"

#include "sim/combat/towers.hpp"
#include "sim/crowd/crowd.hpp"
#include "json/translate.hpp"

#include <optional>
#include <string>
#include <utility>

namespace waymark::ui {
namespace {

/// Finds which of the ranks that it is offered comes next after one, going round from the last to the first.
template <class Rank>
class NextRank {
public:
    NextRank(Rank present, bool backward) : present_(present), backward_(backward) {}

    void offer(Rank rank) {
        const auto comesBefore = [&](Rank one, Rank other) { return backward_ ? other < one : one < other; };
        std::optional<Rank>& best = comesBefore(present_, rank) ? ahead_ : behind_;
        best = !best || comesBefore(rank, *best) ? rank : best;
    }
    std::optional<Rank> next() const { return ahead_ ? ahead_ : behind_; }

private:
    Rank present_;
    bool backward_;
    std::optional<Rank> ahead_;
    std::optional<Rank> behind_;
};

void jumpTo(const Hud& hud, Vec2 place, const Subject& subject) {
    hud.memory.cursor.moveTo(place);
    hud.gui.showFocus("field");
    hud.gui.sound("click");
    if (!hud.hand().wantsPlace() || hud.session.watching()) {
        hud.hand() = {.selected = subject};
        hud.memory.panelOnLeft = hud.pointOf(place).x > hud.stage.centre().x;
    }
}

/// In reading order, and past the walls.
void jumpToTower(const Hud& hud) {
    const Tile here = tileOf(hud.memory.cursor.place().value_or(Vec2{-1, -1}));
    NextRank towers(std::pair(here.y, here.x), hud.gui.shift());
    for (const sim::Tower& tower : hud.state().towers) {
        if (!hud.rules()[tower.kind].wall) {
            towers.offer({tower.at.y, tower.at.x});
        }
    }
    if (const auto next = towers.next()) {
        const Tile tile{next->second, next->first};
        jumpTo(hud, centreOf(tile), {.tower = sim::towerAt(hud.state(), tile)->id});
    }
}

/// From the oldest, which is mostly the farthest along.
void jumpToMonster(const Hud& hud) {
    const sim::State& state = hud.state();
    NextRank monsters(hud.memory.visited, hud.gui.shift());
    sim::forEachMonster(state, [&](sim::Slot slot) { monsters.offer(state.monsters.id[slot]); });
    if (const std::optional<sim::MonsterId> next = monsters.next()) {
        hud.memory.visited = *next;
        jumpTo(hud, sim::poseOf(state, sim::slotOf(state, *next)).position, {.monster = *next});
    }
}

} // namespace

void jumpCursor(const Hud& hud) {
    if (hud.gui.key("B")) {
        jumpToTower(hud);
    } else if (hud.gui.key("V")) {
        jumpToMonster(hud);
    }
}

Subject subjectAtCursor(const Hud& hud, Vec2 point) {
    const sim::State& state = hud.state();
    const Tile tile = tileOf(point);
    if (const sim::Tower* tower = sim::towerAt(state, tile); tower != nullptr && point == centreOf(tile)) {
        return {.tower = tower->id};
    }
    Subject subject;
    double nearest = 1;
    const auto offer = [&](Vec2 place, const Subject& there) {
        if (tileOf(place) == tile && sim::distance(place, point) < nearest) {
            nearest = sim::distance(place, point);
            subject = there;
        }
    };
    for (const sim::Unit& unit : state.units) {
        if (unit.standing()) {
            offer(unit.position, unit.home == sim::TowerId::None ? Subject{.hero = true}
                                                                 : Subject{.soldier = SoldierId{unit.home, unit.rank}});
        }
    }
    sim::forEachMonster(
        state, [&](sim::Slot slot) { offer(sim::poseOf(state, slot).position, {.monster = state.monsters.id[slot]}); });
    if (const sim::Tower* tower = sim::towerAt(state, tile); tower != nullptr && nearest == 1) {
        return {.tower = tower->id};
    }
    return subject;
}

void cursorHelp(const Hud& hud) {
    constexpr int stepsToLearn = 12;
    if (!hud.gui.focus().isOn("field") || hud.memory.cursor.steps() >= stepsToLearn || !hud.hand().empty()) {
        return;
    }
    hud.gui.raise();
    pill(hud.gui, {hud.stage.centre().x, hud.stage.y + 14}, "",
         tr("Enter: click here · Tab: the buttons · {0}: next tower · {1}: next monster", hud.gui.keys().label("B"),
            hud.gui.keys().label("V")));
}

} // namespace waymark::ui
