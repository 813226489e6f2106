// The rulesets that a level may name.
#pragma once

#include "sim/model/rules.hpp"
#include "json/problem.hpp"

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace waymark::io {

struct Rulebook;

/// The ruleset of a level that names none, and the only one of format 1.
inline constexpr std::string_view classicName = "classic";

/// A whole ruleset, with every spell that a level may offer.
struct Ruleset {
    std::string name;
    sim::Rules rules;
    sim::UnitKind hero;
    std::shared_ptr<const Rulebook> book; ///< The same before anything is derived, for a level to lay its changes over.
};

/// Starts with `classic`. To offer more than is built in, copy `builtInCatalogue()` and add to the copy.
class Catalogue {
public:
    Catalogue();

    /// Reads the text of a ruleset. If there are errors, nothing is added.
    [[nodiscard]] json::Problems add(std::string_view name, std::string_view text);

    std::span<const Ruleset> rulesets() const { return rulesets_; }
    std::vector<std::string_view> names() const;
    const Ruleset& classic() const { return rulesets_.front(); }
    /// In any letter case; or null.
    const Ruleset* find(std::string_view name) const;

private:
    std::vector<Ruleset> rulesets_;
};

/// The files of assets/rules, which are compiled in.
const Catalogue& builtInCatalogue();

/// The ruleset `classic`.
inline const Ruleset& builtInRules() {
    return builtInCatalogue().classic();
}

} // namespace waymark::io
