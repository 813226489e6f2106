// A code is digits in base 32: one of version, two of options, five or more of seed, and two that check the rest.
// Every version must keep the first and the last two as they are, so that each can tell another's code from a typo.
#include "lab/generator/recipe.hpp"

#include "lab/generator/dice.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace waymark::lab {
namespace {

/// Crockford's, which has no two that look alike.
constexpr std::string_view codeLetters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr unsigned codeBase = 32;
constexpr std::size_t shortestCode = 10;
constexpr std::size_t longestCode = 18;
constexpr unsigned regionCount = 5;

using CodeDigits = std::vector<unsigned>;

/// A prime, so that no wrong digit and no swap of two neighbours leaves the remainder as it was.
constexpr unsigned checkModulus = 1021;

unsigned remainderOf(std::span<const unsigned> digits) {
    unsigned remainder = 1;
    for (const unsigned digit : digits) {
        remainder = (remainder * codeBase + digit) % checkModulus;
    }
    return remainder;
}

void appendDigits(CodeDigits& digits, std::uint64_t number, std::size_t least) {
    CodeDigits backward;
    for (; number > 0 || backward.size() < least; number /= codeBase) {
        backward.push_back(static_cast<unsigned>(number % codeBase));
    }
    digits.insert(digits.end(), backward.rbegin(), backward.rend());
}

std::string spelt(const CodeDigits& digits) {
    std::string code;
    for (std::size_t place = 0; place < digits.size(); ++place) {
        code += place > 0 && place % 5 == 0 ? "-" : "";
        code += codeLetters[digits[place]];
    }
    return code;
}

/// With those that a chat or a word processor puts in.
bool isCodeSpacing(std::string_view character) {
    constexpr auto spacing = std::to_array<std::string_view>(
        {" ", "\t", "\n", "\r", "-", "_", "\u00a0", "\u2010", "\u2011", "\u2012", "\u2013", "\u2014", "\u2212"});
    return std::ranges::find(spacing, character) != spacing.end();
}

std::size_t digitOf(char letter) {
    const char capital = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    if (capital == 'I' || capital == 'L') {
        return 1;
    }
    return capital == 'O' ? 0 : codeLetters.find(capital);
}

Recipe recipeIn(const CodeDigits& digits) {
    Recipe recipe{.seed = 0};
    unsigned options = digits[1] * codeBase + digits[2];
    const auto take = [&]<class Option>(Option& option, std::size_t count) {
        option = static_cast<Option>(options % count);
        options /= static_cast<unsigned>(count);
    };
    take(recipe.grade, gradeNames.size());
    take(recipe.length, lengthNames.size());
    take(recipe.routing, 2);
    take(recipe.region, regionCount);
    take(recipe.size, mapSizeNames.size());
    for (const unsigned digit : std::span(digits).subspan(3, digits.size() - 5)) {
        recipe.seed = recipe.seed * codeBase + digit;
    }
    return recipe;
}

} // namespace

Recipe recipeOf(std::uint64_t seed) {
    Dice dice(seed, Lot::Options);
    Recipe recipe{.seed = seed};
    recipe.size = dice.among(std::array{MapSize::Small, MapSize::Medium, MapSize::Medium, MapSize::Large});
    recipe.region = static_cast<sim::Region>(dice.below(regionCount));
    recipe.routing = dice.percent(22) ? sim::Routing::Open : sim::Routing::Roads;
    return recipe;
}

Recipe dailyRecipe(std::chrono::year_month_day date) {
    const auto year = static_cast<std::uint64_t>(static_cast<int>(date.year()));
    Recipe recipe =
        recipeOf((year * 100 + static_cast<unsigned>(date.month())) * 100 + static_cast<unsigned>(date.day()));
    const std::chrono::sys_days day(date);
    // The regions take turns, so that no two days running look alike.
    recipe.region = static_cast<sim::Region>(static_cast<std::uint64_t>(day.time_since_epoch().count()) % regionCount);
    recipe.grade = std::chrono::weekday(day).iso_encoding() > 5 ? Grade::Tough : Grade::Fair;
    return recipe;
}

std::string codeOf(const Recipe& recipe, int version) {
    std::uint64_t options = 0;
    const auto put = [&](auto option, std::size_t count) {
        options = options * count + static_cast<std::uint64_t>(option);
    };
    put(recipe.size, mapSizeNames.size());
    put(recipe.region, regionCount);
    put(recipe.routing, 2);
    put(recipe.length, lengthNames.size());
    put(recipe.grade, gradeNames.size());
    CodeDigits digits{static_cast<unsigned>(version)};
    appendDigits(digits, options, 2);
    appendDigits(digits, recipe.seed, 5);
    const unsigned shifted = remainderOf(digits) * codeBase * codeBase % checkModulus;
    appendDigits(digits, (checkModulus - shifted) % checkModulus, 2);
    return spelt(digits);
}

ReadCode readCode(std::string_view typed) {
    CodeDigits digits;
    while (!typed.empty()) {
        const std::string_view character = typed.substr(0, std::max<std::size_t>(json::characterSize(typed), 1));
        typed.remove_prefix(character.size());
        if (const std::size_t digit = digitOf(character.front()); digit != std::string_view::npos) {
            digits.push_back(static_cast<unsigned>(digit));
        } else if (!isCodeSpacing(character)) {
            return {.problem = tr("no code has a {} in it", json::cited(character))};
        }
    }
    if (digits.size() < shortestCode || digits.size() > longestCode) {
        return {.problem = tr("a code has {0} to {1} letters and digits, and this has {2}", shortestCode, longestCode,
                              digits.size()),
                .unfinished = digits.size() < shortestCode};
    }
    ReadCode mistyped{.problem = tr("that code is mistyped; check each letter and digit")};
    if (remainderOf(digits) != 0 || digits.front() == 0) {
        return mistyped;
    }
    const std::string code = spelt(digits);
    if (const auto version = static_cast<int>(digits.front()); version != generatorVersion) {
        return {.problem = version > generatorVersion ? tr("that code is from a newer generator, version {0}; this is "
                                                           "version {1}, which would make another level of it",
                                                           version, generatorVersion)
                                                      : tr("that code is from an older generator, version {0}; this is "
                                                           "version {1}, which would make another level of it",
                                                           version, generatorVersion),
                .code = code};
    }
    const Recipe recipe = recipeIn(digits);
    return codeOf(recipe) == code ? ReadCode{.recipe = recipe, .code = code} : mistyped;
}

} // namespace waymark::lab
