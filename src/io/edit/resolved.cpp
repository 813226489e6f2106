#include "io/edit/resolved.hpp"

#include "io/encoder.hpp"
#include "io/level/level_fields.hpp"
#include "io/rules/rule_fields.hpp"
#include "sim/model/state_fields.hpp"
#include "json/json_edit.hpp"

#include <algorithm>

namespace waymark::io {

std::string resolvedText(const sim::Level& level, std::string_view section, std::string_view kind) {
    const Encoder encoder(level, Encoder::Absent::Null);
    const sim::Rules& rules = level.rules;
    std::vector<std::string> modes;
    modes.reserve(rules.modes.size());
    for (const sim::TargetingMode& mode : rules.modes) {
        modes.push_back(memberText(mode.name, encoder.text(mode.weights)));
    }
    std::vector<std::string> members = encoder.fields(
        level, {memberText("ruleset", jsonString(level.ruleset)), memberText("allow", encoder.text(level.allow)),
                memberText("hit", encoder.text(rules.hit)), memberText("economy", encoder.text(rules.economy)),
                memberText("targeting", inlineText("{}", modes)), memberText("hero", encoder.text(level.hero))});
    const auto addFrom = [&](std::string_view key, const auto& kinds) {
        const auto found = std::ranges::find_if(
            kinds, [&](const sim::Look& one) { return key == section && sameName(one.name, kind); });
        if (found != kinds.end()) {
            members.push_back(memberText(key, "{" + memberText(found->name, encoder.text(*found)) + "}"));
        }
    };
    addFrom("monsters", rules.monsters);
    addFrom("towers", rules.towers);
    addFrom("units", rules.units);
    addFrom("spells", rules.spells);
    return inlineText("{}", members);
}

std::string seedOf(const Shape& shape, const std::function<std::string(std::string_view section)>& firstName) {
    if (!shape.usual.empty()) {
        return shape.usual;
    }
    std::string number = decimalText(std::clamp(shape.most <= 1 && !shape.whole ? 0.5 : 1, shape.least, shape.most));
    std::vector<std::string> parts;
    switch (shape.type) {
    case Shape::Type::Flag: return "true";
    case Shape::Type::Number: return number;
    case Shape::Type::Point: return inlineText("[]", std::vector(2, number));
    case Shape::Type::Colour: return R"("#ffffff")";
    case Shape::Type::Choice: return jsonString(shape.words.front());
    case Shape::Type::Name: return jsonString(firstName(shape.names));
    case Shape::Type::Text:
    case Shape::Type::File: return jsonString("new");
    case Shape::Type::Either: return seedOf(shape.item(), firstName);
    case Shape::Type::List: return shape.least > 0 ? "[" + seedOf(shape.item(), firstName) + "]" : "[]";
    case Shape::Type::Record:
    case Shape::Type::Dictionary: break;
    }
    for (const Shape& part : shape.parts) {
        if (std::ranges::count(shape.needs, part.key) > 0) {
            parts.push_back(memberText(part.key, seedOf(part, firstName)));
        }
    }
    return inlineText("{}", parts);
}

} // namespace waymark::io
