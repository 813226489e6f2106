// Reads records by walking their field tables.
#pragma once

#include "io/foundation.hpp"
#include "io/tables.hpp"
#include "json/reader.hpp"

#include <algorithm>
#include <limits>

namespace waymark::io {

struct Names {
    NameIndex monsters{"monster"};
    NameIndex towers{"tower"};
    NameIndex modes{"targeting mode"};
    NameIndex spells{"spell"};
    NameIndex paths{"path"};

    const NameIndex& of(sim::MonsterKindId /*id*/) const { return monsters; }
    const NameIndex& of(sim::TowerKindId /*id*/) const { return towers; }
    const NameIndex& of(sim::ModeId /*id*/) const { return modes; }
    const NameIndex& of(sim::SpellId /*id*/) const { return spells; }
    const NameIndex& of(sim::PathId /*id*/) const { return paths; }
};

Names namesOf(const sim::Rules& rules, std::span<const sim::Path> paths = {});

/// Each `read` changes only what the value gives, and leaves its target alone where the value is wrong.
class Decoder {
public:
    enum class Omissions : std::uint8_t { Allowed, Refused };

    Decoder(Reader& reader, const Names& names, Omissions omissions = Omissions::Allowed)
        : reader_(reader), names_(names), omissions_(omissions) {}

    Reader& reader() const { return reader_; }
    const Names& names() const { return names_; }

    /// Takes a record's fields out of members that may hold other keys too.
    template <class Record>
    void readFields(Members& members, Record& record, std::string_view skipped = {}) {
        sim::Fields<Record>::list([&](std::string_view key, auto member, auto bounds, sim::About about) {
            const bool needed = omissions_ == Omissions::Refused && about.format == 1;
            if (const Value* value = key == skipped ? nullptr : needed ? members.need(key) : members.take(key)) {
                this->read(*value, record.*member, bounds);
            }
        });
    }

    /// As readFields, for a record that has nothing to fall back on.
    template <class Record>
    void readNewFields(Members& members, Record& record) {
        readFields(members, record);
        for (const std::string_view key : requiredKeys<Record>()) {
            members.need(key);
        }
    }

    /// Reads a value that has nothing to fall back on, and says whether it was free of errors.
    template <class Type>
    bool readNew(const Value& value, Type& target, sim::Range range = {}) {
        const std::size_t before = reader_.errorCount();
        if constexpr (sim::HasFields<Type>) {
            target = blankRecord<Type>();
            Members members(reader_, value);
            readNewFields(members, target);
            members.finish();
        } else {
            read(value, target, range);
        }
        return reader_.errorCount() == before;
    }

    template <sim::HasFields Record>
    void read(const Value& value, Record& record, sim::Range /*range*/ = {}) {
        Members members(reader_, value);
        readFields(members, record);
        members.finish();
    }

    template <class Type>
    void read(const Value& value, std::optional<Type>& target, sim::Range range) {
        if (value.is(JsonType::Null)) {
            target.reset();
        } else if (target) {
            read(value, *target, range);
        } else {
            readNew(value, target.emplace(), range);
        }
    }

    template <class Item>
    void read(const Value& value, std::vector<Item>& items, sim::Range range) {
        if (reader_.expect(value, JsonType::Array)) {
            items.clear();
            for (const Value& entry : value) {
                if (Item item{}; readNew(entry, item, range)) {
                    items.push_back(std::move(item));
                }
            }
        }
    }

    template <std::integral Whole>
    void read(const Value& value, Whole& target, sim::Range range) {
        // Up to here a double holds every whole number.
        constexpr double mostExact = 0x1p53;
        range.least = std::max({range.least, static_cast<double>(std::numeric_limits<Whole>::min()), -mostExact});
        range.most = std::min({range.most, static_cast<double>(std::numeric_limits<Whole>::max()), mostExact});
        assign(target, reader_.whole(value, range));
    }

    template <Spelt Enum>
    void read(const Value& value, Enum& target, sim::Range /*range*/ = {}) {
        assign(target, reader_.choice(value, spellings<Enum>));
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

    void read(const Value& value, bool& target, sim::Range /*range*/) { assign(target, reader_.flag(value)); }
    void read(const Value& value, double& target, sim::Range range) { assign(target, reader_.number(value, range)); }
    void read(const Value& value, std::uint64_t& target, sim::Range /*range*/) { assign(target, reader_.seed(value)); }
    void read(const Value& value, std::uint32_t& target, Colour /*form*/) { assign(target, reader_.colour(value)); }
    void read(const Value& value, std::string& target, sim::Range range) { assign(target, reader_.text(value, range)); }
    void read(const Value& value, std::string& target, OneOf choices);
    void read(const Value& value, Tile& target, sim::Range range);
    void read(const Value& value, Vec2& target, sim::Range range);
    void read(const Value& value, sim::Effects& effects, EffectsOf place);

private:
    template <class Target, class Source>
    static void assign(Target& target, const std::optional<Source>& source) {
        if (source) {
            target = static_cast<Target>(*source);
        }
    }

    template <class Point>
    void readPoint(const Value& value, Point& point, sim::Range range);

    Reader& reader_;
    const Names& names_;
    Omissions omissions_;
};

} // namespace waymark::io
