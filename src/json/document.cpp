#include "json/document.hpp"

#include "json/syntax.hpp"
#include "json/text.hpp"

#include <nlohmann/json.hpp>

namespace waymark::json {

/// Takes nlohmann's SAX events, which carry no positions, and follows along in the text to find each token's span.
class DocumentBuilder {
public:
    DocumentBuilder(Document& document, std::string_view strict) : document_(document), strict_(strict) {}

    bool null() { return addWord(JsonType::Null, 0); }
    bool boolean(bool value) { return addWord(JsonType::Boolean, value ? 1 : 0); }
    /// Only numbers with a minus sign come here. A saved -0 must keep its sign, or the hash would change.
    bool number_integer(std::int64_t value) {
        return addWord(JsonType::Number, value == 0 ? -0.0 : static_cast<double>(value));
    }
    bool number_unsigned(std::uint64_t value) { return addWord(JsonType::Number, static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*spelling*/) { return addWord(JsonType::Number, value); }
    static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }

    bool string(std::string& text) {
        const std::string_view kept = takeString(text);
        Value& value = add(JsonType::String);
        value.text_ = kept.data();
        value.size_ = static_cast<std::uint32_t>(kept.size());
        return true;
    }

    bool key(std::string& text) {
        key_ = takeString(text);
        keySpan_ = stop_.token;
        stop_.after = ParserStop::After::Key;
        return true;
    }

    bool start_object(std::size_t /*size*/) { return open(JsonType::Object); }
    bool start_array(std::size_t /*size*/) { return open(JsonType::Array); }
    bool end_object() { return end_array(); }
    bool end_array() {
        const std::size_t begin = nextToken();
        take(begin, begin + 1);
        close();
        return true;
    }

    bool parse_error(std::size_t read, const std::string& /*token*/, const std::exception& /*error*/) {
        stop_.offset = read - 1;
        if (!open_.empty()) {
            stop_.bracket = document_.values_[open_.back()].span_.begin;
        }
        document_.error_ = explainStop(strict_, stop_);
        while (!open_.empty()) {
            close();
        }
        return false;
    }

private:
    static bool separates(char letter) { return letter <= ' ' || letter == ',' || letter == ':'; }
    static bool continuesNumber(char letter) {
        return (letter >= '0' && letter <= '9') || letter == '.' || letter == '-' || letter == '+' || letter == 'e' ||
               letter == 'E';
    }

    std::size_t nextToken() const {
        std::size_t offset = stop_.token.end;
        while (separates(strict_[offset])) {
            ++offset;
        }
        return offset;
    }

    void take(std::size_t begin, std::size_t end) {
        stop_.token = {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
        stop_.after = ParserStop::After::Value;
    }

    /// Gives a view that lasts: into the source, unless there were escapes.
    std::string_view takeString(const std::string& text) {
        const std::size_t begin = nextToken();
        const std::size_t end = endOfString(strict_, begin);
        take(begin, end);
        if (text.size() == end - begin - 2) {
            return document_.text_.substr(begin + 1, text.size());
        }
        return document_.unescaped_.emplace_front(text);
    }

    Value& add(JsonType type) {
        Value& value = document_.values_.emplace_back();
        value.type_ = type;
        value.span_ = stop_.token;
        if (!open_.empty()) {
            Value& parent = document_.values_[open_.back()];
            ++parent.size_;
            const std::string_view key = parent.is(JsonType::Object) ? key_ : parent.key();
            value.key_ = key.data();
            value.keySize_ = static_cast<std::uint32_t>(key.size());
            value.keySpan_ = parent.is(JsonType::Object) ? keySpan_ : Span{};
        }
        return value;
    }

    bool addWord(JsonType type, double number) {
        const std::size_t begin = nextToken();
        std::size_t end = begin;
        if (type == JsonType::Number) {
            while (end < strict_.size() && continuesNumber(strict_[end])) {
                ++end;
            }
        } else {
            end += strict_[begin] == 'f' ? std::string_view("false").size() : std::string_view("true").size();
        }
        take(begin, end);
        add(type).number_ = number;
        return true;
    }

    bool open(JsonType type) {
        const std::size_t begin = nextToken();
        take(begin, begin + 1);
        add(type);
        open_.push_back(document_.values_.size() - 1);
        stop_.after = ParserStop::After::Opening;
        return true;
    }

    void close() {
        Value& value = document_.values_[open_.back()];
        value.extent_ = static_cast<std::uint32_t>(document_.values_.size() - open_.back());
        value.span_.end = stop_.token.end;
        open_.pop_back();
    }

    Document& document_;
    std::string_view strict_;
    std::vector<std::size_t> open_;
    std::string_view key_;
    Span keySpan_;
    ParserStop stop_;
};

Document::Document(std::string_view text) : text_(text) {
    const StrictText strict = makeStrict(text);
    values_.reserve(strict.mostValues);
    DocumentBuilder builder(*this, strict.text);
    nlohmann::json::sax_parse(strict.text.data(), strict.text.data() + strict.text.size(), &builder);
    if (strict.error) {
        error_ = strict.error;
    }
    if (values_.empty()) {
        values_.emplace_back();
    }
}

Span Document::spanOfCharacter(const Value& string, std::size_t index) const {
    constexpr std::size_t escapeSize = std::string_view("\\u0000").size();
    const std::size_t last = string.span().end - 1;
    std::size_t begin = string.span().begin + 1;
    std::size_t end = begin;
    for (std::size_t seen = 0; seen <= index && end < last; ++seen) {
        begin = end;
        const std::string_view rest = text_.substr(begin);
        if (rest.starts_with("\\u")) {
            const bool pair = (rest[2] == 'd' || rest[2] == 'D') && rest[3] >= '8';
            end += pair ? 2 * escapeSize : escapeSize;
        } else {
            end += rest[0] == '\\' ? 2 : characterSize(rest);
        }
    }
    return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
}

bool Value::hasKey(std::string_view key) const {
    constexpr std::size_t longest = 1000; // Else megabytes of spaces round a key would be trimmed at each look-up.
    return keySize_ >= key.size() && keySize_ <= longest && sameName(this->key(), key);
}

const Value* Value::find(std::string_view key) const {
    if (is(JsonType::Object)) {
        key = trimmed(key);
        for (const Value& member : *this) {
            if (member.hasKey(key)) {
                return &member;
            }
        }
    }
    return nullptr;
}

const Value* Value::item(std::size_t index) const {
    for (const Value& item : *this) {
        if (index-- == 0) {
            return &item;
        }
    }
    return nullptr;
}

} // namespace waymark::json
