// The real program under an Xvfb of its own, played with real clicks.
//
// A twin of the game with no window says where each widget is, and every click on the twin is repeated with xdotool.
// What the program did is read only from its window's title and the files that it writes.
#include "io/profile.hpp"
#include "ui/player.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace waymark::ui {
namespace {

namespace fs = std::filesystem;

/// A program that this test started, and stops.
class Child {
public:
    /// Its standard output goes to the file `output`.
    explicit Child(std::vector<std::string> words, const std::string& output = "/dev/null") {
        std::vector<char*> arguments;
        arguments.reserve(words.size() + 1);
        for (std::string& word : words) {
            arguments.push_back(word.data());
        }
        arguments.push_back(nullptr);
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
        const int error = posix_spawnp(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        if (error != 0) {
            throw std::runtime_error("cannot run " + words[0]);
        }
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child() {
        if (!status_) {
            kill(id_, SIGTERM);
            waitpid(id_, nullptr, 0);
        }
    }

    /// As waitpid gives it, once the program has ended.
    std::optional<int> status() {
        if (int status = 0; !status_ && waitpid(id_, &status, WNOHANG) == id_) {
            status_ = status;
        }
        return status_;
    }

private:
    pid_t id_ = 0;
    std::optional<int> status_;
};

void waitUntil(const std::string& what, const std::function<bool()>& done) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!done()) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error("waited in vain for " + what);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

int exitStatusOf(Child& child) {
    waitUntil("a program to end", [&] { return child.status().has_value(); });
    return *child.status();
}

class EndToEnd : public testing::Test {
protected:
    static constexpr Point size{1024, 600};

    /// Installs the program beside the small campaign, and starts a display on a free number.
    void SetUp() override {
        const fs::path built = fs::path(WAYMARK_PROGRAM).parent_path() / "share/waymark";
        fs::copy_file(WAYMARK_PROGRAM, home.path("game"));
        fs::create_directory_symlink(built / "fonts", home.path("share/waymark/fonts"));
        for (const fs::path& asset : fs::directory_iterator(built / "assets")) {
            if (const std::string link = home.path("share/waymark/assets/" + asset.filename().string());
                !fs::exists(link)) {
                fs::create_symlink(asset, link);
            }
        }
        display.emplace(std::vector<std::string>{"Xvfb", "-displayfd", "1", "-screen", "0", "1600x1600x24", "-nolisten",
                                                 "tcp", "-noreset"},
                        home.path("display"));
        waitUntil("Xvfb", [&] { return home.read("display").ends_with('\n'); });
        setenv("DISPLAY", (":" + std::to_string(std::stoi(home.read("display")))).c_str(), 1);
        setenv("XDG_DATA_HOME", home.path("").c_str(), 1);
        setenv("ALSOFT_DRIVERS", "null", 1);
    }

    static void waitForTitle(const std::string& title) {
        waitUntil("the title " + title, [&] {
            Child search({"xdotool", "search", "--onlyvisible", "--name", "^" + title + "$"});
            return exitStatusOf(search) == 0;
        });
    }

    static void clickForReal(Point at) {
        Child click({"xdotool", "search", "--onlyvisible", "--name", "Waymark$", "mousemove", "--window", "%1",
                     std::to_string(static_cast<int>(at.x)), std::to_string(static_cast<int>(at.y)), "click", "1"});
        ASSERT_EQ(exitStatusOf(click), 0);
    }

    Home home;
    Home twinHome;
    std::optional<Child> display;
};

TEST_F(EndToEnd, WinsTheFirstLevelByMouseAndFindsTheSecondOpenAfterARestart) {
    const std::vector<std::string> command{home.path("game"), "--size", "1024x600", "--record",
                                           home.path("replay.json")};
    {
        Child game(command);
        Player twin(twinHome.options(), size);
        twin.onClick = clickForReal;
        waitForTitle("Waymark");
        twin.click("campaign");
        twin.click("stage/two"); // Still locked, so this opens nothing.
        twin.click("stage/one");
        twin.click("play");
        waitForTitle("One - Waymark");

        twin.build({3, 1});
        twin.build({4, 3});
        twin.clickTile({3, 1});
        twin.click("upgrade/sling2");
        twin.click("deselect");
        twin.clickTile({4, 3});
        twin.click("sell");
        twin.click("speed/16");
        twin.click("start");
        twin.waitFor("Victory");
        waitForTitle("One: victory - Waymark");
        twin.click("leave");
        twin.click("back");
        twin.click("quit");
        EXPECT_EQ(exitStatusOf(game), 0);
    }
    const io::GameFile replay = io::loadGame(home.path("replay.json")).value.value();
    ASSERT_EQ(replay.orders.size(), 4);
    EXPECT_EQ(std::get<sim::Build>(replay.orders[1].command).at, (Tile{4, 3}));
    EXPECT_EQ(std::get<sim::Upgrade>(replay.orders[2].command).at, (Tile{3, 1}));
    EXPECT_EQ(std::get<sim::Sell>(replay.orders[3].command).at, (Tile{4, 3}));
    EXPECT_EQ(replay.result.gold, 200 - 50 - 50 - 30 + 30 + 5 * 5);

    const Child game(command);
    Player twin(twinHome.options(), size);
    twin.onClick = clickForReal;
    waitForTitle("Waymark");
    twin.click("campaign");
    twin.click("stage/two");
    twin.click("play");
    waitForTitle("Two - Waymark");
}

} // namespace
} // namespace waymark::ui
