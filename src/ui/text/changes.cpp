// What an upgrade changes, and whether for the better. It is judged by the figures as the player reads them.
#include "ui/text/words.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

namespace waymark::ui {
namespace {

std::vector<double> figuresIn(std::string words) {
    std::ranges::replace(words, ',', '.'); // As many languages write a fraction.

    constexpr const char* digits = "0123456789";
    std::vector<double> figures;
    for (std::size_t at = words.find_first_of(digits); at != std::string::npos;) {
        char* end = nullptr;
        figures.push_back(std::strtod(&words[at], &end));
        at = words.find_first_of(digits, static_cast<std::size_t>(end - words.data()));
    }
    return figures;
}

Trend trendOf(bool rises, bool falls) {
    return rises == falls ? Trend::Mixed : rises ? Trend::Better : Trend::Worse;
}

/// A fact that is not there counts as a factor of 1, or as none of whatever else it counts.
Trend trendOf(const Fact& fact) {
    std::vector<double> before = figuresIn(fact.value);
    std::vector<double> after = figuresIn(fact.after);
    const double absent = fact.value.starts_with("×") || fact.after.starts_with("×") ? 1 : 0;
    const std::size_t count = std::max(before.size(), after.size());
    if (count == 0) {
        return trendOf(fact.value.empty(), fact.after.empty());
    }
    before.resize(count, absent);
    after.resize(count, absent);
    if (fact.label == tr("Reload") && !fact.value.empty() && !fact.after.empty()) {
        std::swap(before, after);
    }
    return trendOf(!std::ranges::equal(after, before, std::less_equal()),
                   !std::ranges::equal(after, before, std::greater_equal()));
}

Trend trendOf(sim::Hurts from, sim::Hurts to) {
    const auto gains = [](sim::Hurts before, sim::Hurts after) {
        return (sim::canHurt(after, false) && !sim::canHurt(before, false)) ||
               (sim::canHurt(after, true) && !sim::canHurt(before, true));
    };
    return trendOf(gains(from, to), gains(to, from));
}

} // namespace

std::vector<Fact> changesOf(const sim::TowerKind& from, const sim::TowerKind& to, const sim::Rules& rules) {
    std::vector<Fact> before = factsOf(from, rules);
    std::vector<Fact> changes;
    for (Fact& fact : factsOf(to, rules)) {
        fact.after = std::exchange(fact.value, "");
        if (const auto old = std::ranges::find(before, fact.label, &Fact::label); old != before.end()) {
            fact.value = old->value;
            before.erase(old);
        }
        if (fact.value != fact.after) {
            changes.push_back(std::move(fact));
        }
    }
    changes.insert(changes.end(), before.begin(), before.end());
    for (Fact& change : changes) {
        change.trend = change.label == trc("what it can hit", "Hits") ? trendOf(from.hurts, to.hurts) : trendOf(change);
        change.after = change.after.empty() ? trc("after an upgrade", "none") : change.after;
    }
    return changes;
}

} // namespace waymark::ui
