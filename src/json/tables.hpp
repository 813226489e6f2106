// Field tables: a record lists its fields once, and reading and writing both walk that list.
//
// The tables belong to the caller, who names them in a struct that is the `Tables` of a decoder or an encoder:
//
//     template <class Record> using Fields   `list(field)` calls field(key, member, bounds, about) for each field
//     Range                                  the bounds of a number, as `least` and `most`
//     About                                  what `about` converts to; its `format` is the one that brought the field
//     formatOf<Record>()                     the format that brought the whole record
//     isUnused(record, member, about)        whether a field is left out of what is written
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <variant>

namespace waymark::json {

/// How long a list of words was in format 1, in format 2, and so on. Any words past the last came with the next.
using FormatEnds = std::span<const std::size_t>;

constexpr int formatOfWord(std::size_t index, FormatEnds ends) {
    return 1 + static_cast<int>(std::ranges::upper_bound(ends, index) - ends.begin());
}

/// Bounds for text that must be one of some words.
struct OneOf {
    std::span<const std::string_view> words;
    FormatEnds ends{};
    std::string_view fileEnding{}; ///< If given, the name of such a file may stand in place of a word.
};
/// Bounds for a number written as "#rrggbb".
struct Colour {};

template <class... Words>
constexpr auto wordList(Words... words) {
    return std::array<std::string_view, sizeof...(Words)>{words...};
}

template <class Record, class Tables>
concept Tabled = requires { sizeof(typename Tables::template Fields<Record>); };

/// The keys that a new record must give: its table's `required`, if it has one.
template <class Table>
constexpr std::span<const std::string_view> requiredBy() {
    if constexpr (requires { Table::required; }) {
        return Table::required;
    } else {
        return {};
    }
}

/// A record before any of its fields is read: its table's `blank()`, if it has one.
template <class Record, class Table>
Record blankBy() {
    if constexpr (requires { Table::blank(); }) {
        return Table::blank();
    } else {
        return Record{};
    }
}

/// A variant that holds the alternative with this index, as it is by default.
template <class Variant, std::size_t Index = 0>
Variant alternativeAt(std::size_t index) {
    if constexpr (Index + 1 < std::variant_size_v<Variant>) {
        if (index != Index) {
            return alternativeAt<Variant, Index + 1>(index);
        }
    }
    return Variant(std::in_place_index<Index>);
}

} // namespace waymark::json
