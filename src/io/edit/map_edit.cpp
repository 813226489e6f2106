// The edits of level_edit.hpp that change the map.
#include "io/edit/level_edit.hpp"
#include "io/foundation.hpp"
#include "io/level/level_fields.hpp"
#include "json/json_edit.hpp"

namespace waymark::io {
namespace {

using sim::Terrain;

enum class RowStyle : std::uint8_t { Text, Characters, Numbers };

RowStyle styleOf(const Value& row) {
    if (!row.is(JsonType::Array)) {
        return RowStyle::Text;
    }
    for (const Value& item : row) {
        if (item.is(JsonType::Number)) {
            return RowStyle::Numbers;
        }
    }
    return RowStyle::Characters;
}

/// Whether a symbol reads back as itself when written with no quotes.
bool isNumeral(const std::string& symbol) {
    const Document document(symbol);
    return !document.error() && document.root().is(JsonType::Number) &&
           numberText(document.root().number() + 0.0) == symbol;
}

/// How the map's rows would spell one terrain.
class Spelling {
public:
    /// Adds to the legend, if that has taken the terrain's own symbol for something else.
    Spelling(JsonEdit& edit, Terrain terrain) {
        const Symbols symbols = symbolsOf(edit.root());
        std::map<std::string, std::size_t> uses = usesIn(edit.document());
        std::vector<std::string> choices;
        for (const auto& [symbol, meaning] : symbols) {
            if (meaning == terrain) {
                choices.push_back(symbol);
            }
        }
        const Value* legend = edit.root().find("legend");
        const auto merit = [&](const std::string& symbol) {
            return std::pair(uses[symbol], legend != nullptr && legend->find(symbol) != nullptr);
        };
        std::ranges::stable_sort(choices, std::greater{}, merit);
        const auto letter = std::ranges::find(choices, 1U, characterCount);
        if (letter != choices.end()) {
            letter_ = *letter;
        } else {
            letter_ = freeSymbol(symbols, uses);
            edit.insert(*legend, legend->size(), memberText(letter_, jsonString(spellingOf(terrain))));
        }
        const auto numeral = std::ranges::find_if(choices, isNumeral);
        numeral_ = numeral != choices.end() ? *numeral : jsonString(letter_);
    }

    std::string in(RowStyle style) const {
        const std::string quoted = jsonString(letter_);
        if (style == RowStyle::Text) {
            return quoted.substr(1, quoted.size() - 2);
        }
        return style == RowStyle::Numbers ? numeral_ : quoted;
    }

    std::string run(std::size_t count) const { return joined(std::vector(count, in(RowStyle::Text)), ""); }

    /// A whole row, written like another.
    std::string rowLike(const Document& document, const Value& model, std::size_t width) const {
        if (styleOf(model) == RowStyle::Text) {
            return '"' + run(width) + '"';
        }
        const bool tight = document.sourceOf(model).find(", ") == std::string_view::npos && model.size() > 1;
        return "[" + joined(std::vector(width, in(styleOf(model))), tight ? "," : ", ") + "]";
    }

private:
    static std::map<std::string, std::size_t> usesIn(const Document& document) {
        std::map<std::string, std::size_t> uses;
        if (const Value* rows = document.root().find("map")) {
            for (const Value& row : *rows) {
                for (const Cell& cell : cellsOf(document, row)) {
                    ++uses[cell.symbol];
                }
            }
        }
        return uses;
    }

    static std::string freeSymbol(const Symbols& symbols, const std::map<std::string, std::size_t>& uses) {
        std::string symbol = "a";
        while (symbol != "z" && (symbols.contains(symbol) || uses.contains(symbol))) {
            ++symbol[0];
        }
        return symbol;
    }

