// Why a tower picked its target, and its odds: the simulation's own numbers, from the functions that the towers call.
#include "sim/combat/monster_fire.hpp"
#include "sim/combat/odds.hpp"
#include "sim/combat/threat.hpp"
#include "sim/combat/towers.hpp"
#include "sim/crowd/crowd.hpp"
#include "ui/looks/portraits.hpp"
#include "ui/play/hud.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace waymark::ui {
namespace {

constexpr TextStyle tiny{Font::Strong, 12, palette::cream, 1};
constexpr TextStyle scaleWords{Font::Body, 12, style::muted};
constexpr float nameWidth = 72;

void emptyPage(Gui& gui, Rect area, std::string_view words) {
    well(gui, area);
    area = centred(area, area.width - 30, 96);
    gui.icon("eye", cutTop(area, 32, 12), style::unlit);
    paragraph(gui, words, area, style::note, Align::Centre);
}

void termName(Gui& gui, Rect area, const sim::ThreatTerm& term, double weight) {
    const std::string name = titleOfName(term.name);
    gui.text(name, area,
             weight == 0 ? style::coloured(style::note, style::unlit) : style::coloured(style::note, palette::cream));
    explain(gui, "term/" + std::string(term.name), area,
            {tr("{0}, weight {1}", name, number(weight)), tr(term.favours)});
}

/// These two are meant to outweigh the others together, so they have a scale of their own.
bool isDecisive(const sim::ThreatTerm& term) {
    return term.name == "marked" || term.name == "doomed";
}

/// Of those terms, or of the others, whatever its sign.
double heaviestWeight(const sim::Threat& weights, bool decisive) {
    double heaviest = 0;
    for (const sim::ThreatTerm& term : sim::threatTerms) {
        heaviest = std::max(heaviest, isDecisive(term) == decisive ? std::abs(weights.*term.member) : 0);
    }
    return heaviest;
}

/// What a full bar adds to a threat.
double fullBarOf(const sim::Threat& weights) {
    const double heaviest = heaviestWeight(weights, false);
    return heaviest > 0 ? heaviest : 1;
}

/// The ends and the middle of the sliders below it.
void weightScale(Gui& gui, Rect track, double most) {
    gui.text(tr("−{} avoid", number(most)), track, style::coloured(scaleWords, palette::enemy.light));
    gui.text("0", track, scaleWords, Align::Centre);
    gui.text(tr("prefer {}", number(most)), track, style::coloured(scaleWords, palette::gold.light), Align::Right);
}

void candidateColumn(const Hud& hud, const sim::Tower& tower, const sim::Candidate& candidate, Rect area,
                     float rowHeight) {
    Gui& gui = hud.gui;
    const sim::MonsterKind& kind = sim::kindOf(hud.state(), sim::slotOf(hud.state(), candidate.monster));
    const bool target = candidate.monster == tower.target;
    gui.box(area, 6, target ? palette::player.shade : style::well);
    if (gui.touch("candidate/" + std::to_string(sim::indexOf(candidate.monster)), area).hovered) {
        hud.view.hovered = {.monster = candidate.monster};
    }
    const Rect head = cutTop(area, 40);
    drawPortrait(gui.painter(), kind, gui.toPixels(head.inset(3)));
    if (target) {
        gui.icon("target", {head.right() - 19, head.y + 3, 16, 16});
    }
    for (const sim::ThreatTerm& term : sim::threatTerms) {
        const Rect bar = padded(cutTop(area, rowHeight), 3, 2);
        const double weight = tower.weights.*term.member;
        const double added = weight * candidate.terms.*term.member;
        if (weight != 0) {
            meter(gui, bar, std::abs(added) / fullBarOf(tower.weights),
                  weight > 0 ? palette::gold.shade : palette::enemy.base);
            gui.text(added == 0 ? "" : number(added), bar, tiny, Align::Centre);
        }
    }
    gui.text(number(candidate.score), area, style::coloured(style::strong, palette::gold.light), Align::Centre);
}

void factorRow(Gui& gui, Rect row, std::string_view name, const std::string& figure, double share,
               std::string_view why) {
    explain(gui, "factor/" + std::string(name), row, {std::string(name), std::string(why)});
    gui.text(name, cutLeft(row, 92), style::coloured(style::note, share < 1 ? palette::cream : style::muted));
    gui.text(figure, cutRight(row, 56, 4), style::strong, Align::Right);
    meter(gui, padded(row, 0, row.height / 2 - 6), share, share < 1 ? palette::gold.base : palette::leaf.light);
}

} // namespace

