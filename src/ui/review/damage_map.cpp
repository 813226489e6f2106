#include "ui/review/damage_map.hpp"

#include "ui/field/terrain/landscape.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/looks/portraits.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace waymark::ui {
namespace {

constexpr Colour faintDamage = rgb(0xffe14d);
constexpr Colour heavyDamage = rgb(0xff6a13);
constexpr Colour damageTaken = rgb(0xffc2dc); // Pale, since a red is lost on grass to many eyes.

/// Where the thumbnail puts each tile, in units.
struct MapChart {
    Rect area;
    const sim::Map& map;
    float tile = thumbnailTileSize(map, {area.width, area.height});

    Point pointOf(Vec2 place) const {
        return area.centre() + Point{static_cast<float>(place.x - (map.width - 1) / 2.0),
                                     static_cast<float>(place.y - (map.height - 1) / 2.0)} *
                                   tile;
    }
    Rect areaOf(Tile at, float least = 0) const {
        return keptInside(around(pointOf(centreOf(at)), std::max(tile, least), std::max(tile, least)), area);
    }
};

/// By the root of its share of the most, so that a little still shows beside a lot.
float heatOf(double damage, double most) {
    return most > 0 ? static_cast<float>(std::sqrt(damage / most)) : 0;
}

void drawDamageDone(Gui& gui, const MapChart& tiles, std::span<const lab::TileDamage> damage) {
    const double most = damage.empty() ? 0 : std::ranges::max(damage, {}, &lab::TileDamage::done).done;
    for (const lab::TileDamage& tile : damage) {
        if (const float heat = heatOf(tile.done, most); heat > 0.08F) {
            const Rect area = tiles.areaOf(tile.at, 3); // Its size says as much as its colour.
            gui.painter().roundedRect(gui.toPixels(area.inset(0.33F * (1 - heat) * area.width)), 3,
                                      mix(faintDamage, heavyDamage, heat).faded(0.45F + 0.55F * heat));
        }
    }
}

void drawDamageTaken(Gui& gui, const MapChart& tiles, std::span<const lab::TileDamage> damage) {
    const double most = damage.empty() ? 0 : std::ranges::max(damage, {}, &lab::TileDamage::taken).taken;
    for (const lab::TileDamage& tile : damage) {
        if (const float heat = heatOf(tile.taken, most); heat > 0.08F) {
            const Rect pixels = gui.toPixels(tiles.areaOf(tile.at, 6));
            gui.painter().ring(pixels.centre(), pixels.width * 0.56F, (1 + 3 * heat) * gui.scale(), damageTaken);
        }
    }
}

void drawStandingTowers(Gui& gui, const MapChart& tiles, const sim::State& end) {
    constexpr std::size_t most = 600;
    for (const sim::Tower& tower : std::span(end.towers).first(std::min(end.towers.size(), most))) {
        const sim::TowerKind& kind = end.rules()[tower.kind];
        drawPortrait(gui.painter(), kind,
                     gui.toPixels(tiles.areaOf(tower.at).inset(kind.wall ? 0 : -0.1F * tiles.tile)));
    }
}

void drawMapKey(Gui& gui, Rect area) {
    const auto entry = [&](std::string_view words) {
        const Rect swatch = centred(cutLeft(area, 16, 5), 14, 14);
        gui.text(words, cutLeft(area, gui.width(words, style::note) + 2, 14), style::note);
        return swatch;
    };
    gui.box(entry(tr("Damage done")), 3, faintDamage, heavyDamage);
    gui.border(entry(tr("Damage taken")), 7, 3, damageTaken);
    gui.icon("heart", entry(tr("Leaks")).inset(-1));
}

} // namespace

void changeNumber(Gui& gui, Point centre, std::size_t number) {
    gui.box(around(centre, 22, 22), 11, palette::cream);
    gui.box(around(centre, 18, 18), 9, palette::player.base);
    gui.raise();
    gui.text(std::to_string(number), around(centre, 20, 18), {Font::Strong, 12, palette::white}, Align::Centre);
}

void DamageMap::draw(Gui& gui, Rect area, const sim::State& end, const lab::Account& account,
                     std::span<const lab::Correction> marks) {
    drawMapKey(gui, cutBottom(area, 20, 3));
    thumbnail_.draw(gui, area, *end.level);
    const MapChart tiles{area.inset(3), end.level->map};
    gui.box(tiles.area, 6, palette::ink.faded(0.5F));
    drawDamageDone(gui, tiles, account.damage);
    drawDamageTaken(gui, tiles, account.damage);
    drawStandingTowers(gui, tiles, end);
    constexpr std::size_t mostHearts = 30;
    for (const lab::Breakthrough& breach :
         std::span(account.breaches).first(std::min(account.breaches.size(), mostHearts))) {
        gui.icon("heart", tiles.areaOf(breach.exit, 22));
    }
    for (std::size_t place = 0; place < marks.size(); ++place) {
        const lab::Correction& mark = marks[place];
        if (mark.at && mark.from) {
            gui.painter().dashedLine(tiles.pointOf(centreOf(*mark.from)) * gui.scale(),
                                     tiles.pointOf(centreOf(*mark.at)) * gui.scale(), 2.5F * gui.scale(),
                                     5 * gui.scale(), palette::cream);
        }
        if (mark.at) {
            changeNumber(gui, tiles.areaOf(*mark.at, 22).centre(), place + 1);
        }
    }
}

} // namespace waymark::ui
