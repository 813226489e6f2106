// A file of Tiled's, in XML or JSON. The two hold the same fields, so one reader serves both through Node.
#pragma once

#include "io/foundation.hpp"
#include "json/document.hpp"

#include <memory>
#include <pugixml.hpp>

namespace waymark::io::tiled {

/// An XML element or a JSON value. Its TiledFile must outlive it. What is malformed throws Unreadable.
class Node {
public:
    Node() = default;
    explicit Node(pugi::xml_node element) : element_(element) {}
    Node(const Document& document, const Value* value) : document_(&document), value_(value) {}

    explicit operator bool() const { return isXml() || value_ != nullptr; }
    bool isXml() const { return !element_.empty(); }
    std::size_t offset() const;
    /// An element's name, or a JSON object's `type`.
    std::string_view tag() const;
    /// A JSON member's key.
    std::string_view key() const { return value_ != nullptr ? value_->key() : ""; }
    /// The text inside an element, a JSON string's text, or any other JSON value as typed.
    std::string_view content() const;
    bool is(JsonType type) const { return value_ != nullptr && value_->is(type); }

    /// An attribute, or a member.
    std::optional<std::string_view> text(const char* name) const;
    std::optional<double> number(const char* name) const;
    std::optional<std::int64_t> whole(const char* name, std::int64_t least, std::int64_t most) const;

    Node child(const char* name) const;
    /// The elements inside, or the values.
    std::vector<Node> children() const;
    /// The elements named `element`, or the items of the member `list`.
    std::vector<Node> all(const char* element, const char* list) const;

    [[noreturn]] void refuse(std::string message) const;

private:
    pugi::xml_node element_;
    const Document* document_ = nullptr;
    const Value* value_ = nullptr;
};

class TiledFile {
public:
    explicit TiledFile(std::string text);
    TiledFile(const TiledFile&) = delete;
    TiledFile& operator=(const TiledFile&) = delete;

    Node root() const;

private:
    std::string text_;
    pugi::xml_document xml_;
    std::optional<Document> json_;
};

/// As `trimmed`, but it takes off line ends too.
std::string_view unspaced(std::string_view text);

/// Nothing unless all of the text is one number of a size that a map could use.
std::optional<double> numberIn(std::string_view text);

} // namespace waymark::io::tiled
