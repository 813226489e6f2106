// The game in other languages: which one is spoken, that no word escapes it, and that each fits its place.
#include "io/pack/bundle.hpp"
#include "lab/generator/generator.hpp"
#include "lab/language/level_words.hpp"
#include "ui/text/languages.hpp"
#include "ui/text/words.hpp"
#include "ui/tour.hpp"
#include "json/translate.hpp"

#include <gmock/gmock.h>

#include <regex>
#include <set>
#include <sstream>

namespace waymark::ui {
namespace {

using testing::HasSubstr;

const std::string shippedCatalogues = WAYMARK_SOURCE_DIR "/assets/languages";

/// The template, with a dot for each letter of each translation.
std::string dottedCatalogue() {
    std::istringstream lines(platform::readFile(shippedCatalogues + "/waymark.pot").value.value());
    std::string text;
    std::string dotted;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("msgid")) {
            dotted.clear();
            bool inPlace = false;
            for (const char letter : line.substr(line.find('"'))) {
                inPlace = letter == '{' || (inPlace && letter != '}');
                dotted += !inPlace && std::isalpha(static_cast<unsigned char>(letter)) != 0 ? "." : std::string{letter};
            }
        }
        text += (line.starts_with("msgstr") ? line.substr(0, line.find('"')) + dotted : line) + "\n";
    }
    return text;
}

void takeWholeTour(Tour& tour) {
    EXPECT_NO_THROW(tour.menus());
    EXPECT_NO_THROW(tour.campaign("campaign", ""));
    EXPECT_NO_THROW(tour.campaign("frontier", "frontier/"));
    EXPECT_NO_THROW(tour.battle());
    EXPECT_NO_THROW(tour.editor());
}

TEST(Languages, NoWordOnAnyScreenEscapesTheTemplate) {
    const Home home;
    Options options = home.options();
    options.systemLanguages = {"xx"};
    home.write("share/waymark/assets/languages/xx.po", dottedCatalogue());
    const std::regex word("[A-Za-z]{2}");
    // The game's name, the languages' own, keys, skirmish codes, paths, colours, and the names in a file.
    const std::regex same(
        R"(Waymark|English|xx|Esc|Tab|[0-9A-Z-]{8,}|([A-Z]:)?/.*|.*\.json|#[a-z]{6}|[., ]*“[a-z0-9]+”)");
    // The editor's fields hold what the files do.
    const std::string edited = platform::readFile(Tour::editedLevel).value.value() +
                               platform::readFile(WAYMARK_SOURCE_DIR "/assets/rules/frontier.json").value.value();
    std::size_t labels = 0;
    Tour tour(home, options, [&](const Gui::Label& label, const std::string& place) {
        ++labels;
        const bool ofFile = place.starts_with("editor") && edited.find(label.text) != std::string::npos;
        EXPECT_TRUE(ofFile || !std::regex_search(label.text, word) || std::regex_match(label.text, same))
            << place << ": " << label.text;
    });
    takeWholeTour(tour);
    EXPECT_GT(labels, 1000U);
}

class ShippedLanguage : public testing::TestWithParam<const char*> {};

TEST_P(ShippedLanguage, FitsEveryScreen) {
    const Home home;
    Options options = home.options();
    options.assetFolder = WAYMARK_SOURCE_DIR "/assets";
    options.systemLanguages = {GetParam()};
    Tour tour(home, options, [](const Gui::Label& label, const std::string& place) {
        EXPECT_FALSE(label.shortened) << place << ": " << label.text;
    });
    takeWholeTour(tour);
}

INSTANTIATE_TEST_SUITE_P(Languages, ShippedLanguage, testing::Values("de", "es", "ru"));

TEST(Languages, TheShippedOnesSayThatAModelTranslatedThem) {
    Languages languages(shippedCatalogues, {});
    std::vector<std::string> labels;
    std::ranges::transform(languages.offered(), std::back_inserter(labels),
                           [](const io::Language& language) { return labelOf(language); });
    EXPECT_THAT(labels, testing::ElementsAre("English", "Deutsch (model-translated)", "Español (model-translated)",
                                             "Русский (model-translated)"));
    EXPECT_EQ(toText(languages.takeErrors()), "");
}

TEST(Languages, TheFirstOfTheSystemsThatIsOnOfferIsSpoken) {
    const auto spoken = [](const std::vector<std::string>& system) {
        return std::string(Languages(shippedCatalogues, system).spoken());
    };
    EXPECT_EQ(spoken({}), "en");
    EXPECT_EQ(spoken({"C.UTF-8"}), "en");
    EXPECT_EQ(spoken({"de_AT.UTF-8@euro"}), "de");
    EXPECT_EQ(spoken({"fi", "ES-419", "de"}), "es");
    EXPECT_EQ(spoken({"en_GB", "ru"}), "en");
    Languages languages(shippedCatalogues, {"ru"});
    languages.choose("en");
    EXPECT_EQ(tr("Gold"), "Gold");
    languages.choose("gone");
    EXPECT_EQ(tr("Gold"), "Золото");
}

