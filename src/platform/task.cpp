// The web page has its own, in src/web/turns.cpp.
#include "platform/task.hpp"

#include <thread>
#include <utility>

namespace waymark::platform {

struct Task::Parts {
    std::thread thread;
};

Task::Task(std::function<void()> work) : parts_(std::make_unique<Parts>()) {
    parts_->thread = std::thread(std::move(work));
}

Task::~Task() {
    parts_->thread.join();
}

void giveWay() {}

} // namespace waymark::platform
