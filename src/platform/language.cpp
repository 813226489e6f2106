#include "platform/language.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>

#ifdef _WIN32
#include <windows.h>
#endif

namespace waymark::platform {
namespace {

std::string_view localeVariable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

} // namespace

std::vector<std::string> systemLanguages() {
    std::vector<std::string> names;
    for (std::string_view list = localeVariable("LANGUAGE"); !list.empty();) {
        const std::string_view name = list.substr(0, list.find(':'));
        if (!name.empty()) {
            names.emplace_back(name);
        }
        list.remove_prefix(std::min(list.size(), name.size() + 1));
    }
    for (const char* variable : std::array{"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const std::string_view name = localeVariable(variable); !name.empty()) {
            names.emplace_back(name);
            break;
        }
    }
#ifdef _WIN32
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> tag{};
    if (const int size = LCIDToLocaleName(GetUserDefaultUILanguage(), tag.data(), LOCALE_NAME_MAX_LENGTH, 0);
        size > 1) {
        std::string& name = names.emplace_back();
        std::for_each_n(tag.begin(), size - 1, [&](wchar_t letter) { name += static_cast<char>(letter); }); // ASCII.
    }
#endif
    return names;
}

} // namespace waymark::platform
