#include "sim/combat/odds.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/units/garrisons.hpp"
#include "sim/units/units.hpp"
#include "ui/looks/portraits.hpp"
#include "ui/play/hud.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

#include <cmath>

namespace waymark::ui {
namespace {

constexpr float panelWidth = 296;
constexpr float headerHeight = 54;

constexpr float roomWidth = panelWidth - 26;

/// Conditions come and go, so they stand apart from the panel, whose buttons must hold still. They take no clicks.
void conditionList(const Hud& hud, Rect panelArea) {
    Gui& gui = hud.gui;
    const std::vector<Fact> facts = conditionsOf(hud.state(), hud.hand().selected);
    if (facts.empty()) {
        return;
    }
    Rect area{panelArea.x, panelArea.bottom() + 6, panelWidth, times(factRows(gui, facts, roomWidth), factHeight) + 12};
    if (area.bottom() > hud.stage.bottom()) {
        area.x += (hud.memory.panelOnLeft ? 1.0F : -1.0F) * (panelWidth + 4);
        area.y = panelArea.y;
    }
    gui.startLayer(area);
    gui.box(area, 10, palette::ink.faded(0.9F));
    area = padded(area, 13, 6);
    listFacts(gui, facts, area);
}

float heightOf(const Hud& hud, const std::vector<Fact>& facts) {
    return times(factRows(hud.gui, facts, roomWidth), factHeight);
}

/// In a small window the rows close up, to leave `spare` if they can.
void listToFit(const Hud& hud, const std::vector<Fact>& facts, Rect& area, float spare = 0) {
    listFacts(hud.gui, facts, area,
              std::clamp(factHeight * (area.height - spare) / heightOf(hud, facts), 17.0F, factHeight));
}

/// Opens the panel, on the side away from what was clicked, and gives the room under its heading.
Rect open(const Hud& hud, const auto& kind, double health, double fullHealth, float bodyHeight) {
    Gui& gui = hud.gui;
    Rect stage = padded(hud.stage, 0, 4);
    Rect area = hud.memory.panelOnLeft ? cutLeft(stage, panelWidth) : cutRight(stage, panelWidth);
    area.height = std::min(area.height, bodyHeight + headerHeight + 32);
    gui.raise();
    conditionList(hud, area);
    panel(gui, area);
    area = area.inset(13);
    Rect header = cutTop(area, headerHeight, 6);
    const Rect frame = cutLeft(header, headerHeight, 8);
    card(gui, frame);
    drawPortrait(gui.painter(), kind, gui.toPixels(frame.inset(5)));
    Rect line = cutTop(header, 30, 4);
    if (button(gui, "deselect", cutRight(line, 30, 4),
               {.icon = "close", .tip = {tr("Close"), tr("Or right-click the map, or press Esc.")}})) {
        hud.hand() = {};
    }
    gui.text(tr(kind.title), line, style::heading);
    const Rect bar = cutTop(header, 19);
    meter(gui, bar, health / fullHealth, palette::leaf.base);
    gui.text(number(std::ceil(health), 0) + " / " + number(std::ceil(fullHealth), 0), bar,
             {Font::Strong, 12, palette::cream, 1}, Align::Centre);
    return area;
}

std::string describeMode(const sim::Threat& weights) {
    // Marks and doomed monsters outweigh all else in most modes, so they say nothing of this one.
    std::string words;
    for (const sim::ThreatTerm& term : sim::threatTerms) {
        if (const double weight = weights.*term.member; weight != 0 && term.name != "marked" && term.name != "doomed") {
            words += (words.empty() ? "" : ", ") + trc("name", term.name) + " " + number(weight);
        }
    }
    return words.empty() ? "" : tr("Weighs {}.", words);
}

void targetingModes(const Hud& hud, const sim::Tower& tower, Rect area) {
    Gui& gui = hud.gui;
    const std::vector<sim::TargetingMode>& modes = hud.rules().modes;
    const std::size_t columns = modes.size() == 7 || modes.size() == 8 ? 4 : 3;
    Rect heading = cutTop(area, 26, 4);
    const Rect allPlace = cutRight(heading, 92, 4);
    if (tower.mode) {
        const std::string family = tr(hud.rules()[hud.rules()[tower.kind].family].title);
        if (hud.orderButton("mode-all", allPlace,
                            {.label = tr("Apply to all"),
                             .tip = {tr("Apply to all"), tr("Gives this mode to every {} and its upgrades.", family)}},
                            sim::TargetAll{tower.kind, *tower.mode})) {
            gui.toast(tr("Every {0} now targets by {1}.", family, trc("name", hud.rules()[*tower.mode].name)));
        }
    } else {
        gui.text(tr("own weights"), allPlace, style::note, Align::Right);
    }
    const Page page = pager(gui, "modes", cutRight(heading, 56), modes.size(), 2 * columns, hud.memory.modePage);
    gui.text(tr("Targeting"), heading, style::section);
    for (std::size_t index = page.first; index < page.end; ++index) {
        const auto id = sim::idAt<sim::ModeId>(index);
        const std::string name = titleOfName(modes[index].name);
        hud.orderButton("mode/" + modes[index].name, cell(area, index - page.first, columns, 2, 3),
                        {.label = name, .tip = {name, describeMode(modes[index].weights)}, .chosen = tower.mode == id},
                        sim::Target{tower.at, id});
    }
}

/// At its target, or with none at one in the open at half its range. Before armour.
Fact expectedDamage(const sim::State& state, const sim::Tower& tower, sim::FireMode mode) {
    const sim::TowerKind& kind = state.rules()[tower.kind];
    const sim::HitTable& table = state.rules().hit;
    const sim::Slot target = sim::slotOf(state, tower.target);
    sim::Odds odds = target != sim::noSlot ? sim::oddsOf(state, tower, target)
                                           : sim::Odds{.accuracy = kind.accuracy, .distance = 1 - table.distance / 2};
    odds.mode = mode == sim::FireMode::Rapid ? table.rapid : 1;
    const auto shareIn = [&](sim::FireMode each) { return each == sim::FireMode::Rapid ? table.rapidReload : 1; };
    const double reload = sim::toSeconds(sim::reloadTicks(state, tower)) * shareIn(mode) / shareIn(tower.fire);
    return {"sword", target != sim::noSlot ? tr("At its target") : tr("At half range"),
            tr("{} a second", number(std::round(10 * odds.chance() * kind.damage / reload) / 10))};
}

void fireModes(const Hud& hud, const sim::Tower& tower, Rect area) {
    const sim::HitTable& table = hud.rules().hit;
    hud.gui.text(trc("shooting", "Fire"), cell(area, 0, 3, 1, 3), style::section);
    hud.orderButton("fire/aimed", cell(area, 1, 3, 1, 3),
                    {.label = tr("Aimed"),
                     .tip = {tr("Aimed fire"),
                             tr("The full hit chance."),
                             {expectedDamage(hud.state(), tower, sim::FireMode::Aimed)}},
                     .chosen = tower.fire == sim::FireMode::Aimed},
                    sim::Fire{tower.at, sim::FireMode::Aimed});
    Tip rapid{tr("Rapid fire"),
              "",
              {expectedDamage(hud.state(), tower, sim::FireMode::Rapid),
               {"clock", tr("Reload"), "×" + number(table.rapidReload)},
               {"eye", tr("Hit chance"), "×" + number(table.rapid)}}};
    if (table.rapidRattle != 1) {
        rapid.text = tr("Pins shooters and casters, hit or miss.");
        rapid.facts.push_back({"pin", tr("Suppresses"), "×" + number(table.rapidRattle)});
    }
    if (table.rapidSpray > 0) {
        rapid.text = tr("Pins all the shooters and casters near its target, hit or miss.");
        rapid.facts.push_back({"range", tr("Felt within"), tiles(table.rapidSpray)});
    }
    hud.orderButton("fire/rapid", cell(area, 2, 3, 1, 3),
                    {.label = tr("Rapid"), .tip = rapid, .chosen = tower.fire == sim::FireMode::Rapid},
                    sim::Fire{tower.at, sim::FireMode::Rapid});
}

std::vector<Fact> presentFacts(const Hud& hud, const sim::Tower& tower) {
    std::vector<Fact> facts = mainFactsOf(hud.rules()[tower.kind], hud.rules());
    if (const auto range = std::ranges::find(facts, tr("Range"), &Fact::label); range != facts.end()) {
        range->value = tiles(sim::cacheOf(hud.state(), tower).range);
    }
    if (const auto reload = std::ranges::find(facts, tr("Reload"), &Fact::label); reload != facts.end()) {
        reload->value = seconds(sim::toSeconds(sim::reloadTicks(hud.state(), tower)));
    }
    return facts;
}

/// Each soldier with his health.
void garrisonRow(const Hud& hud, std::span<const sim::Unit> soldiers, Rect area) {
    for (std::size_t rank = 0; rank < soldiers.size(); ++rank) {
        const sim::Unit& soldier = soldiers[rank];
        const sim::UnitKind& kind = sim::kindOf(hud.state(), soldier);
        Rect place = cell(area, rank, soldiers.size(), 1, 4);
        well(hud.gui, place);
        place = place.inset(std::min(5.0F, place.width / 8));
        meter(hud.gui, cutBottom(place, 9, 2), soldier.health / kind.health, palette::good);
        drawPortrait(hud.gui.painter(), kind, hud.gui.toPixels(place),
                     soldier.standing() ? palette::white : palette::plum);
    }
}

constexpr float modesHeight = 89;

/// For a tower that does not shoot.
void supportPanel(const Hud& hud, const sim::Tower& tower, const std::vector<Fact>& facts) {
    const sim::TowerKind& kind = hud.rules()[tower.kind];
    const std::span<const sim::Unit> soldiers = sim::soldiersOf(hud.state(), tower.id);
    Rect area = open(hud, kind, tower.health, kind.health,
                     heightOf(hud, facts) +
                         (soldiers.empty() ? paragraphHeight(hud.gui, tr(kind.description), roomWidth, style::note)
                                           : 112 + modesHeight));
    if (soldiers.empty()) {
        paragraph(hud.gui, tr(kind.description), area, style::note);
    } else {
        targetingModes(hud, tower, cutBottom(area, modesHeight));
        tallyRow(hud.gui, cutBottom(area, 46, 4), tower.tally);
        garrisonRow(hud, soldiers, cutBottom(area, 56, 6));
    }
    listToFit(hud, facts, area);
}

void towerPanel(const Hud& hud, const sim::Tower& tower) {
    const std::array pages{tr("Orders"), tr("Threat"), tr("Odds"), tr("Weights")};
    constexpr float tabsHeight = 36;
    constexpr float fireHeight = 36;
    Gui& gui = hud.gui;
    const sim::TowerKind& kind = hud.rules()[tower.kind];
    const std::vector<Fact> facts = presentFacts(hud, tower);
    const float factsHeight = heightOf(hud, facts);
    if (kind.hurts == sim::Hurts::Nothing) {
        supportPanel(hud, tower, facts);
        return;
    }
    std::size_t& tab = hud.memory.inspectorTab;
    Rect area = open(hud, kind, tower.health, kind.health,
                     tabsHeight + (tab == 0 ? factsHeight + 6 + modesHeight + fireHeight : 300));
    tabs(gui, "inspect", cutTop(area, tabsHeight - 7, 7), pages, tab);
    switch (tab) {
    case 1: threatPage(hud, tower, area); break;
    case 2: oddsPage(hud, tower, area); break;
    case 3: weightsPage(hud, tower, area); break;
    default:
        fireModes(hud, tower, cutBottom(area, fireHeight - 8, 8));
        targetingModes(hud, tower, cutBottom(area, modesHeight));
        listToFit(hud, facts, area);
    }
}

void monsterPanel(const Hud& hud, sim::Slot slot) {
    const sim::State& state = hud.state();
    const sim::MonsterKind& kind = sim::kindOf(state, slot);
    const sim::MonsterId id = state.monsters.id[slot];
    std::vector<Fact> facts = factsOf(kind, hud.rules());
    facts.erase(facts.begin()); // Its health is in the heading.
    const bool marked = state.marked == id;
    Rect area = open(hud, kind, state.monsters.health[slot], state.monsters.fullHealth[slot],
                     heightOf(hud, facts) + 38 + 28 + 3 * AnswerList::rowHeight);
    hud.orderButton("mark", cutTop(area, 32, 6),
                    {.label = marked ? tr("Marked: take it off") : tr("Mark for every tower"),
                     .icon = "target",
                     .key = "M",
                     .tip = {.text = tr("Shift-click a monster to mark it at once.")}},
                    sim::Mark{marked ? sim::MonsterId::None : id});
    constexpr float leastForAnswers = 28 + AnswerList::rowHeight;
    listToFit(hud, facts, area, leastForAnswers);
    if (area.height + 1 >= leastForAnswers) {
        hud.gui.text(tr("Answered by"), cutTop(area, 28), style::section);
        hud.memory.answers.draw(hud.gui, area, hud.session.level(), state.monsters.kind[slot]);
    }
}

void unitPanel(const Hud& hud, const sim::Unit& unit) {
    constexpr float skillHeight = 34;
    Gui& gui = hud.gui;
    const sim::UnitKind& kind = sim::kindOf(hud.state(), unit);
    const bool hero = unit.home == sim::TowerId::None;
    const std::size_t skills = hero ? std::min<std::size_t>(kind.skills.size(), 3) : 0;
    std::vector<Fact> facts = factsOf(kind, hud.rules());
    facts.erase(std::ranges::find(facts, tr("Health"), &Fact::label)); // It is in the heading.
    // The next click sends him, and no tile may be out of its reach: the panel gives way to the pointer.
    const float across = gui.pointer().x;
    const bool aiming = !gui.focus().shown() || gui.focus().isOn("field");
    if (aiming && !hud.session.watching() &&
        (across < hud.stage.x + panelWidth + 30 || across > hud.stage.right() - panelWidth - 30)) {
        hud.memory.panelOnLeft = across > hud.stage.centre().x;
    }
    Rect area = open(hud, kind, unit.health, kind.health,
                     heightOf(hud, facts) + times(skills, skillHeight) + (hero ? 52.0F : 0.0F));
    if (hero) {
        tallyRow(gui, cutBottom(area, 46, 4), unit.tally);
    }
    for (std::size_t skill = skills; skill-- > 0;) {
        const sim::Skill& known = kind.skills[skill];
        Rect row = cutBottom(area, skillHeight);
        skillMedal(hud, centred(cutLeft(row, 30, 8), 30, 30), skill, "panel-skill/");
        gui.text(tr(known.title), cutTop(row, 18), style::strong);
        gui.text(unit.tally.damage >= known.earned ? tr(known.description) : termsOf(known), cutTop(row, 15),
                 {Font::Body, 13, style::muted});
    }
    listToFit(hud, facts, area);
}

} // namespace

void selectionPanel(const Hud& hud) {
    const Subject selected = hud.hand().selected;
    if (const sim::Tower* tower = sim::findTower(hud.state(), selected.tower)) {
        towerPanel(hud, *tower);
    } else if (const sim::Slot slot = sim::slotOf(hud.state(), selected.monster); slot != sim::noSlot) {
        monsterPanel(hud, slot);
    } else if (const sim::Unit* unit = unitOf(hud.state(), selected)) {
        unitPanel(hud, *unit);
    } else {
        hud.hand().selected = {};
    }
}

} // namespace waymark::ui
