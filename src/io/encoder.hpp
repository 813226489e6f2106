// Writes the game's records: adds names, enums and effects to what src/json encodes.
#pragma once

#include "io/foundation.hpp"
#include "io/tables.hpp"
#include "json/table_encoder.hpp"

namespace waymark::io {

class Encoder : public TableEncoder<Encoder, GameTables> {
public:
    /// Ids are written as the names that they have in `level`.
    explicit Encoder(const sim::Level& level, Absent absent = Absent::Omitted) : TableEncoder(absent), level_(level) {}

    using TableEncoder::text;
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
            return sim::indexOf(id) >= level_.rules.spells.size() ? "null" : jsonString(level_.rules[id].name);
        } else {
            return jsonString(level_.rules[id].name);
        }
    }
    std::string text(const sim::Afflictions& afflictions) const { return text(afflictions.all()); }
    static std::string text(NumberedId auto id) { return std::to_string(sim::indexOf(id)); }
    static std::string text(Spelt auto value) { return jsonString(spellingOf(value)); }

private:
    const sim::Level& level_;
};

} // namespace waymark::io
