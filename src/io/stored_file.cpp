#include "io/stored_file.hpp"

#include "io/foundation.hpp"
#include "json/json_edit.hpp"
#include "json/tables.hpp"
#include "json/translate.hpp"

#include <algorithm>

namespace waymark::io {
namespace {

/// Words that people bring from other games and other spellings, too far from ours to pass for a slip.
constexpr auto synonyms = std::to_array<Synonym>({
    {"hp", "health"},
    {"hit_points", "health"},
    {"hitpoints", "health"},
    {"max_health", "health"},
    {"life", "health"},
    {"hp", "lives"},
    {"health", "lives"},
    {"life", "lives"},
    {"reward", "bounty"},
    {"gold", "bounty"},
    {"value", "bounty"},
    {"loot", "bounty"},
    {"color", "tint"},
    {"colour", "tint"},
    {"image", "sprite"},
    {"icon", "sprite"},
    {"texture", "sprite"},
    {"price", "cost"},
    {"gold", "cost"},
    {"money", "gold"},
    {"cash", "gold"},
    {"coins", "gold"},
    {"start_gold", "gold"},
    {"starting_gold", "gold"},
    {"name", "title"},
    {"title", "name"},
    {"cooldown", "reload"},
    {"rate", "reload"},
    {"fire_rate", "reload"},
    {"reload", "cooldown"},
    {"radius", "range"},
    {"range", "radius"},
    {"attack", "damage"},
    {"dmg", "damage"},
    {"defence", "armour"},
    {"defense", "armour"},
    {"extends", "base"},
    {"inherits", "base"},
    {"parent", "base"},
    {"enemies", "monsters"},
    {"enemy", "monster"},
    {"type", "monster"},
    {"type", "tower"},
    {"amount", "count"},
    {"number", "count"},
    {"quantity", "count"},
    {"spacing", "interval"},
    {"gap", "interval"},
    {"position", "at"},
    {"pos", "at"},
    {"tile", "at"},
    {"tiles", "map"},
    {"grid", "map"},
    {"route", "path"},
    {"routes", "paths"},
    {"waypoints", "paths"},
    {"targets", "hurts"},
    {"air", "flying"},
    {"time", "duration"},
    {"time", "tick"},
    {"version", "format"},
    {"orders", "commands"},
    {"points", "tokens"},
    {"waypoints", "tokens"},
    {"lanes", "width"},
    {"radius", "bend"},
    {"reward", "gold"},
    {"bonus", "gold"},
    {"element", "damage_type"},
    {"shots", "multishot"},
    {"enemies", "groups"},
    {"hue", "recolour"},
    {"size", "scale"},
    {"origin", "anchor"},
    {"pivot", "anchor"},
    {"columns", "frames"},
    {"monsters", "groups"},
});

/// Stops the reading of a file whose members would only give misleading errors.
FileKind readHeader(Reader& reader, std::initializer_list<FileKind> accepted) {
    const Document& document = reader.document();
    const Value& root = document.root();
    if (document.error()) {
        reader.refuse(document.error()->offset, document.error()->message);
    }
    const FileKind usual = *accepted.begin();
    const std::string wanted = usual == FileKind::Replay ? tr("replay or save") : tr(factsOf(usual).noun);
    if (!root.is(JsonType::Object)) {
        reader.refuse(root.start(), tr("a {} must be a JSON object, between {} and {}", wanted, '{', '}'));
    }
    const Value* format = root.find("format");
    const auto number = format != nullptr ? reader.whole(*format, {1, 1e9}).value_or(1) : 1;
    if (number > newestFormat) {
        reader.refuse(format->span().begin, tr("format {} is from a newer release, and this one reads up to "
                                               "format {}; update Waymark to open the file",
                                               number, newestFormat));
    }
    const FileKind kind = kindOf(root);
    if (kind != FileKind::Other && std::ranges::count(accepted, kind) == 0) {
        reader.refuse(root.start(), tr("this is a {}, not a {}", tr(factsOf(kind).noun), wanted));
    }
    if (const Value* said = root.find("kind")) {
        std::vector<std::string_view> words(accepted.size());
        std::ranges::transform(accepted, words.begin(), [](FileKind one) { return factsOf(one).word; });
        reader.choice(*said, words);
    }
    return kind == FileKind::Other ? usual : kind;
}

} // namespace

std::vector<std::string> headerOf(FileKind kind, int format) {
    std::vector members{memberText("format", std::to_string(format))};
    if (format > 1) {
        members.push_back(memberText("kind", jsonString(factsOf(kind).word)));
    }
    return members;
}

std::string withHeader(std::string_view text, FileKind kind, int format) {
    constexpr auto order = wordList("$schema", "format", "kind");
    if (format == 1) {
        return std::string(text);
    }
    JsonEdit first(text);
    if (statedFormat(first.root()) < format) {
        const bool leads = first.root().find("format") == nullptr && first.root().find("$schema") == nullptr;
        leads ? first.insert(first.root(), 0, headerOf(kind, format).front())
              : first.set(first.root(), "format", std::to_string(format), order);
    }
    const std::string numbered = first.result();
    JsonEdit second(numbered);
    if (second.root().find("kind") == nullptr) {
        second.set(second.root(), "kind", jsonString(factsOf(kind).word), order);
    }
    return second.result();
}

std::string migrated(std::string text, FileKind kind, std::span<const Migration> steps) {
    for (const Migration& step : steps) {
        const Document document(text);
        if (!document.error() && document.root().is(JsonType::Object) && statedFormat(document.root()) < step.format) {
            text = withHeader(step.rewrite(text), kind, step.format);
        }
    }
    return text;
}

Problems readDocument(std::string_view text, std::string_view name, std::initializer_list<FileKind> accepted,
                      const std::function<void(Reader&, Members&)>& read) {
    std::string rewritten;
    std::optional<Document> document(std::in_place, text);
    Reader reader(*document, synonyms);
    try {
        const FileKind kind = readHeader(reader, accepted);
        const std::span<const Migration> steps = factsOf(kind).migrations;
        if (!steps.empty() && statedFormat(document->root()) < steps.back().format) {
            rewritten = migrated(std::string(text), kind, steps);
            document.emplace(rewritten);
        }
        Members members(reader, document->root());
        members.take("format", statedFormat(document->root()));
        members.take("kind", 2);
        if (const Value* schema = members.take("$schema")) {
            reader.text(*schema);
        }
        read(reader, members);
        members.finish();
    } catch (const Reader::Stop&) {
        return locate(reader.findings(), Severity::Error, document->text(), name);
    }
    return locate(reader.findings(), Severity::Error, document->text(), name);
}

} // namespace waymark::io
