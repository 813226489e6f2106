#include "json/syntax.hpp"

#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace waymark::json {
namespace {

constexpr std::size_t valueLimit = 30'000'000;
constexpr std::string_view jsonSpaces = " \t\r\n";
constexpr std::string_view wordEnds = " \t\r\n,:[]{}\"";
constexpr std::size_t none = std::string_view::npos;

std::optional<SyntaxError> findStrayByte(std::string_view text) {
    for (std::size_t offset = 0; offset < text.size();) {
        // Zero bytes are legal UTF-8, but in a text file they mean UTF-16.
        const auto byte = static_cast<unsigned char>(text[offset]);
        const std::size_t size = byte == 0 ? 0 : byte < 0x80 ? 1 : characterSize(text.substr(offset));
        if (size == 0) {
            return SyntaxError{
                offset, tr("the byte {} is not UTF-8 text; save the file as UTF-8", fmt::format("0x{:02x}", byte))};
        }
        offset += size;
    }
    return std::nullopt;
}

/// Blanks the comment at `offset`, if one starts there, and gives its end.
std::size_t blankComment(StrictText& strict, std::size_t offset) {
    std::string& text = strict.text;
    std::size_t end = offset;
    if (text[offset + 1] == '/') {
        while (end < text.size() && text[end] != '\n' && text[end] != '\r') {
            ++end;
        }
    } else if (text[offset + 1] == '*') {
        end = text.find("*/", offset + 2);
        if (end == none && !strict.error) {
            strict.error = {offset, tr("this comment never ends; close it with */")};
        }
        end = end == none ? text.size() : end + 2;
    }
    text.replace(offset, end - offset, end - offset, ' ');
    return end;
}

std::size_t findCurlyQuote(std::string_view text) {
    return std::min({text.find("“"), text.find("”"), text.find("„"), text.find("‘"), text.find("’")});
}

SyntaxError curlyQuoteAt(std::size_t offset) {
    return {offset, tr("this is a curly quote, as a word processor makes; type a straight \" in its place")};
}

SyntaxError explainString(std::string_view text, std::size_t begin, std::size_t stop) {
    if (stop < text.size() && text[stop] != '\n' && text[stop] != '\r') {
        if (static_cast<unsigned char>(text[stop]) < ' ') {
            return {stop, tr("a tab or other control character cannot stand inside quotes; use a space, or \\t")};
        }
        return {std::max(begin, text.rfind('\\', stop)),
                tr("this is not an escape that JSON knows; for a backslash, type \\\\")};
    }
    if (const std::size_t curly = findCurlyQuote(text.substr(begin, stop - begin)); curly != none) {
        return curlyQuoteAt(begin + curly);
    }
    return {begin, stop < text.size() ? tr("this text has no closing quote on its line; add a \"")
                                      : tr("the file ends inside this text; it may have been cut off")};
}

/// For a character that starts nothing in JSON, wherever it stands.
std::optional<SyntaxError> explainCharacter(std::string_view text, std::size_t offset) {
    const std::string_view character = text.substr(offset, characterSize(text.substr(offset)));
    if (findCurlyQuote(character) == 0) {
        return curlyQuoteAt(offset);
    }
    if (character == "\u00a0" || character == "\u200b" || character == "\u202f" || character == byteOrderMark) {
        return SyntaxError{offset, tr("this is a non-breaking or invisible space; delete it, or type a plain space")};
    }
    if (character == "'") {
        return SyntaxError{offset, tr("JSON has no single quotes; use double quotes")};
    }
    if (character == "#" || character == "/") {
        return SyntaxError{offset, tr("a comment starts with // or stands between /* and */")};
    }
    return std::nullopt;
}

SyntaxError explainWord(std::string_view text, std::size_t offset, bool wantsKey) {
    const std::string_view word = text.substr(offset, text.find_first_of(wordEnds, offset + 1) - offset);
    if (wordEnds.find(word[0]) != none) {
        return {offset, wantsKey ? tr("a key in quotes is missing before this {}", word[0])
                                 : tr("a value is missing before this {}", word[0])};
    }
    if (wantsKey) {
        return {offset, tr("a key needs double quotes: write {}", cited(word))};
    }
    if (sameName(word, "true") || sameName(word, "false") || sameName(word, "null")) {
        return {offset, tr("write {} in lower case", folded(word))};
    }
    if (std::string_view("0123456789+-.").find(word[0]) != none || sameName(word, "nan") ||
        sameName(word, "infinity")) {
        return {offset, tr("{} is not a finite number as JSON spells them, such as 12, -3 or 0.5", cited(word))};
    }
    return {offset, tr("text needs double quotes: write {}", cited(word))};
}

/// Something other than a comma or the closing bracket follows a value.
SyntaxError explainAfterValue(std::string_view text, const ParserStop& stop, std::size_t offset) {
    if (!stop.bracket) {
        return {offset, tr("there is more text after the end; remove it, or look for a bracket that closes too early")};
    }
    const char closer = text[*stop.bracket] == '{' ? '}' : ']';
    if (text[offset] == '}' || text[offset] == ']') {
        return {offset, tr("expected {} before this {}", closer, text[offset])};
    }
    if (text[offset] == ':') {
        return {offset, closer == ']' ? tr("a key cannot stand in a list; look for a missing ] or { before it")
                                      : tr("unexpected colon; look for a missing value or comma before it")};
    }
    if (offset == stop.token.end && wordEnds.find(text[offset]) == none && wordEnds.find(text[offset - 1]) == none) {
        return explainWord(text, stop.token.begin, false);
    }
    if (offset == stop.token.end && text[offset - 1] == '"' && wordEnds.find(text[offset]) == none) {
        return {offset, tr("text goes on after its closing quote; look for a missing quote or comma, or type \\\"")};
    }
    return {stop.token.end, tr("a comma is missing here")};
}

} // namespace

