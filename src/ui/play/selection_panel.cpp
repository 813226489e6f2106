#include "sim/combat/towers.hpp"
#include "sim/crowd/crowd.hpp"
#include "ui/looks/portraits.hpp"
#include "ui/play/hud.hpp"
#include "ui/text/words.hpp"

#include <cmath>

namespace waymark::ui {
namespace {

constexpr float panelWidth = 296;
constexpr float headerHeight = 54;

/// Opens the panel, on the side away from what was clicked, and gives the room under its heading.
Rect open(const Hud& hud, const auto& kind, double health, double fullHealth, float bodyHeight) {
    Gui& gui = hud.gui;
    Rect stage = padded(hud.stage, 0, 4);
    Rect area = hud.memory.panelOnLeft ? cutLeft(stage, panelWidth) : cutRight(stage, panelWidth);
    area.height = std::min(area.height, bodyHeight + headerHeight + 32);
    gui.raise();
    panel(gui, area);
    area = area.inset(13);
    Rect header = cutTop(area, headerHeight, 6);
    const Rect frame = cutLeft(header, headerHeight, 8);
    card(gui, frame);
    drawPortrait(gui.painter(), kind, gui.toPixels(frame.inset(5)));
    Rect line = cutTop(header, 30, 4);
    if (button(gui, "deselect", cutRight(line, 30, 4),
               {.icon = "close", .tip = {"Close", "Or right-click the map, or press Esc."}})) {
        hud.hand() = {};
    }
    gui.text(kind.title, line, style::heading);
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
            words += (words.empty() ? "Weighs " : ", ") + std::string(term.name) + " " + number(weight);
        }
    }
    return words.empty() ? "" : words + ".";
}

void targetingModes(const Hud& hud, const sim::Tower& tower, Rect area) {
    constexpr std::size_t perPage = 6;
    Gui& gui = hud.gui;
    const std::vector<sim::TargetingMode>& modes = hud.rules().modes;
    Rect heading = cutTop(area, 26, 4);
    const Rect allPlace = cutRight(heading, 92, 4);
    if (tower.mode) {
        const std::string family = hud.rules()[hud.rules()[tower.kind].family].title;
        if (hud.orderButton("mode-all", allPlace,
                            {.label = "Apply to all",
                             .tip = {"Apply to all", "Gives this mode to every " + family + " and its upgrades."}},
                            sim::TargetAll{tower.kind, *tower.mode})) {
            gui.toast("Every " + family + " now targets by " + hud.rules()[*tower.mode].name + ".");
        }
    } else {
        gui.text("own weights", allPlace, style::note, Align::Right);
    }
    const Page page = pager(gui, "modes", cutRight(heading, 56), modes.size(), perPage, hud.memory.modePage);
    gui.text("Targeting", heading, style::section);
    for (std::size_t index = page.first; index < page.end; ++index) {
        const auto id = sim::idAt<sim::ModeId>(index);
        const std::string name = capitalised(modes[index].name);
        hud.orderButton("mode/" + modes[index].name, cell(area, index - page.first, 3, 2, 3),
                        {.label = name, .tip = {name, describeMode(modes[index].weights)}, .chosen = tower.mode == id},
                        sim::Target{tower.at, id});
    }
}

void fireModes(const Hud& hud, const sim::Tower& tower, Rect area) {
    const sim::HitTable& table = hud.rules().hit;
    hud.gui.text("Fire", cell(area, 0, 3, 1, 3), style::section);
    hud.orderButton(
        "fire/aimed", cell(area, 1, 3, 1, 3),
        {.label = "Aimed", .tip = {"Aimed fire", "The full hit chance."}, .chosen = tower.fire == sim::FireMode::Aimed},
        sim::Fire{tower.at, sim::FireMode::Aimed});
    hud.orderButton("fire/rapid", cell(area, 2, 3, 1, 3),
                    {.label = "Rapid",
                     .tip = {"Rapid fire",
                             "",
                             {{"clock", "Reload", "×" + number(table.rapidReload)},
                              {"eye", "Hit chance", "×" + number(table.rapid)}}},
                     .chosen = tower.fire == sim::FireMode::Rapid},
                    sim::Fire{tower.at, sim::FireMode::Rapid});
}

