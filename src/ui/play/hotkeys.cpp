#include "ui/play/hotkeys.hpp"

#include "io/rules/catalogue.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

namespace waymark::ui {
namespace {

using Names = std::vector<std::string_view>;

std::map<std::size_t, std::string> assignKeys(std::string_view keys, Names builtIn, const Names& offered) {
    builtIn.resize(std::min(builtIn.size(), keys.size()));
    std::map<std::size_t, std::string> assigned;
    std::string spare(keys);
    for (std::size_t rank = 0; rank < builtIn.size(); ++rank) {
        if (const auto found = std::ranges::find(offered, builtIn[rank]); found != offered.end()) {
            assigned[static_cast<std::size_t>(found - offered.begin())] = keys[rank];
            std::erase(spare, keys[rank]);
        }
    }
    // Beside built-in kinds, the keys of those that are not on offer are the last to go.
    if (!assigned.empty()) {
        std::ranges::stable_partition(spare, [&](char key) { return keys.find(key) >= builtIn.size(); });
    }
    for (std::size_t place = 0; place < offered.size() && !spare.empty(); ++place) {
        if (assigned.try_emplace(place, 1, spare.front()).second) {
            spare.erase(0, 1);
        }
    }
    return assigned;
}

Names namesOf(const std::vector<sim::Spell>& spells) {
    Names names;
    names.reserve(spells.size());
    for (const sim::Spell& spell : spells) {
        names.push_back(spell.name);
    }
    return names;
}

} // namespace

Hotkeys::Hotkeys(const sim::Level& level) {
    const io::Ruleset* named = io::builtInCatalogue().find(level.ruleset);
    const sim::Rules& ruleset = (named != nullptr ? *named : io::builtInRules()).rules;
    Names builtIn;
    for (const sim::TowerKind& kind : ruleset.towers) {
        if (kind.tier == 1 && kind.cost) {
            builtIn.push_back(kind.name);
        }
    }
    Names offered;
    offered.reserve(level.allow.size());
    for (const sim::TowerKindId kind : level.allow) {
        offered.push_back(level.rules[kind].name);
    }
    cards = assignKeys("123456789", builtIn, offered);
    spells = assignKeys("QWXC", namesOf(ruleset.spells), namesOf(level.rules.spells));
}

} // namespace waymark::ui
