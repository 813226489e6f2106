#include "ui/text/ability_words.hpp"

#include "ui/text/words.hpp"

#include <array>

namespace waymark::ui {
namespace {

std::string wordsFor(double value, const sim::Rules* /*rules*/) {
    return number(value);
}
std::string wordsFor(const std::string& word, const sim::Rules* /*rules*/) {
    return word;
}
std::string wordsFor(sim::Trait trait, const sim::Rules* /*rules*/) {
    return std::array{"ground", "fliers", "the armed", "armour"}.at(sim::indexOf(trait));
}
std::string wordsFor(sim::Hindrance hindrance, const sim::Rules* /*rules*/) {
    return std::array{"slowing", "poison", "fire", "being held", "being pinned"}.at(sim::indexOf(hindrance));
}
std::string wordsFor(sim::MonsterKindId kind, const sim::Rules* rules) {
    return rules != nullptr ? (*rules)[kind].title : "monsters";
}
std::string wordsFor(sim::UnitKindId kind, const sim::Rules* rules) {
    return rules != nullptr ? (*rules)[kind].title : "soldiers";
}

template <class Ability>
std::string fieldInWords(const Ability& ability, std::string_view place, const sim::Rules* rules) {
    std::string words;
    Ability::list([&](std::string_view key, auto member, auto... /*rest*/) {
        if (place == key) {
            words = wordsFor(ability.*member, rules);
        } else if constexpr (std::is_same_v<decltype(member), double Ability::*>) {
            words = place == std::string(key) + "%" ? percent(ability.*member) : words;
        }
    });
    return words;
}

/// What goes into a place is not searched for more, so a title stays text.
template <class Ability>
std::string filledIn(std::string_view pattern, const Ability& ability, const sim::Rules* rules) {
    std::string text;
    for (std::size_t open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
        const std::size_t close = pattern.find('}');
        const std::string words = fieldInWords(ability, pattern.substr(open + 1, close - open - 1), rules);
        text += pattern.substr(0, open);
        text += words;
        pattern.remove_prefix(close + 1);
        if (words == "1" && pattern.starts_with(" tiles")) {
            text += " tile";
            pattern.remove_prefix(std::string_view(" tiles").size());
        }
    }
    return text + std::string(pattern);
}

} // namespace

Fact factOf(const sim::Effect& effect, const sim::Rules* rules) {
    return std::visit(
        [&](const auto& ability) {
            return Fact{std::string(ability.line.icon), filledIn(ability.line.label, ability, rules),
                        filledIn(ability.line.value, ability, rules)};
        },
        effect);
}

} // namespace waymark::ui
