#include "ui/looks/portraits.hpp"
#include "ui/play/hud.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

#include <cmath>

namespace waymark::ui {
namespace {

constexpr float barGap = 5;
constexpr float powerSize = 62;
constexpr std::size_t spellsAPage = 4;

const Hotkeys& hotkeysOf(const Hud& hud) {
    return hud.memory.hotkeys ? *hud.memory.hotkeys : hud.memory.hotkeys.emplace(hud.session.level());
}

std::string keyAt(const std::map<std::size_t, std::string>& keys, std::size_t place) {
    const auto found = keys.find(place);
    return found == keys.end() ? "" : found->second;
}

void towerCard(const Hud& hud, Rect area, sim::TowerKindId id, std::size_t place) {
    Gui& gui = hud.gui;
    const sim::TowerKind& kind = hud.rules()[id];
    const sim::Gold price = kind.cost.value_or(0);
    const bool affordable = price <= hud.state().gold;
    const bool held = hud.hand().card == id;
    // One that is too dear can still be picked up, to try its range.
    const Pressed card = button(gui, "card/" + kind.name, moved(area, 0, held ? -6 : 0),
                                {.tone = Tone::Card,
                                 .key = keyAt(hotkeysOf(hud).cards, place),
                                 .tip = held ? Tip{}
                                             : Tip{tr(kind.title), tr(kind.description), mainFactsOf(kind, hud.rules()),
                                                   affordable ? "" : tr("Not enough gold")},
                                 .chosen = held});
    if (card) {
        hud.hand() = held ? Hand{} : Hand{.card = id};
    }
    Rect face = card.face;
    if (!affordable) {
        gui.box(face, 8, palette::plum.faded(0.4F));
    }
    const bool narrow = face.width < 52;
    const Rect priceRow = cutBottom(face, 22);
    gui.text(tr(kind.title), padded(cutBottom(face, 14), narrow ? 0 : 2, 0),
             {Font::Strong, narrow ? 11.0F : 12.0F, palette::ink}, Align::Centre);
    drawPortrait(gui.painter(), kind, gui.toPixels(moved(padded(face, 5, 1), 0, 1)),
                 affordable ? palette::white : style::unlit);
    Rect badges = padded(face, 1, 2);
    for (const auto& [icon, only] : {std::pair("sword", sim::Hurts::Ground), {"wing", sim::Hurts::Air}}) {
        if (kind.hurts == only || kind.hurts == sim::Hurts::Both) {
            Rect row = cutTop(badges, 14);
            gui.icon(icon, cutLeft(row, 14));
        }
    }
    pill(gui, priceRow.centre(), affordable ? "coin" : "lock", brief(price),
         affordable ? palette::gold.light : style::alarm);
}

void towerCards(const Hud& hud, Rect area) {
    const std::vector<sim::TowerKindId>& offer = hud.session.level().allow;
    constexpr float narrowest = 48 + barGap;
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
        towerCard(hud, cell(padded(row, paged ? arrows / 2 : 0, 0), place, perPage, 1, barGap), offer[index], index);
    }
    for (const auto& [index, key] : hotkeysOf(hud).cards) {
        if (hud.gui.key(key)) { // Its card is on another page.
            hud.memory.cardPage = index / perPage;
            hud.hand() = {.card = offer[index]};
        }
    }
}

/// Darkens the share of a round button that is still to wait, and counts it down.
void cooldown(const Hud& hud, Rect face, sim::Tick until, double seconds) {
    Gui& gui = hud.gui;
    // Counted from the next tick, on which an order given now takes effect.
    const double left = std::ceil(sim::toSeconds(until - hud.state().tick - 1));
    // It moves with its figure, so that the button is not drawn anew in every frame.
    const auto share = static_cast<float>(std::min(1.0, left / std::max(seconds, 0.01)));
    const Rect pixels = gui.toPixels(face);
    gui.painter().arc(pixels.centre(), pixels.height / 4, pixels.height / 2, 270 - 360 * share, 360 * share,
                      palette::ink.faded(0.6F));
    gui.text(number(std::max(left, 1.0)), face, {Font::Heading, face.height < 45 ? 18.0F : 24.0F, palette::cream, 2},
             Align::Centre);
}

void spellButton(const Hud& hud, Rect area, sim::SpellId id, std::string key) {
    const sim::Spell& spell = hud.rules()[id];
    const std::string objection = hud.objection(sim::Cast{id, {}});
    const bool held = hud.hand().spell == id;
    const Pressed pressed = button(hud.gui, "spell/" + spell.name, area,
                                   {.icon = iconOf(hud.gui, spell),
                                    .tone = Tone::Card,
                                    .key = std::move(key),
                                    .tip = {tr(spell.title), tr(spell.description), factsOf(spell), objection},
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
                                    .tip = {tr(kind.title), tr("Click here or on the hero, then where to go.")},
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
    const std::size_t medals = std::min<std::size_t>(kind.skills.size(), 3);
    for (std::size_t skill = 0; skill < medals; ++skill) {
        skillMedal(
            hud,
            cell(centred({area.x - 7, area.y - 19, area.width, 24}, times(medals, 25) - 1, 24), skill, medals, 1, 1),
            skill, "skill/");
    }
}

/// One or two stand in a row, and more in a square of smaller buttons.
void spellButtons(const Hud& hud, Rect& area) {
    const std::size_t count = hud.rules().spells.size();
    const bool paged = count > spellsAPage;
    const std::size_t columns = std::min<std::size_t>(count, 2);
    const std::size_t rows = count > 2 && !paged ? 2 : 1;
    const float size = rows == 1 ? powerSize : (area.height - barGap) / 2;
    Rect grid = cutRight(area, times(columns, size + barGap) - barGap, barGap);
    const Page page =
        pager(hud.gui, "spells", paged ? cutBottom(grid, 26) : Rect{}, count, columns * rows, hud.memory.spellPage);
    for (std::size_t index = page.first; index < page.end; ++index) {
        spellButton(hud, centred(cell(grid, index - page.first, columns, rows, barGap), size, size),
                    sim::idAt<sim::SpellId>(index), keyAt(hotkeysOf(hud).spells, index));
    }
    for (const auto& [index, key] : hotkeysOf(hud).spells) {
        const auto spell = sim::idAt<sim::SpellId>(index);
        if (hud.gui.key(key) && !hud.session.objection(sim::Cast{spell, {}})) { // Its button is on another page.
            hud.memory.spellPage = index / (columns * rows);
            hud.hand() = {.spell = spell};
        }
    }
}

void powers(const Hud& hud, Rect& area) {
    if (!hud.rules().spells.empty()) {
        spellButtons(hud, area);
    }
    if (heroOf(hud.state())) {
        const bool skilled = !hud.session.level().hero->skills.empty();
        heroButton(hud, moved(centred(cutRight(area, powerSize, barGap), powerSize, powerSize), 0, skilled ? 5 : 0));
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
        {.icon = "repair", .key = "A", .tip = {tr("Repair all"), price == "0" ? "" : tr("For {} gold.", price)}}, all);
    if (button(gui, "overlay", place(2),
               {.icon = "path",
                .key = "O",
                .tip = {tr("Paths"), tr("Shows tokens, paths and headings.")},
                .chosen = hud.memory.overlay})) {
        hud.memory.overlay = !hud.memory.overlay;
    }
    const bool zoomed = hud.camera.zoomed();
    if (button(gui, "zoom", place(3),
               {.icon = zoomed ? "minus" : "plus",
                .key = zoomed ? "-" : "+",
                .tip = {zoomed ? tr("Show the whole map") : tr("Zoom in"),
                        tr("The wheel zooms too. Drag the map to move it.")}})) {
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
               {.label = tr("Take over"),
                .icon = "flag",
                .tone = Tone::Primary,
                .key = "T",
                .tip = {tr("Take over"), tr("Play on from this moment yourself.")},
                .enabled = !hud.session.over()})) {
        hud.session.takeOver();
    }
    hud.gui.icon("eye", cutLeft(area, 36, 10));
    hud.gui.text(tr("Replay"), area, style::heading);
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
