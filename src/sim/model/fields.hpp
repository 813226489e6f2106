// Each stored record lists its fields once, as a specialisation of Fields:
//
//     template <> struct Fields<Slow> {
//         static void list(auto&& field) { field("amount", &Slow::amount, Range{0, 0.9}, "The share of speed lost."); }
//     };
//
// Decoding, saving, hashing and the schema walk these lists. A field's default is its member's initial value.
#pragma once

#include <string_view>

namespace waymark::sim {

/// Inclusive bounds for a number, or for each number inside a field. Fields without numbers give `Range{}`.
struct Range {
    double least = 0;
    double most = 0;
};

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

/// Whether a field is a later format's and still at its default. That of a list or a text must be empty,
/// and any other type needs `==`.
template <class Record, class Member>
bool isUnused(const Record& record, Member member, About about) {
    if constexpr (requires { (record.*member).begin(); }) {
        return about.format > 1 && (record.*member).empty();
    } else if constexpr (requires { record.*member == record.*member; }) {
        static const Record blank{};
        return about.format > 1 && record.*member == blank.*member;
    } else {
        return false;
    }
}

} // namespace waymark::sim
