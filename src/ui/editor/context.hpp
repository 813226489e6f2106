// What the parts of the editor share in a pass.
#pragma once

#include "io/edit/shape.hpp"
#include "io/edit/value_edit.hpp"
#include "io/level/path_reader.hpp"
#include "ui/editor/assist/assist_choices.hpp"
#include "ui/editor/form.hpp"
#include "ui/kit/popups.hpp"

namespace waymark::ui {

enum class EditorView : std::uint8_t { Map, Timeline, Kinds, Rules, Pack };
enum class Tab : std::uint8_t { Terrain, Paths, Waves, Level, Place };
enum class Tool : std::uint8_t { Brush, Box, Fill };
enum class Picker : std::uint8_t { None, Monster, NewGroup, Paths };
enum class Assist : std::uint8_t { None, Draft, Tune };

/// A record of the level, on show in a dialog.
struct Details {
    std::string heading;
    io::Address address;
    const io::Shape* record = nullptr;
    std::vector<std::string_view> omitted{};
};

/// A drag that has begun on the timeline.
struct BarDrag {
    float from = 0;
    double delay = 0; ///< As it was then.
    double secondsPerUnit = 1;
    bool moved = false;
};

/// What the author has chosen. None of it is part of the level.
struct Choices {
    EditorView view = EditorView::Map;
    Tab tab = Tab::Terrain;
    sim::Terrain terrain = sim::Terrain::Road;
    Tool tool = Tool::Brush;

    std::optional<std::size_t> path;
    std::optional<std::size_t> token;
    std::size_t snap = 0; ///< Into `snaps`.
    std::size_t pathPage = 0;

    std::size_t wave = 0;
    std::size_t group = 0;
    Picker picker = Picker::None;
    std::size_t pickerPage = 0;
    Assist assist = Assist::None; ///< The dialog that is to open.
    AssistChoices assisting;

    std::size_t problem = 0;
    std::string inHand; ///< The tower to place; or empty, for the hero.
    std::size_t section = 0;
    std::string kind;
    std::size_t kindPart = 0;
    std::size_t topic = 0;
    DraftFile file = DraftFile::Level; ///< Where changes to kinds and rules go.
    std::optional<Details> details;
    std::optional<BarDrag> barDrag;
    // The first row in sight of each list.
    std::size_t fieldsScrolled = 0;
    std::size_t kindsScrolled = 0;
    std::size_t placeScrolled = 0;
    std::size_t timelineScrolled = 0;
};

/// The steps, in tiles, that a token can keep to.
inline constexpr std::array snaps{1.0, 0.5, 0.05};
inline constexpr double tokenMargin = io::tokenMargin;

struct EditorContext {
    Gui& gui;
    Draft& draft;
    Form& form;
    Choices& choices;
    Popups& popups;
    /// The draft as it was when this part began: the indices in `choices` are good for it.
    std::shared_ptr<const ParsedDraft> parsed;

    const io::LevelSketch& sketch() const { return parsed->sketch; }
};

void terrainPanel(const EditorContext& context, Rect area);
void pathPanel(const EditorContext& context, Rect area);
void wavePanel(const EditorContext& context, Rect area);
/// Gives the room that it leaves.
Rect levelPanel(const EditorContext& context, Rect area);
void placePanel(const EditorContext& context, Rect area);
/// Puts what is in hand on a tile, or opens the tower that stands there.
void placeAt(const EditorContext& context, Tile tile);
void removePlacedAt(const EditorContext& context, Tile tile);

/// What the Pack page leaves to the screen, which guards the author's work.
struct PackActions {
    std::string ownFolder;
    std::function<void(const std::string& name)> create;
    std::function<void(const std::string& path)> open;
};
void timelinePage(const EditorContext& context, Rect area);
void kindsPage(const EditorContext& context, Rect area);
void rulesPage(const EditorContext& context, Rect area);
void packPage(const EditorContext& context, Rect area, const PackActions& actions);
void offerSpell(const EditorContext& context, DraftFile file, const std::string& name, bool offered);

void showDetails(Choices& choices, Details details);
void showWaveDetails(const EditorContext& context, std::size_t wave);
void showGroupDetails(const EditorContext& context, io::GroupPlace place);
/// The dialog that `choices.details` asks for.
void detailsDialog(const EditorContext& context);

void statusBar(const EditorContext& context, Rect area, std::optional<Tile> hovered);
/// The dialog that `choices.picker` names.
void pickerDialog(const EditorContext& context);

/// One tile of terrain, as on its button.
void drawSwatch(Painter& painter, Rect pixels, sim::Terrain terrain, sim::Region region);
std::string_view titleOf(sim::Terrain terrain);
/// A path's name; with "Path" before a number, which alone would read as a token's.
std::string pathTitle(const std::string& name);
Colour colourOf(const io::PathSketch& path, std::size_t index);
/// Its message as a sentence.
std::string wordsOf(const json::Problem& problem);
/// A small heading with a rule after it, cut from the top of `area`.
inline void sectionHeading(Gui& gui, Rect& area, std::string_view title) {
    Rect row = cutTop(area, 22, 4);
    gui.text(title, cutLeft(row, gui.width(title, style::section), 8), style::section);
    gui.box(centred(row, row.width, 1), 0, palette::brass.faded(0.35F));
}

} // namespace waymark::ui
