#include "io/stored_file.hpp"

#include "io/foundation.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace waymark::io {
namespace {

std::string_view nounFor(FileKind kind) {
    constexpr std::array<std::string_view, 6> nouns{"level", "plan", "replay", "save", "pathing baseline", "file"};
    return nouns[static_cast<std::size_t>(kind)];
}

/// Stops the reading of a file whose members would only give misleading errors.
std::size_t readFormat(Reader& reader, std::initializer_list<FileKind> accepted, std::size_t newest) {
    const Document& document = reader.document();
    const Value& root = document.root();
    if (document.error()) {
        reader.refuse(document.error()->offset, document.error()->message);
    }
    const std::string_view wanted =
        *accepted.begin() == FileKind::Replay ? "replay or save" : nounFor(*accepted.begin());
    if (!root.is(JsonType::Object)) {
        reader.refuse(root.start(), fmt::format("a {} must be a JSON object, between {{ and }}", wanted));
    }
    const Value* format = root.find("format");
    const auto number = format != nullptr ? reader.whole(*format, {1, 1e9}).value_or(1) : 1;
    if (static_cast<std::size_t>(number) > newest) {
        reader.refuse(format->span().begin, fmt::format("format {} is from a newer release, and this one reads up to "
                                                        "format {}; update Waymark to open the file",
                                                        number, newest));
    }
    if (const FileKind kind = kindOf(root); kind != FileKind::Other && std::ranges::count(accepted, kind) == 0) {
        reader.refuse(root.start(), fmt::format("this is a {}, not a {}", nounFor(kind), wanted));
    }
    return static_cast<std::size_t>(number);
}

} // namespace

Problems readDocument(std::string_view text, std::string_view name, std::initializer_list<FileKind> accepted,
                      const std::function<void(Reader&, Members&)>& read, std::span<const Migration> steps) {
    std::string migrated;
    std::optional<Document> document(std::in_place, text);
    Reader reader(*document);
    try {
        const std::size_t format = readFormat(reader, accepted, steps.size() + 1);
        for (const Migration migrate : steps.subspan(format - 1)) {
            migrated = migrate(*document, kindOf(document->root()));
            document.emplace(migrated);
        }
        Members members(reader, document->root());
        members.take("format");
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
