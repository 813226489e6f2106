// waymark-bench [--benchmark_filter=REGEX] [LEVEL...]
#include "bench.hpp"
#include "io/level/level_file.hpp"
#include "platform/clock.hpp"
#include "platform/process.hpp"

#include <atomic>
#include <cstdlib>
#include <iostream>
#include <new>

namespace {
std::atomic<std::size_t> allocated = 0;
}

void* operator new(std::size_t bytes) {
    allocated.fetch_add(1, std::memory_order_relaxed);
    if (void* memory = std::malloc(std::max<std::size_t>(bytes, 1))) {
        return memory;
    }
    throw std::bad_alloc();
}

// Out of line, or GCC takes the free() for a mismatch with new.
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

namespace waymark::bench {
namespace {

std::shared_ptr<const sim::Level> levelOrExit(const io::LevelFile& file) {
    if (!file) {
        std::cerr << toText(file.diagnostics);
        std::exit(1);
    }
    return file.level;
}

} // namespace

double cpuSeconds() {
    return platform::threadSeconds();
}

std::size_t allocations() {
    return allocated;
}

double peakMegabytes() {
    return static_cast<double>(platform::peakMemoryBytes()) / bytesPerMegabyte;
}

std::shared_ptr<const sim::Level> levelOfText(std::string text) {
    return levelOrExit(io::parseLevel(std::move(text), "generated.json"));
}

std::shared_ptr<const sim::Level> levelOfFile(const std::string& path) {
    return levelOrExit(io::loadLevel(path));
}

} // namespace waymark::bench

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    waymark::bench::addCampaign();
    for (int argument = 1; argument < argc; ++argument) {
        const std::string path = argv[argument];
        if (!waymark::bench::addPlannedFile("file/" + path, path)) {
            waymark::bench::addCrowdFile("file/" + path, path);
        }
    }
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
