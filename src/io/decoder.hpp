// Reads the game's records: adds names, enums and effects to what src/json decodes.
#pragma once

#include "io/foundation.hpp"
#include "io/tables.hpp"
#include "json/table_decoder.hpp"
#include "json/translate.hpp"

#include <limits>

namespace waymark::io {

struct Names {
    NameIndex monsters{phrase("monster")};
    NameIndex towers{phrase("tower")};
    NameIndex units{phrase("unit")};
    NameIndex modes{phrase("targeting mode")};
    NameIndex spells{phrase("spell")};
    NameIndex paths{phrase("path")};

    const NameIndex& of(sim::MonsterKindId /*id*/) const { return monsters; }
    const NameIndex& of(sim::TowerKindId /*id*/) const { return towers; }
    const NameIndex& of(sim::UnitKindId /*id*/) const { return units; }
    const NameIndex& of(sim::ModeId /*id*/) const { return modes; }
    const NameIndex& of(sim::SpellId /*id*/) const { return spells; }
    const NameIndex& of(sim::PathId /*id*/) const { return paths; }
};

Names namesOf(const sim::Rules& rules, std::span<const sim::Path> paths = {});

/// For a field of a snapshot that breaks a rule, which is a phrase.
void reportDamage(Reader& reader, const Value& field, std::string_view key, std::string_view rule);

class Decoder : public TableDecoder<Decoder, GameTables> {
public:
    Decoder(Reader& reader, const Names& names, Omissions omissions = Omissions::Allowed)
        : TableDecoder(reader, omissions), names_(names) {}

    const Names& names() const { return names_; }

    using TableDecoder::read;
    template <Spelt Enum>
    void read(const Value& value, Enum& target, sim::Range /*range*/ = {}) {
        assign(target, choose(value, {spellings<Enum>, formatEnds<Enum>}));
    }
    template <NamedId Id>
    void read(const Value& value, Id& target, sim::Range /*range*/ = {}) {
        const NameIndex& index = names_.of(target);
        // A snapshot writes null where a field must be there but the level has nothing for it to name.
        if (omissions_ == Omissions::Allowed || !index.names().empty() || !value.is(JsonType::Null)) {
            assign(target, reader_.named(value, index));
        }
    }
    template <NumberedId Id>
    void read(const Value& value, Id& target, sim::Range /*range*/ = {}) {
        assign(target, reader_.whole(value, {0, std::numeric_limits<std::uint32_t>::max()}));
    }
    void read(const Value& value, sim::Afflictions& afflictions, sim::Range range);
    void read(const Value& value, std::string& target, sim::WordRange letters);
    void read(const Value& value, sim::Effects& effects, EffectsOf place);
    void read(const Value& value, std::string& target, FileName form);
    void read(const Value& value, std::string& target, OneOf choices);

private:
    const Names& names_;
};

} // namespace waymark::io
