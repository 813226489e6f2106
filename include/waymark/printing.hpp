// Lets a test framework print the library's values.
#pragma once

#include <iosfwd>

namespace waymark {

/// Writes any value that has `inWords`, in words that may change between releases. It is a template, so that an
/// operator of your own for one of the library's types is preferred to it.
template <class Traits, class Value>
    requires requires(const Value& value) { value.inWords(); }
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& stream, const Value& value) {
    return stream << value.inWords();
}

} // namespace waymark
