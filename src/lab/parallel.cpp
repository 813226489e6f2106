#include "lab/parallel.hpp"

#include "platform/task.hpp"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace waymark::lab {

void inParallel(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& job) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t taken = next++; taken < count; taken = next++) {
            platform::giveWay();
            job(taken);
        }
    };
    const std::size_t workers =
        std::min<std::size_t>(threads > 0 ? threads : std::thread::hardware_concurrency(), count);
    std::vector<std::thread> others;
    for (std::size_t worker = 1; worker < workers; ++worker) {
        others.emplace_back(work);
    }
    work();
    for (std::thread& other : others) {
        other.join();
    }
}

} // namespace waymark::lab
