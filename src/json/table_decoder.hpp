// Reads records by walking their field tables.
#pragma once

#include "json/reader.hpp"
#include "json/tables.hpp"
#include "json/translate.hpp"

#include <concepts>
#include <limits>
#include <utility>

namespace waymark::json {

/// `Self` derives from it, and adds a `read` for each type of its own.
/// Each `read` changes only what the value gives, and leaves its target alone where the value is wrong.
template <class Self, class Tables>
class TableDecoder {
    template <class Record>
    using Table = typename Tables::template Fields<Record>;
    using Bounds = typename Tables::Range;

public:
    enum class Omissions : std::uint8_t { Allowed, Refused };

    Reader& reader() const { return reader_; }

    /// Takes a record's fields out of members that may hold other keys too.
    template <class Record>
    void readFields(Members& members, Record& record, std::string_view skipped = {}) {
        reader_.noteFormat(Tables::template formatOf<Record>());
        Table<Record>::list([&](std::string_view key, auto member, auto bounds, typename Tables::About about) {
            const bool needed = omissions_ == Omissions::Refused && about.format == 1;
            if (const Value* value = key == skipped ? nullptr
                                     : needed       ? members.need(key)
                                                    : members.take(key, about.format)) {
                this->self().read(*value, record.*member, bounds);
            }
        });
    }

    /// As readFields, for a record that has nothing to fall back on.
    template <class Record>
    void readNewFields(Members& members, Record& record) {
        readFields(members, record);
        for (const std::string_view key : requiredBy<Table<Record>>()) {
            members.need(key);
        }
    }

    /// Reads a value that has nothing to fall back on, and says whether it was free of errors.
    template <class Type, class Form = Bounds>
    bool readNew(const Value& value, Type& target, [[maybe_unused]] Form bounds = {}) {
        const std::size_t before = reader_.errorCount();
        if constexpr (Tabled<Type, Tables>) {
            target = blankBy<Type, Table<Type>>();
            Members members(reader_, value);
            readNewFields(members, target);
            members.finish();
        } else {
            self().read(value, target, bounds);
        }
        return reader_.errorCount() == before;
    }

    template <Tabled<Tables> Record>
    void read(const Value& value, Record& record, Bounds /*range*/ = {}) {
        Members members(reader_, value);
        readFields(members, record);
        members.finish();
    }

    template <class Type, class Form>
    void read(const Value& value, std::optional<Type>& target, Form bounds) {
        if (value.is(JsonType::Null)) {
            target.reset();
        } else if (target) {
            self().read(value, *target, bounds);
        } else {
            readNew(value, target.emplace(), bounds);
        }
    }

    template <class Item, class Form>
    void read(const Value& value, std::vector<Item>& items, Form bounds) {
        if (reader_.expect(value, JsonType::Array)) {
            items.clear();
            for (const Value& entry : value) {
                if (Item item{}; readNew(entry, item, bounds)) {
                    items.push_back(std::move(item));
                }
            }
        }
    }

    template <std::integral Whole>
    void read(const Value& value, Whole& target, Bounds range) {
        // The ends of a 64-bit type are no doubles, so its range stops short of them.
        constexpr double widest = 9e18;
        range.least = std::max({range.least, static_cast<double>(std::numeric_limits<Whole>::min()), -widest});
        range.most = std::min({range.most, static_cast<double>(std::numeric_limits<Whole>::max()), widest});
        assign(target, reader_.whole(value, range));
    }

    void read(const Value& value, bool& target, Bounds /*range*/) { assign(target, reader_.flag(value)); }
    void read(const Value& value, double& target, Bounds range) { assign(target, reader_.number(value, range)); }
    void read(const Value& value, std::uint64_t& target, Bounds /*range*/) { assign(target, reader_.seed(value)); }
    void read(const Value& value, std::uint32_t& target, Colour /*form*/) { assign(target, reader_.colour(value)); }
    void read(const Value& value, std::string& target, Bounds range) { assign(target, reader_.text(value, range)); }
    void read(const Value& value, std::string& target, OneOf choices) {
        if (const auto index = choose(value, choices)) {
            target = choices.words[*index];
        }
    }
    void read(const Value& value, Tile& target, Bounds range) { readPoint(value, target, range); }
    void read(const Value& value, Vec2& target, Bounds range) { readPoint(value, target, range); }

protected:
    template <class Target, class Source>
    static void assign(Target& target, const std::optional<Source>& source) {
        if (source) {
            target = static_cast<Target>(*source);
        }
    }

    std::optional<std::size_t> choose(const Value& value, OneOf choices) {
        const auto index = reader_.choice(value, choices.words);
        reader_.noteFormat(formatOfWord(index.value_or(0), choices.ends));
        return index;
    }

    Reader& reader_;
    Omissions omissions_;

private:
    friend Self;
    TableDecoder(Reader& reader, Omissions omissions) : reader_(reader), omissions_(omissions) {}

    Self& self() { return static_cast<Self&>(*this); }

    template <class Point>
    void readPoint(const Value& value, Point& point, Bounds range) {
        if (value.is(JsonType::Array) && value.size() == 2) {
            read(*value.item(0), point.x, range);
            read(*value.item(1), point.y, range);
        } else if (value.is(JsonType::Object)) {
            Members members(reader_, value);
            for (const auto& [key, coordinate] : {std::pair("x", &point.x), std::pair("y", &point.y)}) {
                if (const Value* given = members.need(key)) {
                    read(*given, *coordinate, range);
                }
            }
            members.finish();
        } else {
            reader_.mismatch(value, tr("a place, as [x, y] or {}", R"({"x": 3, "y": 1})"));
        }
    }
};

} // namespace waymark::json
