#include "io/edit/value_edit.hpp"

#include "io/edit/level_edit.hpp"
#include "io/foundation.hpp"
#include "json/json_edit.hpp"
#include "json/syntax.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace waymark::io {
namespace {

const Value* stepInto(const Value& value, const Step& step) {
    if (const auto* key = std::get_if<std::string>(&step)) {
        return value.is(JsonType::Object) ? value.find(*key) : nullptr;
    }
    return value.is(JsonType::Array) ? value.item(std::get<std::size_t>(step)) : nullptr;
}

Address firstSteps(const Address& address, std::size_t count) {
    return {address.begin(), address.begin() + static_cast<std::ptrdiff_t>(count)};
}

/// `json` inside what the steps from `first` on lead through. A section of the file has each entry on its own line.
std::string wrapped(const Address& address, std::size_t first, std::string_view json) {
    if (first >= address.size()) {
        return std::string(json);
    }
    const std::string inner = wrapped(address, first + 1, json);
    const auto* key = std::get_if<std::string>(&address[first]);
    const std::array items{key != nullptr ? memberText(*key, inner) : inner};
    const std::string_view brackets = key != nullptr ? "{}" : "[]";
    return first == 1 && inner.starts_with('{') ? blockText(brackets, items) : inlineText(brackets, items);
}

/// As entries, a list of names is an object with nothing to say of each.
std::vector<std::string> namesAsEntries(const Value& list) {
    std::vector<std::string> entries;
    for (const Value& name : list) {
        if (list.is(JsonType::Array) && name.is(JsonType::String)) {
            entries.push_back(memberText(name.text(), "{}"));
        }
    }
    return entries;
}

std::string withListWrittenOut(std::string_view text, const Address& address, const Document* beneath) {
    const auto index = std::ranges::find_if(address, [](const Step& step) { return step.index() == 1; });
    if (beneath == nullptr || index == address.end()) {
        return std::string(text);
    }
    const Address list(address.begin(), index);
    const Value* inherited = valueAt(&beneath->root(), list);
    const Document document(text);
    if (inherited == nullptr || valueAt(&document.root(), list) != nullptr) {
        return std::string(text);
    }
    return withValue(text, list, compactText(*beneath, *inherited));
}

/// A place that names a kind: the value at an address, or that value's key.
struct Mention {
    Address address;
    bool inKey = false;
};

struct MentionSearch {
    std::string_view section;
    std::string_view name;
    std::vector<Mention> found{};

    void look(const Value& value, const Shape& shape, Address& address) {
        const Shape& form = shape.formOf(&value);
        if (form.type == Shape::Type::Name && form.names == section && sameName(value.text(), name)) {
            found.push_back({address});
        }
        std::size_t index = 0;
        for (const Value& inner : value) {
            address.push_back(inner.isMember() ? Step(std::string(inner.key())) : Step(index++));
            const bool keyed = form.type == Shape::Type::Dictionary;
            if (keyed && form.names == section && sameName(inner.key(), name)) {
                found.push_back({address, true});
            }
            if (const Shape* part = keyed || form.type == Shape::Type::List ? &form.item() : form.field(inner.key())) {
                look(inner, *part, address);
            }
            address.pop_back();
        }
    }
};

std::vector<Mention> findMentions(const Value& root, const Shape& shape, std::string_view section,
                                  std::string_view name) {
    MentionSearch search{section, name};
    Address address;
    search.look(root, shape, address);
    return std::move(search.found);
}

void replaceKey(JsonEdit& edit, const Value& member, std::string_view key) {
    const std::size_t end = endOfString(edit.document().text(), member.start());
    edit.splice({member.start(), static_cast<std::uint32_t>(end)}, jsonString(key));
}

} // namespace

Address below(Address address, Step step) {
    address.push_back(std::move(step));
    return address;
}

std::string addressText(const Address& address) {
    std::vector<std::string> steps;
    steps.reserve(address.size());
    for (const Step& step : address) {
        const auto* key = std::get_if<std::string>(&step);
        steps.push_back(key != nullptr ? *key : std::to_string(std::get<std::size_t>(step)));
    }
    return joined(steps, "/");
}

const Value* valueAt(const Value* root, const Address& address) {
    for (const Step& step : address) {
        root = root != nullptr ? stepInto(*root, step) : nullptr;
    }
    return root;
}

