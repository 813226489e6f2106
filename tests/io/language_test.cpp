// Catalogues and their plural rules.
#include "io/language/phrasebook.hpp"
#include "io/support.hpp"
#include "json/translate.hpp"

namespace waymark::io {
namespace {

using testing::HasSubstr;

const std::string russianHeader = R"(msgid ""
msgstr ""
"Language: ru_RU\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n"
"%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"
)";

class Speaking : public testing::Test {
protected:
    ~Speaking() override { speak({}); }

    static void hear(const std::string& text) {
        platform::Loaded<Phrasebook> book = parsePhrasebook(text, "xx.po");
        ASSERT_TRUE(book) << toText(book.diagnostics);
        speak({std::make_shared<const Phrasebook>(std::move(*book))});
    }
};

TEST_F(Speaking, PlaceholdersMayBeReorderedAndWhatFillsThemStaysText) {
    EXPECT_EQ(tr("{0} beats {1}", "{1}", 7), "{1} beats 7");
    hear("msgid \"{0} beats {1}\"\nmsgstr \"{1} loses to {0}\"\n");
    EXPECT_EQ(tr("{0} beats {1}", "{1}", 7), "7 loses to {1}");
    EXPECT_EQ(tr("A level called {0} {"), "A level called {0} {");
}

TEST_F(Speaking, ACountPicksItsForm) {
    const auto lives = [](std::int64_t count) { return trn("{} life", "{} lives", count); };
    EXPECT_EQ(lives(0) + lives(1) + lives(-1), "0 lives1 life-1 life");
    hear(russianHeader +
         "msgid \"{} life\"\nmsgid_plural \"{} lives\"\nmsgstr[0] \"a\"\nmsgstr[1] \"b\"\nmsgstr[2] \"c\"");
    std::string forms;
    for (const int count : {0, 1, 2, 4, 5, 11, 12, 14, 21, 22, 25, 101, 111, 112}) {
        forms += lives(count);
    }
    EXPECT_EQ(forms, "cabbccccabcacc");
}

TEST_F(Speaking, ContextsEscapesAndSplitLinesAreReadAndWhatIsUnfinishedStaysEnglish) {
    const std::string clean = R"(# A comment.
msgctxt "verb"
msgid "Fire"
msgstr "Sch"
  "ieß \"los\"\\"

#, fuzzy
msgid "Wave {}"
msgstr "Unsure"

msgid "Gold"
msgstr ""

#, fuzzy
#~ msgid "Old"
#~ msgstr "Alt"

msgid "Fire"
msgstr "Feuer"
)";
    std::string saved = "\xef\xbb\xbf";
    for (const char letter : clean) {
        saved += letter == '\n' ? "\r\n" : std::string{letter};
    }
    for (const std::string& text : {clean, saved}) {
        hear(text);
        EXPECT_EQ(trc("verb", "Fire"), "Schieß \"los\"\\");
        EXPECT_EQ(tr("Fire") + tr("Wave {}", 2) + tr("Gold") + tr("Old"), "FeuerWave 2GoldOld");
    }
}

TEST(Phrasebook, TheHeaderOrElseTheFileNamesTheLanguage) {
    EXPECT_EQ(parsePhrasebook(russianHeader, "words/other.po")->language.code, "ru_RU");
    EXPECT_EQ(parsePhrasebook("", "words/pt-br.po")->language.code, "pt_BR");
}

TEST(Phrasebook, EachFaultIsToldByItsLine) {
    struct Case {
        std::string text;
        int line;
        std::string words;
    };
    const std::string counted = "msgid \"{} life\"\nmsgid_plural \"{} lives\"\n";
    const auto ruled = [](const std::string& rule) {
        return "msgid \"\"\nmsgstr \"\"\n\"Plural-Forms: " + rule + "\"";
    };
    for (const Case& each : std::vector<Case>{
             {"msgid \"a {}\"\nmsgstr \"b\"", 2, "{0} is missing"},
             {"msgid \"a {}\"\r\nmsgstr \"{} {}\"", 2, "has no {1}"},
             {"msgid \"{radius:tiles}\"\nmsgstr \"{radius:tiles} {radio}\"", 2, "has no {radio}"},
             {"msgid \"a\"\nmsgstr \"b", 2, "no closing quote"},
             {"msgid \"a\"\nmsgstr \"b\"c\"", 2, "write a quote"},
             {"msgid \"a\"\nmsgstr \"\\q\"", 2, "no escape"},
             {"msgid \"a\"\nmsgstr \"\xe9\"", 2, "not UTF-8"},
             {"\n\nhello", 3, "expected msgid"},
             {"msgstr \"b\"", 1, "expected msgid"},
             {"msgid \"a\"\nmsgid \"b\"\nmsgstr \"c\"", 2, "expected msgstr"},
             {"msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"", 3, "twice"},
             {counted + "msgstr \"b\"", 3, "expected msgstr[0]"},
             {counted + "msgstr[0] \"b\"\nmsgstr[1] \"\"", 4, "empty"},
             {russianHeader + counted + "msgstr[0] \"b\"\nmsgstr[1] \"c\"", 9, "asks for 3"},
             {ruled("nplurals=2; plural=n;"), 3, "for n = 2"},
             {ruled("nplurals=2; plural=1/n;"), 3, "for n = 0"},
             {ruled("nplurals=2; plural=(n;"), 3, "expected a rule"},
             {ruled("nplurals=2; plural=" + std::string(100'000, '(')), 3, "expected a rule"},
         }) {
        const Diagnostics errors = parsePhrasebook(each.text, "xx.po").diagnostics;
        ASSERT_EQ(errors.size(), 1U) << each.words << "\n" << toText(errors);
        EXPECT_EQ(errors[0].line, each.line) << each.words;
        EXPECT_THAT(errors[0].message, HasSubstr(each.words));
    }
}

TEST(Phrasebook, ACatalogueCutAnywhereIsReadOrRefusedWithALine) {
    const std::string whole = platform::readFile(test::sourceFolder + "/assets/languages/ru.po")->substr(0, 1500);
    for (std::size_t size = 0; size < whole.size(); size += 3) {
        const platform::Loaded<Phrasebook> book = parsePhrasebook(whole.substr(0, size), "ru.po");
        EXPECT_TRUE(book || book.diagnostics.at(0).line > 0) << size;
    }
}

TEST(PluralRule, FollowsThePrecedenceOfC) {
    const PluralRule arabic =
        PluralRule::parse(
            "nplurals=6; plural=n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5;")
            .value();
    const PluralRule sums = PluralRule::parse("nplurals=6; plural=9 - 4 - n % 3 * 2 - (!n || 0 / n && 1)").value();
    for (std::uint64_t n = 0; n < 250; ++n) {
        EXPECT_EQ(arabic.formFor(n), n < 3 ? n : n % 100 < 3 ? 5 : n % 100 <= 10 ? 3 : 4) << n;
        EXPECT_EQ(sums.formFor(n), n == 0 ? 4 : 5 - n % 3 * 2) << n;
    }
}

} // namespace
} // namespace waymark::io
