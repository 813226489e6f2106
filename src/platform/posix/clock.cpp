#include "platform/clock.hpp"

#include <ctime>

namespace waymark::platform {
namespace {

double secondsOn(clockid_t clock) {
    timespec now{};
    ::clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

} // namespace

double steadySeconds() {
    return secondsOn(CLOCK_MONOTONIC);
}

double threadSeconds() {
    return secondsOn(CLOCK_THREAD_CPUTIME_ID);
}

std::chrono::year_month_day today() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    ::localtime_r(&now, &local);
    return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

} // namespace waymark::platform
