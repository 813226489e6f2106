// Work that goes on beside the caller's.
#pragma once

#include <functional>
#include <memory>

namespace waymark::platform {

/// A thread. A web page has none, so there it takes turns with the frames: see giveWay.
class Task {
public:
    explicit Task(std::function<void()> work);
    /// Waits for the work to end.
    ~Task();
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Long work calls this often, with no lock held. In a web page it is where a task lets the frames have their turn.
void giveWay();

} // namespace waymark::platform
