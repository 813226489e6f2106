// What speaks over the battle without taking a click: banners, warnings, the boss's bar and the first level's lessons.
#include "sim/combat/threat.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/crowd/waves.hpp"
#include "ui/looks/portraits.hpp"
#include "ui/play/hud.hpp"
#include "ui/text/words.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <cmath>

namespace waymark::ui {
namespace {

constexpr double bannerSeconds = 2.4;
constexpr double alarmSeconds = 1.4;

/// The free tile from which a kind sees the most road.
std::optional<Tile> bestTile(const sim::State& state, sim::TowerKindId kind) {
    const sim::Level& level = *state.level;
    const sim::Path& path = level.paths.front();
    std::optional<Tile> best;
    int most = 0;
    for (std::size_t index = 0; index < level.map.tiles.size(); ++index) {
        const Tile tile = level.map.tileAt(index);
        if (sim::check(state, sim::Build{kind, tile})) {
            continue;
        }
        int seen = 0;
        for (int step = 0; step < 2 * path.length(); ++step) {
            seen +=
                sim::sees(level.map, centreOf(tile), level.rules[kind].range, path.poseAt(step / 2.0).position, false)
                    ? 1
                    : 0;
        }
        if (seen > most) {
            most = seen;
            best = tile;
        }
    }
    return best;
}

void pointAtWidget(Gui& gui, std::string_view id, std::string_view words) {
    if (const Gui::Widget* widget = gui.find(id); widget != nullptr && !gui.tooltip()) {
        speechBubble(gui, gui.toUnits(widget->pixels), words);
    }
}

template <class Kind>
bool hasOrdered(const Session& session) {
    return std::ranges::any_of(session.match().done(),
                               [](const sim::Order& order) { return std::holds_alternative<Kind>(order.command); });
}

void coachBuilding(const Hud& hud) {
    const sim::State& state = hud.state();
    const sim::TowerKindId first = hud.session.level().allow.front();
    const sim::TowerKind& kind = hud.rules()[first];
    if (const std::optional<sim::TowerKindId> held = hud.hand().card) {
        if (const std::optional<Tile> tile = bestTile(state, *held)) {
            hud.view.hint = Ghost{*held, *tile};
            speechBubble(hud, *tile, tr("Build here: it sees the most road."));
        }
    } else if (state.towers.size() < 3 && kind.cost.value_or(0) <= state.gold) {
        pointAtWidget(hud.gui, "card/" + kind.name,
                      state.towers.empty() ? tr("Monsters are coming! Pick a tower.")
                                           : tr("You have gold for another."));
    } else {
        pointAtWidget(hud.gui, "start", tr("Ready? Press Start."));
    }
}

void coachUpgrading(const Hud& hud) {
    for (const sim::Tower& tower : hud.state().towers) {
        const std::vector<sim::TowerKindId>& upgrades = hud.rules()[tower.kind].upgrades;
        if (upgrades.empty() || hud.session.objection(sim::Upgrade{tower.at, upgrades.front()})) {
            continue;
        }
        if (hud.hand().selected.tower == tower.id) {
            pointAtWidget(hud.gui, "upgrade/" + hud.rules()[upgrades.front()].name, tr("Upgrade it."));
            return;
        }
        if (hud.hand().empty()) {
            speechBubble(hud, tower.at, tr("Click a tower to upgrade it."));
            return;
        }
    }
}

} // namespace

void speechBubble(const Hud& hud, Tile tile, std::string_view words, std::string_view detail) {
    const Rect area = hud.gui.toUnits(hud.camera.areaOf(tile));
    speechBubble(hud.gui, {area.x, area.y - area.height * 0.5F, area.width, area.height * 1.5F}, words, detail);
}

void speechBubble(Gui& gui, Rect target, std::string_view words, std::string_view detail) {
    constexpr TextStyle smaller{Font::Body, 14, style::sepia};
    constexpr TextStyle letters{Font::Strong, 16, palette::ink};
    constexpr float tail = 12;
    const float width = std::max(paragraphWidth(gui, words, letters, 380), paragraphWidth(gui, detail, smaller, 380));
    const float height =
        paragraphHeight(gui, words, width, letters) + paragraphHeight(gui, detail, width, smaller) + 18;
    const bool above = target.y - height - tail > topBarHeight + 10;
    const float tip = above ? target.y - 3 : target.bottom() + 3;
    const float x = target.centre().x;
    const Rect area = keptInside({x - width / 2 - 14, above ? tip - tail - height : tip + tail, width + 28, height},
                                 gui.window().inset(6));
    const auto drawTail = [&](float inset, Colour colour) {
        const float inward = above ? -1 : 1;
        const float root = tip + inward * (tail + 3);
        const std::array corners{Point{x, tip + inward * inset} * gui.scale(),
                                 Point{x - 14 + inset, root} * gui.scale(), Point{x + 14 - inset, root} * gui.scale()};
        gui.painter().polygon(corners, colour);
    };
    gui.raise();
    drawTail(0, palette::ink);
    card(gui, area);
    drawTail(3, above ? palette::parchment : palette::cream);
    Rect room = padded(area, 14, 9);
    paragraph(gui, words, room, letters, Align::Centre);
    paragraph(gui, detail, room, smaller, Align::Centre);
}

void coach(const Hud& hud) {
    const sim::State& state = hud.state();
    if (hud.session.level().allow.empty() || hud.session.over() || !hud.gui.painting()) {
        return;
    }
    const double seconds = sim::toSeconds(state.tick);
    if (state.tick < 0 || state.towers.empty()) {
        coachBuilding(hud);
    } else if (seconds > 4 && seconds < 11 && hud.session.speed() == 1) {
        pointAtWidget(hud.gui, "speed/4", tr("Too slow? Speed up time."));
    } else if (!hasOrdered<sim::Upgrade>(hud.session) && state.schedule.started >= 2 && state.schedule.started <= 4) {
        coachUpgrading(hud);
    } else if (state.schedule.started == 1 && sim::monsterCount(state) == 0 && !hud.session.objection(sim::Call{})) {
        pointAtWidget(hud.gui, "call", tr("Call the next wave early for gold."));
    } else if (state.leaks > 0 && state.leaks < 3 && hud.session.marks().back().type == sim::EventType::Leak &&
               state.tick - hud.session.marks().back().tick < sim::Tick{5} * sim::ticksPerSecond) {
        pointAtWidget(hud.gui, "timeline", tr("One got through. Drag here to rewind."));
    }
}

std::vector<sim::Slot> bossesOf(const sim::State& state) {
    constexpr std::size_t most = 2;
    std::vector<sim::Slot> bosses;
    sim::forEachMonster(state, [&](sim::Slot slot) {
        if (bosses.size() < most && sim::kindOf(state, slot).boss) {
            bosses.push_back(slot);
        }
    });
    return bosses;
}

void bossBar(const Hud& hud, Rect area, sim::Slot boss) {
    const sim::State& state = hud.state();
    Gui& gui = hud.gui;
    const sim::MonsterKind& kind = sim::kindOf(state, boss);
    const Rect badge = cutLeft(area, area.height, -2);
    const Rect bar = centred(area, area.width, 26);
    gui.box(bar.inset(-2), 7, palette::brass);
    meter(gui, bar, state.monsters.health[boss] / state.monsters.fullHealth[boss], palette::enemy.base);
    if (const auto* phase = sim::findEffect<sim::Phase>(kind.effects)) {
        gui.box(around({bar.x + bar.width * static_cast<float>(phase->below), bar.bottom() - 2}, 4, 12), 1,
                palette::gold.light);
    }
    card(gui, badge);
    drawPortrait(gui.painter(), kind, gui.toPixels(badge.inset(3)));
    Rect row = padded(bar, 10, 0);
    gui.text(brief(std::llround(std::ceil(state.monsters.health[boss]))), cutRight(row, 60),
             {Font::Strong, 14, palette::cream, 1}, Align::Right);
    gui.text(tr(kind.title), row, {Font::Heading, 18, palette::cream, 1});
}

void Announcer::hear(const Session& session, const sim::Event& event) {
    if (event.type == sim::EventType::Leak) {
        livesLost_ = (alarmLeft_ > 0 ? livesLost_ : 0) + std::llround(event.value);
        alarmLeft_ = livesLost_ > 0 ? alarmSeconds : 0;
        return;
    }
    const std::int64_t wave = std::llround(event.value);
    const bool last = sim::waveAt(session.state(), wave) == nullptr;
    headline_ = last && wave > 1 ? tr("Last wave") : tr("Wave {}", wave);
    message_ = messageOf(session.state(), wave - 1);
    constexpr double lettersASecond = 22;
    bannerAge_ = 0;
    bannerLeft_ = std::clamp(static_cast<double>(json::characterCount(message_)) / lettersASecond, bannerSeconds,
                             5 * bannerSeconds);
}

void Announcer::update(double seconds) {
    bannerAge_ += seconds;
    bannerLeft_ = std::max(0.0, bannerLeft_ - seconds);
    alarmLeft_ = std::max(0.0, alarmLeft_ - seconds);
}

void Announcer::draw(const Hud& hud) const {
    Gui& gui = hud.gui;
    // In the last wave they have the place of its preview, and hide none of the field.
    if (sim::nextWave(hud.state()) != nullptr) {
        const std::vector<sim::Slot> bosses = bossesOf(hud.state());
        const Rect row = around({hud.stage.centre().x, hud.stage.y + 19}, times(bosses.size(), 260) + 130, 34);
        for (std::size_t index = 0; index < bosses.size(); ++index) {
            bossBar(hud, cell(row, index, bosses.size(), 1, 8), bosses[index]);
        }
    }
    if (alarmLeft_ > 0) {
        const auto strength = static_cast<float>(std::min(1.0, 1.5 * alarmLeft_ / alarmSeconds));
        if (!hud.view.reducedMotion) {
            for (const float width : {26.0F, 16.0F, 8.0F}) {
                gui.border(gui.window().inset(-3), 10, width, palette::enemy.base.faded(0.28F * strength));
            }
        }
        pill(gui, {hud.stage.x + 52, hud.stage.y + 16}, "heart", tr("−{} leaked", brief(livesLost_)), style::alarm);
    }
    if (bannerLeft_ <= 0) {
        return;
    }
    const auto shown = static_cast<float>(std::min({1.0, bannerLeft_ * 3, bannerAge_ * 6}));
    const float slide = hud.view.reducedMotion ? 0 : 14 * (1 - shown);
    const TextStyle words = style::coloured(style::body, palette::cream.faded(shown));
    const float width = std::max(paragraphWidth(gui, message_, words, 580), 180.0F);
    Rect area{hud.stage.centre().x - width / 2 - 20, hud.stage.y + 48 - slide, width + 40,
              54 + paragraphHeight(gui, message_, width, words)};
    gui.raise();
    gui.box(area, 14, palette::ink.faded(0.8F * shown));
    gui.border(area, 14, 2, palette::brass.faded(shown));
    area = padded(area, 20, 7);
    gui.text(headline_, cutTop(area, 40), {Font::Heading, 34, palette::gold.light.faded(shown)}, Align::Centre);
    paragraph(gui, message_, area, words, Align::Centre);
}

} // namespace waymark::ui
