// Writes a level's rules as a replay holds them.
#include "io/encoder.hpp"
#include "io/level/level_fields.hpp"
#include "io/rules/rulebook.hpp"

#include <concepts>

namespace waymark::io {

std::string rulesText(const sim::Level& level) {
    const Encoder encoder(level, Encoder::Absent::Null);
    const auto section = [&]<class Kind>(std::string_view key, const std::vector<Kind>& kinds) {
        std::vector<std::string> entries;
        for (const Kind& kind : kinds) {
            if constexpr (std::derived_from<Kind, sim::Look>) {
                entries.push_back(memberText(kind.name, encoder.text(kind)));
            } else {
                entries.push_back(memberText(kind.name, encoder.text(kind.weights)));
            }
        }
        return memberText(key, blockText("{}", entries));
    };
    const sim::Rules& rules = level.rules;
    std::vector members{memberText("hit", encoder.text(rules.hit)), memberText("economy", encoder.text(rules.economy)),
                        section("targeting", rules.modes),          section("towers", rules.towers),
                        section("monsters", rules.monsters),        section("spells", rules.spells)};
    if (!rules.units.empty()) {
        members.push_back(section("units", rules.units));
    }
    if (level.hero) {
        members.push_back(memberText("hero", encoder.text(*level.hero)));
    }
    if (!level.pack.empty()) {
        members.push_back(memberText("pack", jsonString(level.pack)));
        members.push_back(memberText("inherited", encoder.text(level)));
    }
    // Classic never changes, so format 1 could leave these two unsaid.
    if (level.ruleset != classicName || !level.pack.empty()) {
        members.insert(members.begin(), {memberText("ruleset", jsonString(level.ruleset)),
                                         memberText("allow", encoder.text(level.allow))});
    }
    return blockText("{}", members);
}

} // namespace waymark::io