    std::string letter_;
    std::string numeral_;
};

void addGround(JsonEdit& edit, const Spelling& ground, const Value& row, bool atStart, std::size_t count) {
    if (row.is(JsonType::String)) {
        const std::uint32_t at = atStart ? row.span().begin + 1 : row.span().end - 1;
        edit.splice({at, at}, ground.run(count));
    } else {
        edit.insert(row, atStart ? 0 : row.size(), std::vector(count, ground.in(styleOf(row))));
    }
}

void cutTiles(JsonEdit& edit, const Value& row, bool atStart, std::size_t count) {
    const std::vector<Cell> cells = cellsOf(edit.document(), row);
    const std::size_t first = atStart ? 0 : cells.size() - count;
    if (row.is(JsonType::String)) {
        edit.splice({cells[first].span.begin, atStart ? cells[count - 1].span.end : row.span().end - 1}, "");
    } else {
        edit.remove(row, first, count);
    }
}

/// Writes out the ground that a sketch shows where the text has no tiles.
std::string squaredUp(std::string_view text, const sim::Map& map) {
    JsonEdit edit(text);
    const auto width = static_cast<std::size_t>(map.width);
    const Value* rows = memberOf(edit.root(), "map", JsonType::Array);
    if (rows == nullptr || rows->size() == 0) {
        const std::string row = '"' + Spelling(edit, Terrain::Ground).run(width) + '"';
        edit.set(edit.root(), "map", blockText("[]", std::vector(map.height, row)), levelKeys);
        return edit.result();
    }
    std::optional<Spelling> ground;
    for (const Value& row : *rows) {
        const std::size_t tiles = cellsOf(edit.document(), row).size();
        if (tiles >= width) {
            continue;
        }
        if (!ground) {
            ground.emplace(edit, Terrain::Ground);
        }
        if (row.is(JsonType::String) || row.is(JsonType::Array)) {
            addGround(edit, *ground, row, false, width - tiles);
        } else {
            edit.replace(row, ground->rowLike(edit.document(), row, width));
        }
    }
    return edit.result();
}

void shiftPlaces(JsonEdit& edit, std::size_t axis, int by) {
    const auto shift = [&](const Value* point) {
        if (const Value* value = point != nullptr ? coordinateOf(*point, axis) : nullptr) {
            edit.replace(*value, decimalText(value->number() + by));
        }
    };
    for (const Value& member : edit.root()) {
        if (sameName(member.key(), "hero")) {
            shift(member.find("at"));
        }
        const bool paths = sameName(member.key(), "paths") || sameName(member.key(), "air_paths");
        for (const Value& entry : member) {
            if (sameName(member.key(), "placed")) {
                shift(entry.find("at"));
            } else if (sameName(member.key(), "checkpoints")) {
                shift(&entry);
            }
            const Value& tokens = tokensOf(entry);
            for (auto token = tokens.begin(); paths && token != tokens.end(); ++token) {
                shift(&*token);
            }
        }
    }
}

} // namespace

std::string withTerrain(std::string_view text, std::span<const Tile> tiles, Terrain terrain) {
    const sim::Map map = sketchOf(text).map;
    std::map<int, std::vector<bool>> chosen;
    for (const Tile tile : tiles) {
        if (map.contains(tile)) {
            chosen.try_emplace(tile.y, map.width).first->second[tile.x] = true;
        }
    }
    const std::string square = squaredUp(text, map);
    JsonEdit edit(square);
    const Symbols symbols = symbolsOf(edit.root());
    std::optional<Spelling> spelling;
    for (const auto& [y, columns] : chosen) {
        const Value& row = *edit.root().find("map")->item(y);
        const RowStyle style = styleOf(row);
        const std::vector<Cell> cells = cellsOf(edit.document(), row);
        for (std::size_t x = 0; x < columns.size(); ++x) {
            const auto known = symbols.find(cells[x].symbol);
            if (!columns[x] || (known != symbols.end() && known->second == terrain)) {
                continue;
            }
            if (!spelling) {
                spelling.emplace(edit, terrain);
            }
            if (style == RowStyle::Text) {
                edit.splice(cells[x].span, spelling->in(style));
            } else {
                edit.replace(*row.item(x), spelling->in(style));
            }
        }
    }
    return edit.result();
}

std::string withEdgeMoved(std::string_view text, Edge edge, int outward) {
    const sim::Map map = sketchOf(text).map;
    const bool sideways = edge == Edge::Left || edge == Edge::Right;
    const bool atStart = edge == Edge::Left || edge == Edge::Top;
    const int size = sideways ? map.width : map.height;
    outward = std::clamp(outward, 1 - size, static_cast<int>(sideLimit) - size);
    if (outward == 0) {
        return std::string(text);
    }
    const auto count = static_cast<std::size_t>(std::abs(outward));
    const std::string square = squaredUp(text, map);
    JsonEdit edit(square);
    const Value& rows = *edit.root().find("map");
    const std::optional<Spelling> ground = outward > 0 ? std::optional(Spelling(edit, Terrain::Ground)) : std::nullopt;
    if (sideways) {
        for (const Value& row : rows) {
            if (ground) {
                addGround(edit, *ground, row, atStart, count);
            } else {
                cutTiles(edit, row, atStart, count);
            }
        }
    } else if (ground) {
        const Value& model = *rows.item(atStart ? 0 : rows.size() - 1);
        edit.insert(rows, atStart ? 0 : rows.size(),
                    std::vector(count, ground->rowLike(edit.document(), model, map.width)));
    } else {
        edit.remove(rows, atStart ? 0 : rows.size() - count, count);
    }
    if (atStart) {
        shiftPlaces(edit, sideways ? 0 : 1, outward);
    }
    return edit.result();
}

} // namespace waymark::io
