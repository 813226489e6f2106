#include "waymark/diagnostics.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace waymark {

std::string toText(const Diagnostic& diagnostic) {
    const std::string place = diagnostic.line > 0 ? fmt::format(":{}:{}", diagnostic.line, diagnostic.column) : "";
    std::string text = fmt::format("{}{}: {}: {}\n", diagnostic.file, place,
                                   diagnostic.severity == Severity::Error ? "error" : "warning", diagnostic.message);
    if (!diagnostic.sourceLine.empty()) {
        const std::string gutter = fmt::format("{:>5}", diagnostic.line);
        text += fmt::format("{} | {}\n{:{}} | {:>{}}\n", gutter, diagnostic.sourceLine, "", gutter.size(), '^',
                            std::max(diagnostic.caret, 1));
    }
    return diagnostic.suggestion.empty() ? text : text + diagnostic.suggestion + '\n';
}

std::string Diagnostic::inWords() const {
    return toText(*this);
}

std::string toText(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += toText(diagnostic);
    }
    return text;
}

} // namespace waymark
