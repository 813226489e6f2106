// Changes to JSON text that leave every other byte alone. New text follows the layout of its neighbours, and no
// comment is ever lost: one inside a value that goes is left in that value's place.
#pragma once

#include "json/document.hpp"

#include <span>

namespace waymark::json {

/// Collects changes to one text, which must not overlap. Each `json` may hold "\n" to start a line.
class JsonEdit {
public:
    /// The text must parse, and outlive the edit.
    explicit JsonEdit(std::string_view text);

    const Document& document() const { return document_; }
    const Value& root() const { return document_.root(); }

    void splice(Span span, std::string bytes);
    void replace(const Value& value, std::string_view json);
    /// Puts items, or members with their keys, in front of the one at `index`, or last.
    void insert(const Value& container, std::size_t index, std::span<const std::string> jsons);
    void insert(const Value& container, std::size_t index, const std::string& json) {
        insert(container, index, {&json, 1});
    }
    void remove(const Value& container, std::size_t index, std::size_t count = 1);

    /// Replaces a member's value. A new member follows those that come before its key in `order`, or else goes last.
    void set(const Value& object, std::string_view key, std::string_view json,
             std::span<const std::string_view> order = {});
    /// Does nothing if there is no such member.
    void unset(const Value& object, std::string_view key);

    std::string result() const;

private:
    struct Splice {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::string bytes;
    };

    std::size_t pastComment(std::size_t at) const;
    std::size_t pastBlanks(std::size_t at) const;
    std::size_t beforeBlanks(std::size_t at) const;
    bool endsLine(std::size_t at) const;
    bool startsLine(std::size_t at) const;
    std::size_t pastRemarks(std::size_t at) const;
    std::optional<std::size_t> commaAfter(const Value& value) const;
    std::string newLineLike(std::size_t at) const;
    std::string laidOut(std::string_view json, std::size_t at) const;
    std::string commentsIn(std::size_t begin, std::size_t end) const;
    std::string gapLike(const Value& container, const Value& neighbour) const;

    std::string_view text_;
    Document document_;
    std::string_view lineEnd_ = "\n";
    std::vector<Splice> splices_;
};

/// A value on one line, with no comments, and with its keys, strings and numbers spelt as they were.
std::string compactText(const Document& document, const Value& value);

/// A number as people write it: with no exponent, and at most so many decimals, so that 0.1 + 0.2 is 0.3.
std::string decimalText(double number, int decimals = 9);

/// Where a value stands among those of its array or object.
std::size_t indexIn(const Value& container, const Value& value);

} // namespace waymark::json
