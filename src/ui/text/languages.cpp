#include "ui/text/languages.hpp"

#include "json/translate.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace waymark::ui {
namespace {

constexpr std::string_view englishCode = "en";

/// `pt_BR` gives `pt`.
std::string baseOfLanguage(const std::string& code) {
    return code.substr(0, code.find('_'));
}

} // namespace

Languages::Languages(const std::string& folder, const std::vector<std::string>& system) {
    for (const std::string& path : platform::entriesOf(folder)) {
        if (platform::hasEnding(path, io::phrasebookEnding)) {
            builtIn_[io::languageCodeOf(platform::stemOf(path))].path = path;
        }
    }
    std::ranges::transform(system, std::back_inserter(system_), io::languageCodeOf);
    refresh();
}

Languages::~Languages() {
    io::speak({});
}

std::shared_ptr<const io::Phrasebook> Languages::builtIn(const std::string& code) {
    const auto found = builtIn_.find(code);
    if (found == builtIn_.end()) {
        return nullptr;
    }
    BuiltIn& file = found->second;
    if (!std::exchange(file.read, true)) {
        platform::Loaded<io::Phrasebook> book = io::loadPhrasebook(file.path);
        file.book = book ? std::make_shared<const io::Phrasebook>(std::move(*book)) : nullptr;
        errors_.insert(errors_.end(), book.diagnostics.begin(), book.diagnostics.end());
    }
    return file.book;
}

Languages::Books Languages::booksFor(const std::string& code) {
    Books books;
    const auto speaksIt = [&](const auto& book) { return book->language.code == code; };
    std::ranges::copy_if(inPlay_, std::back_inserter(books), speaksIt);
    if (auto own = builtIn(code)) {
        books.push_back(std::move(own));
    }
    std::ranges::copy_if(others_, std::back_inserter(books), speaksIt);
    return books;
}

std::vector<io::Language> Languages::offered() {
    std::map<std::string, io::Language> byCode;
    for (const auto& [code, file] : builtIn_) {
        if (const auto book = builtIn(code)) {
            byCode.emplace(code, io::Language{code, book->language.name, book->language.byModel});
        }
    }
    for (const Books* books : {&inPlay_, &others_}) {
        for (const auto& book : *books) {
            byCode.emplace(book->language.code, book->language);
        }
    }
    std::vector<io::Language> languages{{std::string(englishCode), "English"}};
    for (auto& [code, language] : byCode) {
        if (code != englishCode) {
            languages.push_back(std::move(language));
        }
    }
    return languages;
}

void Languages::choose(const std::string& code) {
    if (code != chosen_) {
        chosen_ = code;
        refresh();
    }
}

void Languages::setPacks(Books inPlay, Books others) {
    inPlay_ = std::move(inPlay);
    others_ = std::move(others);
    refresh();
}

void Languages::refresh() {
    std::vector<std::string> wanted{io::languageCodeOf(chosen_)};
    wanted.insert(wanted.end(), system_.begin(), system_.end());
    wanted.emplace_back(englishCode);
    // A language that only packs speak may lack the game's own words, so the next is heard too.
    Books books;
    spoken_.clear();
    for (const std::string& whole : wanted) {
        for (const std::string& code : {whole, baseOfLanguage(whole)}) {
            const Books more = booksFor(code);
            books.insert(books.end(), more.begin(), more.end());
            if (spoken_.empty() && (!more.empty() || code == englishCode)) {
                spoken_ = code;
            }
            if (code == englishCode || builtIn(code)) {
                io::speak(std::move(books));
                return;
            }
        }
    }
}

Diagnostics Languages::takeErrors() {
    return std::exchange(errors_, {});
}

std::string labelOf(const io::Language& language) {
    return language.byModel ? tr("{} (model-translated)", language.name) : language.name;
}

} // namespace waymark::ui
