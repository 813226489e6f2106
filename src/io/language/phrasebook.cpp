#include "io/language/phrasebook.hpp"

#include "json/problem.hpp"
#include "json/text.hpp"
#include "json/translate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <optional>
#include <set>
#include <utility>

namespace waymark::io {
namespace {

constexpr std::size_t mostCatalogueErrors = 50;

/// A keyword, and the strings that follow it, joined.
struct Clause {
    std::string_view keyword;
    std::size_t offset = 0;
    bool fuzzy = false; ///< A comment before it says so.
    std::string text{};
};

/// The names in braces, as `0` for both `{0}` and the first `{}`.
std::set<std::string> placesIn(std::string_view pattern) {
    std::set<std::string> names;
    json::filledIn(pattern, [&](std::string_view name) { return *names.emplace(name).first; });
    return names;
}

class PhrasebookReader {
public:
    PhrasebookReader(std::string_view text, const std::string& path) : text_(text) {
        book_.language.code = languageCodeOf(platform::stemOf(path));
    }

    void read() {
        for (std::size_t start = text_.starts_with("\xef\xbb\xbf") ? 3 : 0; start < text_.size() && !gaveUp();) {
            const std::size_t end = std::min(text_.find_first_of("\r\n", start), text_.size());
            readLine(json::trimmed(text_.substr(start, end - start)));
            start = end + 1;
        }
        // What follows a broken line would only be misread.
        for (const bool whole = findings_.empty(); whole && next_ < clauses_.size() && !gaveUp();) {
            readEntry();
        }
        if (book_.language.name.empty()) {
            book_.language.name = book_.language.code;
        }
    }

    Phrasebook& book() { return book_; }
    std::vector<json::Finding>& findings() { return findings_; }

private:
    bool gaveUp() const { return findings_.size() >= mostCatalogueErrors; }
    void fault(std::size_t offset, std::string message) { findings_.push_back({offset, std::move(message)}); }
    std::size_t offsetOf(std::string_view part) const { return static_cast<std::size_t>(part.data() - text_.data()); }

    void readLine(std::string_view line) {
        if (line.empty() || line.starts_with('#')) {
            // The flags before a retired entry are its own.
            fuzzy_ = !line.starts_with("#~") &&
                     (fuzzy_ || (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos));
            return;
        }
        const std::size_t quote = line.find('"');
        if (quote == std::string_view::npos || (quote == 0 && clauses_.empty())) {
            fault(offsetOf(line), tr(R"(expected msgid "TEXT", msgstr "TEXT", or a comment that starts with #)"));
            return;
        }
        if (quote > 0) {
            clauses_.push_back({json::trimmed(line.substr(0, quote)), offsetOf(line), std::exchange(fuzzy_, false)});
        }
        readString(line.substr(quote + 1), clauses_.back().text);
    }

    /// `rest` follows the opening quote.
    void readString(std::string_view rest, std::string& text) {
        constexpr std::string_view escapes = "\"\\nrt";
        constexpr std::string_view meanings = "\"\\\n\r\t";
        while (!rest.empty() && !rest.starts_with('"')) {
            std::size_t size = json::characterSize(rest);
            if (size == 0 || rest.front() == '\0') {
                fault(offsetOf(rest), tr("this is not UTF-8; save the file in that encoding"));
                return;
            }
            if (rest.front() != '\\') {
                text += rest.substr(0, size);
            } else if (rest.size() > 1 && escapes.find(rest[1]) != std::string_view::npos) {
                text += meanings[escapes.find(rest[size++])];
            } else {
                fault(offsetOf(rest), tr(R"(this is no escape; write a backslash as \\)"));
                return;
            }
            rest.remove_prefix(size);
        }
        if (rest.size() != 1) {
            fault(offsetOf(rest), rest.empty()
                                      ? tr("the text has no closing quote")
                                      : tr(R"(the text ends before its line does; write a quote in it as \")"));
        }
    }

    const Clause* take(std::string_view keyword) {
        return next_ < clauses_.size() && clauses_[next_].keyword == keyword ? &clauses_[next_++] : nullptr;
    }

    void readEntry() {
        const Clause& first = clauses_[next_];
        const Clause* context = take("msgctxt");
        const Clause* english = take("msgid");
        const Clause* plural = take("msgid_plural");
        std::vector<const Clause*> forms;
        while (const Clause* form = take(plural != nullptr ? fmt::format("msgstr[{}]", forms.size())
                                         : forms.empty()   ? "msgstr"
                                                           : "\n")) {
            forms.push_back(form);
        }
        if (english == nullptr || forms.empty()) {
            fault(english == nullptr ? first.offset : clauses_[std::min(next_, clauses_.size() - 1)].offset,
                  tr("expected {} here", english == nullptr  ? "msgid"
                                         : plural == nullptr ? "msgstr"
                                                             : "msgstr[0]"));
            next_ = clauses_.size();
            return;
        }
        std::string key = Phrasebook::keyOf(context != nullptr ? context->text : "", english->text);
        if (!keys_.insert(key).second) {
            fault(english->offset, tr("{} is in the catalogue twice; remove one", json::cited(english->text)));
        } else if (key.empty()) {
            readHeader(*forms.front());
        } else if (!first.fuzzy && !std::ranges::all_of(forms, &std::string::empty, &Clause::text)) {
            checkForms(plural != nullptr ? *plural : *english, forms, plural != nullptr);
            std::ranges::transform(forms, std::back_inserter(book_.entries[std::move(key)]), &Clause::text);
        }
    }

