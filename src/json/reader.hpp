// Takes values out of a document strictly, and collects what is wrong with them.
#pragma once

#include "json/document.hpp"
#include "json/problem.hpp"

#include <algorithm>
#include <span>
#include <unordered_map>

namespace waymark::json {

inline constexpr std::size_t errorLimit = 50;

/// Inclusive bounds for a number. Those of a field table, whatever their type, convert to it.
struct Range {
    constexpr Range() = default;
    constexpr Range(double lowest, double highest) : least(lowest), most(highest) {}
    template <class Bounds>
        requires requires(Bounds bounds) { bounds.least <= bounds.most; }
    constexpr Range(const Bounds& bounds) : Range(bounds.least, bounds.most) {}

    double least = 0;
    double most = 0;
};

/// Names that are looked up in any letter case, each with its index.
class NameIndex {
public:
    /// `what` is a `phrase` for messages: "monster".
    explicit NameIndex(std::string_view what) : what_(what) {}

    std::string_view what() const { return what_; }
    std::span<const std::string> names() const { return names_; }
    /// False if it is there already.
    bool add(std::string_view name);
    std::optional<std::size_t> find(std::string_view name) const;
    /// `unknown monster "grnut"; did you mean "grunt"?`
    std::string unknown(std::string_view name) const;

private:
    std::string_view what_;
    std::vector<std::string> names_;
    std::unordered_map<std::string, std::size_t> indices_;
};

/// A key that is typed in place of another, though the two are not spelt alike.
struct Synonym {
    std::string_view typed;
    std::string_view meant;
};

/// A text that names another file, which should have this ending.
struct FileMention {
    const Value* value = nullptr;
    std::string_view ending;
};

/// Each getter gives nothing, and records an error, for a value of the wrong type or out of range.
class Reader {
public:
    /// Thrown at the last error worth reading on for. `readDocument` catches it.
    struct Stop {};

    explicit Reader(const Document& document, std::span<const Synonym> synonyms = {})
        : document_(document), synonyms_(synonyms) {}
    /// For showing a file that has errors: it records none, and takes a number that is out of range as it stands.
    static Reader lenient(const Document& document);

    const Document& document() const { return document_; }
    const std::vector<Finding>& findings() const { return findings_; }
    /// Counts repeats too, so that a rise shows whether a part of the file had any error.
    std::size_t errorCount() const { return errorCount_; }

    /// The lowest format that has all that was read so far.
    int format() const { return format_; }
    void noteFormat(int format) { format_ = std::max(format_, format); }

    /// For the caller to look for, once it has read the rest.
    const std::vector<FileMention>& files() const { return files_; }
    void noteFile(FileMention file) { files_.push_back(file); }

    void error(Finding finding);
    void error(const Value& value, std::string message, std::optional<Tile> tile = {}) {
        error({.offset = value.span().begin, .message = std::move(message), .tile = tile});
    }
    void errorAtKey(const Value& value, std::string message) { error({value.start(), std::move(message)}); }
    /// An error after which nothing more is read, as for input past a limit.
    [[noreturn]] void refuse(Finding finding);
    [[noreturn]] void refuse(std::size_t offset, std::string message) { refuse({offset, std::move(message)}); }
    /// `"count" must be WANTED, not 2.7`. With the type that is wanted, it spots quotes too many or too few.
    void mismatch(const Value& value, std::string_view wanted, std::optional<JsonType> type = std::nullopt);

    bool expect(const Value& value, JsonType type);
    std::optional<bool> flag(const Value& value);
    std::optional<double> number(const Value& value, Range range);
    std::optional<std::int64_t> whole(const Value& value, Range range);
    /// Any of the 2^64, which a double could not hold.
    std::optional<std::uint64_t> seed(const Value& value);
    /// A `range.most` of 0 sets no limit on its characters.
    std::optional<std::string_view> text(const Value& value, Range range = {});
    std::optional<std::uint32_t> colour(const Value& value);
    std::optional<std::size_t> choice(const Value& value, std::span<const std::string_view> words);
    std::optional<std::size_t> named(const Value& value, const NameIndex& index);

    /// The one of `keys` that an unknown key stands for or is a slip for.
    std::optional<std::string_view> keyMeantBy(std::string_view typed, std::span<const std::string_view> keys) const;

    /// The members of an object whose keys are the author's own names, less any that is blank or repeated.
    std::vector<const Value*> entries(const Value& object, std::size_t limit);

private:
    const Document& document_;
    std::span<const Synonym> synonyms_;
    bool lenient_ = false;
    std::vector<Finding> findings_;
    std::vector<FileMention> files_;
    std::size_t errorCount_ = 0;
    int format_ = 1;
};

/// The members of a record. Take each key that it may have; `finish` reports those left over, repeated or missing.
class Members {
public:
    /// A value that is no object is reported, and has no members.
    Members(Reader& reader, const Value& object);

    const Value& object() const { return object_; }
    /// `format` is the one that brought the key.
    const Value* take(std::string_view key, int format = 1);
    /// As take, but its absence is an error.
    const Value* need(std::string_view key);
    void finish();

private:
    Reader& reader_;
    const Value& object_;
    std::vector<std::string_view> known_;
    std::vector<std::string_view> missing_;
};

} // namespace waymark::json
