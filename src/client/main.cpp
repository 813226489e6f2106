#include "client/benchmark.hpp"
#include "client/speaker.hpp"
#include "client/system.hpp"
#include "client/window.hpp"
#include "platform/folders.hpp"
#include "platform/process.hpp"
#include "ui/launch.hpp"

#include <CLI/CLI.hpp>

#include <iostream>

namespace waymark::client {
namespace {

constexpr int badInput = 1;
constexpr int badUsage = 2;
/// How long an idle screen goes without a frame.
constexpr double idleSeconds = 0.5;

struct Request {
    ui::Options options;
    std::optional<WindowSize> size;
    bool benchmark = false;
};

WindowSize parseSize(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    const auto side = [](std::string_view digits) {
        const unsigned pixels = ui::wholeNumberIn<unsigned>(digits).value_or(0);
        if (pixels < 200 || pixels > 8192) {
            throw CLI::ValidationError("--size", "give it as 1280x720, with each side from 200 to 8192");
        }
        return pixels;
    };
    return {side(text.substr(0, cross)), side(cross == std::string_view::npos ? "" : text.substr(cross + 1))};
}

std::uint64_t parseSeed(std::string_view text) {
    if (const auto seed = ui::wholeNumberIn<std::uint64_t>(text)) {
        return *seed;
    }
    throw CLI::ValidationError("--seed", "give a whole number from 0 to 18446744073709551615");
}

void describe(CLI::App& parser, Request& request) {
    ui::Options& options = request.options;
    parser.set_version_flag("--version", "waymark " WAYMARK_VERSION);
    parser.allow_windows_style_options(false); // A path may start with a slash.
    auto* file =
        parser.add_option("FILE", options.file, "A level, pack, plan, replay or save to open; else the title screen");
    auto* edit = parser.add_flag("--edit", options.edit, "Open the level in the editor");
    parser
        .add_option_function<std::string>(
            "--seed", [&](const std::string& text) { options.seed = parseSeed(text); }, "The seed of every roll")
        ->type_name("N");
    auto* record = parser.add_option("--record", options.record, "Write a replay of the game")->type_name("FILE");
    parser
        .add_option_function<std::string>(
            "--size", [&](const std::string& text) { request.size = parseSize(text); }, "The window's size in pixels")
        ->type_name("WxH");
    parser.add_flag("--benchmark", request.benchmark, "Time the frames of the level's busiest ten seconds")
        ->needs(file)
        ->excludes(edit, record);
}

struct SavedAtLogOut {
    explicit SavedAtLogOut(ui::App& app) {
        whenSessionEnds([&app] { app.stop(); });
    }
    ~SavedAtLogOut() { whenSessionEnds({}); }
};

void play(Window& window, const ui::Options& options) {
    ui::App app(options, window.atlas(), window.measure());
    const std::atomic<bool>& stopRequested = platform::catchStopRequests();
    Speaker speaker(options.assetFolder + "/sounds");
    const SavedAtLogOut guard(app);
    bool idle = false;
    while (!app.wantsToQuit()) {
        window.setFullScreen(app.wantsFullScreen());
        const ui::Input input = window.read(idle ? idleSeconds : 0);
        const ui::DrawList& list = app.frame(input);
        if (stopRequested) {
            app.stop();
            return;
        }
        if (idle && input.events.empty()) {
            window.showIfChanged(list);
        } else {
            window.show(list);
        }
        speaker.play(list);
        window.setTitle(app.windowTitle());
        // What a click changes late in one frame shows only in the next.
        idle = app.idle() && input.events.empty();
    }
}

int run(int argc, char** argv) {
    const platform::Stopwatch launched;
    platform::prepareProcess();
    Request request;
    CLI::App parser("Waymark, a tower defence game where nothing is hidden.", "waymark");
    describe(parser, request);
    try {
        parser.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? 0 : badUsage;
    }

    ui::Options& options = request.options;
    const Diagnostics errors = ui::errorsIn(options);
    std::cerr << toText(errors);
    if (!hasDisplay()) {
        std::cerr << "waymark: there is no display to open a window on. waymark-cli needs none.\n";
        return badInput;
    }
    const std::string dataFolder = platform::programDataFolder(argv[0]);
    ui::setFolders(options, dataFolder);
    Window window(dataFolder, request.size, !request.benchmark);
    if (request.benchmark) {
        return errors.empty() ? runBenchmark(window, options, launched) : badInput;
    }
    play(window, options);
    return errors.empty() || options.edit ? 0 : badInput;
}

} // namespace
} // namespace waymark::client

int main(int argc, char** argv) {
    try {
        return waymark::client::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "waymark: " << error.what() << '\n';
        waymark::client::showFailure(error.what());
        return waymark::client::badInput;
    }
}
