#include "lab/language/texts.hpp"

#include "io/edit/shape.hpp"
#include "io/language/phrasebook.hpp"
#include "io/rules/catalogue.hpp"
#include "io/tables.hpp"
#include "lab/coach/naming.hpp"
#include "lab/generator/ideas.hpp"
#include "lab/generator/recipe.hpp"
#include "sim/combat/odds.hpp"
#include "sim/commands.hpp"
#include "json/text.hpp"

#include <fmt/format.h>

#include <map>
#include <variant>
#include <vector>

namespace waymark::lab {
namespace {

constexpr std::string_view templateHeader = R"(msgid ""
msgstr ""
"Language: \n"
"X-Language-Name: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"
)";

std::string catalogueString(std::string_view text) {
    constexpr std::string_view special = "\"\\\n\r\t";
    std::string quoted = "\"";
    for (const char letter : text) {
        const std::size_t escape = special.find(letter);
        quoted += escape == std::string_view::npos ? std::string{letter} : std::string{'\\', "\"\\nrt"[escape]};
    }
    return quoted + '"';
}

class TextGatherer {
public:
    /// `note` tells the translator what it is.
    void add(std::string_view note, std::string_view english, std::string_view context = {}, std::string plural = {}) {
        if (json::trimmed(english).empty()) {
            return;
        }
        const auto [place, isNew] = places_.try_emplace(io::Phrasebook::keyOf(context, english), entries_.size());
        if (isNew) {
            entries_.push_back({json::printable(note), std::string(context), std::string(english)});
        }
        if (!plural.empty()) {
            entries_[place->second].plural = std::move(plural);
        }
    }

    void addNames(std::string_view note, const auto& names) {
        for (const std::string_view name : names) {
            add(note, name, "name");
        }
    }

    void addRules(const sim::Rules& rules) {
        for (const sim::TowerKind& kind : rules.towers) {
            addKind("tower", kind);
        }
        for (const sim::MonsterKind& kind : rules.monsters) {
            add("monster", kind.title, {}, pluralOf(kind.title));
            addKind("monster", kind);
            sim::forEachEffect(kind.effects,
                               [&](const sim::Resist& resist) { add("type of damage", resist.to, "type of damage"); });
        }
        for (const sim::UnitKind& kind : rules.units) {
            addUnit(kind);
        }
        for (const sim::Spell& spell : rules.spells) {
            addKind("spell", spell);
        }
        for (const sim::TargetingMode& mode : rules.modes) {
            add("targeting mode", mode.name, "name");
        }
    }

    void addRulesets() {
        for (const io::Ruleset& ruleset : io::builtInCatalogue().rulesets()) {
            add("ruleset", ruleset.name, "name");
            addRules(ruleset.rules);
            addUnit(ruleset.hero);
        }
        for (const std::string_view type : {sim::physicalDamage, sim::poisonDamage, sim::fireDamage}) {
            add("type of damage", type, "type of damage");
        }
    }

    void addLevel(const sim::Level& level) {
        add("level", level.name);
        add("about " + level.name, level.description);
        for (const sim::Wave& wave : level.waves) {
            add("a wave of " + level.name, wave.message);
        }
        add("after " + level.name, level.epilogue);
        for (const sim::Challenge& challenge : level.challenges) {
            add("challenge", challenge.title);
            add("challenge", challenge.name, "name");
        }
        addRules(level.rules);
        if (level.hero) {
            addUnit(*level.hero);
        }
    }

    template <class... Abilities>
    void addLines(const std::variant<Abilities...>& /*any*/) {
        for (const sim::AbilityLine& line : {Abilities::line...}) {
            add("ability", line.label);
            add(fmt::format("ability, after \"{}\"", line.label), line.value);
        }
    }

    void addForm(const io::Shape& shape) {
        add("key in the editor", shape.key, "key");
        add("key in the editor, " + shape.key, shape.about);
        for (const std::string& word : shape.words) {
            add("choice in the editor, for " + shape.key, word, "choice");
        }
        for (const io::Shape& part : shape.parts) {
            addForm(part);
        }
    }

    /// Leaves all so far out of the template.
    void skipKnown() { first_ = entries_.size(); }

    std::string text() const {
        std::string text(templateHeader);
        for (const Entry& entry : std::span(entries_).subspan(first_)) {
            text += fmt::format("\n#. {}\n", entry.note);
            text += entry.context.empty() ? "" : fmt::format("msgctxt {}\n", catalogueString(entry.context));
            text += fmt::format("msgid {}\n", catalogueString(entry.english));
            text += entry.plural.empty() ? "msgstr \"\"\n"
                                         : fmt::format("msgid_plural {}\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n",
                                                       catalogueString(entry.plural));
        }
        return text;
    }

    void addKind(std::string_view sort, const auto& kind) {
        add(sort, kind.title);
        add(fmt::format("about the {} {}", sort, kind.title), kind.description);
    }

private:
    struct Entry {
        std::string note;
        std::string context;
        std::string english;
        std::string plural{};
    };

    void addUnit(const sim::UnitKind& kind) {
        addKind("unit", kind);
        for (const sim::Skill& skill : kind.skills) {
            addKind("skill", skill);
        }
    }

    std::vector<Entry> entries_;
    std::map<std::string, std::size_t> places_;
    std::size_t first_ = 0;
};

} // namespace

std::string builtInTemplate() {
    TextGatherer texts;
    texts.addRulesets();
    texts.addLines(sim::Effect{});
    for (const sim::ThreatTerm& term : sim::threatTerms) {
        texts.add("term of a threat", term.name, "name");
        texts.add("what a term of a threat favours", term.favours);
    }
    for (std::size_t index = 0; index <= sim::indexOf(sim::Refusal::NoSpell); ++index) {
        texts.add("why an order is refused", sim::reasonFor(static_cast<sim::Refusal>(index)));
    }
    for (std::size_t index = 0; index <= sim::indexOf(sim::MissCause::Dodged); ++index) {
        texts.add("why a shot missed", sim::wordsFor(static_cast<sim::MissCause>(index)));
    }
    texts.addNames("difficulty", io::spellings<sim::Difficulty>);
    texts.addNames("region", io::spellings<sim::Region>);
    texts.addNames("size of a map", mapSizeNames);
    texts.addNames("difficulty of a skirmish", gradeNames);
    for (const LevelIdea& idea : levelIdeas()) {
        texts.add("about a skirmish", idea.line);
    }
    for (const std::string_view word : firstWordsOfNames()) {
        texts.add("as in Musket Lane", word, "whose, in a skirmish's name");
    }
    texts.addForm(io::levelShape());
    texts.addForm(io::packOutlineShape());
    return texts.text();
}

std::string templateOf(const io::Pack& pack, std::span<const io::LevelFile> levels) {
    TextGatherer texts;
    texts.addRulesets();
    texts.skipKnown();
    texts.add("pack", pack.name);
    texts.add("about the pack", pack.description);
    for (const io::PackRegion& region : pack.regions) {
        texts.add("region of the pack's map", region.name);
    }
    for (const sim::Perk& perk : pack.perks) {
        texts.addKind("star upgrade", perk);
    }
    for (const io::LevelFile& file : levels) {
        texts.addLevel(*file.level);
    }
    return texts.text();
}

} // namespace waymark::lab
