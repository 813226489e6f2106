#pragma once
#include <cstdlib>
namespace waymark::lab {
inline double tune(const char* name, double usual) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::atof(text) : usual;
}
} // namespace waymark::lab
