#include "platform/clock.hpp"

#include <windows.h>

namespace waymark::platform {

double steadySeconds() {
    LARGE_INTEGER count{};
    LARGE_INTEGER rate{};
    ::QueryPerformanceCounter(&count);
    ::QueryPerformanceFrequency(&rate);
    return static_cast<double>(count.QuadPart) / static_cast<double>(rate.QuadPart);
}

double threadSeconds() {
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    ::GetThreadTimes(::GetCurrentThread(), &unused, &unused, &kernel, &user);
    const auto secondsOf = [](FILETIME time) { return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) * 1e-7; };
    return secondsOf(kernel) + secondsOf(user);
}

std::chrono::year_month_day today() {
    SYSTEMTIME local{};
    ::GetLocalTime(&local);
    return std::chrono::year(local.wYear) / local.wMonth / local.wDay;
}

} // namespace waymark::platform
