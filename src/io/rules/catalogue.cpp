#include "io/rules/catalogue.hpp"

#include "io/embedded.hpp"
#include "io/rules/rulebook.hpp"
#include "io/stored_file.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <stdexcept>

namespace waymark::io {
namespace {

void addBuiltIn(Catalogue& catalogue, const EmbeddedFile& file) {
    if (const Problems errors = catalogue.add(file.name, file.text); !errors.empty()) {
        throw std::logic_error("the built-in rules are broken:\n" + toText(diagnosticsOf(errors)));
    }
}

} // namespace

Catalogue::Catalogue() {
    addBuiltIn(*this, *std::ranges::find(embeddedRulesets(), classicName, &EmbeddedFile::name));
}

Problems Catalogue::add(std::string_view name, std::string_view text) {
    Ruleset ruleset;
    Problems errors =
        readDocument(text, std::string(name) + ".json", {FileKind::Ruleset}, [&](Reader& reader, Members& members) {
            if (find(name) != nullptr) {
                reader.refuse(0, tr("there is a ruleset {} already; rename this one", cited(name)));
            }
            ruleset = readRuleset(reader, members, name);
        });
    if (errors.empty()) {
        rulesets_.push_back(std::move(ruleset));
    }
    return errors;
}

std::vector<std::string_view> Catalogue::names() const {
    std::vector<std::string_view> names(rulesets_.size());
    std::ranges::transform(rulesets_, names.begin(), [](const Ruleset& one) { return std::string_view(one.name); });
    return names;
}

const Ruleset* Catalogue::find(std::string_view name) const {
    const auto found = std::ranges::find_if(rulesets_, [&](const Ruleset& one) { return sameName(one.name, name); });
    return found != rulesets_.end() ? &*found : nullptr;
}

const Catalogue& builtInCatalogue() {
    static const Catalogue catalogue = [] {
        Catalogue all;
        for (const EmbeddedFile& file : embeddedRulesets()) {
            if (file.name != classicName) {
                addBuiltIn(all, file);
            }
        }
        return all;
    }();
    return catalogue;
}

} // namespace waymark::io
