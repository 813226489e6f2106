#include "json/reader.hpp"

#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace waymark::json {
namespace {

constexpr std::size_t longestName = 100;
/// What a lenient reader takes: it fits an int.
constexpr Range anyShown{-2e9, 2e9};

std::string subjectOf(const Value& value) {
    if (value.isMember()) {
        return cited(value.key());
    }
    return value.key().empty() ? tr("this") : tr("this item of {}", cited(value.key()));
}

bool spellsNumber(std::string_view text) {
    const Document inner(text);
    return !inner.error() && inner.root().is(JsonType::Number);
}

std::string nounOf(JsonType type) {
    switch (type) {
    case JsonType::Null: return "null";
    case JsonType::Boolean: return tr("true or false");
    case JsonType::Number: return tr("a number");
    case JsonType::String: return tr("text in quotes");
    case JsonType::Array: return tr("a list, between [ and ]");
    case JsonType::Object: break;
    }
    return tr("an object, between {} and {}", '{', '}');
}

bool isWithin(const Value& value, Range range) {
    return value.is(JsonType::Number) && value.number() >= range.least && value.number() <= range.most;
}

} // namespace

bool NameIndex::add(std::string_view name) {
    const bool added = indices_.emplace(folded(name), names_.size()).second;
    if (added) {
        names_.emplace_back(trimmed(name));
    }
    return added;
}

std::optional<std::size_t> NameIndex::find(std::string_view name) const {
    const auto found = indices_.find(folded(name));
    return found == indices_.end() ? std::nullopt : std::optional(found->second);
}

std::string NameIndex::unknown(std::string_view name) const {
    // Guessing costs a comparison with every choice, for every error.
    constexpr std::size_t mostChoices = 2000;
    const auto first = names().first(std::min(names_.size(), mostChoices));
    const std::vector<std::string_view> choices(first.begin(), first.end());
    return tr("unknown {} {}; {}", tr(what_), cited(name),
              choices.empty() ? tr("this level has none") : adviceOn(name, choices));
}

Reader Reader::lenient(const Document& document) {
    Reader reader(document);
    reader.lenient_ = true;
    return reader;
}

void Reader::error(Finding finding) {
    ++errorCount_;
    if (lenient_) {
        return;
    }
    const auto same = [&](const Finding& other) {
        return other.offset == finding.offset && other.message == finding.message;
    };
    if (std::ranges::none_of(findings_, same)) {
        findings_.push_back(std::move(finding));
    }
    // Repeats are not shown, but a file of nothing else must not be read to its end either.
    constexpr std::size_t mostRepeats = 1000;
    if (findings_.size() >= errorLimit || errorCount_ >= mostRepeats) {
        throw Stop{};
    }
}

void Reader::refuse(Finding finding) {
    error(std::move(finding));
    throw Stop{};
}

void Reader::mismatch(const Value& value, std::string_view wanted, std::optional<JsonType> type) {
    constexpr std::size_t longest = 40;
    std::string found(document_.sourceOf(value).substr(0, longest));
    if (value.is(JsonType::Array)) {
        found = value.size() == 0 ? tr("an empty list") : tr("a list of {}", value.size());
    } else if (value.is(JsonType::Object)) {
        found = tr("an object");
    } else if (value.is(JsonType::String)) {
        const std::string_view text = value.text();
        found = cited(text);
        if (type == JsonType::Number && text.size() < longest && spellsNumber(text)) {
            found = tr("{}, which is a number in quotes; remove the quotes", found);
        } else if (type == JsonType::Boolean && (sameName(text, "true") || sameName(text, "false"))) {
            found = tr("{}; remove the quotes", found);
        }
    } else if (value.is(JsonType::Number) && type == JsonType::String) {
        found = tr(R"({0}; write "{0}")", found);
    }
    error(value, tr("{} must be {}, not {}", subjectOf(value), wanted, found));
}

bool Reader::expect(const Value& value, JsonType type) {
    if (!value.is(type)) {
        mismatch(value, nounOf(type), type);
    }
    return value.is(type);
}

std::optional<bool> Reader::flag(const Value& value) {
    return expect(value, JsonType::Boolean) ? std::optional(value.boolean()) : std::nullopt;
}

std::optional<double> Reader::number(const Value& value, Range range) {
    if (isWithin(value, lenient_ ? anyShown : range)) {
        return value.number();
    }
    mismatch(value, tr("a number from {} to {}", numberText(range.least), numberText(range.most)), JsonType::Number);
    return std::nullopt;
}

std::optional<std::int64_t> Reader::whole(const Value& value, Range range) {
    if (isWithin(value, lenient_ ? anyShown : range) && std::floor(value.number()) == value.number()) {
        // Past 2^53 a double skips whole numbers, so there the digits count.
        const auto exact =
            std::abs(value.number()) >= 0x1p53 ? wholeNumberIn<std::int64_t>(document_.sourceOf(value)) : std::nullopt;
        return exact.value_or(static_cast<std::int64_t>(value.number()));
    }
    mismatch(value, tr("a whole number from {} to {}", numberText(range.least), numberText(range.most)),
             JsonType::Number);
    return std::nullopt;
}

