#include "lab/language/level_words.hpp"

#include "json/translate.hpp"

#include <fmt/format.h>

namespace waymark::lab {
namespace {

constexpr std::string_view arrivalPattern = phrase("The {} comes.");

} // namespace

std::string nameOf(const sim::Level& level) {
    constexpr std::string_view first = "whose, in a skirmish's name";
    constexpr std::string_view second = "place, in a skirmish's name";
    const std::size_t space = level.name.find(' ');
    const std::string whose = level.name.substr(0, space);
    const std::string place = level.name.substr(space + 1);
    return space != std::string::npos && !json::isTranslated(level.name) && json::isTranslated(whose, first) &&
                   json::isTranslated(place, second)
               ? trc("a skirmish's name", "{0} {1}", trc(first, whose), trc(second, place))
               : tr(level.name);
}

std::string descriptionOf(const sim::Level& level) {
    const std::string& text = level.description;
    const std::size_t stop = text.find(". ");
    return stop != std::string::npos && !json::isTranslated(text) && json::isTranslated(text.substr(stop + 2))
               ? tr(text.substr(0, stop + 1)) + " " + tr(text.substr(stop + 2))
               : tr(text);
}

std::string messageOf(const sim::Wave& wave, const sim::Rules& rules) {
    for (const sim::Group& group : wave.groups) {
        const sim::MonsterKind& kind = rules[group.monster];
        if (kind.boss && wave.message == arrivalOf(kind) && !json::isTranslated(wave.message)) {
            return tr(arrivalPattern, tr(kind.title));
        }
    }
    return tr(wave.message);
}

std::string arrivalOf(const sim::MonsterKind& boss) {
    return fmt::format(fmt::runtime(arrivalPattern), boss.title);
}

} // namespace waymark::lab
