// Changes to any value of a level or a pack, by its address. As in level_edit.hpp, every other byte stays.
#pragma once

#include "io/edit/shape.hpp"

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace waymark::io {

/// A member's key, or an item's index.
using Step = std::variant<std::string, std::size_t>;
/// The way from a file's root to one of its values.
using Address = std::vector<Step>;

Address below(Address address, Step step);
/// `monsters/imp/effects/0`.
std::string addressText(const Address& address);
/// Null if there is none, or no root.
const json::Value* valueAt(const json::Value* root, const Address& address);

// `beneath` holds what the text inherits, at the same addresses. An object is laid over what it inherits key by key,
// but a list replaces it; so a change inside an inherited list first writes that list out.

/// Makes any objects that are missing on the way. An index past the end of a list adds an item.
std::string withValue(std::string_view text, const Address& address, std::string_view json,
                      const json::Document* beneath = nullptr);
/// Objects that this leaves empty go too, but for those within `kept` steps of the root.
std::string withoutValue(std::string_view text, const Address& address, std::size_t kept = 0,
                         const json::Document* beneath = nullptr);
/// Swaps an item with the next.
std::string withItemsSwapped(std::string_view text, const Address& address, const json::Document* beneath = nullptr);
/// Puts a name into the list at an address, or takes it out.
std::string withNameListed(std::string_view text, const Address& list, std::string_view name, bool listed,
                           const json::Document* beneath = nullptr);
/// Gives a member another key.
std::string withKey(std::string_view text, const Address& address, std::string_view key);

/// Where a text of this shape names a kind of a section, such as "monsters". Its own entry is not among them.
std::vector<Address> mentionsOf(std::string_view text, const Shape& shape, std::string_view section,
                                std::string_view name);
/// Renames its entry, if the text has one, and every mention of it.
std::string withKindRenamed(std::string_view text, const Shape& shape, std::string_view section, std::string_view name,
                            std::string_view to);
/// Removes its entry, and takes it out of lists of names. Any other mention stays, as an error to mend.
std::string withoutKind(std::string_view text, const Shape& shape, std::string_view section, std::string_view name);

} // namespace waymark::io
