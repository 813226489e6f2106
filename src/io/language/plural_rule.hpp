// A catalogue's `Plural-Forms`: how many forms a counted word has, and the C expression that picks one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace waymark::io {

class PluralRule {
public:
    static constexpr std::size_t mostForms = 6;

    /// Takes `nplurals=2; plural=n != 1;`. Nothing if it is not such a rule.
    static std::optional<PluralRule> parse(std::string_view text);

    std::size_t forms() const { return forms_; }
    /// Nothing if the rule divides by zero for this count, or picks a form that there is not.
    std::optional<std::size_t> formFor(std::uint64_t count) const;

private:
    /// An operator, `n`, or with no symbol a number. Its operands come before it in the list.
    struct Term {
        std::string_view symbol;
        std::uint64_t number = 0;
        std::size_t first = 0;
        std::size_t second = 0;
        std::size_t third = 0;
    };
    class Parser;

    std::optional<std::uint64_t> valueOf(const Term& term, std::uint64_t count) const;

    std::size_t forms_ = 2;
    std::vector<Term> terms_{{"n"}, {"", 1}, {"!=", 0, 0, 1}};
};

} // namespace waymark::io