void threatPage(const Hud& hud, const sim::Tower& tower, Rect area) {
    constexpr std::size_t shown = 3;
    Gui& gui = hud.gui;
    const std::vector<sim::Candidate> candidates = sim::candidatesOf(hud.state(), tower);
    if (candidates.empty()) {
        emptyPage(gui, area, tr("No monster in sight. The three greatest threats will show here."));
        return;
    }
    gui.text(tr("A full bar adds {}. The highest sum is shot.", number(fullBarOf(tower.weights))),
             cutBottom(area, 16, 2), scaleWords, Align::Centre);
    const float rowHeight = (area.height - 40) / static_cast<float>(sim::threatTerms.size() + 1);
    Rect names = cutLeft(area, nameWidth + 30, 4);
    gui.text(tr("{} in sight", brief(static_cast<std::int64_t>(candidates.size()))), cutTop(names, 40),
             {Font::Body, 13, style::muted});
    for (const sim::ThreatTerm& term : sim::threatTerms) {
        Rect row = cutTop(names, rowHeight);
        const double weight = tower.weights.*term.member;
        gui.text("×" + number(weight), cutRight(row, 36),
                 style::coloured(scaleWords, weight == 0 ? style::unlit : palette::gold.light), Align::Right);
        termName(gui, row, term, weight);
    }
    gui.text(tr("Threat"), names, style::section);
    explain(gui, "term/threat", names,
            {tr("Threat"),
             tr("Each term runs from 0 to 1. A bar shows that times its weight, and the threat is their sum.")});
    for (std::size_t index = 0; index < std::min(shown, candidates.size()); ++index) {
        candidateColumn(hud, tower, candidates[index], cell(area, index, shown, 1, 3), rowHeight);
    }
}

void oddsPage(const Hud& hud, const sim::Tower& tower, Rect area) {
    Gui& gui = hud.gui;
    tallyRow(gui, cutBottom(area, 46, 6), tower.tally);
    const sim::Slot target = sim::slotOf(hud.state(), tower.target);
    if (target == sim::noSlot) {
        emptyPage(gui, area, tr("No target. The chance to hit one will show here, factor by factor."));
        return;
    }
    const sim::Odds odds = sim::oddsOf(hud.state(), tower, target);
    Rect head = cutTop(area, 40, 2);
    gui.text(percent(odds.chance()), cutLeft(head, 92), {Font::Heading, 34, palette::gold.light});
    gui.text(tr("to hit the {}", tr(sim::kindOf(hud.state(), target).title)), head, style::body);

    // Ranging in and dodging get a line only where the rules have them.
    const bool ranges = hud.rules().hit.ranging > 0;
    const bool dodges = ranges || odds.dodge < 1;
    const float height = area.height / (8 + (ranges ? 1.0F : 0.0F) + (dodges ? 1.0F : 0.0F));
    const auto factor = [&](std::string_view name, double value, std::string_view why) {
        factorRow(gui, cutTop(area, height), name, "×" + number(value), value, why);
    };
    factorRow(gui, cutTop(area, height), tr("Accuracy"), number(odds.accuracy), odds.accuracy,
              tr("The tower's own, with any help from its neighbours."));
    if (ranges) {
        factorRow(gui, cutTop(area, height), tr("Ranging in"), "+" + number(odds.ranging),
                  1.0 * tower.misses / sim::mostRangingMisses, tr("Each miss at this target adds to the accuracy."));
    }
    factor(tr("Distance"), odds.distance, tr("Lower the farther the target is."));
    factor(tr("Aim"), odds.angle, tr("Lower while the turret is still turning."));
    factor(tr("Cover"), odds.cover, tr("Lower while brush, ruins, smoke or a shield hides the target."));
    if (dodges) {
        factor(tr("Dodging"), odds.dodge, tr("Lower against a monster that dodges."));
    }
    factor(tr("Health"), odds.health, tr("Lower as the tower is damaged."));
    factorRow(gui, cutTop(area, height), tr("Under fire"), odds.underFire > 0 ? "−" + number(odds.underFire) : tr("no"),
              1 - odds.underFire, tr("Taken off for a while after the tower is shot at."));
    factor(tr("Fire mode"), odds.mode, tr("Lower in rapid fire."));
    factor(tr("Composure"), odds.composure, tr("Drops with each incoming shot, and comes back."));
}