std::string withValue(std::string_view text, const Address& address, std::string_view json, const Document* beneath) {
    const std::string ready = withListWrittenOut(text, address, beneath);
    JsonEdit edit(ready);
    const Value* reached = &edit.root();
    std::size_t depth = 0;
    for (; depth < address.size() && stepInto(*reached, address[depth]) != nullptr; ++depth) {
        reached = stepInto(*reached, address[depth]);
    }
    const auto* key = depth < address.size() ? std::get_if<std::string>(&address[depth]) : nullptr;
    if (key != nullptr && reached->is(JsonType::Object)) {
        edit.set(*reached, *key, wrapped(address, depth + 1, json),
                 depth == 0 ? levelKeys : std::span<const std::string_view>{});
    } else if (const std::vector<std::string> entries = namesAsEntries(*reached); key != nullptr && !entries.empty()) {
        edit.replace(*reached, blockText("{}", entries));
        return withValue(edit.result(), address, json);
    } else if (key == nullptr && depth < address.size() && reached->is(JsonType::Array)) {
        edit.insert(*reached, reached->size(), wrapped(address, depth + 1, json));
    } else {
        edit.replace(*reached, wrapped(address, depth, json));
    }
    return edit.result();
}

std::string withoutValue(std::string_view text, const Address& address, std::size_t kept, const Document* beneath) {
    const std::string ready = withListWrittenOut(text, address, beneath);
    JsonEdit edit(ready);
    if (valueAt(&edit.root(), address) == nullptr) {
        return std::string(text);
    }
    const auto at = [&](std::size_t depth) -> const Value& {
        return *valueAt(&edit.root(), firstSteps(address, depth));
    };
    std::size_t depth = address.size();
    while (depth - 1 > kept && at(depth - 1).is(JsonType::Object) && at(depth - 1).size() == 1 &&
           at(depth - 1).isMember()) {
        --depth;
    }
    edit.remove(at(depth - 1), indexIn(at(depth - 1), at(depth)));
    return edit.result();
}

std::string withItemsSwapped(std::string_view text, const Address& address, const Document* beneath) {
    const std::string ready = withListWrittenOut(text, address, beneath);
    JsonEdit edit(ready);
    Address next = address;
    ++std::get<std::size_t>(next.back());
    const Value* first = valueAt(&edit.root(), address);
    const Value* second = valueAt(&edit.root(), next);
    if (first != nullptr && second != nullptr) {
        edit.splice(first->span(), std::string(edit.document().sourceOf(*second)));
        edit.splice(second->span(), std::string(edit.document().sourceOf(*first)));
    }
    return edit.result();
}

std::string withNameListed(std::string_view text, const Address& list, std::string_view name, bool listed,
                           const Document* beneath) {
    const Address end = below(list, std::numeric_limits<std::size_t>::max());
    const std::string ready = withListWrittenOut(text, end, beneath);
    const Document document(ready);
    if (const Value* names = valueAt(&document.root(), list); names != nullptr && names->is(JsonType::Array)) {
        for (const Value& item : *names) {
            if (sameName(item.text(), name)) {
                return listed ? std::string(text) : withoutValue(ready, below(list, indexIn(*names, item)));
            }
        }
    }
    return listed ? withValue(ready, end, jsonString(name)) : std::string(text);
}

std::string withKey(std::string_view text, const Address& address, std::string_view key) {
    JsonEdit edit(text);
    if (const Value* member = valueAt(&edit.root(), address)) {
        replaceKey(edit, *member, key);
    }
    return edit.result();
}

std::vector<Address> mentionsOf(std::string_view text, const Shape& shape, std::string_view section,
                                std::string_view name) {
    const Document document(text);
    std::vector<Address> addresses;
    for (Mention& mention : findMentions(document.root(), shape, section, name)) {
        addresses.push_back(std::move(mention.address));
    }
    return addresses;
}

std::string withKindRenamed(std::string_view text, const Shape& shape, std::string_view section, std::string_view name,
                            std::string_view to) {
    JsonEdit edit(text);
    for (const Mention& mention : findMentions(edit.root(), shape, section, name)) {
        if (const Value* value = valueAt(&edit.root(), mention.address); value != nullptr && mention.inKey) {
            replaceKey(edit, *value, to);
        } else if (value != nullptr) {
            edit.replace(*value, jsonString(to));
        }
    }
    return withKey(edit.result(), {std::string(section), std::string(name)}, to);
}

std::string withoutKind(std::string_view text, const Shape& shape, std::string_view section, std::string_view name) {
    std::string result = withoutValue(text, {std::string(section), std::string(name)});
    std::vector<Mention> mentions = findMentions(Document(result).root(), shape, section, name);
    // From the last, so that each index still holds.
    std::ranges::reverse(mentions);
    for (const Mention& mention : mentions) {
        if (mention.inKey || std::holds_alternative<std::size_t>(mention.address.back())) {
            result = withoutValue(result, mention.address);
        }
    }
    return result;
}

} // namespace waymark::io
