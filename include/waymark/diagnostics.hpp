// What is wrong with a file, and where.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace waymark {

enum class Severity : std::uint8_t { Warning, Error };

/// The texts of one that Waymark made hold no control characters, but for the line ends in `suggestion`.
struct Diagnostic {
    std::string file;
    int line = 0;   ///< From 1; 0 when it is about the file as a whole.
    int column = 0; ///< From 1, in characters.
    Severity severity = Severity::Error;
    std::string message;    ///< What is wrong, and how to mend it.
    std::string sourceLine; ///< The line at fault; of a long one, the part round the column.
    int caret = 0;          ///< The character of `sourceLine` at fault, from 1.
    std::string suggestion; ///< Lines to paste into the file, or empty.
};

using Diagnostics = std::vector<Diagnostic>;

/// `file:line:column: error: message`, with no line end.
std::string headlineOf(const Diagnostic& diagnostic);

/// The headline, then the source line with a caret and any suggestion. Each line is ended.
std::string toText(const Diagnostic& diagnostic);
std::string toText(const Diagnostics& diagnostics);

} // namespace waymark