void weightsPage(const Hud& hud, const sim::Tower& tower, Rect area) {
    Gui& gui = hud.gui;
    constexpr float scaleHeight = 18;
    constexpr float figureWidth = 40;
    const float rowHeight = (area.height - 2 * scaleHeight) / static_cast<float>(sim::threatTerms.size());
    std::optional<bool> scaleShown;
    sim::Threat weights = std::exchange(hud.memory.weights, std::nullopt).value_or(tower.weights);
    for (const sim::ThreatTerm& term : sim::threatTerms) {
        const bool decisive = isDecisive(term);
        const double most = std::max(decisive ? 20.0 : 2.0, heaviestWeight(tower.weights, decisive));
        if (std::exchange(scaleShown, decisive) != decisive) {
            const Rect scale = cutTop(area, scaleHeight);
            weightScale(gui, {scale.x + nameWidth, scale.y, scale.width - nameWidth - figureWidth - 2, scale.height},
                        most);
        }
        Rect row = cutTop(area, rowHeight);
        double& weight = weights.*term.member;
        termName(gui, cutLeft(row, nameWidth), term, weight);
        const Rect figure = cutRight(row, figureWidth, 2);
        gui.box(centred(row, 2, row.height), 0, style::unlit);
        const Slide slide =
            slider(gui, "weight/" + std::string(term.name), row, weight, -most, most, decisive ? 1 : 0.05);
        gui.text(number(weight), figure, style::strong, Align::Right);
        if (slide.moving) {
            hud.memory.weights = weights;
        } else if (slide.done && weights != tower.weights) {
            hud.orders.emplace_back(sim::Weigh{tower.at, weights});
        }
    }
}

std::vector<Fact> conditionsOf(const sim::State& state, const Subject& subject) {
    Conditions conditions;
    std::optional<sim::Odds> odds;
    if (const sim::Tower* tower = sim::findTower(state, subject.tower)) {
        listConditions(state, *tower, conditions);
    } else if (const sim::Slot slot = sim::slotOf(state, subject.monster); slot != sim::noSlot) {
        listConditions(state, slot, std::ranges::count(state.units, subject.monster, &sim::Unit::holding) > 0,
                       conditions);
        if (const std::optional<sim::Victim> victim = sim::victimOf(state, slot)) {
            odds = sim::oddsOf(state, slot, victim->position);
        }
    } else if (const sim::Unit* unit = unitOf(state, subject)) {
        listConditions(state, *unit, conditions);
        if (const sim::Slot target = sim::slotOf(state, unit->target); target != sim::noSlot) {
            odds = sim::oddsOf(state, *unit, target);
        }
    }
    std::vector<Fact> facts;
    for (const Condition& condition : conditions) {
        facts.push_back(factOf(condition));
    }
    if (odds) {
        facts.push_back({"target", tr("Chance to hit"), percent(odds->chance())});
    }
    return facts;
}

void tallyRow(Gui& gui, Rect area, const sim::Tally& tally) {
    const std::array<std::pair<std::string, std::int64_t>, 4> figures{{{tr("shots"), tally.shots},
                                                                       {tr("hits"), tally.hits},
                                                                       {tr("kills"), tally.kills},
                                                                       {tr("damage"), std::llround(tally.damage)}}};
    well(gui, area);
    for (std::size_t index = 0; index < figures.size(); ++index) {
        Rect place = padded(cell(area, index, figures.size()), 2, 4);
        gui.text(figures.at(index).first, cutBottom(place, 16), {Font::Body, 12, style::muted}, Align::Centre);
        gui.text(brief(figures.at(index).second), place, {Font::Heading, 19, palette::cream}, Align::Centre);
    }
}

} // namespace waymark::ui
