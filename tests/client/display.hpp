// Other programs for a test to run, and an X display of its own.
#pragma once

#include "ui/player.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace waymark::ui {

/// A program that a test started, and stops.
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

    void send(int signal) const { kill(id_, signal); }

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

inline void waitUntil(const std::string& what, const std::function<bool()>& done) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!done()) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error("waited in vain for " + what);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

inline int exitStatusOf(Child& child) {
    waitUntil("a program to end", [&] { return child.status().has_value(); });
    return *child.status();
}

/// Starts Xvfb on a free number, and keeps the player's data in a temporary folder.
class OnADisplay : public testing::Test {
protected:
    void SetUp() override { startDisplay({}); }

    /// In place of any that is running.
    void startDisplay(std::vector<std::string> words) {
        words.insert(words.begin(),
                     {"Xvfb", "-displayfd", "1", "-screen", "0", "1600x1600x24", "-nolisten", "tcp", "-noreset"});
        display_.emplace(words, home.path("display"));
        waitUntil("Xvfb", [&] { return home.read("display").ends_with('\n'); });
        setenv("DISPLAY", (":" + std::to_string(std::stoi(home.read("display")))).c_str(), 1);
        setenv("XDG_DATA_HOME", home.path("").c_str(), 1);
        setenv("LANGUAGE", "en", 1);
        setenv("ALSOFT_DRIVERS", "null", 1);
    }

    static std::filesystem::path builtData() {
        return std::filesystem::path(WAYMARK_PROGRAM).parent_path() / "share/waymark";
    }

    /// For the real campaign, with the player's data in `keeper`.
    static Options realOptions(const Home& keeper) {
        Options options = keeper.options();
        options.assetFolder = builtData() / "assets";
        options.levelFolder = builtData() / "levels";
        return options;
    }

    Home home;

private:
    std::optional<Child> display_;
};

} // namespace waymark::ui
