// The one way from a level's text to a Level. The game, the editor and the command line all come through here.
#pragma once

#include "sim/level.hpp"
#include "waymark/diagnostics.hpp"

#include <memory>
#include <string>

namespace waymark::io {

struct LevelFile {
    std::string name; ///< The path, or what stands for it in diagnostics.
    std::string text;
    std::shared_ptr<const sim::Level> level; ///< Null if there are errors.
    Diagnostics diagnostics;                 ///< The errors, in file order.

    explicit operator bool() const { return level != nullptr; }
};

LevelFile loadLevel(const std::string& path);
/// A level with no `name` takes the stem of this one.
LevelFile parseLevel(std::string text, std::string name);

/// Warnings of what is legal but probably unmeant. Empty for a file that has errors.
Diagnostics lintLevel(const LevelFile& file);

/// A whole ruleset, with every spell that a level may offer.
struct Ruleset {
    sim::Rules rules;
    sim::HeroKind hero;
};

/// The ruleset `classic`, which is compiled in.
const Ruleset& builtInRules();

/// The text of a commented level that plays, to start from.
std::string starterLevel();

} // namespace waymark::io
