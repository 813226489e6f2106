// The languages that the user has told their system they read.
#pragma once

#include <string>
#include <vector>

namespace waymark::platform {

/// Best first, as the system spells them: `de_AT.UTF-8`, `pt-BR`. They are those of `LANGUAGE`, and then the first of
/// `LC_ALL`, `LC_MESSAGES` and `LANG` that is set, and then on Windows the display language.
std::vector<std::string> systemLanguages();

} // namespace waymark::platform