std::vector<Fact> presentFacts(const Hud& hud, const sim::Tower& tower) {
    std::vector<Fact> facts = mainFactsOf(hud.rules()[tower.kind]);
    if (const auto reload = std::ranges::find(facts, "Reload", &Fact::label); reload != facts.end()) {
        reload->value = number(sim::toSeconds(sim::reloadTicks(hud.state(), tower))) + " s";
    }
    if (!tower.working()) {
        facts.insert(facts.begin(), {"warning", "Disabled for",
                                     number(std::ceil(sim::toSeconds(tower.recoversAt - hud.state().tick))) + " s"});
    }
    return facts;
}

void towerPanel(const Hud& hud, const sim::Tower& tower) {
    static constexpr std::array<std::string_view, 4> pages{"Orders", "Threat", "Odds", "Weights"};
    constexpr float tabsHeight = 36;
    constexpr float modesHeight = 89;
    constexpr float fireHeight = 36;
    Gui& gui = hud.gui;
    const sim::TowerKind& kind = hud.rules()[tower.kind];
    const std::vector<Fact> facts = presentFacts(hud, tower);
    const float factsHeight = times(facts.size(), factHeight);
    if (kind.hurts == sim::Hurts::Nothing) {
        Rect area = open(hud, kind, tower.health, kind.health,
                         factsHeight + paragraphHeight(gui, kind.description, panelWidth - 26, style::note));
        paragraph(gui, kind.description, area, style::note);
        listFacts(gui, facts, area);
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
        listFacts(gui, facts, area);
    }
}

void monsterPanel(const Hud& hud, sim::Slot slot) {
    const sim::State& state = hud.state();
    const sim::MonsterKind& kind = sim::kindOf(state, slot);
    const sim::MonsterId id = state.monsters.id[slot];
    std::vector<Fact> facts = factsOf(kind, hud.rules());
    facts.erase(facts.begin()); // Its health is in the heading.
    if (const double slow = sim::ailmentOf(state, id, sim::Ailment::Slow); slow > 0) {
        facts.front().value += ", -" + percent(slow);
    }
    const bool marked = state.marked == id;
    Rect area = open(hud, kind, state.monsters.health[slot], state.monsters.fullHealth[slot],
                     times(facts.size(), factHeight) + 38 + 28 + 3 * AnswerList::rowHeight);
    hud.orderButton("mark", cutTop(area, 32, 6),
                    {.label = marked ? "Marked: take it off" : "Mark for every tower",
                     .icon = "target",
                     .key = "M",
                     .tip = {.text = "Shift-click a monster to mark it at once."}},
                    sim::Mark{marked ? sim::MonsterId::None : id});
    listFacts(hud.gui, facts, area);
    hud.gui.text("Answered by", cutTop(area, 28), style::section);
    hud.memory.answers.draw(hud.gui, area, hud.session.level(), state.monsters.kind[slot]);
}

void heroPanel(const Hud& hud) {
    const sim::Unit& hero = *heroOf(hud.state());
    const sim::UnitKind& kind = *hud.session.level().hero;
    const std::vector<Fact> facts = factsOf(kind);
    // The next click sends him, and no tile may be out of its reach: the panel gives way to the pointer.
    const float across = hud.gui.pointer().x;
    if (!hud.session.watching() &&
        (across < hud.stage.x + panelWidth + 30 || across > hud.stage.right() - panelWidth - 30)) {
        hud.memory.panelOnLeft = across > hud.stage.centre().x;
    }
    Rect area = open(hud, kind, hero.health, kind.health, times(facts.size(), factHeight) + 52);
    tallyRow(hud.gui, cutBottom(area, 46), hero.tally);
    listFacts(hud.gui, facts, area);
}

} // namespace

void selectionPanel(const Hud& hud) {
    const Subject selected = hud.hand().selected;
    if (const sim::Tower* tower = sim::findTower(hud.state(), selected.tower)) {
        towerPanel(hud, *tower);
    } else if (const sim::Slot slot = sim::slotOf(hud.state(), selected.monster); slot != sim::noSlot) {
        monsterPanel(hud, slot);
    } else if (selected.hero && heroOf(hud.state())) {
        heroPanel(hud);
    } else {
        hud.hand().selected = {};
    }
}

} // namespace waymark::ui
