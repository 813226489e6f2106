// Tasks with no threads: each has a stack of its own, which the browser sets aside between its turns.
#include "platform/clock.hpp"
#include "platform/task.hpp"
#include "web/page.hpp"

#include <array>
#include <cstddef>
#include <utility>

namespace waymark::web {
namespace {

/// Short enough to leave room for a frame in each sixtieth of a second.
constexpr double turnSeconds = 0.006;
/// Reading the clock costs as much as a quiet tick.
constexpr unsigned callsBetweenLooks = 16;

struct Errand {
    std::function<void()> work;
    bool done = false;
    alignas(16) std::array<std::byte, std::size_t{4} << 20U> stack;
};

bool inTurn = false; ///< It is a task that runs, and not a frame.
double turnEnds = 0;
unsigned callsSinceLook = 0;

void startTurn() {
    inTurn = true;
    turnEnds = platform::steadySeconds() + turnSeconds;
}

} // namespace
} // namespace waymark::web

namespace waymark::platform {

struct Task::Parts : web::Errand {};

Task::Task(std::function<void()> work) : parts_(std::make_unique<Parts>()) {
    parts_->work = std::move(work);
    pageStartTask(static_cast<web::Errand*>(parts_.get()), parts_->stack.data() + parts_->stack.size());
}

Task::~Task() {
    if (!parts_->done) {
        pageUseStack(pageAwaitTask(static_cast<web::Errand*>(parts_.get())));
    }
}

void giveWay() {
    if (web::inTurn && ++web::callsSinceLook % web::callsBetweenLooks == 0 && steadySeconds() >= web::turnEnds) {
        web::inTurn = false;
        pageUseStack(pageGiveWay());
        web::startTurn();
    }
}

} // namespace waymark::platform

void gameRunTask(void* task) {
    auto& errand = *static_cast<waymark::web::Errand*>(task);
    waymark::web::startTurn();
    errand.work();
    errand.done = true;
    waymark::web::inTurn = false;
}
