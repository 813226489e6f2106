#include "json/problem.hpp"

#include "json/syntax.hpp"
#include "json/text.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace waymark::json {
namespace {

/// Fills in the part of the line round `offset`, which is all of it unless it is long.
void quoteLine(Diagnostic& diagnostic, std::string_view text, std::size_t lineStart, std::size_t offset) {
    constexpr std::size_t reach = 100;
    std::size_t begin = offset - std::min(offset - lineStart, reach);
    while (begin < offset && !startsCharacter(text[begin])) {
        ++begin;
    }
    const auto inLine = [&](std::size_t at) { return at < text.size() && text[at] != '\n' && text[at] != '\r'; };
    std::size_t end = offset;
    while (inLine(end) && (end < offset + reach || (end < offset + reach + 3 && !startsCharacter(text[end])))) {
        ++end;
    }
    const std::string before = (begin > lineStart ? "..." : "") + printable(text.substr(begin, offset - begin));
    diagnostic.sourceLine = before + printable(text.substr(offset, end - offset)) + (inLine(end) ? "..." : "");
    diagnostic.caret = static_cast<int>(characterCount(before)) + 1;
}

} // namespace

Finding findingWith(std::size_t offset, std::string_view fault, Remedy remedy) {
    return {.offset = offset,
            .message = fmt::format("{}; {}", fault, remedy.inText),
            .editorMessage = fmt::format("{}; {}", fault, remedy.inEditor)};
}

Problems locate(std::vector<Finding> findings, Severity severity, std::string_view text, std::string_view file) {
    std::ranges::stable_sort(findings, {}, &Finding::offset);
    Problems problems;
    std::size_t offset = text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    std::size_t lineStart = offset;
    int line = 1;
    int column = 1;
    for (Finding& finding : findings) {
        for (; offset < std::min(finding.offset, text.size()); ++offset) {
            if (text[offset] == '\n' || (text[offset] == '\r' && text.substr(offset, 2) != "\r\n")) {
                ++line;
                column = 1;
                lineStart = offset + 1;
            } else if (startsCharacter(text[offset])) {
                ++column;
            }
        }
        Diagnostic diagnostic{.file = printable(file),
                              .line = line,
                              .column = column,
                              .severity = severity,
                              .message = printable(finding.message),
                              .suggestion = std::move(finding.suggestion)};
        quoteLine(diagnostic, text, lineStart, offset);
        std::string inEditor = finding.editorMessage.empty() ? diagnostic.message : printable(finding.editorMessage);
        problems.push_back({std::move(diagnostic), std::move(inEditor), offset, finding.tile});
    }
    return problems;
}

Diagnostics diagnosticsOf(const Problems& problems) {
    Diagnostics diagnostics(problems.size());
    std::ranges::transform(problems, diagnostics.begin(), &Problem::diagnostic);
    return diagnostics;
}

} // namespace waymark::json
