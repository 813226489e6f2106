#include "sim/combat/odds.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/units/units.hpp"
#include "ui/play/cursor_keys.hpp"
#include "ui/play/hud.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

#include <cmath>

namespace waymark::ui {
namespace {

void aim(const Hud& hud, const Touch& touch, Tile tile, Vec2 point) {
    const sim::Cast cast{*hud.hand().spell, point};
    const std::string objection = hud.objection(cast);
    hud.view.spell = SpellAim{cast.spell, point, objection.empty()};
    caption(hud, tile, "", tr(hud.rules()[cast.spell].title), objection);
    if (attempt(hud, touch, cast)) {
        hud.hand() = {};
    }
}

/// Sends the hero, or a soldier with all his fellows.
void send(const Hud& hud, const Touch& touch, Tile tile, const sim::Unit& unit) {
    const sim::Tower* barracks = sim::findTower(hud.state(), unit.home);
    const sim::Command command = barracks != nullptr ? sim::Command(sim::Rally{barracks->at, tile}) : sim::Send{tile};
    const std::string objection = hud.objection(command);
    hud.view.destination = Destination{tile, objection.empty()};
    caption(hud, tile, barracks != nullptr ? "rally" : "flag", barracks != nullptr ? tr("Rally here") : tr("Go here"),
            objection);
    if (attempt(hud, touch, command)) {
        hud.hand() = {};
    }
}

/// Names what is under the pointer. While the game stands still, it also says how that one is faring.
void describe(const Hud& hud, const Subject& subject) {
    const sim::State& state = hud.state();
    const sim::Slot slot = sim::slotOf(state, subject.monster);
    const sim::Unit* unit = unitOf(state, subject);
    if ((slot == sim::noSlot && unit == nullptr) ||
        (unit == nullptr && subject.monster == hud.hand().selected.monster)) {
        return;
    }
    const std::string title = tr(unit != nullptr ? sim::kindOf(state, *unit).title : sim::kindOf(state, slot).title);
    const Point place = hud.pointOf(unit != nullptr ? unit->position : sim::poseOf(state, slot).position);
    const float tile = hud.camera.tileSize() / hud.gui.scale();
    if (!hud.session.paused()) {
        hud.gui.raise();
        pill(hud.gui, place + Point{0, 0.35F * tile + 12}, "", title);
        return;
    }
    Tip tip{title, unit != nullptr ? "" : tr(sim::kindOf(state, slot).description), conditionsOf(state, subject)};
    tip.facts.insert(
        tip.facts.begin(),
        {"heart", tr("Health"), number(std::ceil(unit != nullptr ? unit->health : state.monsters.health[slot]))});
    hud.gui.tooltip(around(place, 1.4F * tile, std::min(2 * tile, 118.0F)), std::move(tip));
}

void pick(const Hud& hud, const Touch& touch, Vec2 point) {
    Battlefield& field = hud.session.field();
    const Subject subject = touch.focused ? subjectAtCursor(hud, point) : field.subjectAt(hud.state(), point);
    hud.view.hovered = subject;
    describe(hud, subject);
    if (const std::optional<Miss> miss = field.missAt(point)) {
        const std::string cause = tr(sim::wordsFor(miss->cause));
        hud.gui.tooltip(around(hud.gui.pointer(), 24, 24),
                        {miss->byMonster ? tr("A monster missed: {}", cause) : tr("Missed: {}", cause),
                         tr("The shot had {} to hit.", percent(miss->chance))});
    }
    if (!touch.clicked) {
        return;
    }
    const bool again = subject.tower != sim::TowerId::None && subject.tower == hud.hand().selected.tower;
    if (hud.hand().selected.tower == sim::TowerId::None) {
        hud.memory.inspectorTab = 0; // Going from tower to tower keeps the page, to compare them.
    }
    hud.hand() = again ? Hand{} : Hand{.selected = subject};
    hud.memory.panelOnLeft = hud.gui.pointer().x > hud.stage.centre().x;
    if (subject.monster != sim::MonsterId::None && touch.shift) {
        hud.orders.emplace_back(
            sim::Mark{hud.state().marked == subject.monster ? sim::MonsterId::None : subject.monster});
    }
    if (!hud.hand().empty()) {
        hud.gui.sound("click");
    }
}

/// Drags a zoomed map, and says whether the press has become a drag, whose end is then no click.
bool drag(const Hud& hud, const Touch& touch) {
    constexpr double slop = 6;
    double& travelled = hud.memory.dragged;
    if (hud.camera.zoomed()) {
        travelled += sim::length(Vec2{touch.dragged.x, touch.dragged.y});
    }
    const bool dragging = travelled > slop;
    if (dragging) {
        hud.camera.pan(touch.dragged * hud.gui.scale());
    }
    if (!touch.down) {
        travelled = 0;
    }
    return dragging;
}

} // namespace

std::string Hud::objection(const sim::Command& command) const {
    return capitalised(tr(session.objection(command).value_or("")));
}

Pressed Hud::buttonFor(std::string_view id, Rect area, ButtonLook look, const sim::Command& command) const {
    look.tip.warning = objection(command);
    look.enabled = look.tip.warning.empty() || look.chosen;
    return button(gui, id, area, look);
}

Pressed Hud::orderButton(std::string_view id, Rect area, const ButtonLook& look, const sim::Command& command) const {
    const Pressed pressed = buttonFor(id, area, look, command);
    if (pressed && !look.chosen) {
        orders.emplace_back(command);
    }
    return pressed;
}

void caption(const Hud& hud, Tile tile, std::string_view icon, const std::string& words, const std::string& objection) {
    const Rect area = hud.gui.toUnits(hud.camera.areaOf(tile));
    const std::string text = objection.empty() ? words : objection;
    const float drop = hud.gui.focus().shown() ? 15 : -2; // Clear of the cursor.
    const Rect place = around({area.centre().x, area.bottom() + drop}, hud.gui.width(text, style::strong) + 30, 20);
    hud.gui.raise();
    pill(hud.gui, keptInside(place, hud.stage).centre(), objection.empty() ? icon : "warning", text,
         objection.empty() ? palette::gold.light : style::alarm);
}

bool attempt(const Hud& hud, const Touch& touch, const sim::Command& command) {
    if (!touch.clicked) {
        return false;
    }
    if (hud.session.objection(command)) {
        hud.gui.sound("refuse");
        return false;
    }
    hud.orders.emplace_back(command);
    return true;
}

void pointAtField(const Hud& hud) {
    Gui& gui = hud.gui;
    gui.touch("map", gui.toUnits(hud.camera.mapArea())); // Only to be found: the field covers it, margins and all.
    jumpCursor(hud);
    const Touch touch = hud.memory.cursor.touch(gui, hud.camera, "field", hud.stage);
    cursorHelp(hud);
    if (const float notches = touch.hovered ? gui.wheel(gui.window()) : 0; notches != 0) {
        hud.camera.zoom(gui.pointerPixel(), notches);
    }
    // A row goes on to the edge of the map, even if the pointer leaves it.
    if (hud.memory.rowStart && hud.hand().card && (touch.held || touch.released)) {
        const sim::Map& map = hud.session.level().map;
        const Tile under = tileOf(hud.camera.toMap(gui.pointerPixel()));
        placeTower(hud, touch, {std::clamp(under.x, 0, map.width - 1), std::clamp(under.y, 0, map.height - 1)});
        return;
    }
    hud.memory.rowStart.reset();
    if (drag(hud, touch)) {
        return;
    }
    Hand& hand = hud.hand();
    if (!hand.empty() && (touch.rightClicked || gui.key("Escape"))) {
        hand = {};
    }
    hud.view.grid = hand.card.has_value();
    if (!touch.hovered) {
        return;
    }
    const Vec2 point = touch.focused ? *hud.memory.cursor.place() : hud.camera.toMap(gui.pointerPixel());
    const std::optional<Tile> tile = hud.camera.tileAt(gui.pointerPixel());
    if (tile && hand.card) {
        placeTower(hud, touch, *tile);
    } else if (tile && hand.spell) {
        aim(hud, touch, *tile, point);
    } else if (const sim::Unit* unit = unitOf(hud.state(), hand.selected);
               tile && unit != nullptr && !hud.session.watching()) {
        send(hud, touch, *tile, *unit);
    } else {
        pick(hud, touch, point);
    }
}

} // namespace waymark::ui
