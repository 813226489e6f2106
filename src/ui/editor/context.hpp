// What the parts of the editor share in a pass.
#pragma once

#include "io/level/path_reader.hpp"
#include "ui/editor/form.hpp"

namespace waymark::ui {

enum class Tab : std::uint8_t { Terrain, Paths, Waves, Level };
enum class Tool : std::uint8_t { Brush, Box, Fill };
enum class Picker : std::uint8_t { None, Monster, NewGroup, Paths };

/// What the author has chosen. None of it is part of the level.
struct Choices {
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

    std::size_t problem = 0;
};

/// The steps, in tiles, that a token can keep to.
inline constexpr std::array snaps{1.0, 0.5, 0.05};
inline constexpr double tokenMargin = io::tokenMargin;

struct EditorContext {
    Gui& gui;
    Draft& draft;
    Form& form;
    Choices& choices;
    /// The draft as it was when this part began: the indices in `choices` are good for it.
    std::shared_ptr<const ParsedDraft> parsed;

    const io::LevelSketch& sketch() const { return parsed->sketch; }
};

void terrainPanel(const EditorContext& context, Rect area);
void pathPanel(const EditorContext& context, Rect area);
void wavePanel(const EditorContext& context, Rect area);
/// Gives the room that it leaves.
Rect levelPanel(const EditorContext& context, Rect area);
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
