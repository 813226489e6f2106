#include "sim/crowd/crowd.hpp"
#include "sim/crowd/waves.hpp"
#include "ui/looks/portraits.hpp"
#include "ui/play/hud.hpp"
#include "ui/text/words.hpp"

#include <cmath>

namespace waymark::ui {
namespace {

constexpr float barGap = 5;
constexpr float powerSize = 62;
constexpr std::size_t spellsAPage = 2;

std::string secondsUntil(const sim::State& state, sim::Tick tick) {
    // Counted from the next tick, on which an order given now takes effect.
    return number(std::max(std::ceil(sim::toSeconds(tick - state.tick - 1)), 1.0));
}

void towerCard(const Hud& hud, Rect area, sim::TowerKindId id, std::size_t place) {
    Gui& gui = hud.gui;
    const sim::TowerKind& kind = hud.rules()[id];
    const sim::Gold price = kind.cost.value_or(0);
    const bool affordable = price <= hud.state().gold;
    const bool held = hud.hand().card == id;
    // One that is too dear can still be picked up, to try its range.
    const Pressed card =
        button(gui, "card/" + kind.name, moved(area, 0, held ? -6 : 0),
               {.tone = Tone::Card,
                .key = place < 9 ? std::to_string(place + 1) : "",
                .tip = held ? Tip{}
                            : Tip{kind.title, kind.description, mainFactsOf(kind), affordable ? "" : "Not enough gold"},
                .chosen = held});
    if (card) {
        hud.hand() = held ? Hand{} : Hand{.card = id};
    }
    Rect face = card.face;
    if (!affordable) {
        gui.box(face, 8, palette::plum.faded(0.4F));
    }
    const Rect priceRow = cutBottom(face, 22);
    gui.text(kind.title, padded(cutBottom(face, 14), 2, 0), {Font::Strong, 12, palette::ink}, Align::Centre);
    drawPortrait(gui.painter(), kind, gui.toPixels(moved(padded(face, 5, 1), 0, 1)),
                 affordable ? palette::white : style::unlit);
    pill(gui, priceRow.centre(), affordable ? "coin" : "lock", brief(price),
         affordable ? palette::gold.light : style::alarm);
}

void towerCards(const Hud& hud, Rect area) {
    const std::vector<sim::TowerKindId>& offer = hud.session.level().allow;
    constexpr float narrowest = 58 + barGap;
    constexpr float arrows = 2 * (36 + barGap);
    const bool paged = offer.size() > howMany(area.width + barGap, narrowest);
    const float room = area.width + barGap - (paged ? arrows : 0);
    const std::size_t perPage = std::clamp<std::size_t>(offer.size(), 1, howMany(room, narrowest));
    const float step = std::min(room / static_cast<float>(perPage), 78 + barGap);
    const Rect row = keptInside(around({hud.gui.window().centre().x, area.centre().y},
                                       times(perPage, step) - barGap + (paged ? arrows : 0), area.height),
                                area);
    const Page page = pager(hud.gui, "cards", padded(row, 0, 20), offer.size(), perPage, hud.memory.cardPage);
    for (std::size_t index = page.first; index < page.end; ++index) {
        const std::size_t place = index - page.first;
        towerCard(hud, cell(padded(row, paged ? arrows / 2 : 0, 0), place, perPage, 1, barGap), offer[index], place);
    }
}

/// Darkens the share of a round button that is still to wait, and counts it down.
void cooldown(const Hud& hud, Rect face, sim::Tick until, double seconds) {
    Gui& gui = hud.gui;
    const auto share =
        static_cast<float>(std::min(1.0, sim::toSeconds(until - hud.state().tick) / std::max(seconds, 0.01)));
    const Rect pixels = gui.toPixels(face);
    gui.painter().arc(pixels.centre(), pixels.height / 4, pixels.height / 2, 270 - 360 * share, 360 * share,
                      palette::ink.faded(0.6F));
    gui.text(secondsUntil(hud.state(), until), face, {Font::Heading, 24, palette::cream, 2}, Align::Centre);
}

void spellButton(const Hud& hud, Rect area, sim::SpellId id, std::string key) {
    const sim::Spell& spell = hud.rules()[id];
    const std::string objection = hud.objection(sim::Cast{id, {}});
    const bool held = hud.hand().spell == id;
    const Pressed pressed = button(hud.gui, "spell/" + spell.name, area,
                                   {.icon = iconOf(hud.gui, spell),
                                    .tone = Tone::Card,
                                    .key = std::move(key),
                                    .tip = {spell.title, spell.description, factsOf(spell), objection},
                                    .enabled = objection.empty(),
                                    .chosen = held,
                                    .round = true});
    if (pressed) {
        hud.hand() = held ? Hand{} : Hand{.spell = id};
    }
    if (const sim::Tick readyAt = hud.state().spellReadyAt[sim::indexOf(id)]; readyAt > hud.state().tick + 1) {
        cooldown(hud, pressed.face, readyAt, spell.cooldown);
    }
}

void heroButton(const Hud& hud, Rect area) {
    const sim::Unit& hero = *heroOf(hud.state());
    const sim::UnitKind& kind = *hud.session.level().hero;
    const bool held = hud.hand().selected.hero;
    const Pressed pressed = button(hud.gui, "hero", area,
                                   {.tone = Tone::Card,
                                    .key = "E",
                                    .tip = {kind.title, "Click here or on him, then where he should go."},
                                    .chosen = held,
                                    .round = true});
    if (pressed) {
        hud.hand() = {.selected = {.hero = !held}};
    }
    drawPortrait(hud.gui.painter(), kind, hud.gui.toPixels(pressed.face.inset(5)),
                 hero.standing() ? palette::white : style::unlit);
    if (!hero.standing()) {
        cooldown(hud, pressed.face, hero.returnsAt, kind.downtime);
    }
    meter(hud.gui, {area.x + 6, area.bottom() + 2, area.width - 12, 10}, hero.health / kind.health, palette::good);
}

void powers(const Hud& hud, Rect& area) {
    const std::size_t count = hud.rules().spells.size();
    if (count > 0) {
        const std::size_t perPage = std::min(count, spellsAPage);
        Rect row = cutRight(area, times(perPage, powerSize + barGap) - barGap, barGap);
        const Rect arrows = count > perPage ? cutBottom(row, 26) : Rect{};
        const Page page = pager(hud.gui, "spells", arrows, count, perPage, hud.memory.spellPage);
        for (std::size_t index = page.first; index < page.end; ++index) {
            spellButton(hud, centred(cutLeft(row, powerSize, barGap), powerSize, powerSize),
                        sim::idAt<sim::SpellId>(index), index == page.first ? "Q" : "W");
        }
    }
    if (heroOf(hud.state())) {
        heroButton(hud, centred(cutRight(area, powerSize, barGap), powerSize, powerSize));
    }
}

Rect tools(const Hud& hud, Rect area) {
    Gui& gui = hud.gui;
    panel(gui, area);
    area = area.inset(10);
    const auto place = [&](std::size_t index) { return cell(area, index, 2, 2, 4); };
    const sim::Repair all;
    const std::string price = std::to_string(sim::priceOf(hud.state(), all));
    hud.orderButton(
        "repair-all", place(1),
        {.icon = "repair", .key = "A", .tip = {"Repair all", price == "0" ? "" : "For " + price + " gold."}}, all);
    if (button(gui, "overlay", place(2),
               {.icon = "path",
                .key = "O",
                .tip = {"Paths", "Shows tokens, paths and headings."},
                .chosen = hud.memory.overlay})) {
        hud.memory.overlay = !hud.memory.overlay;
    }
    const bool zoomed = hud.camera.zoomed();
    if (button(gui, "zoom", place(3),
               {.icon = zoomed ? "minus" : "plus",
                .key = zoomed ? "-" : "+",
                .tip = {zoomed ? "Show the whole map" : "Zoom in", "The wheel zooms too. Drag the map to move it."}})) {
        if (zoomed) {
            hud.camera.showAll();
        } else {
            hud.camera.zoom(hud.camera.window().centre(), 5);
        }
    }
    return place(0);
}

void replayPanel(const Hud& hud, Rect area) {
    area = keptInside(around({hud.gui.window().centre().x, area.centre().y}, 380, 72), area);
    panel(hud.gui, area);
    area = area.inset(13);
    if (button(hud.gui, "take-over", cutRight(area, 170, 8),
               {.label = "Take over",
                .icon = "flag",
                .tone = Tone::Primary,
                .key = "T",
                .tip = {"Take over", "Play on from this moment yourself."},
                .enabled = !hud.session.over()})) {
        hud.session.takeOver();
    }
    hud.gui.icon("eye", cutLeft(area, 36, 10));
    hud.gui.text("Replay", area, style::heading);
}

struct KindCount {
    sim::MonsterKindId kind{};
    std::int64_t count = 0;
    double healthScale = 1;
};

std::vector<KindCount> companiesOf(const sim::Wave& wave) {
    std::vector<KindCount> companies;
    for (const sim::Group& group : wave.groups) {
        auto company = std::ranges::find(companies, group.monster, &KindCount::kind);
        if (company == companies.end()) {
            company = companies.insert(company, {group.monster, 0, group.healthScale});
        }
        company->count += group.count;
        company->healthScale = std::max(company->healthScale, group.healthScale);
    }
    return companies;
}

/// Draws as many as fit, and gives them all in words.
std::string listCompanies(const Hud& hud, Rect row, const sim::Wave& wave) {
    Gui& gui = hud.gui;
    const std::vector<KindCount> companies = companiesOf(wave);
    const float step = std::clamp(row.width / static_cast<float>(companies.size()), 30.0F, 46.0F);
    std::string words;
    for (const KindCount& company : companies) {
        sim::MonsterKind kind = hud.rules()[company.kind];
        words += (words.empty() ? "" : ", ") + kind.title + "\u00a0×" + std::to_string(company.count);
        if (row.width + 1 < step) {
            continue;
        }
        const Rect place = cutLeft(row, step);
        drawPortrait(gui.painter(), kind, gui.toPixels(place.inset(2)));
        gui.text(brief(company.count), {place.x, place.bottom() - 13, place.width, 13},
                 {Font::Strong, 13, palette::cream, 2}, Align::Right);
        kind.health *= company.healthScale * sim::healthFactor(hud.state(), hud.state().schedule.started);
        explain(gui, "preview/" + kind.name, place, {kind.title, kind.description, factsOf(kind, hud.rules())});
    }
    return words;
}

void waveButton(const Hud& hud, Rect area, bool waiting) {
    Gui& gui = hud.gui;
    Pressed pressed;
    std::string label = "Start";
    if (waiting) {
        pressed =
            button(gui, "start", area, {.tone = Tone::Primary, .key = "Enter", .tip = {"Start", "Runs the clock."}});
        if (pressed) {
            hud.session.setPaused(false);
        }
    } else {
        const sim::Gold reward = -sim::priceOf(hud.state(), sim::Call{});
        label = reward > 0 ? "Call +" + brief(reward) : "Call";
        pressed = hud.orderButton(
            "call", area, {.key = "N", .tip = {"Call the wave early", "You earn gold for the seconds skipped."}},
            sim::Call{});
    }
    const bool lit = waiting || hud.objection(sim::Call{}).empty();
    Rect face = padded(pressed.face, 3, 3);
    gui.text(label, cutBottom(face, 22),
             {Font::Heading, waiting ? 22.0F : 17.0F,
              waiting ? palette::ink
              : lit   ? palette::cream
                      : style::unlit},
             Align::Centre);
    gui.icon(waiting ? "play" : "call", face.inset(3), lit ? palette::white : style::unlit);
}

void showRoutes(const Hud& hud, const sim::Wave& wave) {
    std::vector<sim::PathId>& routes = hud.view.routes;
    for (const sim::Group& group : wave.groups) {
        const std::size_t used = std::min(group.paths.size(), static_cast<std::size_t>(group.count));
        routes.insert(routes.end(), group.paths.begin(), group.paths.begin() + static_cast<std::ptrdiff_t>(used));
    }
    std::ranges::sort(routes);
    routes.erase(std::unique(routes.begin(), routes.end()), routes.end());
}

/// On the field, and still to come in the present wave.
std::int64_t monstersLeft(const sim::State& state) {
    auto left = static_cast<std::int64_t>(sim::monsterCount(state));
    const std::vector<int>& spawned = state.schedule.spawned;
    for (std::size_t group = 0; group < spawned.size(); ++group) {
        left += sim::waveAt(state, state.schedule.started - 1)->groups[group].count - spawned[group];
    }
    return left;
}

void lastWave(const Hud& hud, Rect area) {
    Gui& gui = hud.gui;
    const std::int64_t left = monstersLeft(hud.state());
    const std::string words = left == 0   ? "The road is clear."
                              : left == 1 ? "1 monster left"
                                          : brief(left) + " monsters left";
    const std::vector<sim::Slot> bosses = bossesOf(hud.state());
    if (bosses.empty()) {
        gui.icon("flag", centred(cutLeft(area, 44, 10), 44, 44));
        gui.text("Last wave", moved(cutTop(area, 38), 0, 6), style::heading);
        gui.text(words, moved(area, 0, -6), style::note);
        return;
    }
    area = padded(area, 2, 0);
    if (bosses.size() == 1) {
        const Rect heading = cutTop(area, 24, 2);
        gui.text("Last wave", heading, style::section);
        gui.text(words, heading, style::note, Align::Right);
    }
    for (std::size_t index = 0; index < bosses.size(); ++index) {
        bossBar(hud, cell(area, index, 1, bosses.size(), 2), bosses[index]);
    }
}

void wavePreview(const Hud& hud, Rect area) {
    Gui& gui = hud.gui;
    const sim::State& state = hud.state();
    const sim::Wave* wave = sim::nextWave(state);
    const bool waiting = state.tick < 0 && hud.session.paused() && !hud.session.watching();
    const bool hovered = area.contains(gui.pointer());
    panel(gui, area);
    area = area.inset(11);
    if (wave != nullptr || waiting) {
        waveButton(hud, cutRight(area, 80, 6), waiting);
    }
    cutLeft(area, 4);
    if (wave == nullptr) {
        lastWave(hud, area);
        return;
    }
    const std::optional<sim::Tick> startsAt = state.schedule.nextAt;
    const bool soon = startsAt && *startsAt - state.tick < sim::Tick{6} * sim::ticksPerSecond;
    if (waiting || hovered || soon) {
        showRoutes(hud, *wave);
    }
    Rect row = cutTop(area, 38, 1);
    Rect heading = cutLeft(row, 68, 2);
    gui.text("Wave " + std::to_string(state.schedule.started + 1), cutTop(heading, 20), style::section);
    gui.text(waiting    ? "ready"
             : startsAt ? "in " + secondsUntil(state, *startsAt) + " s"
                        : "up next",
             heading, style::note);
    const std::string roll = listCompanies(hud, row, *wave);
    explain(gui, "preview", area, {roll, wave->message});
    paragraph(gui, wave->message.empty() ? roll : wave->message, area,
              {Font::Body, 13, wave->message.empty() ? style::muted : palette::cream});
}

} // namespace

std::string iconOf(Gui& gui, const sim::Spell& spell) {
    return gui.painter().atlas()["icon/" + spell.sprite] ? spell.sprite : "speed";
}

Rect bottomBar(const Hud& hud, Rect area) {
    const Rect hintPlace = tools(hud, cutRight(area, 104, 8));
    if (!hud.session.watching()) {
        powers(hud, area);
    }
    wavePreview(hud, cutLeft(area, std::clamp(hud.gui.window().width * 0.29F, 300.0F, 420.0F), 8));
    if (hud.session.watching()) {
        replayPanel(hud, area);
    } else {
        towerCards(hud, area);
    }
    return hintPlace;
}

} // namespace waymark::ui
