#include "io/level/map_reader.hpp"

#include "io/foundation.hpp"
#include "io/level/level_fields.hpp"
#include "json/translate.hpp"

#include <cmath>
#include <fmt/format.h>
#include <map>

namespace waymark::io {
namespace {

using Legend = std::map<std::string, sim::Terrain, std::less<>>;

constexpr std::size_t legendLimit = sideLimit * sideLimit;

bool isSymbol(std::string_view key) {
    const std::string_view digits = key.substr(key.starts_with('-') ? 1 : 0);
    return characterCount(key) == 1 ||
           (!digits.empty() && digits.find_first_not_of("0123456789") == std::string_view::npos);
}

Legend readLegend(Decoder& decoder, const Value* value) {
    Reader& reader = decoder.reader();
    Legend legend;
    if (value != nullptr && reader.expect(*value, JsonType::Object)) {
        if (value->size() > legendLimit) {
            reader.refuse(value->start(), tr("the legend has more symbols than the limit of {}", legendLimit));
        }
        for (const Value& entry : *value) {
            const auto [place, added] = legend.emplace(entry.key(), sim::Terrain::Ground);
            if (!added) {
                reader.errorAtKey(entry, tr("duplicate key {}; remove one of the two", cited(entry.key())));
            } else if (!isSymbol(entry.key())) {
                reader.errorAtKey(entry, tr(R"(a symbol is one character or a whole number, as in "0": )"
                                            R"("ground", not {})",
                                            cited(entry.key())));
            }
            decoder.read(entry, place->second);
        }
    }
    for (std::size_t index = 0; index < terrainSymbols.size(); ++index) {
        legend.emplace(terrainSymbols.substr(index, 1), static_cast<sim::Terrain>(index));
    }
    return legend;
}

std::size_t widthOf(const Value& row) {
    return row.is(JsonType::String) ? characterCount(row.text()) : row.size();
}

/// The width that most rows have, so that it is the odd row out that gets the error.
std::size_t usualWidth(Reader& reader, const Value& rows) {
    std::array<std::size_t, sideLimit + 1> counts{};
    std::size_t usual = 0;
    for (const Value& row : rows) {
        const std::size_t width = widthOf(row);
        if (width > sideLimit) {
            reader.refuse(row.start(), tr("this row has {0} tiles, past the limit of {1} x {1}", width, sideLimit));
        }
        if (width > 0 && ++counts[width] > counts[usual]) {
            usual = width;
        }
    }
    return usual;
}

class RowReader {
public:
    RowReader(Reader& reader, Legend legend, sim::Map& map) : reader_(reader), legend_(std::move(legend)), map_(map) {}

    void read(const Value& row) {
        std::string_view rest = row.text();
        for (std::size_t column = 0; !rest.empty(); ++column) {
            const std::string_view symbol = rest.substr(0, characterSize(rest));
            if (!add(symbol)) {
                report(symbol, reader_.document().spanOfCharacter(row, column).begin);
            }
            rest.remove_prefix(symbol.size());
        }
        for (const Value& item : row) {
            const bool whole = item.is(JsonType::Number) && std::floor(item.number()) == item.number();
            if (!whole && !item.is(JsonType::String)) {
                reader_.mismatch(item, tr("a character in quotes, or a whole number"), JsonType::Number);
            } else if (const std::string symbol(whole ? numberText(item.number() + 0.0) : item.text()); !add(symbol)) {
                report(symbol, item.start());
            }
        }
    }

private:
    /// False the first time that an unknown symbol is met: one error is enough for a map that is full of it.
    bool add(std::string_view symbol) {
        const auto [entry, unknown] = legend_.try_emplace(std::string(symbol), sim::Terrain::Ground);
        map_.tiles.push_back(entry->second);
        return !unknown;
    }

    void report(std::string_view symbol, std::size_t offset) {
        std::string advice = tr("use one of {}", ". o , # + % S E ^ ~ T");
        for (const char known : terrainSymbols) {
            if (sameName(symbol, {&known, 1})) {
                advice = tr("did you mean \"{}\"? Use that", known);
            }
        }
        reader_.error({offset, tr("unknown tile {}; {}, or add it, as in {}", cited(symbol), advice,
                                  fmt::format(R"("legend": {{{}: "ground"}})", cited(symbol)))});
    }

    Reader& reader_;
    Legend legend_;
    sim::Map& map_;
};

} // namespace

std::optional<sim::Map> readMap(Decoder& decoder, const Value& rows, const Value* legend) {
    Reader& reader = decoder.reader();
    const std::size_t before = reader.errorCount();
    sim::Map map;
    RowReader rowReader(reader, readLegend(decoder, legend), map);
    if (!rows.is(JsonType::Array) || rows.size() == 0) {
        reader.mismatch(rows, tr(R"(a list of rows, such as ["S###E", "....."])"));
        return std::nullopt;
    }
    if (rows.size() > sideLimit) {
        reader.refuse(rows.start(), tr("the map has {0} rows, past the limit of {1} x {1}", rows.size(), sideLimit));
    }
    const std::size_t width = usualWidth(reader, rows);
    for (const Value& row : rows) {
        if (row.is(JsonType::Object) || widthOf(row) == 0) {
            reader.mismatch(row, tr("a row of one tile or more, as text or as a list"));
            continue;
        }
        if (widthOf(row) != width) {
            reader.error(row, tr("this row has {} tiles where others have {}; make all rows the same length",
                                 widthOf(row), width));
        }
        rowReader.read(row);
    }
    map.width = static_cast<int>(width);
    map.height = static_cast<int>(rows.size());
    return reader.errorCount() == before ? std::optional(std::move(map)) : std::nullopt;
}

Span spanOfTile(const Document& document, const Value& rows, Tile tile) {
    const Value& row = *rows.item(static_cast<std::size_t>(tile.y));
    const auto column = static_cast<std::size_t>(tile.x);
    return row.is(JsonType::String) ? document.spanOfCharacter(row, column) : row.item(column)->span();
}

bool checkOnMap(Reader& reader, const Value& at, Tile tile, const sim::Map& map) {
    if (!map.contains(tile)) {
        reader.error(at, tr("{} is off the map; keep x from 0 to {} and y from 0 to {}", placeText(tile), map.width - 1,
                            map.height - 1));
    }
    return map.contains(tile);
}

std::string nounOf(sim::Terrain terrain) {
    return trc("choice", spellingOf(terrain));
}

} // namespace waymark::io
