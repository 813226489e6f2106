#include "ui/play/hud.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <cmath>

namespace waymark::ui {

std::string termsOf(const sim::Skill& skill) {
    return skill.earned > 0 ? tr("Earned at {} damage", number(skill.earned, 0)) : tr("Known from the start");
}

void skillMedal(const Hud& hud, Rect area, std::size_t skill, std::string_view folder) {
    Gui& gui = hud.gui;
    const sim::Unit& hero = *heroOf(hud.state());
    const sim::Skill& kind = hud.session.level().hero->skills[skill];
    const bool earned = skill < hero.skillReadyAt.size() || kind.earned <= 0;
    const double wait =
        skill < hero.skillReadyAt.size() ? sim::toSeconds(hero.skillReadyAt[skill] - hud.state().tick - 1) : 0;
    const double share = !earned    ? hero.tally.damage / kind.earned
                         : wait > 0 ? 1 - wait / std::max(kind.cooldown, wait)
                                    : 1;
    gui.box(area, area.height / 2, palette::ink);
    // In steps, so that the panel is not drawn anew in every frame.
    const auto sweep = static_cast<float>(15 * std::floor(24 * std::min(share, 1.0)));
    const Rect pixels = gui.toPixels(area);
    gui.painter().arc(pixels.centre(), pixels.height * 0.41F, pixels.height * 0.11F, -90, sweep,
                      earned ? palette::gold.base : palette::player.light);
    gui.icon(earned ? "skill" : "lock", area.inset(area.height * (earned ? 0.16F : 0.24F)),
             earned && wait <= 0 ? palette::white : style::unlit);
    if (gui.touch(std::string(folder) + std::to_string(skill), area).hovered) {
        gui.tooltip(area, {tr(kind.title), tr(kind.description), factsOf(kind),
                           earned ? ""
                                  : tr("Earned at {0} damage: {1} so far", number(kind.earned, 0),
                                       number(std::floor(hero.tally.damage)))});
    }
}

} // namespace waymark::ui
