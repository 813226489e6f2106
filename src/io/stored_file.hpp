// What every stored file goes through before its own reader sees it: parsing, a check of its kind, and migration.
#pragma once

#include "io/file_kind.hpp"
#include "io/foundation.hpp"
#include "json/reader.hpp"

#include <functional>

namespace waymark::io {

/// The members that a file starts with: its `format` and, from format 2 on, its `kind`.
/// Give the lowest format that holds the content (see lowest_format.hpp), so that older releases open what they can.
std::vector<std::string> headerOf(FileKind kind, int format);

/// A text with a header of at least this format. Nothing else changes, and format 1 needs none. The text must parse.
std::string withHeader(std::string_view text, FileKind kind, int format);

/// A text after those of the migrations that its format has not had. One that does not parse is given back as it is.
std::string migrated(std::string text, FileKind kind, std::span<const Migration> steps);

/// Parses a file, migrates it, and has `read` take its members. Gives every error.
/// `accepted` lists the kinds that `read` can take; a file that does not tell is of the first.
Problems readDocument(std::string_view text, std::string_view name, std::initializer_list<FileKind> accepted,
                      const std::function<void(Reader&, Members&)>& read);

/// What was read, unless there were errors.
template <class Record>
Loaded<Record> loadedUnless(const Problems& errors, Record record) {
    return errors.empty() ? Loaded<Record>{std::move(record), {}} : Loaded<Record>{{}, diagnosticsOf(errors)};
}

} // namespace waymark::io
