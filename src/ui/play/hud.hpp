// The parts of the interface over a battle, and what they share.
#pragma once

#include "lab/coach/played.hpp"
#include "ui/field/map_cursor.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/play/answer_list.hpp"
#include "ui/play/hotkeys.hpp"
#include "ui/play/session.hpp"

namespace waymark::ui {

/// What the player holds or has selected: one thing at the most.
struct Hand {
    std::optional<sim::TowerKindId> card{};
    std::optional<sim::SpellId> spell{};
    Subject selected{};
    bool selling = false; ///< Sell has had its first click.

    bool empty() const {
        return !card && !spell && !selected.hero && !selected.soldier && selected.tower == sim::TowerId::None &&
               selected.monster == sim::MonsterId::None;
    }
    /// Whether the next click on the map builds, casts or sends.
    bool wantsPlace() const { return card || spell || selected.hero || selected.soldier; }
    friend bool operator==(const Hand&, const Hand&) = default;
};

/// A wave by kind. It may have a million groups, so this is worked out once.
struct WaveSummary {
    struct Entry {
        sim::MonsterKindId kind{};
        std::int64_t count = 0;
        double healthScale = 1; ///< The greatest.
    };
    const sim::Wave* wave = nullptr;
    std::vector<Entry> entries{};
    std::vector<sim::PathId> routes{};
};

/// What the parts remember from frame to frame.
struct HudMemory {
    Hand hand;
    bool overlay = false;
    bool menuOpen = false;
    std::size_t cardPage = 0;
    std::size_t spellPage = 0;
    std::size_t modePage = 0;
    std::size_t upgradePage = 0;
    std::size_t wavePage = 0;
    bool waveListOpen = false;
    std::size_t inspectorTab = 0;
    bool panelOnLeft = false;
    double dragged = 0;                   ///< How far the present press has dragged the map.
    std::optional<Tile> rowStart;         ///< Where the present press began, with a tower in hand on an open field.
    std::optional<sim::Threat> weights;   ///< While a slider is held; letting go gives the order.
    std::optional<lab::Rewind> retreat{}; ///< Where a hint has been followed back to, until the pass is over.

    MapCursor cursor{};
    sim::MonsterId visited = sim::MonsterId::None; ///< The last that the cursor jumped to.

    // Worked out once, since a level may have 100,000 kinds.
    WaveSummary nextWave{};
    std::optional<Hotkeys> hotkeys{};
    AnswerList answers{};
};

/// One pass over the interface.
struct Hud {
    Gui& gui;
    Session& session;
    Camera& camera;
    HudMemory& memory;
    FieldView& view; ///< What the field is to show for it.
    Rect stage;      ///< The room between the top and bottom bars.
    /// The orders given in this pass. They wait for its end, so that nothing being drawn changes under them.
    std::vector<sim::Command>& orders;

    const sim::State& state() const { return session.state(); }
    const sim::Rules& rules() const { return session.level().rules; }
    Hand& hand() const { return memory.hand; }
    Point pointOf(Vec2 place) const { return gui.toUnits(camera.toPixel(place)); }
    /// Why an order would be refused, as a sentence's start, or empty.
    std::string objection(const sim::Command& command) const;
    /// A button that is disabled, and says why, while an order would be refused.
    Pressed buttonFor(std::string_view id, Rect area, ButtonLook look, const sim::Command& command) const;
    /// The same, and a press gives the order.
    Pressed orderButton(std::string_view id, Rect area, const ButtonLook& look, const sim::Command& command) const;
};

inline constexpr float topBarHeight = 52;
inline constexpr float bottomBarHeight = 96;

/// Lives, gold and wave; the timeline; pause, speed and the menu.
void topBar(const Hud& hud, Rect area);
/// The wave preview, the tower cards, the hero, spells and tools. Gives the place left for the hint button.
Rect bottomBar(const Hud& hud, Rect area);
/// The next wave and the button that calls it; in the last wave, what is left of it.
void wavePreview(const Hud& hud, Rect area);
/// What to tell the player of wave `number`, from 0.
std::string messageOf(const sim::State& state, std::int64_t number);
/// Building, selecting, marking, sending and casting; zooming and panning.
void pointAtField(const Hud& hud);
/// Shows what a click or a drag would build with the tower in hand, and builds it.
void placeTower(const Hud& hud, const Touch& touch, Tile tile);

/// Says what a click would do, or why it would not, at the foot of a tile: clear of the odds on the next.
void caption(const Hud& hud, Tile tile, std::string_view icon, const std::string& words, const std::string& objection);

/// Gives an order on a click, and says whether it was given.
bool attempt(const Hud& hud, const Touch& touch, const sim::Command& command);

/// Upgrades, sale and repair, round the selected tower.
void towerRing(const Hud& hud, const sim::Tower& tower);
/// The panel about whatever is selected.
void selectionPanel(const Hud& hud);
/// The two oldest on the field.
std::vector<sim::Slot> bossesOf(const sim::State& state);
void bossBar(const Hud& hud, Rect area, sim::Slot boss);

// The inspector's pages in a tower's panel.
void threatPage(const Hud& hud, const sim::Tower& tower, Rect area);
void oddsPage(const Hud& hud, const sim::Tower& tower, Rect area);
void weightsPage(const Hud& hud, const sim::Tower& tower, Rect area);
/// Shots, hits, kills and damage, side by side.
void tallyRow(Gui& gui, Rect area, const sim::Tally& tally);

/// Each condition of what is selected or pointed at, and the chance of its next shot.
std::vector<Fact> conditionsOf(const sim::State& state, const Subject& subject);

/// A medal for one of the hero's skills, which fills as it is earned and says what it does.
void skillMedal(const Hud& hud, Rect area, std::size_t skill, std::string_view folder);
/// "Earned at 350 damage".
std::string termsOf(const sim::Skill& skill);

std::string iconOf(Gui& gui, const sim::Spell& spell);

/// Teaches the first level, a few words at a time, by what the player has and has not yet done.
void coach(const Hud& hud);
/// Words on parchment, with a tail that points at an area.
void speechBubble(Gui& gui, Rect target, std::string_view words, std::string_view detail = {});
/// As speechBubble, over a tile and clear of a tower on it.
void speechBubble(const Hud& hud, Tile tile, std::string_view words, std::string_view detail = {});

/// The bosses' bars; and wave banners and the warning of a leak, which fade in real time.
class Announcer {
public:
    void hear(const Session& session, const sim::Event& event);
    void update(double seconds);
    void draw(const Hud& hud) const;
    bool quiet() const { return bannerLeft_ <= 0 && alarmLeft_ <= 0; }

private:
    std::string headline_;
    std::string message_;
    double bannerAge_ = 0;
    double bannerLeft_ = 0;
    double alarmLeft_ = 0;
    std::int64_t livesLost_ = 0;
};

} // namespace waymark::ui
