#include "ui/text/ability_words.hpp"

#include "ui/text/words.hpp"
#include "json/translate.hpp"

#include <array>

namespace waymark::ui {
namespace {

std::string wordsFor(double value, const sim::Rules* /*rules*/) {
    return number(value);
}
std::string wordsFor(const std::string& word, const sim::Rules* /*rules*/) {
    return trc("type of damage", word);
}

std::string wordsFor(sim::Trait trait, const sim::Rules* /*rules*/) {
    return std::array{trc("against", "ground"), trc("against", "fliers"), trc("against", "the armed"),
                      trc("against", "armour")}
        .at(sim::indexOf(trait));
}

std::string wordsFor(sim::Hindrance hindrance, const sim::Rules* /*rules*/) {
    return std::array{trc("immune to", "slowing"), trc("immune to", "poison"), trc("immune to", "fire"),
                      trc("immune to", "being held"), trc("immune to", "being pinned")}
        .at(sim::indexOf(hindrance));
}

std::string wordsFor(sim::MonsterKindId kind, const sim::Rules* rules) {
    return rules != nullptr ? tr((*rules)[kind].title) : tr("monsters");
}

std::string wordsFor(sim::UnitKindId kind, const sim::Rules* rules) {
    return rules != nullptr ? tr((*rules)[kind].title) : tr("soldiers");
}

std::string withUnit(double value, std::string_view unit) {
    return unit == "%"        ? percent(value)
           : unit == ":tiles" ? tiles(value)
                              : trn("{} time", "{} times", static_cast<int>(value));
}

template <class Ability>
std::string lineOf(std::string_view english, const Ability& ability, const sim::Rules* rules) {
    return json::filledIn(tr(english), [&](std::string_view place) {
        const std::string_view name = place.substr(0, place.find_first_of("%:"));
        std::string words;
        Ability::list([&](std::string_view key, auto member, auto... /*rest*/) {
            if (place == key) {
                words = wordsFor(ability.*member, rules);
            } else if constexpr (std::is_arithmetic_v<std::remove_cvref_t<decltype(ability.*member)>>) {
                words = name == key ? withUnit(ability.*member, place.substr(name.size())) : words;
            }
        });
        return words;
    });
}

} // namespace

Fact factOf(const sim::Effect& effect, const sim::Rules* rules) {
    return std::visit(
        [&](const auto& ability) {
            return Fact{std::string(ability.line.icon), lineOf(ability.line.label, ability, rules),
                        lineOf(ability.line.value, ability, rules)};
        },
        effect);
}

} // namespace waymark::ui
