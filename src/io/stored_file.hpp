// What every stored file goes through before its own reader sees it: parsing, a check of its kind, and migration.
#pragma once

#include "io/file_kind.hpp"
#include "io/foundation.hpp"
#include "json/reader.hpp"

#include <array>
#include <functional>

namespace waymark::io {

/// Rewrites a file of one format as the next.
using Migration = std::string (*)(const Document& document, FileKind kind);

/// The n-th takes format n to n + 1. To change a format, append one here and keep a fixture of the old.
inline constexpr std::array<Migration, 0> migrations{};
inline constexpr int currentFormat = 1 + static_cast<int>(migrations.size());

/// Parses a file, brings it up to the present format, and has `read` take its members. Gives every error.
/// `accepted` lists the kinds that `read` can take, the usual one first.
Problems readDocument(std::string_view text, std::string_view name, std::initializer_list<FileKind> accepted,
                      const std::function<void(Reader&, Members&)>& read,
                      std::span<const Migration> steps = migrations);

/// What was read, unless there were errors.
template <class Record>
Loaded<Record> loadedUnless(const Problems& errors, Record record) {
    return errors.empty() ? Loaded<Record>{std::move(record), {}} : Loaded<Record>{{}, diagnosticsOf(errors)};
}

} // namespace waymark::io
