// The lowest format that can hold a value, which is the one that it is written in.
#pragma once

#include "io/tables.hpp"

#include <ranges>

namespace waymark::io {

/// Goes through records, lists, optionals and variants, to any depth.
template <class Type>
int lowestFormatOf(const Type& value) {
    int format = 1;
    if constexpr (sim::HasFields<Type>) {
        format = sim::formatOf<Type>();
        sim::Fields<Type>::list([&](std::string_view /*key*/, auto member, auto /*bounds*/, sim::About about) {
            if (!sim::isUnused(value, member, about)) {
                format = std::max({format, about.format, lowestFormatOf(value.*member)});
            }
        });
    } else if constexpr (Spelt<Type>) {
        format = formatOfWord(static_cast<std::size_t>(value), formatEnds<Type>);
    } else if constexpr (requires { value.has_value(); }) {
        format = value ? lowestFormatOf(*value) : 1;
    } else if constexpr (requires { value.valueless_by_exception(); }) {
        format = std::visit([](const auto& held) { return lowestFormatOf(held); }, value);
    } else if constexpr (requires { value.command; }) {
        format = value.waits ? 2 : lowestFormatOf(value.command);
    } else if constexpr (std::ranges::range<Type>) {
        for (const auto& item : value) {
            format = std::max(format, lowestFormatOf(item));
        }
    }
    return format;
}

} // namespace waymark::io
