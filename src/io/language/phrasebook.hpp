// One language's words, read from a gettext catalogue: a `.po` file. docs/languages.md has the format.
#pragma once

#include "io/language/plural_rule.hpp"
#include "platform/files.hpp"

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace waymark::io {

inline constexpr std::string_view phrasebookEnding = ".po";

struct Language {
    std::string code;     ///< As `de` or `pt_BR`.
    std::string name;     ///< In itself.
    bool byModel = false; ///< A language model translated it.
};

struct Phrasebook {
    Language language;
    PluralRule plurals;
    /// The forms of each translation, by `keyOf`.
    std::map<std::string, std::vector<std::string>, std::less<>> entries;

    static std::string keyOf(std::string_view context, std::string_view english) {
        return context.empty() ? std::string(english) : std::string(context) + '\4' + std::string(english);
    }
};

/// From now on, and on every thread, a text comes from the first of these that has it, or else stays English.
void speak(std::vector<std::shared_ptr<const Phrasebook>> books);

/// Leaves out what is fuzzy or not yet translated. Unless the header gives the language, the file's name does.
platform::Loaded<Phrasebook> parsePhrasebook(std::string_view text, const std::string& path);
platform::Loaded<Phrasebook> loadPhrasebook(const std::string& path);

/// `pt-br` and `pt_BR.UTF-8@euro` give `pt_BR`.
std::string languageCodeOf(std::string_view name);

} // namespace waymark::io
