// Real time, which the simulation never sees.
#pragma once

#include <chrono>

namespace waymark::platform {

/// Seconds from some fixed moment. Setting the machine's date does not move it.
double steadySeconds();
/// The processor time that this thread has used.
double threadSeconds();
/// By the local calendar.
std::chrono::year_month_day today();

class Stopwatch {
public:
    double seconds() const { return steadySeconds() - start_; }

private:
    double start_ = steadySeconds();
};

} // namespace waymark::platform
