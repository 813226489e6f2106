#include "json/translate.hpp"

#include "json/text.hpp"

#include <mutex>
#include <optional>
#include <utility>

namespace waymark::json {
namespace {

/// Hints and the coach find their words on other threads.
struct Speech {
    std::mutex mutex;
    Dictionary dictionary;
};

Speech& speech() {
    static Speech only;
    return only;
}

std::optional<std::string> lookUp(std::string_view context, std::string_view english,
                                  std::optional<std::uint64_t> count = std::nullopt) {
    const std::scoped_lock lock(speech().mutex);
    return speech().dictionary ? speech().dictionary(context, english, count) : std::nullopt;
}

std::string withFillings(std::string pattern, std::initializer_list<Filling> fillings) {
    if (fillings.size() == 0) {
        return pattern;
    }
    return filledIn(pattern, [&](std::string_view name) {
        const std::size_t index = wholeNumberIn<std::size_t>(name).value_or(fillings.size());
        return index < fillings.size() ? fillings.begin()[index].text : "";
    });
}

} // namespace

void consult(Dictionary dictionary) {
    const std::scoped_lock lock(speech().mutex);
    speech().dictionary = std::move(dictionary);
}

std::string filledIn(std::string_view pattern, const std::function<std::string(std::string_view name)>& words) {
    std::string text;
    int unnamed = 0;
    for (;;) {
        const std::size_t open = pattern.find('{');
        const std::size_t close = pattern.find('}', open);
        if (close == std::string_view::npos) {
            return text + std::string(pattern);
        }
        text += pattern.substr(0, open);
        text +=
            close == open + 1 ? words(std::to_string(unnamed++)) : words(pattern.substr(open + 1, close - open - 1));
        pattern.remove_prefix(close + 1);
    }
}

bool isTranslated(std::string_view english, std::string_view context) {
    return lookUp(context, english).has_value();
}

std::string withDecimalMark(std::string digits) {
    if (const std::size_t point = digits.find('.'); point != std::string::npos) {
        digits.replace(point, 1, trc("decimal mark", "."));
    }
    return digits;
}

std::string translated(std::string_view context, std::string_view english, std::initializer_list<Filling> fillings) {
    return withFillings(lookUp(context, english).value_or(std::string(english)), fillings);
}

std::string translated(std::string_view one, std::string_view many, std::int64_t count,
                       std::initializer_list<Filling> fillings) {
    const auto bits = static_cast<std::uint64_t>(count);
    const std::uint64_t size = count < 0 ? 0 - bits : bits;
    return withFillings(lookUp({}, one, size).value_or(std::string(size == 1 ? one : many)), fillings);
}

} // namespace waymark::json
