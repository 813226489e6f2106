// Small levels for the readers' tests, and a way to say where an error should point.
#pragma once

#include "io/game/game_file.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <stdexcept>

namespace waymark::io::test {

inline const std::string sourceFolder = WAYMARK_SOURCE_DIR;
inline const std::string fixtures = sourceFolder + "/tests/fixtures/";

/// A level on one line with these members, and a map and a wave unless they give their own.
inline std::string levelWith(const std::string& members) {
    const auto unless = [&](const char* key, const char* value) {
        return members.find(key) == std::string::npos ? std::string(key) + ": " + value + ", " : "";
    };
    return "{" + unless(R"("map")", R"(["S###E", ".....", "^~T,o"])") +
           unless(R"("waves")", R"([{"monster": "grunt"}])") + members + "}";
}

inline LevelFile parsed(const std::string& text) {
    LevelFile file = parseLevel(text, "test.json");
    if (!file) {
        throw std::runtime_error(toText(file.diagnostics));
    }
    return file;
}

inline sim::Level levelOf(const std::string& members) {
    return *parsed(levelWith(members)).level;
}

template <class Kind>
Kind named(const std::vector<Kind>& kinds, std::string_view name) {
    return kinds.at(sim::findNamed<std::size_t>(kinds, name).value());
}

/// One line of ASCII with an @ before the place at fault, and words that the message must hold.
struct Fault {
    std::string marked;
    std::string words;
};

/// `read` takes the text without its @, and must give that one diagnostic alone.
void expectFault(const Fault& fault, auto&& read) {
    SCOPED_TRACE(fault.marked.substr(0, 300));
    const std::size_t place = fault.marked.find('@');
    const Diagnostics found = read(std::string(fault.marked).erase(place, 1));
    ASSERT_EQ(found.size(), 1U) << toText(found);
    EXPECT_EQ(found[0].line, 1);
    EXPECT_EQ(found[0].column, static_cast<int>(place) + 1) << toText(found);
    EXPECT_THAT(found[0].message, testing::HasSubstr(fault.words));
}

inline Diagnostics errorsOf(const std::string& text) {
    return parseLevel(text, "test.json").diagnostics;
}

inline void expectLevelFaults(std::initializer_list<Fault> faults) {
    for (const Fault& fault : faults) {
        expectFault({levelWith(fault.marked), fault.words}, errorsOf);
    }
}

/// `count` copies with commas between, where each $ becomes the copy's number.
inline std::string repeated(std::string_view pattern, std::size_t count) {
    std::string text;
    for (std::size_t copy = 0; copy < count; ++copy) {
        text += copy > 0 ? "," : "";
        for (const char letter : pattern) {
            letter == '$' ? text += std::to_string(copy) : text += letter;
        }
    }
    return text;
}

} // namespace waymark::io::test
