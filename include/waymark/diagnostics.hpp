// What is wrong with a file, and where.
#pragma once

#include "waymark/printing.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace waymark {

/// An error stops a file from being used. A warning is of what is legal but probably unmeant.
enum class Severity : std::uint8_t { Warning, Error };

/// The texts of one that Waymark made hold no control characters, but for the line ends in `suggestion`.
struct Diagnostic {
    std::string file; ///< As it was named to Waymark.
    int line = 0;     ///< From 1; 0 when it is about the file as a whole.
    int column = 0;   ///< From 1, in characters.
    Severity severity = Severity::Error;
    std::string message;    ///< What is wrong, and how to mend it, in words that may change between releases.
    std::string sourceLine; ///< The line at fault; of a long one, the part round the column. May be empty.
    int caret = 0;          ///< The character of `sourceLine` at fault, from 1.
    std::string suggestion; ///< Lines to paste into the file, or empty.
    std::string inWords() const;
};

/// Those of one file come in the order of their places.
using Diagnostics = std::vector<Diagnostic>;

/// `file:line:column: error: message`, then the source line with a caret and any suggestion. Each line is ended.
std::string toText(const Diagnostic& diagnostic);
std::string toText(const Diagnostics& diagnostics);

} // namespace waymark
