// From a remark on a byte of a text to a diagnostic, and what the editor needs of it besides.
#pragma once

#include "waymark/diagnostics.hpp"
#include "waymark/geometry.hpp"

#include <optional>
#include <string_view>

namespace waymark::json {

/// A remark on a place in a text, before its line and column are known.
struct Finding {
    std::size_t offset = 0;
    std::string message;
    std::string suggestion{};
    std::string editorMessage{}; ///< Empty where `message` serves there too.
    std::optional<Tile> tile{};  ///< The one that it is about, unless `offset` is that tile's place in the map.
};

/// How to mend a fault. Someone with a mouse never sees the symbols and keys that a text is mended with.
struct Remedy {
    std::string_view inText;
    std::string_view inEditor;
};

Finding findingWith(std::size_t offset, std::string_view fault, Remedy remedy);

struct Problem {
    Diagnostic diagnostic;
    std::string editorMessage;
    std::size_t offset = 0;
    std::optional<Tile> tile{};
    std::optional<std::size_t> wave{};
};

using Problems = std::vector<Problem>;

/// Sorts findings into file order and gives each its line, in one pass over the text.
Problems locate(std::vector<Finding> findings, Severity severity, std::string_view text, std::string_view file);

Diagnostics diagnosticsOf(const Problems& problems);

} // namespace waymark::json
