// Writes records as JSON text by walking their field tables.
#pragma once

#include "io/foundation.hpp"
#include "io/tables.hpp"

#include <fmt/format.h>

namespace waymark::io {

class Encoder {
public:
    /// What becomes of an optional field with no value.
    enum class Absent : std::uint8_t { Omitted, Null };

    /// Ids are written as the names that they have in `level`.
    explicit Encoder(const sim::Level& level, Absent absent = Absent::Omitted) : level_(level), absent_(absent) {}

    /// Appends `"key": value` for each field to `members`.
    template <class Record>
    std::vector<std::string> fields(const Record& record, std::vector<std::string> members = {}) const {
        sim::Fields<Record>::list([&](std::string_view key, auto member, auto bounds, sim::About about) {
            if (sim::isUnused(record, member, about)) {
                return;
            }
            const std::string value = this->text(record.*member, bounds);
            if (value != "null" || absent_ == Absent::Null) {
                members.push_back(memberText(key, value));
            }
        });
        return members;
    }

    static std::string text(std::uint32_t colour, Colour /*form*/) { return fmt::format("\"#{:06x}\"", colour); }
    std::string text(const auto& value, auto /*bounds*/) const { return text(value); }

    template <sim::HasFields Record>
    std::string text(const Record& record) const {
        return inlineText("{}", fields(record));
    }
    template <class Type>
    std::string text(const std::optional<Type>& value) const {
        return value ? text(*value) : "null";
    }
    template <class Item>
    std::string text(const std::vector<Item>& items) const {
        return inlineText("[]", each(items));
    }
    template <std::same_as<sim::Effect> Effect>
    std::string text(const Effect& effect) const {
        const std::string type = memberText("type", jsonString(effectTypes[effect.index()]));
        return std::visit([&](const auto& record) { return inlineText("{}", this->fields(record, {type})); }, effect);
    }
    template <NamedId Id>
    std::string text(Id id) const {
        if constexpr (std::same_as<Id, sim::PathId>) {
            return jsonString(level_[id].name());
        } else if constexpr (std::same_as<Id, sim::SpellId>) {
            // Every shot has a field for a spell, even in a level that has none.
            return level_.rules.spells.empty() ? "null" : jsonString(level_.rules[id].name);
        } else {
            return jsonString(level_.rules[id].name);
        }
    }
    static std::string text(NumberedId auto id) { return std::to_string(sim::indexOf(id)); }
    static std::string text(Spelt auto value) { return jsonString(spellingOf(value)); }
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
            texts.push_back(text(item));
        }
        return texts;
    }

private:
    const sim::Level& level_;
    Absent absent_;
};

} // namespace waymark::io
