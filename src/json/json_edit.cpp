#include "json/json_edit.hpp"

#include "json/syntax.hpp"
#include "json/text.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace waymark::json {
namespace {

constexpr std::string_view blanks = " \t";
constexpr std::string_view lineEnds = "\r\n";
constexpr std::string_view spaces = " \t\r\n";

} // namespace

JsonEdit::JsonEdit(std::string_view text) : text_(text), document_(text) {
    if (const std::size_t first = text.find_first_of(lineEnds); first != std::string_view::npos) {
        lineEnd_ = text.substr(first, text.substr(first).starts_with(lineEnds) ? 2 : 1);
    }
}

/// `at` itself, if no comment starts there.
std::size_t JsonEdit::pastComment(std::size_t at) const {
    if (text_.substr(at).starts_with("//")) {
        return std::min(text_.find_first_of(lineEnds, at), text_.size());
    }
    return text_.substr(at).starts_with("/*") ? text_.find("*/", at + 2) + 2 : at;
}

std::size_t JsonEdit::pastBlanks(std::size_t at) const {
    return std::min(text_.find_first_not_of(blanks, at), text_.size());
}

std::size_t JsonEdit::beforeBlanks(std::size_t at) const {
    return text_.substr(0, at).find_last_not_of(blanks) + 1;
}

bool JsonEdit::endsLine(std::size_t at) const {
    return at < text_.size() && lineEnds.find(text_[at]) != std::string_view::npos;
}

bool JsonEdit::startsLine(std::size_t at) const {
    return beforeBlanks(at) > 0 && endsLine(beforeBlanks(at) - 1);
}

/// The end of the line, if only comments lie between: they are about what came before. Otherwise `at`.
std::size_t JsonEdit::pastRemarks(std::size_t at) const {
    std::size_t next = pastBlanks(at);
    while (pastComment(next) != next) {
        next = pastBlanks(pastComment(next));
    }
    return endsLine(next) ? next : at;
}

std::optional<std::size_t> JsonEdit::commaAfter(const Value& value) const {
    std::size_t at = text_.find_first_not_of(spaces, value.span().end);
    while (pastComment(at) != at) {
        at = text_.find_first_not_of(spaces, pastComment(at));
    }
    return text_[at] == ',' ? std::optional(at) : std::nullopt;
}

/// A line end, and the indent of the line that holds `at`.
std::string JsonEdit::newLineLike(std::size_t at) const {
    const std::size_t start = text_.substr(0, at).find_last_of(lineEnds) + 1;
    return std::string(lineEnd_).append(text_.substr(start, pastBlanks(start) - start));
}

std::string JsonEdit::laidOut(std::string_view json, std::size_t at) const {
    std::string bytes;
    for (const char letter : json) {
        if (letter == '\n') {
            bytes += newLineLike(at);
        } else {
            bytes += letter;
        }
    }
    return bytes;
}

std::string JsonEdit::commentsIn(std::size_t begin, std::size_t end) const {
    std::string comments;
    for (std::size_t at = begin; at < end;) {
        if (const std::size_t past = pastComment(at); past != at) {
            comments += text_.substr(at, past - at);
            comments += text_[at + 1] == '/' ? newLineLike(begin) : " ";
            at = past;
        } else {
            at = text_[at] == '"' ? endOfString(text_, at) : at + 1;
        }
    }
    return comments;
}

/// What goes between a comma and a new value beside `neighbour`.
std::string JsonEdit::gapLike(const Value& container, const Value& neighbour) const {
    if (startsLine(neighbour.start())) {
        return newLineLike(neighbour.start());
    }
    const Value* second = container.item(1);
    if (second != nullptr && &neighbour == container.item(0) && startsLine(second->start())) {
        return newLineLike(second->start());
    }
    return second != nullptr && text_[second->start() - 1] == ',' ? "" : " ";
}

void JsonEdit::splice(Span span, std::string bytes) {
    splices_.push_back({span.begin, span.end, std::move(bytes)});
}

void JsonEdit::replace(const Value& value, std::string_view json) {
    const Span span = value.span();
    splice(span, commentsIn(span.begin, span.end) + laidOut(json, span.begin));
}

