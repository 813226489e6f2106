// What stands between typed JSON and a strict parser: blanking what people add, and naming what they get wrong.
#pragma once

#include "json/document.hpp"

namespace waymark::json {

inline constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";

struct StrictText {
    /// With spaces for comments, trailing commas and a byte-order mark, so that offsets hold. It stops at any error.
    std::string text;
    std::size_t mostValues = 1;
    std::optional<SyntaxError> error;
};

StrictText makeStrict(std::string_view typed);

/// Just past the closing quote of the string that opens at `begin`; if there is none, where its line ends.
std::size_t endOfString(std::string_view text, std::size_t begin);

/// Where a strict parser stood when it gave up.
struct ParserStop {
    enum class After : std::uint8_t { Opening, Key, Value };
    After after = After::Opening;
    Span token;                         ///< The last one that it took.
    std::optional<std::size_t> bracket; ///< Where the innermost open array or object starts.
    std::size_t offset = 0;             ///< The last byte that it read.
};

SyntaxError explainStop(std::string_view strict, const ParserStop& stop);

} // namespace waymark::json