    void checkForms(const Clause& english, const std::vector<const Clause*>& forms, bool counted) {
        if (counted && forms.size() != book_.plurals.forms()) {
            fault(forms.back()->offset, trn("this has {} form, but the header's Plural-Forms asks for {}",
                                            "this has {} forms, but the header's Plural-Forms asks for {}",
                                            forms.size(), book_.plurals.forms()));
        }
        const std::set<std::string> wanted = placesIn(english.text);
        for (const Clause* form : forms) {
            if (form->text.empty()) {
                fault(form->offset, tr("this form is empty; translate every form, or none"));
                continue;
            }
            const std::set<std::string> given = placesIn(form->text);
            for (const std::string& name : given) {
                if (!wanted.contains(name)) {
                    fault(form->offset, tr("the English has no {}; use only its placeholders", '{' + name + '}'));
                }
            }
            for (const std::string& name : wanted) {
                // A form may say "one" in words.
                if (!given.contains(name) && !(counted && name == "0")) {
                    fault(form->offset, tr("the placeholder {} is missing; put it back", '{' + name + '}'));
                }
            }
        }
    }

    void readHeader(const Clause& header) {
        const auto field = [&](const std::string& name) -> std::optional<std::string> {
            const std::size_t at = ("\n" + header.text).find("\n" + name + ":");
            if (at == std::string::npos) {
                return std::nullopt;
            }
            const std::size_t start = at + name.size() + 1;
            return std::string(json::trimmed(header.text.substr(start, header.text.find('\n', start) - start)));
        };
        if (const std::string code = languageCodeOf(field("Language").value_or("")); !code.empty()) {
            book_.language.code = code;
        }
        book_.language.name = json::printable(field("X-Language-Name").value_or(""));
        book_.language.byModel = field("X-Translated-By") == "model";
        // A template leaves the rule for its translator to fill in.
        if (const auto written = field("Plural-Forms"); written && !written->starts_with("nplurals=INTEGER")) {
            readPlurals(*written, std::min(text_.find("Plural-Forms:", header.offset), text_.size()));
        }
    }

    void readPlurals(std::string_view written, std::size_t offset) {
        const std::optional<PluralRule> rule = PluralRule::parse(written);
        if (!rule) {
            fault(offset, tr("expected a rule such as nplurals=2; plural=(n != 1);"));
            next_ = clauses_.size();
            return;
        }
        book_.plurals = *rule;
        for (std::uint64_t count = 0; count <= 1000; ++count) {
            if (!rule->formFor(count)) {
                fault(offset, tr("for n = {}, the rule picks none of its {} forms", count, rule->forms()));
                return;
            }
        }
    }

    std::string_view text_;
    std::vector<Clause> clauses_;
    std::size_t next_ = 0;
    bool fuzzy_ = false;
    std::set<std::string> keys_;
    Phrasebook book_;
    std::vector<json::Finding> findings_;
};

} // namespace

void speak(std::vector<std::shared_ptr<const Phrasebook>> books) {
    json::consult([books = std::move(books)](std::string_view context, std::string_view english,
                                             std::optional<std::uint64_t> count) -> std::optional<std::string> {
        const std::string key = Phrasebook::keyOf(context, english);
        for (const std::shared_ptr<const Phrasebook>& book : books) {
            if (const auto entry = book->entries.find(key); entry != book->entries.end()) {
                const std::size_t form = count ? book->plurals.formFor(*count).value_or(0) : 0;
                return entry->second[form < entry->second.size() ? form : 0];
            }
        }
        return std::nullopt;
    });
}

platform::Loaded<Phrasebook> parsePhrasebook(std::string_view text, const std::string& path) {
    PhrasebookReader reader(text, path);
    reader.read();
    if (!reader.findings().empty()) {
        return {{}, json::diagnosticsOf(json::locate(std::move(reader.findings()), Severity::Error, text, path))};
    }
    return {std::move(reader.book()), {}};
}

platform::Loaded<Phrasebook> loadPhrasebook(const std::string& path) {
    const platform::Loaded<std::string> text = platform::readFile(path);
    return text ? parsePhrasebook(*text, path) : platform::Loaded<Phrasebook>{{}, text.diagnostics};
}

std::string languageCodeOf(std::string_view name) {
    std::string code = json::folded(json::printable(name.substr(0, name.find_first_of(".@"))));
    std::ranges::replace(code, '-', '_');
    for (std::size_t at = code.find('_'); at < code.size(); ++at) {
        code[at] = code[at] >= 'a' && code[at] <= 'z' ? static_cast<char>(code[at] - 'a' + 'A') : code[at];
    }
    return code;
}

} // namespace waymark::io
