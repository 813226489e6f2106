// What a level's text says, read as far as it makes sense, so that the editor can show a level that has errors.
#pragma once

#include "io/foundation.hpp"
#include "io/level/formations.hpp"
#include "io/level/level_file.hpp"
#include "json/document.hpp"

#include <map>

namespace waymark::io {

struct Rulebook;

struct GroupSketch {
    std::string monster;
    double count = 1;
    double interval = 1;
    double delay = 0;
    bool after = false;
    double healthScale = 1;
    std::vector<std::string> paths{}; ///< Empty for the default.
    Formation formation = Formation::Stagger;
    friend bool operator==(const GroupSketch&, const GroupSketch&) = default;
};

struct WaveSketch {
    double delay = 0;
    bool whenClear = false;
    std::string message;
    std::vector<GroupSketch> groups;
    friend bool operator==(const WaveSketch&, const WaveSketch&) = default;
};

struct PathSketch {
    std::string name;
    bool air = false;
    std::vector<Vec2> tokens;
    double width = 1;
    double bend = 0;
    friend bool operator==(const PathSketch&, const PathSketch&) = default;
};

struct LevelSketch {
    std::string name;
    std::string description;
    std::string author;
    std::string ruleset;
    sim::Region region{};
    double gold = 0;
    double lives = 0;
    /// As typed, with no road laid under listed paths. Whatever is missing or unknown is ground.
    sim::Map map;
    bool listsPaths = false;       ///< False where the ground paths are drawn.
    std::vector<PathSketch> paths; ///< The listed ones in file order, ground before air.
    std::vector<WaveSketch> waves;
    std::vector<std::pair<std::string, Tile>> placed; ///< Towers by name.
    std::optional<Tile> hero;
    sim::Routing routing{};
    std::vector<Tile> checkpoints;
};

/// Whether the text is an object that parses, of a format that this release knows. All else here requires it.
bool isEditable(std::string_view text);

/// The text as the loader reads it, after any migrations. That is the one to show and to change.
std::string migratedLevel(std::string text);
/// Its text, with the `format` and `kind` that the content calls for.
std::string textToSave(const LevelFile& file);

LevelSketch sketchOf(std::string_view text);

/// The level's rules, less whatever has errors.
sim::Rules rulesOf(std::string_view text, const Rulebook* pack = nullptr);

/// As pathsDrawnOn.
std::vector<PathSketch> drawnRoutes(const sim::Map& map);

/// As problemsOf, each with the tile or the wave that it is about.
Problems placedProblemsOf(const LevelFile& file);

// Shared with the edits.

using Symbols = std::map<std::string, sim::Terrain, std::less<>>;

/// The usual symbols with the level's legend over them.
Symbols symbolsOf(const Value& root);

struct Cell {
    std::string symbol;
    Span span;
};
/// The tiles of a row, written as text or as a list.
std::vector<Cell> cellsOf(const Document& document, const Value& row);

/// The value that holds x (axis 0) or y (axis 1) in `[x, y]` or `{"x": x, "y": y}`; or null.
const Value* coordinateOf(const Value& point, std::size_t axis);

/// The list of a path that is written as one, or as a road with `tokens`.
const Value& tokensOf(const Value& path);
/// A member of that type; or null.
const Value* memberOf(const Value& object, std::string_view key, JsonType type);

} // namespace waymark::io