std::size_t endOfString(std::string_view text, std::size_t begin) {
    for (std::size_t offset = begin + 1; offset < text.size(); ++offset) {
        const char letter = text[offset];
        if (letter == '"' || letter == '\n' || letter == '\r') {
            return letter == '"' ? offset + 1 : offset;
        }
        offset += letter == '\\' ? 1 : 0;
    }
    return text.size();
}

StrictText makeStrict(std::string_view typed) {
    StrictText strict{.error = findStrayByte(typed)};
    std::string& text = strict.text;
    text = typed.substr(0, strict.error ? strict.error->offset : none);
    if (text.starts_with(byteOrderMark)) {
        text.replace(0, byteOrderMark.size(), byteOrderMark.size(), ' ');
    }
    std::size_t depth = 0;
    char last = ',';
    std::size_t comma = none; // One that follows a value, with nothing after it yet.
    for (std::size_t offset = 0; offset < text.size();) {
        const char letter = text[offset];
        std::size_t next = offset + 1;
        if (static_cast<unsigned char>(letter) <= ' ' || (letter == '/' && blankComment(strict, offset) > offset)) {
            offset = next;
            continue;
        }
        if (letter == '"') {
            next = endOfString(text, offset);
        } else if (letter == '[' || letter == '{' || letter == ',') {
            depth += letter == ',' ? 0 : 1;
            ++strict.mostValues;
        } else if ((letter == ']' || letter == '}') && depth > 0) {
            --depth;
            if (comma != none) {
                text[comma] = ' ';
            }
        }
        if (depth > nestingLimit || strict.mostValues > valueLimit) {
            strict.error = {offset, depth > nestingLimit
                                        ? tr("nesting is deeper than the limit of {}", nestingLimit)
                                        : tr("there are more values than the limit of {}", valueLimit)};
            return {.error = strict.error};
        }
        comma = letter == ',' && last != ',' && last != '[' && last != '{' && last != ':' ? offset : none;
        last = letter;
        offset = next;
    }
    return strict;
}

SyntaxError explainStop(std::string_view strict, const ParserStop& stop) {
    using After = ParserStop::After;
    // The parser takes 007 or 1-2 for two numbers, and stops on the second.
    if (stop.after == After::Value && stop.offset < stop.token.end) {
        return explainWord(strict, stop.token.begin, false);
    }
    std::size_t offset = strict.find_first_not_of(jsonSpaces, stop.token.end);
    const char separator = stop.after == After::Key ? ':' : ',';
    const bool needsSeparator = stop.after != After::Opening;
    const bool separated = needsSeparator && stop.bracket && offset != none && strict[offset] == separator;
    if (separated) {
        offset = strict.find_first_not_of(jsonSpaces, offset + 1);
    }
    if (offset == none) {
        return stop.bracket
                   ? SyntaxError{*stop.bracket, tr("the file ends before this {} is closed; add the "
                                                   "closing bracket, or check that it was not cut off",
                                                   strict[*stop.bracket])}
                   : SyntaxError{0, tr("the file is empty; it should hold a JSON object, between {} and {}", '{', '}')};
    }
    if (auto error = explainCharacter(strict, offset)) {
        return *error;
    }
    if (needsSeparator && !separated) {
        // A curly closing quote lets a string run on to the next straight one.
        const std::size_t curly = findCurlyQuote(strict.substr(stop.token.begin, stop.token.end - stop.token.begin));
        if (curly != none && offset == stop.token.end) {
            return curlyQuoteAt(stop.token.begin + curly);
        }
        return stop.after == After::Key ? SyntaxError{stop.token.end, tr("a colon is missing after this key")}
                                        : explainAfterValue(strict, stop, offset);
    }
    if (!stop.bracket) {
        return {offset, tr("the file should be JSON that starts with {; remove anything before that")};
    }
    if (strict[offset] == '"') {
        return explainString(strict, offset, stop.offset);
    }
    const bool wantsKey = stop.after != After::Key && stop.bracket && strict[*stop.bracket] == '{';
    if (wantsKey && separated && offset == stop.token.end + 1 && strict[offset] >= '0' && strict[offset] <= '9') {
        return {stop.token.end, tr("a decimal number takes a point, not a comma, and thousands take no separator")};
    }
    return explainWord(strict, offset, wantsKey);
}

} // namespace waymark::json
