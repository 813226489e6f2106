// Each stored record lists its fields once, as a specialisation of Fields:
//
//     template <> struct Fields<Sell> {
//         static void list(auto&& field) { field("at", &Sell::at, Range{0, 511}, "The tower's tile."); }
//     };
//
// Decoding, saving, hashing and the schema walk these lists. A field's default is its member's initial value.
#pragma once

#include <algorithm>
#include <concepts>
#include <string_view>
#include <type_traits>

namespace waymark::sim {

/// Inclusive bounds for a number, or for each number inside a field. Fields without numbers give `Range{}`.
struct Range {
    double least = 0;
    double most = 0;
};

/// For text that is compared as names are, and so is kept in lower case.
struct WordRange : Range {};

namespace ranges {

inline constexpr Range none{};
inline constexpr Range share{0, 1};
inline constexpr Range amount{0, 1e9};
inline constexpr Range reach{0.001, 64};
inline constexpr Range seconds{0, 86400};
inline constexpr Range period{0.1, 86400};
inline constexpr Range accuracy{0, 1000};

} // namespace ranges

/// What a field is for, and the file format that brought it. A plain description converts to one of format 1.
///
/// A field from after format 1 counts only while it differs from its default. Until then it is neither hashed nor
/// written, so a game that uses nothing new keeps its hash, and its files their format.
struct About {
    constexpr About(const char* words) : text(words) {}
    constexpr About(std::string_view words) : text(words) {}
    constexpr operator std::string_view() const { return text; }

    std::string_view text;
    int format = 1;
};

constexpr About since(int format, About about) {
    about.format = format;
    return about;
}

template <class Record>
struct Fields;

/// A record may carry its own table, as each ability does.
template <class Record>
    requires requires { Record::type; }
struct Fields<Record> : Record {};

template <class Record>
concept HasFields = requires { sizeof(Fields<Record>); };

/// The format that brought a whole type of record, such as a command or an effect: its table's `format`, or 1.
template <class Record>
constexpr int formatOf() {
    if constexpr (requires { Fields<Record>::format; }) {
        return Fields<Record>::format;
    } else {
        return 1;
    }
}

/// Whether a field is a later format's and still at its default. A list is while it is empty, or holds only blank
/// records. Any other type needs `==`.
template <class Record, class Member>
bool isUnused(const Record& record, Member member, About about) {
    const auto& value = record.*member;
    if constexpr (requires { value.begin(); }) {
        using Item = typename std::remove_cvref_t<decltype(value)>::value_type;
        if constexpr (std::is_aggregate_v<Item> && std::equality_comparable<Item>) {
            return about.format > 1 && std::ranges::all_of(value, [](const Item& item) { return item == Item{}; });
        } else {
            return about.format > 1 && value.empty();
        }
    } else if constexpr (requires { value == value; }) {
        static const Record blank{};
        return about.format > 1 && value == blank.*member;
    } else {
        return false;
    }
}

} // namespace waymark::sim
