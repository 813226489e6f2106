#include "sim/crowd/crowd.hpp"
#include "sim/field/field.hpp"
#include "sim/units/garrisons.hpp"
#include "ui/looks/portraits.hpp"
#include "ui/play/hud.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

namespace waymark::ui {
namespace {

constexpr float ringRadius = 82;
constexpr std::size_t upgradesAPage = 3;

/// Where the ring's buttons stand, in degrees.
struct RingLayout {
    double upgrades;
    double rightward; ///< The sign of a turn from one upgrade to the next.
    double sell;
    double repair;
    double more;
    double rally;
};
constexpr RingLayout usualLayout{.upgrades = 270, .rightward = 1, .sell = 90, .repair = 155, .more = 25, .rally = 25};
/// Under the top bar, whose own buttons must stay in reach.
constexpr RingLayout lowLayout{.upgrades = 90, .rightward = -1, .sell = 350, .repair = 198, .more = 270, .rally = 164};

Rect placeOnRing(Point centre, double degrees, float size) {
    const Vec2 direction = directionAt(degrees);
    return around(centre + Point{static_cast<float>(direction.x), static_cast<float>(direction.y)} * ringRadius, size,
                  size);
}

void priceTag(const Hud& hud, Rect area, const sim::Command& command) {
    const sim::Gold price = sim::priceOf(hud.state(), command);
    const bool affordable = price <= hud.state().gold;
    pill(hud.gui, {area.centre().x, area.bottom() + 2}, affordable ? "coin" : "lock",
         price < 0 ? "+" + brief(-price) : brief(price), affordable ? palette::gold.light : style::alarm);
}

void upgradeButton(const Hud& hud, const sim::Tower& tower, Rect area, sim::TowerKindId to, std::string key) {
    const sim::TowerKind& kind = hud.rules()[to];
    const sim::Upgrade upgrade{tower.at, to};
    const bool allowed = hud.objection(upgrade).empty();
    const Pressed pressed = hud.orderButton("upgrade/" + kind.name, area,
                                            {.tone = Tone::Card,
                                             .key = std::move(key),
                                             .tip = {tr("Upgrade to {}", tr(kind.title)), tr(kind.description),
                                                     changesOf(hud.rules()[tower.kind], kind, hud.rules())},
                                             .round = true},
                                            upgrade);
    if (pressed.hovered) {
        hud.view.upgrade = to;
    }
    drawPortrait(hud.gui.painter(), kind, hud.gui.toPixels(moved(pressed.face.inset(5), 0, -2)),
                 allowed ? palette::white : style::unlit);
    hud.gui.icon("upgrade", {area.x - 3, area.y, 20, 20}, allowed ? palette::white : style::unlit);
    priceTag(hud, area, upgrade);
}

void upgrades(const Hud& hud, const sim::Tower& tower, Point centre, const RingLayout& layout) {
    const std::vector<sim::TowerKindId>& all = hud.rules()[tower.kind].upgrades;
    if (all.empty() && hud.rules()[tower.kind].wall) {
        return;
    }
    if (all.empty() || sim::check(hud.state(), sim::Upgrade{tower.at, all.front()}) == sim::Refusal::TierLimit) {
        button(hud.gui, "top-tier", placeOnRing(centre, layout.upgrades, 44),
               {.icon = all.empty() ? "star" : "lock",
                .tip = {all.empty() ? tr("Fully upgraded") : tr("This level allows no higher tier")},
                .enabled = false,
                .round = true});
        return;
    }
    std::size_t& page = hud.memory.upgradePage;
    if (all.size() > upgradesAPage && button(hud.gui, "upgrades/next", placeOnRing(centre, layout.more, 44),
                                             {.icon = "fast", .tip = {tr("More upgrades")}, .round = true})) {
        ++page;
    }
    page = page * upgradesAPage < all.size() ? page : 0;
    const std::size_t first = page * upgradesAPage;
    const std::size_t count = std::min(upgradesAPage, all.size() - first);
    for (std::size_t index = 0; index < count; ++index) {
        const double degrees = layout.upgrades + layout.rightward * (count == 2 ? 70 : 56) *
                                                     (static_cast<double>(index) - static_cast<double>(count - 1) / 2);
        upgradeButton(hud, tower, placeOnRing(centre, degrees, 62), all[first + index], std::string(1, "UIP"[index]));
    }
}

/// It often lies over a neighbour that the player meant to click, so by mouse it asks for a second click.
void sellButton(const Hud& hud, const sim::Tower& tower, Rect area) {
    const sim::Sell sell{tower.at};
    const bool asked = hud.hand().selling;
    const bool leavesRubble = sim::isOpenField(hud.state()) && sim::monsterCount(hud.state()) > 0;
    const Tip tip{asked ? tr("Click again to sell") : tr("Sell"),
                  tr("Returns {} of what you paid.", percent(hud.rules().economy.refund)) +
                      (leavesRubble ? " " + tr("Its rubble stays in the way until the field is clear.") : "")};
    const Pressed pressed = hud.buttonFor("sell", area,
                                          {.icon = asked ? "check" : "sell",
                                           .tone = asked ? Tone::Primary : Tone::Plain,
                                           .key = "S",
                                           .tip = tip,
                                           .round = true},
                                          sell);
    hud.hand().selling = pressed.hovered && (asked || pressed);
    if (pressed && (asked || !pressed.hovered)) {
        hud.orders.emplace_back(sell);
        hud.hand() = {};
    }
    priceTag(hud, area, sell);
}

/// It takes hold of a soldier, so that the next click sends them all.
void rallyButton(const Hud& hud, const sim::Tower& tower, Point centre, const RingLayout& layout) {
    const bool paged = hud.rules()[tower.kind].upgrades.size() > upgradesAPage && layout.rally == layout.more;
    const Rect area = placeOnRing(centre, paged ? (layout.more + layout.sell) / 2 : layout.rally, 48);
    if (button(hud.gui, "rally", area,
               {.icon = "rally",
                .key = "G",
                .tip = {tr("Rally point"), tr("Click here or on a soldier, then where they should stand.")},
                .enabled = !hud.session.over(),
                .round = true})) {
        hud.hand() = {.selected = {.soldier = SoldierId{tower.id}}};
    }
}

} // namespace

void towerRing(const Hud& hud, const sim::Tower& tower) {
    Gui& gui = hud.gui;
    if (hud.memory.inspectorTab != 0 && hud.rules()[tower.kind].hurts != sim::Hurts::Nothing) {
        return; // It would hide the fight that is being inspected.
    }
    constexpr float reach = 2 * (ringRadius + 38);
    const Point middle = hud.pointOf(centreOf(tower.at)) - Point{0, 8};
    const bool low = middle.y - reach / 2 < hud.stage.y;
    const RingLayout& layout = low ? lowLayout : usualLayout;
    Point centre = keptInside(around(middle, reach, reach), gui.window()).centre();
    centre.y = low ? std::max(middle.y, hud.stage.y + 40) : centre.y;
    gui.raise();
    for (const auto& [width, colour] : {std::pair(9.0F, palette::ink.faded(0.85F)), {4.0F, palette::brass}}) {
        if (low) {
            gui.painter().arc(centre * gui.scale(), ringRadius * gui.scale(), width * gui.scale(), -10, 200, colour);
        } else {
            gui.painter().ring(centre * gui.scale(), ringRadius * gui.scale(), width * gui.scale(), colour);
        }
    }

    upgrades(hud, tower, centre, layout);
    if (const sim::Repair repair{tower.at}; tower.health < hud.rules()[tower.kind].health) {
        const Rect area = placeOnRing(centre, layout.repair, 48);
        hud.orderButton(
            "repair", area,
            {.icon = "repair", .key = "R", .tip = {tr("Repair"), tr("Restores all its health.")}, .round = true},
            repair);
        priceTag(hud, area, repair);
    }
    if (sim::rallyPointOf(hud.state(), tower)) {
        rallyButton(hud, tower, centre, layout);
    }
    sellButton(hud, tower, placeOnRing(centre, layout.sell, 48));
    // A tip for one of these stands clear of the ring, or it would hide the tower and the other choices.
    const Rect whole = around(centre, reach, reach);
    if (const auto& tooltip = gui.tooltip(); tooltip && whole.holds(tooltip->first)) {
        gui.tooltip(whole, tooltip->second);
    }
}

} // namespace waymark::ui