void JsonEdit::insert(const Value& container, std::size_t index, std::span<const std::string> jsons) {
    const auto add = [&](std::size_t at, std::string bytes) { splices_.push_back({at, at, std::move(bytes)}); };
    if (jsons.empty()) {
        return;
    }
    if (container.size() == 0) {
        add(container.span().begin + 1, laidOut(joined(jsons, ", "), container.span().begin));
        return;
    }
    index = std::min(index, container.size());
    const Value& neighbour = *container.item(index == 0 ? 0 : index - 1);
    const std::string gap = gapLike(container, neighbour);
    const bool ownLines = gap.starts_with(lineEnd_);
    std::string bytes;
    for (const std::string& json : jsons) {
        bytes += (bytes.empty() ? "" : "," + gap) + laidOut(json, neighbour.start());
    }
    if (index == 0) {
        add(neighbour.start(), bytes + "," + gap);
        return;
    }
    const std::optional<std::size_t> comma = commaAfter(neighbour);
    const std::size_t after = comma ? *comma + 1 : neighbour.span().end;
    if (!comma) {
        add(after, ",");
    }
    add(ownLines ? pastRemarks(after) : after, gap + bytes + (comma ? "," : ""));
}

void JsonEdit::remove(const Value& container, std::size_t index, std::size_t count) {
    const Value& last = *container.item(index + count - 1);
    const std::optional<std::size_t> comma = commaAfter(last);
    std::size_t begin = container.item(index)->start();
    std::size_t end = comma ? *comma + 1 : last.span().end;
    const std::size_t opening = index == 0 ? container.span().begin : *commaAfter(*container.item(index - 1));
    if (!comma && index > 0) {
        splices_.push_back({opening, opening + 1, ""});
    }
    std::string comments = commentsIn(begin, end);
    const std::size_t next = pastBlanks(end);
    if (comments.empty() && endsLine(next)) {
        const bool wholeLines = startsLine(begin);
        begin = beforeBlanks(begin);
        end = next;
        if (wholeLines) {
            begin -= text_.substr(0, begin).ends_with(lineEnds) ? 2 : 1;
        }
    } else if (comments.empty() && index + count == container.size() && pastComment(next) == next &&
               text_.find_first_not_of(spaces, opening + 1) == begin) {
        begin = opening + 1;
    } else {
        end = next;
    }
    splices_.push_back({begin, end, std::move(comments)});
}

void JsonEdit::set(const Value& object, std::string_view key, std::string_view json,
                   std::span<const std::string_view> order) {
    if (const Value* member = object.find(key)) {
        replace(*member, json);
        return;
    }
    const auto place = std::ranges::find(order, key);
    std::size_t index = place == order.end() ? object.size() : 0;
    for (auto earlier = order.begin(); place != order.end() && earlier != place; ++earlier) {
        if (const Value* member = object.find(*earlier)) {
            index = indexIn(object, *member) + 1;
        }
    }
    insert(object, index, memberText(key, json));
}

void JsonEdit::unset(const Value& object, std::string_view key) {
    if (const Value* member = object.find(key)) {
        remove(object, indexIn(object, *member));
    }
}

std::string JsonEdit::result() const {
    std::vector<Splice> ordered = splices_;
    std::ranges::stable_sort(ordered, {}, &Splice::begin);
    std::string text;
    std::size_t copied = 0;
    for (const Splice& change : ordered) {
        text.append(text_.substr(copied, change.begin - copied)).append(change.bytes);
        copied = change.end;
    }
    return text.append(text_.substr(copied));
}

std::string compactText(const Document& document, const Value& value) {
    if (!value.is(JsonType::Array) && !value.is(JsonType::Object)) {
        return std::string(document.sourceOf(value));
    }
    std::vector<std::string> parts;
    for (const Value& inner : value) {
        const std::string json = compactText(document, inner);
        parts.push_back(inner.isMember() ? memberText(inner.key(), json) : json);
    }
    return inlineText(value.is(JsonType::Array) ? "[]" : "{}", parts);
}

std::string decimalText(double number, int decimals) {
    std::string digits = fmt::format("{:.{}f}", number, decimals);
    if (decimals > 0) {
        digits.erase(digits.find_last_not_of('0') + 1);
        digits.erase(digits.find_last_not_of('.') + 1);
    }
    return digits == "-0" ? "0" : digits;
}

std::size_t indexIn(const Value& container, const Value& value) {
    std::size_t index = 0;
    for (auto inner = container.begin(); &*inner != &value; ++inner) {
        ++index;
    }
    return index;
}

} // namespace waymark::json
