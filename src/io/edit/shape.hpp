// What a file may hold, as its JSON Schema tells it. The editor's forms are made from this, so a key that a field table
// gains needs no work there.
#pragma once

#include "json/document.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace waymark::io {

struct Shape {
    enum class Type : std::uint8_t {
        Flag,
        Number,
        Text,
        File,
        Colour,
        Choice,
        Name,
        Point,
        List,
        Record,
        Dictionary,
        Either
    };

    Type type = Type::Text;
    std::string key; ///< In the record that holds it.
    std::string about;
    std::string usual; ///< Its default as JSON, if it has one.
    bool nullable = false;

    /// Bounds a Number, each coordinate of a Point, or the length of a List.
    double least = -1e9;
    double most = 1e9;
    bool whole = false;
    std::vector<std::string> words; ///< A Choice's.
    std::string names;              ///< The section whose kinds a Name, or each key of a Dictionary, names.
    std::string ending;             ///< Of a File, or of one that may stand in place of a Choice.
    std::vector<std::string> needs; ///< The keys that a new Record must have.
    /// A Record's fields, an Either's forms, or the one form of what a List or a Dictionary holds.
    std::vector<Shape> parts;

    /// A Record's, in any letter case; or null.
    const Shape* field(std::string_view name) const;
    const Shape& item() const { return parts.front(); }
    /// The `type` that tells this Record from the other forms of an Either; or empty.
    std::string_view tag() const;
    /// Itself, or of an Either's forms the one that a value has.
    const Shape& formOf(const json::Value* value) const;
};

/// Of a schema that this program wrote.
Shape shapeOf(std::string_view schema);
const Shape& levelShape();
const Shape& packOutlineShape();

} // namespace waymark::io