std::optional<std::uint64_t> Reader::seed(const Value& value) {
    constexpr double mostExact = 0x1p53;
    const std::string_view digits = document_.sourceOf(value);
    const std::string_view whole = digits.substr(0, digits.find('.'));
    if (const auto seed = wholeNumberIn<std::uint64_t>(whole);
        seed && digits.find_first_not_of(".0", whole.size()) == std::string_view::npos) {
        return seed;
    }
    if (isWithin(value, {0, mostExact}) && std::floor(value.number()) == value.number()) {
        return static_cast<std::uint64_t>(value.number());
    }
    mismatch(value, tr("a whole number from {} to {}", 0, UINT64_MAX), JsonType::Number);
    return std::nullopt;
}

std::optional<std::string_view> Reader::text(const Value& value, Range range) {
    if (!expect(value, JsonType::String)) {
        return std::nullopt;
    }
    if (range.most > 0 && static_cast<double>(characterCount(value.text())) > range.most) {
        mismatch(value, tr("at most {} characters long", numberText(range.most)));
        return std::nullopt;
    }
    return value.text();
}

std::optional<std::uint32_t> Reader::colour(const Value& value) {
    const std::string_view text = trimmed(value.text());
    if (text.size() == std::string_view("#rrggbb").size() && text[0] == '#') {
        if (const auto colour = wholeNumberIn<std::uint32_t>(text.substr(1), 16)) {
            return colour;
        }
    }
    mismatch(value, tr("a colour as \"#rrggbb\", such as \"#ff8800\""));
    return std::nullopt;
}

std::optional<std::size_t> Reader::choice(const Value& value, std::span<const std::string_view> words) {
    if (!value.is(JsonType::String)) {
        const std::vector<std::string> listed(words.begin(), words.end());
        mismatch(value, tr("one of: {}", joined(listed, ", ")));
        return std::nullopt;
    }
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (sameName(value.text(), words[index])) {
            return index;
        }
    }
    error(value, tr("{} cannot be {}; {}", subjectOf(value), cited(value.text()), adviceOn(value.text(), words)));
    return std::nullopt;
}

std::optional<std::size_t> Reader::named(const Value& value, const NameIndex& index) {
    if (!value.is(JsonType::String)) {
        mismatch(value, tr("the name of a {}, in quotes", tr(index.what())), JsonType::String);
        return std::nullopt;
    }
    const auto found = index.find(value.text());
    if (!found) {
        error(value, index.unknown(value.text()));
    }
    return found;
}

std::optional<std::string_view> Reader::keyMeantBy(std::string_view typed,
                                                   std::span<const std::string_view> keys) const {
    for (const Synonym& synonym : synonyms_) {
        if (sameName(typed, synonym.typed) && std::ranges::count(keys, synonym.meant) > 0) {
            return synonym.meant;
        }
    }
    return closestName(typed, keys);
}

std::vector<const Value*> Reader::entries(const Value& object, std::size_t limit) {
    std::vector<const Value*> entries;
    if (!expect(object, JsonType::Object)) {
        return entries;
    }
    if (object.size() > limit) {
        refuse(object.start(), tr("{} has {} entries, past the limit of {}", subjectOf(object), object.size(), limit));
    }
    NameIndex seen("name");
    for (const Value& entry : object) {
        const std::string_view name = trimmed(entry.key());
        if (name.empty() || characterCount(name) > longestName || printable(name) != name) {
            errorAtKey(entry, tr("a name has 1 to {} characters, and no control character; rename {}", longestName,
                                 cited(entry.key())));
        } else if (!seen.add(name)) {
            errorAtKey(entry, tr("duplicate key {}; rename or remove one of the two", cited(entry.key())));
        } else {
            entries.push_back(&entry);
        }
    }
    return entries;
}

Members::Members(Reader& reader, const Value& object) : reader_(reader), object_(object) {
    // No record has nearly so many, and taking each of its keys means a pass over them all.
    constexpr std::size_t mostKeys = 1000;
    if (reader.expect(object, JsonType::Object) && object.size() > mostKeys) {
        reader.refuse(object.start(), tr("this object has more keys than the limit of {}", mostKeys));
    }
}

const Value* Members::take(std::string_view key, int format) {
    if (std::ranges::find(known_, key) == known_.end()) {
        known_.push_back(key);
    }
    const Value* value = object_.find(key);
    reader_.noteFormat(value != nullptr ? format : 1);
    return value;
}

const Value* Members::need(std::string_view key) {
    const Value* value = take(key);
    if (value == nullptr) {
        missing_.push_back(key);
    }
    return value;
}

void Members::finish() {
    if (!object_.is(JsonType::Object)) {
        return;
    }
    std::vector<bool> seen(known_.size());
    for (const Value& member : object_) {
        const auto known = std::ranges::find_if(known_, [&](auto key) { return member.hasKey(key); });
        if (known == known_.end()) {
            const auto meant = reader_.keyMeantBy(member.key(), known_);
            reader_.errorAtKey(
                member, tr("unknown key {}; {}", cited(member.key()), adviceOn(meant.value_or(member.key()), known_)));
            // A misspelt key is one mistake, not a stray key and a missing one.
            std::erase(missing_, meant.value_or(""));
        } else if (auto&& wasSeen = seen[known - known_.begin()]; wasSeen) {
            reader_.errorAtKey(member, tr("duplicate key {}; remove one of the two", cited(member.key())));
        } else {
            wasSeen = true;
        }
    }
    for (const std::string_view key : missing_) {
        const std::string subject = object_.key().empty() ? tr("the file") : subjectOf(object_);
        reader_.errorAtKey(object_, tr("{} needs {}; add it", subject, cited(key)));
    }
}

} // namespace waymark::json
