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

} // namespace waymark::platform
