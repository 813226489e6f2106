#include "io/edit/pack_edit.hpp"

#include "io/edit/value_edit.hpp"
#include "io/foundation.hpp"
#include "json/json_edit.hpp"
#include "json/text.hpp"

#include <algorithm>

namespace waymark::io {
namespace {

struct Listing {
    std::string level;
    Address address;
};

void addListings(const Value& root, const Address& list, std::vector<Listing>& listings) {
    const Value* levels = valueAt(&root, list);
    if (levels == nullptr || !levels->is(JsonType::Array)) {
        return;
    }
    std::size_t index = 0;
    for (const Value& item : *levels) {
        listings.push_back({stemOf(trimmed(item.text())), below(list, index++)});
        if (!item.text().ends_with(".json")) {
            listings.back().level = fileNameOf(trimmed(item.text()));
        }
    }
}

std::size_t lengthOf(const Value& root, std::string_view key) {
    const Value* list = root.find(key);
    return list != nullptr && list->is(JsonType::Array) ? list->size() : 0;
}

/// Those in `levels`, and then those in the regions.
std::vector<Listing> listingsOf(std::string_view pack) {
    const Document document(pack);
    std::vector<Listing> listings;
    addListings(document.root(), {"levels"}, listings);
    for (std::size_t region = 0; region < lengthOf(document.root(), "regions"); ++region) {
        addListings(document.root(), {"regions", region, "levels"}, listings);
    }
    return listings;
}

} // namespace

std::vector<std::string> levelsListedIn(std::string_view pack) {
    std::vector<std::string> levels;
    for (Listing& listing : listingsOf(pack)) {
        if (std::ranges::count(levels, listing.level) == 0) {
            levels.push_back(std::move(listing.level));
        }
    }
    return levels;
}

std::string withLevelListed(std::string_view pack, std::string_view level) {
    const Document document(pack);
    const std::size_t regions = lengthOf(document.root(), "regions");
    std::string text(pack);
    if (regions == 0 || document.root().find("levels") != nullptr) {
        text = withNameListed(text, {"levels"}, level, true);
    }
    if (regions > 0) {
        text = withNameListed(text, {"regions", regions - 1, "levels"}, level, true);
    }
    const std::size_t stops = lengthOf(document.root(), "stops");
    return stops > 0 ? withValue(text, {"stops", stops}, "[0.5, 0.5]") : text;
}

std::string withoutLevel(std::string_view pack, std::string_view level) {
    const std::vector<std::string> levels = levelsListedIn(pack);
    const auto index = static_cast<std::size_t>(std::ranges::find(levels, level) - levels.begin());
    std::string text = withoutValue(pack, {"stops", index});
    std::vector<Listing> listings = listingsOf(pack);
    // From the last, so that each index still holds.
    std::ranges::reverse(listings);
    for (const Listing& listing : listings) {
        if (listing.level != level) {
            continue;
        }
        Address gone = listing.address;
        const Document document(text);
        const Address list(gone.begin(), gone.end() - 1);
        if (gone.size() > 2 && valueAt(&document.root(), list)->size() == 1) {
            gone.resize(lengthOf(document.root(), "regions") > 1 ? 2 : 1);
        }
        text = withoutValue(text, gone);
    }
    return text;
}

std::string withLevelsSwapped(std::string_view pack, std::size_t index) {
    const std::vector<std::string> levels = levelsListedIn(pack);
    JsonEdit edit(pack);
    for (const Listing& listing : listingsOf(pack)) {
        if (listing.level == levels.at(index) || listing.level == levels.at(index + 1)) {
            edit.replace(*valueAt(&edit.root(), listing.address),
                         jsonString(levels[listing.level == levels[index] ? index + 1 : index]));
        }
    }
    return edit.result();
}

std::string packTextFor(std::string_view name, std::string_view author, std::string_view level) {
    std::vector<std::string> members{memberText("name", jsonString(name))};
    if (!author.empty()) {
        members.push_back(memberText("author", jsonString(author)));
    }
    members.push_back(memberText("levels", "[" + jsonString(level) + "]"));
    return blockText("{}", members) + '\n';
}

} // namespace waymark::io
