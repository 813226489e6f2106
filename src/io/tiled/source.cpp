#include "io/tiled/source.hpp"

#include "io/tiled/tiled_map.hpp"

#include <cmath>
#include <cstdlib>
#include <fmt/format.h>

namespace waymark::io::tiled {

std::string_view unspaced(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    return text.substr(0, text.find_last_not_of(space) + 1);
}

std::optional<double> numberIn(std::string_view text) {
    const std::string figures(unspaced(text));
    char* end = nullptr;
    const double number = std::strtod(figures.c_str(), &end);
    const bool sound = !figures.empty() && end == figures.c_str() + figures.size() && std::abs(number) < 1e10;
    return sound ? std::optional(number) : std::nullopt;
}

std::size_t Node::offset() const {
    return value_ != nullptr ? value_->start() : std::max<std::ptrdiff_t>(element_.offset_debug() - 1, 0);
}

std::string_view Node::tag() const {
    return isXml() ? element_.name() : text("type").value_or("");
}

std::string_view Node::content() const {
    if (value_ == nullptr) {
        return element_.child_value();
    }
    return is(JsonType::String) ? value_->text() : document_->sourceOf(*value_);
}

std::optional<std::string_view> Node::text(const char* name) const {
    if (const pugi::xml_attribute attribute = element_.attribute(name)) {
        return attribute.value();
    }
    const Node member = isXml() ? Node() : child(name);
    return member && !member.is(JsonType::Null) ? std::optional(member.content()) : std::nullopt;
}

std::optional<double> Node::number(const char* name) const {
    const std::optional<std::string_view> given = text(name);
    const std::optional<double> number = given ? numberIn(*given) : std::nullopt;
    if (given && !number) {
        refuse(fmt::format(R"("{}" must be a number between -1e10 and 1e10, not {})", name, cited(*given)));
    }
    return number;
}

std::optional<std::int64_t> Node::whole(const char* name, std::int64_t least, std::int64_t most) const {
    const std::optional<double> given = number(name);
    if (!given) {
        return std::nullopt;
    }
    const auto whole = static_cast<std::int64_t>(*given);
    if (static_cast<double>(whole) != *given || whole < least || whole > most) {
        refuse(fmt::format(R"("{}" must be a whole number from {} to {}, not {})", name, least, most, *given));
    }
    return whole;
}

Node Node::child(const char* name) const {
    return is(JsonType::Object) ? Node(*document_, value_->find(name)) : Node(element_.child(name));
}

std::vector<Node> Node::children() const {
    std::vector<Node> nodes;
    for (const pugi::xml_node element : element_) {
        if (element.type() == pugi::node_element) {
            nodes.emplace_back(element);
        }
    }
    if (value_ != nullptr) {
        for (const Value& value : *value_) {
            nodes.emplace_back(*document_, &value);
        }
    }
    return nodes;
}

std::vector<Node> Node::all(const char* element, const char* list) const {
    if (!isXml()) {
        return child(list).children();
    }
    std::vector<Node> nodes = children();
    std::erase_if(nodes, [&](const Node& node) { return node.tag() != element; });
    return nodes;
}

void Node::refuse(std::string message) const {
    throw Unreadable{std::move(message), offset()};
}

TiledFile::TiledFile(std::string text) : text_(std::move(text)) {
    const std::size_t first = text_.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    if (first != std::string::npos && text_[first] == '<') {
        const auto parsed = xml_.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!parsed) {
            throw Unreadable{fmt::format("this is not well-formed XML: {}", folded(parsed.description())),
                             std::min(static_cast<std::size_t>(parsed.offset), text_.size())};
        }
    } else if (const std::optional<SyntaxError>& error = json_.emplace(text_).error()) {
        throw Unreadable{error->message, error->offset};
    }
}

Node TiledFile::root() const {
    return json_ ? Node(*json_, &json_->root()) : Node(xml_.document_element());
}

} // namespace waymark::io::tiled