TEST(Languages, NumbersAndNamesTakeTheLanguagesForms) {
    const Languages russian(shippedCatalogues, {"ru"});
    EXPECT_EQ(tiles(1) + ", " + tiles(3) + ", " + tiles(11) + ", " + tiles(2.5),
              "1 клетка, 3 клетки, 11 клеток, 2,5 клетки");
    EXPECT_EQ(capitalised("ёж") + capitalised("ярость") + capitalised("último") + capitalised("×2"),
              "ЁжЯростьÚltimo×2");

    const sim::Rules& rules = io::builtInRules().rules;
    sim::TowerKind slower = rules.towers.front();
    sim::TowerKind faster = slower;
    slower.reload = 0.5;
    faster.reload = 0.45;
    EXPECT_EQ(changesOf(slower, faster, rules).at(0).trend, Trend::Better) << "0,45 is less than 0,5";
}

TEST(Languages, GeneratedLevelsAreStoredInEnglishAndShownWhollyTranslated) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const std::string english = lab::outlineOf(lab::recipeOf(seed));
        const Languages russian(shippedCatalogues, {"ru"});
        EXPECT_EQ(lab::outlineOf(lab::recipeOf(seed)), english);
        const std::shared_ptr<const sim::Level> level = io::parseLevel(english, "made").level;
        std::string words = lab::nameOf(*level) + lab::descriptionOf(*level);
        for (const sim::Wave& wave : level->waves) {
            words += lab::messageOf(wave, level->rules);
        }
        EXPECT_EQ(words.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"), std::string::npos)
            << words;
    }
}

TEST(Languages, NoFaultInAFileIsToldInEnglish) {
    const Languages russian(shippedCatalogues, {"ru"});
    // What is quoted or offered as a choice is the file's own, and stays.
    const std::regex ofFile(R"("[^"]*"|: [a-z0-9_., -]+$|true|false|null|JSON|Waymark)");
    const std::regex english("[A-Za-z]{2}");
    std::set<std::string> messages;
    const std::string clean = io::starterLevel();
    for (std::size_t at = 0; at < clean.size(); ++at) {
        for (const char* slip : {"", "9", "^"}) {
            if (std::isalpha(static_cast<unsigned char>(clean[at])) == 0 || at % 16 == 0) {
                const io::LevelFile file = io::parseLevel(std::string(clean).replace(at, 1, slip), "level");
                for (const json::Problem& problem : io::problemsOf(file)) {
                    messages.insert({problem.diagnostic.message, problem.editorMessage});
                }
            }
        }
    }
    messages.insert(io::loadLevel("no such file").diagnostics.at(0).message);
    for (const std::string& message : messages) {
        EXPECT_FALSE(std::regex_search(std::regex_replace(message, ofFile, ""), english)) << message;
    }
    EXPECT_GT(messages.size(), 40U);
}

TEST(Languages, DamagedProgressIsToldOfInTheChosenLanguage) {
    const Home home;
    home.write("waymark/settings.json", R"({"format": 2, "kind": "settings", "language": "de"})");
    home.write("waymark/progress.json", R"({"levels": 7})");
    Options options = home.options();
    options.assetFolder = WAYMARK_SOURCE_DIR "/assets";
    const Player player(options);
    EXPECT_TRUE(player.sees("Fortschrittsdatei ist beschädigt"));
    EXPECT_TRUE(player.sees("Erwartet"));
}

TEST(Languages, ABrokenCatalogueIsToldOfByItsLineAndEnglishIsSpoken) {
    const Home home;
    home.write("share/waymark/assets/languages/fr.po", "msgid \"Wave {}\"\nmsgstr \"Vague\"\n");
    Options options = home.options();
    options.systemLanguages = {"fr"};
    const Player player(options);
    EXPECT_THAT(player.screenText(), HasSubstr("line 2:"));
    EXPECT_TRUE(player.sees("Settings"));
}

TEST(Languages, AnInstalledPackBringsALanguageAndItsOwnWordsComeFirstWhileItIsPlayed) {
    const Home home;
    home.write("share/waymark/assets/languages/fr.po", "msgid \"Gate\"\nmsgstr \"Portail\"\n");
    home.write("made/pack.json", R"({"name": "Barrow", "levels": ["one"], "translations": ["fr.po", "words/eo.po"]})");
    home.write("made/one.json", smallLevel("Gate"));
    home.write("made/fr.po", "msgid \"Gate\"\nmsgstr \"Grille\"\n");
    home.write("made/words/eo.po", "msgid \"\"\nmsgstr \"X-Language-Name: Esperanto\\n\"\n"
                                   "msgid \"Settings\"\nmsgstr \"Agordoj\"\n");
    ASSERT_EQ(toText(io::writePack(*io::loadPack(home.path("made")), home.path("waymark/packs/b.waypack"))), "");
    Options options = home.options();
    options.systemLanguages = {"fr"};
    Author player(options);
    EXPECT_EQ(tr("Gate"), "Portail");
    player.clickAll({"packs", "pack/b.waypack"});
    EXPECT_TRUE(player.sees("Grille"));
    player.clickAll({"back", "settings", "language"});
    EXPECT_EQ(tr("Gate"), "Portail");
    EXPECT_TRUE(player.sees("Esperanto"));
    player.click("language/eo");
    EXPECT_TRUE(player.sees("Agordoj"));
    EXPECT_EQ(tr("Gate"), "Portail") << "The system's language fills the gaps.";
}

} // namespace
} // namespace waymark::ui
