#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <fmt/ranges.h>
#include <numeric>
#include <vector>

namespace waymark::json {
namespace {

constexpr std::string_view replacement = "\uFFFD";

unsigned byteAt(std::string_view text, std::size_t index) {
    return static_cast<unsigned char>(text[index]);
}

unsigned codePointOf(std::string_view character) {
    unsigned point = byteAt(character, 0) & (character.size() == 1 ? 0x7fU : 0x7fU >> character.size());
    for (std::size_t index = 1; index < character.size(); ++index) {
        point = point << 6U | (byteAt(character, index) & 0x3fU);
    }
    return point;
}

/// Counts the marks that reverse the direction of text too: they can disguise a line as well as an escape can.
bool isControl(unsigned point) {
    return point < 0x20 || (point >= 0x7f && point < 0xa0) || (point >= 0x2028 && point <= 0x202e) ||
           (point >= 0x2066 && point <= 0x2069);
}

/// Calls visit(character) for each, with U+FFFD for a stray byte.
void forEachCharacter(std::string_view text, auto&& visit) {
    while (!text.empty()) {
        const std::size_t size = characterSize(text);
        visit(size == 0 ? replacement : text.substr(0, size));
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
}

char lowerCase(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Takes the digits off the front of `text`, and gives them without leading zeros.
std::string_view takeNumber(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

/// Letters added, dropped, changed or swapped with a neighbour.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> previous = row;
    std::vector<std::size_t> older = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

std::size_t characterSize(std::string_view text) {
    const unsigned first = byteAt(text, 0);
    if (first < 0x80) {
        return 1;
    }
    const std::size_t size = first >= 0xf0 ? 4 : first >= 0xe0 ? 3 : 2;
    if (first < 0xc2 || first > 0xf4 || text.size() < size ||
        std::ranges::any_of(text.substr(1, size - 1), startsCharacter)) {
        return 0;
    }
    const unsigned point = codePointOf(text.substr(0, size));
    const bool overlong = (size == 3 && point < 0x800) || (size == 4 && point < 0x10000);
    return overlong || point > 0x10ffff || (point >= 0xd800 && point < 0xe000) ? 0 : size;
}

std::size_t characterCount(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, startsCharacter));
}

std::string printable(std::string_view text) {
    std::string safe;
    forEachCharacter(text, [&](std::string_view character) {
        safe += character == "\t" ? " " : isControl(codePointOf(character)) ? replacement : character;
    });
    return safe;
}

std::string jsonString(std::string_view text) {
    std::string json = "\"";
    forEachCharacter(text, [&](std::string_view character) {
        const unsigned point = codePointOf(character);
        if (point == '\n') {
            json += "\\n";
        } else if (isControl(point)) {
            json += fmt::format("\\u{:04x}", point);
        } else {
            json += point == '"' || point == '\\' ? "\\" : "";
            json += character;
        }
    });
    return json + '"';
}

std::string cited(std::string_view text) {
    constexpr std::size_t longest = 60;
    if (text.size() <= longest) {
        return jsonString(text);
    }
    std::size_t end = longest;
    while (end > 0 && !startsCharacter(text[end])) {
        --end;
    }
    return jsonString(std::string(text.substr(0, end)) + "...");
}

std::string numberText(double number) {
    return fmt::format("{}", number);
}

std::string placeText(Tile tile) {
    return placeText(centreOf(tile));
}

std::string placeText(Vec2 point) {
    return fmt::format("[{}, {}]", point.x, point.y);
}

std::string_view trimmed(std::string_view text) {
    const auto isBlank = [](char letter) { return letter == ' ' || letter == '\t'; };
    while (!text.empty() && isBlank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isBlank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string folded(std::string_view name) {
    std::string result(trimmed(name));
    std::ranges::transform(result, result.begin(), lowerCase);
    return result;
}

bool sameName(std::string_view a, std::string_view b) {
    return std::ranges::equal(trimmed(a), trimmed(b),
                              [](char one, char other) { return lowerCase(one) == lowerCase(other); });
}

bool naturalLess(std::string_view a, std::string_view b) {
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    std::string_view left = a;
    std::string_view right = b;
    while (!left.empty() && !right.empty()) {
        if (isDigit(left[0]) && isDigit(right[0])) {
            const std::string_view one = takeNumber(left);
            const std::string_view other = takeNumber(right);
            if (one != other) {
                return one.size() != other.size() ? one.size() < other.size() : one < other;
            }
        } else if (lowerCase(left[0]) != lowerCase(right[0])) {
            return static_cast<unsigned char>(lowerCase(left[0])) < static_cast<unsigned char>(lowerCase(right[0]));
        } else {
            left.remove_prefix(1);
            right.remove_prefix(1);
        }
    }
    return left.empty() && right.empty() ? folded(a) < folded(b) : left.empty();
}

std::optional<std::string_view> closestName(std::string_view typed, std::span<const std::string_view> choices) {
    constexpr std::size_t longest = 40;
    const std::string name = folded(typed);
    std::size_t best = name.size() > longest ? 0 : std::min<std::size_t>((name.size() + 1) / 3, 3) + 1;
    std::optional<std::string_view> closest;
    for (const std::string_view choice : choices) {
        if (choice.size() + best > name.size() && name.size() + best > choice.size()) {
            if (const std::size_t distance = editDistance(name, folded(choice)); distance < best) {
                best = distance;
                closest = choice;
            }
        }
    }
    return closest;
}

std::string adviceOn(std::string_view typed, std::span<const std::string_view> choices) {
    constexpr std::size_t mostListed = 30;
    if (const auto closest = closestName(typed, choices)) {
        return tr("did you mean {}?", cited(*closest));
    }
    if (choices.empty()) {
        return tr("there are none here");
    }
    const auto first = choices.first(std::min(choices.size(), mostListed));
    const std::vector<std::string> listed(first.begin(), first.end());
    return tr("use one of: {}{}", joined(listed, ", "), choices.size() > mostListed ? ", ..." : "");
}

std::string counted(std::int64_t count, std::string_view noun, std::string_view plural) {
    if (count == 1) {
        return fmt::format("1 {}", noun);
    }
    return plural.empty() ? fmt::format("{} {}s", count, noun) : fmt::format("{} {}", count, plural);
}

std::string joined(std::span<const std::string> parts, std::string_view separator) {
    return fmt::format("{}", fmt::join(parts, separator));
}

std::string memberText(std::string_view key, std::string_view value) {
    return fmt::format("{}: {}", jsonString(key), value);
}

std::string inlineText(std::string_view brackets, std::span<const std::string> items) {
    return brackets[0] + joined(items, ", ") + brackets[1];
}

std::string blockText(std::string_view brackets, std::span<const std::string> items) {
    if (items.empty()) {
        return std::string(brackets);
    }
    std::string text(1, brackets[0]);
    for (const char letter : '\n' + joined(items, ",\n")) {
        text += letter;
        text += letter == '\n' ? "  " : "";
    }
    return text + '\n' + brackets[1];
}

} // namespace waymark::json
