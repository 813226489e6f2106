// Writes records as JSON text by walking their field tables.
#pragma once

#include "json/tables.hpp"
#include "json/text.hpp"

#include <concepts>
#include <fmt/format.h>
#include <vector>

namespace waymark::json {

/// `Self` derives from it, and adds a `text` for each type of its own.
template <class Self, class Tables>
class TableEncoder {
public:
    /// What becomes of an optional field with no value.
    enum class Absent : std::uint8_t { Omitted, Null };

    /// Appends `"key": value` for each field to `members`.
    template <class Record>
    std::vector<std::string> fields(const Record& record, std::vector<std::string> members = {}) const {
        using Table = typename Tables::template Fields<Record>;
        Table::list([&](std::string_view key, auto member, auto bounds, typename Tables::About about) {
            if (Tables::isUnused(record, member, about)) {
                return;
            }
            const std::string value = this->self().text(record.*member, bounds);
            if (value != "null" || absent_ == Absent::Null) {
                members.push_back(memberText(key, value));
            }
        });
        return members;
    }

    static std::string text(std::uint32_t colour, Colour /*form*/) { return fmt::format("\"#{:06x}\"", colour); }
    static std::string text(const std::optional<std::uint32_t>& colour, Colour form) {
        return colour ? text(*colour, form) : "null";
    }
    std::string text(const auto& value, auto /*bounds*/) const { return self().text(value); }

    template <Tabled<Tables> Record>
    std::string text(const Record& record) const {
        return inlineText("{}", fields(record));
    }
    template <class Type>
    std::string text(const std::optional<Type>& value) const {
        return value ? self().text(*value) : "null";
    }
    template <class Item>
    std::string text(const std::vector<Item>& items) const {
        return inlineText("[]", each(items));
    }
    static std::string text(std::integral auto whole) { return std::to_string(whole); }
    static std::string text(bool flag) { return flag ? "true" : "false"; }
    static std::string text(double number) { return numberText(number); }
    static std::string text(const std::string& words) { return jsonString(words); }
    static std::string text(Tile tile) { return placeText(tile); }
    static std::string text(Vec2 point) { return placeText(point); }

    /// The text of each item.
    std::vector<std::string> each(const auto& items) const {
        std::vector<std::string> texts;
        texts.reserve(items.size());
        for (const auto& item : items) {
            texts.push_back(self().text(item));
        }
        return texts;
    }

private:
    friend Self;
    explicit TableEncoder(Absent absent) : absent_(absent) {}

    const Self& self() const { return static_cast<const Self&>(*this); }

    Absent absent_;
};

} // namespace waymark::json
