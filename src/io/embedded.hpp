// Files under assets/ that the build compiles in.
#pragma once

#include <span>
#include <string_view>

namespace waymark::io {

struct EmbeddedFile {
    std::string_view name; ///< Less its folder and `.json`.
    std::string_view text;
};

/// Every file of assets/rules, in order of name.
std::span<const EmbeddedFile> embeddedRulesets();
/// Likewise of assets/starter_pack.
std::span<const EmbeddedFile> embeddedStarterPack();
extern const std::string_view starterText;

} // namespace waymark::io
