// The texts that a player reads in packs and in the game's own tables, as a template for a translator.
#pragma once

#include "io/level/level_file.hpp"
#include "io/pack/pack.hpp"

#include <span>
#include <string>

namespace waymark::lab {

/// Of the rulesets, the abilities, the generator's names and the editor's forms.
std::string builtInTemplate();

/// Of a pack and its levels, which have loaded; less what the rulesets say too.
std::string templateOf(const io::Pack& pack, std::span<const io::LevelFile> levels);

} // namespace waymark::lab
