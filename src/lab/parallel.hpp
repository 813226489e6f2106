#pragma once

#include <cstddef>
#include <functional>

namespace waymark::lab {

/// Runs job(0) to job(count - 1) on up to `threads` threads (0 for one a core), and waits for them all.
void inParallel(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& job);

} // namespace waymark::lab
