// What the system says of its user's language.
#include "platform/language.hpp"

#include <gmock/gmock.h>

#include <cstdlib>

namespace waymark::platform {
namespace {

TEST(SystemLanguages, AreThoseOfLanguageAndThenTheFirstLocaleThatIsSet) {
    setenv("LANGUAGE", "fi::es_MX", 1);
    setenv("LC_ALL", "", 1);
    setenv("LC_MESSAGES", "de_AT.UTF-8", 1);
    setenv("LANG", "C.UTF-8", 1);
    EXPECT_THAT(systemLanguages(), testing::ElementsAre("fi", "es_MX", "de_AT.UTF-8"));
    unsetenv("LANGUAGE");
    unsetenv("LC_MESSAGES");
    EXPECT_THAT(systemLanguages(), testing::ElementsAre("C.UTF-8"));
}

} // namespace
} // namespace waymark::platform
