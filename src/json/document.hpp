// JSON as people type it, parsed into values that know their place in the text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <forward_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace waymark::json {

inline constexpr std::size_t nestingLimit = 64;

/// Byte offsets into the text, the end excluded.
struct Span {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

enum class JsonType : std::uint8_t { Null, Boolean, Number, String, Array, Object };

/// Lives in its Document, where the values inside it follow it directly: hold it by reference or pointer.
/// Looping over an array or an object gives those values, in file order.
class Value {
public:
    class Iterator {
    public:
        explicit Iterator(const Value* value) : value_(value) {}
        const Value& operator*() const { return *value_; }
        Iterator& operator++() {
            value_ += value_->extent_;
            return *this;
        }
        friend bool operator==(Iterator, Iterator) = default;

    private:
        const Value* value_;
    };

    JsonType type() const { return type_; }
    bool is(JsonType type) const { return type_ == type; }
    /// From its first character to its last, quotes and brackets included.
    Span span() const { return span_; }
    bool isMember() const { return keySpan_.end != 0; }
    /// A member's key as typed. An array's items take their array's, so that a message can name them.
    std::string_view key() const { return {key_, keySize_}; }
    /// In any letter case, and with spaces round it.
    bool hasKey(std::string_view key) const;
    /// Where a member's key starts, or else the value.
    std::uint32_t start() const { return isMember() ? keySpan_.begin : span_.begin; }

    bool boolean() const { return is(JsonType::Boolean) && number_ != 0; }
    double number() const { return is(JsonType::Number) ? number_ : 0; }
    std::string_view text() const { return is(JsonType::String) ? std::string_view(text_, size_) : ""; }
    /// How many values an array or an object holds.
    std::size_t size() const { return is(JsonType::String) ? 0 : size_; }

    Iterator begin() const { return Iterator(this + 1); }
    Iterator end() const { return Iterator(this + extent_); }
    /// The first member with this key, in any letter case; or null.
    const Value* find(std::string_view key) const;
    /// The item at an index, or null. Takes time in proportion to the index.
    const Value* item(std::size_t index) const;

private:
    friend class DocumentBuilder;

    JsonType type_ = JsonType::Null;
    std::uint32_t extent_ = 1; ///< Itself and all the values inside it.
    std::uint32_t size_ = 0;
    std::uint32_t keySize_ = 0;
    Span span_;
    Span keySpan_;
    const char* key_ = "";
    union { // A file of 16 MB can hold 8 million values, so each byte here counts.
        double number_ = 0;
        const char* text_;
    };
};

struct SyntaxError {
    std::size_t offset = 0;
    std::string message;
};

/// Takes comments, trailing commas and a byte-order mark. The text must outlive it.
class Document {
public:
    explicit Document(std::string_view text);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    std::string_view text() const { return text_; }
    const std::optional<SyntaxError>& error() const { return error_; }
    /// After an error, holds what came before it.
    const Value& root() const { return values_.front(); }

    std::string_view sourceOf(const Value& value) const {
        return text_.substr(value.span().begin, value.span().end - value.span().begin);
    }
    /// The bytes that spell a string's character number `index`, which may be an escape.
    Span spanOfCharacter(const Value& string, std::size_t index) const;

private:
    friend class DocumentBuilder;

    std::string_view text_;
    std::vector<Value> values_;
    std::forward_list<std::string> unescaped_;
    std::optional<SyntaxError> error_;
};

} // namespace waymark::json
