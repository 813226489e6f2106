#include "io/language/plural_rule.hpp"

#include "json/text.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <string>

namespace waymark::io {
namespace {

/// Several times the longest in use, which is Arabic's. It bounds the depth of the recursion too.
constexpr std::size_t longestPluralRule = 400;

struct PluralOperator {
    std::string_view symbol;
    int binding;
    std::uint64_t (*apply)(std::uint64_t, std::uint64_t);
};

template <class Function>
std::uint64_t applied(std::uint64_t a, std::uint64_t b) {
    return Function{}(a, b);
}

constexpr std::array<PluralOperator, 13> pluralOperators{{
    {"||", 1, applied<std::logical_or<>>},
    {"&&", 2, applied<std::logical_and<>>},
    {"==", 3, applied<std::equal_to<>>},
    {"!=", 3, applied<std::not_equal_to<>>},
    {"<=", 4, applied<std::less_equal<>>},
    {">=", 4, applied<std::greater_equal<>>},
    {"<", 4, applied<std::less<>>},
    {">", 4, applied<std::greater<>>},
    {"+", 5, applied<std::plus<>>},
    {"-", 5, applied<std::minus<>>},
    {"*", 6, applied<std::multiplies<>>},
    {"/", 6, applied<std::divides<>>},
    {"%", 6, applied<std::modulus<>>},
}};

} // namespace

class PluralRule::Parser {
public:
    explicit Parser(std::string_view text) : rest_(text) {}

    std::optional<PluralRule> rule() {
        expect("nplurals=");
        const std::uint64_t forms = digits();
        expect(";plural=");
        choice();
        take(";");
        if (failed_ || !rest_.empty() || forms < 1 || forms > mostForms) {
            return std::nullopt;
        }
        PluralRule read;
        read.forms_ = static_cast<std::size_t>(forms);
        read.terms_ = std::move(made_);
        return read;
    }

private:
    bool take(std::string_view symbol) {
        const bool found = rest_.starts_with(symbol);
        rest_.remove_prefix(found ? symbol.size() : 0);
        return found;
    }
    void expect(std::string_view symbol) { failed_ = !take(symbol) || failed_; }
    std::size_t add(Term term) {
        made_.push_back(term);
        return made_.size() - 1;
    }

    std::uint64_t digits() {
        const std::string_view run = rest_.substr(0, rest_.find_first_not_of("0123456789"));
        const auto number = json::wholeNumberIn<std::uint64_t>(run);
        rest_.remove_prefix(run.size());
        failed_ = failed_ || !number;
        return number.value_or(0);
    }

    std::size_t operand() {
        if (take("(")) {
            const std::size_t inner = choice();
            expect(")");
            return inner;
        }
        if (take("!")) {
            const std::size_t inner = operand();
            return add({"==", 0, inner, add({})});
        }
        return take("n") ? add({"n"}) : add({"", digits()});
    }

    std::size_t operation(int leastBinding) {
        std::size_t left = operand();
        for (;;) {
            const auto next = std::ranges::find_if(
                pluralOperators, [&](const PluralOperator& each) { return rest_.starts_with(each.symbol); });
            if (next == pluralOperators.end() || next->binding < leastBinding) {
                return left;
            }
            take(next->symbol);
            left = add({next->symbol, 0, left, operation(next->binding + 1)});
        }
    }

    std::size_t choice() {
        const std::size_t condition = operation(1);
        if (!take("?")) {
            return condition;
        }
        const std::size_t ifSo = choice();
        expect(":");
        return add({"?", 0, condition, ifSo, choice()});
    }

    std::string_view rest_;
    std::vector<Term> made_;
    bool failed_ = false;
};

std::optional<PluralRule> PluralRule::parse(std::string_view text) {
    std::string bare(text);
    std::erase_if(bare, [](char letter) { return letter == ' ' || letter == '\t'; });
    return bare.size() <= longestPluralRule ? Parser(bare).rule() : std::nullopt;
}

std::optional<std::uint64_t> PluralRule::valueOf(const Term& term, std::uint64_t count) const {
    if (term.symbol.empty() || term.symbol == "n") {
        return term.symbol.empty() ? term.number : count;
    }
    const std::optional<std::uint64_t> first = valueOf(terms_[term.first], count);
    if (!first) {
        return std::nullopt;
    }
    if (term.symbol == "?") {
        return valueOf(terms_[*first != 0 ? term.second : term.third], count);
    }
    if (term.symbol == (*first != 0 ? "||" : "&&")) {
        return *first != 0 ? 1 : 0;
    }
    const std::optional<std::uint64_t> second = valueOf(terms_[term.second], count);
    if (!second || (*second == 0 && (term.symbol == "/" || term.symbol == "%"))) {
        return std::nullopt;
    }
    return std::ranges::find(pluralOperators, term.symbol, &PluralOperator::symbol)->apply(*first, *second);
}

std::optional<std::size_t> PluralRule::formFor(std::uint64_t count) const {
    const std::optional<std::uint64_t> form = valueOf(terms_.back(), count);
    return form && *form < forms_ ? std::optional(static_cast<std::size_t>(*form)) : std::nullopt;
}

} // namespace waymark::io
