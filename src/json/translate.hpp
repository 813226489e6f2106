// The player's language. Every word that they see passes through here, and tools/languages finds them by these names.
//
//   tr("Sell")     tr("Sell for {}", gold)     tr("{0} beats {1}", a, b)     trn("{} life", "{} lives", lives)
//
// Give whole sentences, so that a translator can order their parts. Only the game's window ever sets a language: the
// command line, and all that is stored, stay English.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace waymark::json {

/// Finds an English text in another language, in the form that suits the count. It is called on any thread.
using Dictionary = std::function<std::optional<std::string>(std::string_view context, std::string_view english,
                                                            std::optional<std::uint64_t> count)>;

/// From now on, and on every thread, a text comes from this, or else stays English.
void consult(Dictionary dictionary);

/// Puts what `words` gives in place of each `{name}`. An empty name counts up from 0. What goes in is not searched for
/// more, so a level's title stays text.
std::string filledIn(std::string_view pattern, const std::function<std::string(std::string_view name)>& words);

/// Whether the language that is spoken has an entry for it.
bool isTranslated(std::string_view english, std::string_view context = {});

/// Digits as C writes them, with the language's own mark for the point.
std::string withDecimalMark(std::string digits);

/// What goes into a placeholder. A fraction must be put in words first, since languages write them differently.
struct Filling {
    std::string text;
    explicit Filling(std::string_view words) : text(words) {}
    explicit Filling(char letter) : text(1, letter) {}
    explicit Filling(std::integral auto number) : text(std::to_string(number)) {}
};

std::string translated(std::string_view context, std::string_view english, std::initializer_list<Filling> fillings);
std::string translated(std::string_view one, std::string_view many, std::int64_t count,
                       std::initializer_list<Filling> fillings);

} // namespace waymark::json

namespace waymark {

/// A literal, a `phrase`, or a title or description out of a level.
template <class... Parts>
std::string tr(std::string_view english, const Parts&... parts) {
    return json::translated({}, english, {json::Filling(parts)...});
}

/// For a word that has another meaning elsewhere: `trc("verb", "Fire")`.
template <class... Parts>
std::string trc(std::string_view context, std::string_view english, const Parts&... parts) {
    return json::translated(context, english, {json::Filling(parts)...});
}

/// The count picks the form, and fills `{0}`.
template <class... Parts>
std::string trn(std::string_view one, std::string_view many, std::integral auto count, const Parts&... parts) {
    return json::translated(one, many, static_cast<std::int64_t>(count),
                            {json::Filling(count), json::Filling(parts)...});
}

/// Marks a text in a table, which goes through `tr` where it is shown.
constexpr std::string_view phrase(std::string_view english) {
    return english;
}

} // namespace waymark
