#include "io/edit/shape.hpp"

#include "io/foundation.hpp"
#include "io/level/schema.hpp"
#include "json/json_edit.hpp"

#include <algorithm>

namespace waymark::io {
namespace {

std::string_view keywordText(const Value& schema, std::string_view keyword) {
    const Value* value = schema.find(keyword);
    return value != nullptr ? value->text() : "";
}

double keywordNumber(const Value& schema, std::string_view keyword, double otherwise) {
    const Value* value = schema.find(keyword);
    return value != nullptr ? value->number() : otherwise;
}

void addKeywordWords(const Value& schema, std::string_view keyword, std::vector<std::string>& words) {
    if (const Value* list = schema.find(keyword)) {
        for (const Value& word : *list) {
            words.emplace_back(word.text());
        }
    }
}

Shape readShape(const Document& document, const Value& schema);

Shape eitherShape(const Document& document, const Value& forms) {
    Shape either{.type = Shape::Type::Either};
    for (const Value& form : forms) {
        if (keywordText(form, "type") == "null") {
            either.nullable = true;
        } else {
            either.parts.push_back(readShape(document, form));
        }
    }
    if (either.parts.back().type == Shape::Type::File) {
        either.parts.front().ending = either.parts.back().ending;
    } else if (either.parts.size() > 1 && either.item().type != Shape::Type::Point) {
        return either;
    }
    Shape only = either.item();
    only.nullable = either.nullable;
    return only;
}

Shape objectShape(const Document& document, const Value& schema) {
    Shape shape{.type = Shape::Type::Record};
    if (const Value* properties = schema.find("properties")) {
        for (const Value& property : *properties) {
            shape.parts.push_back(readShape(document, property));
            shape.parts.back().key = property.key();
        }
        addKeywordWords(schema, "required", shape.needs);
        addKeywordWords(schema, "requiredIfNew", shape.needs);
        return shape;
    }
    shape.type = Shape::Type::Dictionary;
    shape.parts.push_back(readShape(document, *schema.find("additionalProperties")));
    if (const Value* keys = schema.find("propertyNames")) {
        shape.names = keywordText(*keys, "names");
    }
    return shape;
}

Shape arrayShape(const Document& document, const Value& schema) {
    Shape item = readShape(document, *schema.find("items"));
    const double least = keywordNumber(schema, "minItems", 0);
    const double most = keywordNumber(schema, "maxItems", Shape{}.most);
    if (item.type == Shape::Type::Number && least == 2 && most == 2) {
        item.type = Shape::Type::Point;
        return item;
    }
    return {.type = Shape::Type::List, .least = least, .most = most, .parts = {std::move(item)}};
}

Shape plainShape(const Value& schema) {
    const std::string_view type = keywordText(schema, "type");
    Shape shape{.whole = type == "integer", .names = std::string(keywordText(schema, "names"))};
    addKeywordWords(schema, "enum", shape.words);
    if (const Value* only = schema.find("const")) {
        shape.words.emplace_back(only->text());
    }
    if (!shape.words.empty()) {
        shape.type = Shape::Type::Choice;
    } else if (type == "boolean") {
        shape.type = Shape::Type::Flag;
    } else if (type == "number" || shape.whole) {
        shape.type = Shape::Type::Number;
        shape.least = keywordNumber(schema, "minimum", shape.least);
        shape.most = keywordNumber(schema, "maximum", shape.most);
    } else if (!shape.names.empty()) {
        shape.type = Shape::Type::Name;
    } else if (keywordText(schema, "pattern").starts_with("^#")) {
        shape.type = Shape::Type::Colour;
    } else if (const std::string_view ending = keywordText(schema, "fileEnding"); !ending.empty()) {
        shape.type = Shape::Type::File;
        shape.ending = ending;
    }
    return shape;
}

Shape readShape(const Document& document, const Value& schema) {
    const std::string_view type = keywordText(schema, "type");
    const Value* forms = schema.find("anyOf");
    Shape shape = forms != nullptr   ? eitherShape(document, *forms)
                  : type == "object" ? objectShape(document, schema)
                  : type == "array"  ? arrayShape(document, schema)
                                     : plainShape(schema);
    shape.about = keywordText(schema, "description");
    if (const Value* usual = schema.find("default")) {
        shape.usual = compactText(document, *usual);
    }
    return shape;
}

JsonType jsonTypeOf(Shape::Type type) {
    switch (type) {
    case Shape::Type::Flag: return JsonType::Boolean;
    case Shape::Type::Number: return JsonType::Number;
    case Shape::Type::Point:
    case Shape::Type::List: return JsonType::Array;
    case Shape::Type::Record:
    case Shape::Type::Dictionary: return JsonType::Object;
    default: return JsonType::String;
    }
}

bool hasForm(const Value& value, const Shape& form) {
    if (!value.is(jsonTypeOf(form.type))) {
        return false;
    }
    if (!form.tag().empty()) {
        return sameName(keywordText(value, "type"), form.tag());
    }
    return std::ranges::all_of(form.needs, [&](const std::string& key) { return value.find(key) != nullptr; });
}

} // namespace

const Shape* Shape::field(std::string_view name) const {
    const auto found = std::ranges::find_if(parts, [&](const Shape& part) { return sameName(part.key, name); });
    return type == Type::Record && found != parts.end() ? &*found : nullptr;
}

std::string_view Shape::tag() const {
    const Shape* part = field("type");
    return part != nullptr && part->words.size() == 1 ? std::string_view(part->words.front()) : "";
}

const Shape& Shape::formOf(const Value* value) const {
    if (type != Type::Either) {
        return *this;
    }
    const auto found =
        std::ranges::find_if(parts, [&](const Shape& form) { return value != nullptr && hasForm(*value, form); });
    return found != parts.end() ? *found : item();
}

Shape shapeOf(std::string_view schema) {
    const Document document(schema);
    return readShape(document, document.root());
}

const Shape& levelShape() {
    static const Shape shape = shapeOf(levelSchema());
    return shape;
}

const Shape& packOutlineShape() {
    static const Shape shape = shapeOf(packOutlineSchema());
    return shape;
}

} // namespace waymark::io
