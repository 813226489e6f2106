// Each stored record lists its fields once, as a specialisation of Fields:
//
//     template <> struct Fields<Slow> {
//         static void list(auto&& field) { field("amount", &Slow::amount, Range{0, 0.9}, "The share of speed lost."); }
//     };
//
// Decoding, saving, hashing and the schema walk these lists. A field's default is its member's initial value.
#pragma once

namespace waymark::sim {

/// Inclusive bounds for a number, or for each number inside a field. Fields without numbers give `Range{}`.
struct Range {
    double least = 0;
    double most = 0;
};

template <class Record>
struct Fields;

template <class Record>
concept HasFields = requires { sizeof(Fields<Record>); };

} // namespace waymark::sim
