// Small tools for UTF-8 text, names and JSON output.
#pragma once

#include "waymark/geometry.hpp"

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace waymark::json {

/// The bytes in the character that `text` starts with, or 0 if it does not start with valid UTF-8.
std::size_t characterSize(std::string_view text);
constexpr bool startsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U;
}
std::size_t characterCount(std::string_view text);

/// Safe for a terminal, character for character: a tab becomes a space, and other controls and stray bytes U+FFFD.
std::string printable(std::string_view text);
/// A JSON string, with every control character escaped.
std::string jsonString(std::string_view text);
/// As jsonString, cut short for a message.
std::string cited(std::string_view text);
/// The shortest digits that read back as the same number.
std::string numberText(double number);
/// `[3, 1]`, as files and messages both write a place.
std::string placeText(Tile tile);
std::string placeText(Vec2 point);
/// `1 route`, `3 routes`. Give `plural` where it is not the noun and an s.
std::string counted(std::int64_t count, std::string_view noun, std::string_view plural = {});

/// Nothing unless all of the text is one whole number that the type can hold.
template <class Whole>
std::optional<Whole> wholeNumberIn(std::string_view text, int base = 10) {
    Whole number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::string_view trimmed(std::string_view text);
/// Trimmed and in ASCII lower case: the form in which names are compared.
std::string folded(std::string_view name);
bool sameName(std::string_view a, std::string_view b);
/// Orders runs of digits by their value, so that 2 comes before 10.
bool naturalLess(std::string_view a, std::string_view b);

/// The choice that `typed` is most likely a slip for.
std::optional<std::string_view> closestName(std::string_view typed, std::span<const std::string_view> choices);
/// `did you mean "gold"?`, or else a list of the first choices.
std::string adviceOn(std::string_view typed, std::span<const std::string_view> choices);

std::string joined(std::span<const std::string> parts, std::string_view separator);
/// `"key": value`, where the value is JSON already.
std::string memberText(std::string_view key, std::string_view value);
/// Items between two brackets such as "[]", on one line.
std::string inlineText(std::string_view brackets, std::span<const std::string> items);
/// Likewise, with each item indented on a line of its own.
std::string blockText(std::string_view brackets, std::span<const std::string> items);

} // namespace waymark::json
