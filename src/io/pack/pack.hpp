// A pack: a campaign in a folder with a `pack.json`, or in a `.waypack`. docs/packs.md lists its keys.
#pragma once

#include "io/rules/rulebook.hpp"

#include <memory>
#include <set>

namespace waymark::io {

struct Phrasebook;

inline constexpr std::size_t packLevelLimit = 200;
inline constexpr std::size_t perkLimit = 100;

struct PackRegion {
    std::string name;
    std::optional<sim::Region> region{};
    std::vector<std::string> levels{};
};

struct Pack {
    std::string folder; ///< Or the archive.
    std::string text;
    std::string id; ///< From its name and its author, and fit for a file's name. Progress is kept by it.
    std::string name;
    std::string description;
    std::string author;
    std::string music;
    std::vector<std::string> levels; ///< Their files' names, less `.json`, in order of play.
    std::vector<PackRegion> regions;
    std::string map;
    std::vector<Vec2> stops;      ///< Where each level lies on the map, in shares of it; or none.
    std::vector<sim::Perk> perks; ///< What its stars buy.
    bool open = false;            ///< No level waits for a win on the one before.
    std::set<std::string> files;  ///< All that `pack.json` names, but for the levels.
    std::vector<std::string> translations;
    std::vector<std::string> fonts;
    std::vector<std::shared_ptr<const Phrasebook>> phrasebooks; ///< Its translations, once `loadPack` has read them.

    std::string pathOf(std::string_view level) const { return pathIn(folder, std::string(level) + ".json"); }
    /// Null if the level is in none.
    const PackRegion* regionOf(std::string_view level) const;
};

/// Whether it is a `pack.json`. A level may have that name too.
bool isManifest(const std::string& path);
/// Whether it is that, a folder that holds one, or a `.waypack`.
bool isPack(const std::string& path);

/// Takes any of those three. It looks for the levels' files, and does not read them.
Loaded<Pack> loadPack(const std::string& path);
Loaded<Pack> parsePack(std::string text, const std::string& folder);

/// The path of the `pack.json` that lists a level, which need not exist yet. One too broken to tell lists every level.
std::optional<std::string> packOf(const std::string& levelPath);

/// What a level starts from, by the text of the `pack.json` at a path.
struct PackLayer {
    Rulebook book;
    std::set<std::string> files;
};
/// `level` is the root of the level's own text.
Loaded<PackLayer> packLayerFor(const std::string& levelPath, const Value& level, std::string_view packText,
                               const std::string& packPath, const Catalogue& catalogue);

/// An error if a level in a pack's folder, its plan or its baseline is a link out of it, or no plain file.
[[nodiscard]] Failure checkStaysInPack(const std::string& levelPath);

} // namespace waymark::io
