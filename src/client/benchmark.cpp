#include "client/benchmark.hpp"

#include "platform/folders.hpp"
#include "ui/launch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace waymark::client {
namespace {

constexpr int framesPerSecond = 60;
constexpr int seconds = 10;

/// Plays a save from where it stands, after pressing some keys, as if each frame had taken a sixtieth of a second.
void timeFrames(Window& window, const ui::Options& options, std::string_view label, std::vector<std::string> keys,
                int frames) {
    ui::App app(options, window.atlas(), window.measure());
    const auto frame = [&](std::vector<ui::InputEvent> events) {
        return window.show(app.frame({window.read().size, 1.0 / framesPerSecond, std::move(events)}));
    };
    frame({});
    for (std::string& key : keys) {
        frame({{.type = ui::InputEvent::Type::Key, .text = std::move(key)}});
    }
    std::vector<double> times;
    std::vector<int> calls;
    for (int index = 0; index < frames; ++index) {
        const platform::Stopwatch watch;
        calls.push_back(frame({}));
        times.push_back(1000 * watch.seconds());
    }
    std::ranges::sort(times);
    std::ranges::sort(calls);
    std::cout << fmt::format("{}: median {:.1f} ms, 99th percentile {:.1f} ms, {} draw calls, at most {} ({} frames)\n",
                             label, times[times.size() / 2], times[times.size() * 99 / 100], calls[calls.size() / 2],
                             calls.back(), frames);
}

} // namespace

int runBenchmark(Window& window, ui::Options options, platform::Stopwatch launched) {
    const platform::ScratchFolder scratch;
    options.userFolder = scratch.path();
    const ui::Input first = window.read();
    {
        ui::App app(options, window.atlas(), window.measure());
        window.show(app.frame(first));
    }
    const double firstFrame = 1000 * launched.seconds();

    const std::string save = scratch.path() + "/busiest.save.json";
    const ui::BusiestMoment moment = ui::saveBusiestMoment(options, seconds, save);
    if (!moment.errors.empty()) {
        std::cerr << toText(moment.errors);
        return 1;
    }
    options.file = save;
    options.seed.reset();
    std::cout << fmt::format("window: {} x {}\nfirst frame: {:.0f} ms\nscene: from tick {}, up to {} monsters\n",
                             first.size.x, first.size.y, firstFrame, moment.tick, moment.monsters);
    timeFrames(window, options, "frames at 1x", {"Space"}, seconds * framesPerSecond);
    timeFrames(window, options, "frames at 16x", {"F", "F", "F", "F", "Space"}, seconds * framesPerSecond / 16);
    return 0;
}

} // namespace waymark::client
