#include "ui/screens/autosave.hpp"

#include "platform/clock.hpp"

#include <algorithm>
#include <utility>

namespace waymark::ui {

Autosave::Autosave(Shell& shell, std::string path, bool resumed)
    : shell_(&shell), path_(std::move(path)), owned_(resumed) {
    if (!resumed && !path_.empty()) {
        other_ = shell.saves().load(path_);
    }
}

void Autosave::update(const Session& session, double seconds) {
    wait_ -= seconds;
    revision_ = session.touched() ? revision_ : session.revision(); // After a restart.
    if (wait_ <= 0 && session.revision() != revision_ && !session.over()) {
        write(session);
    }
}

void Autosave::write(const Session& session) {
    if (path_.empty() || session.watching() || session.catchingUp() || !session.touched() ||
        (!session.begun() && !owned_)) {
        return;
    }
    const platform::Stopwatch watch;
    owned_ = shell_->saves().write(path_, session.save());
    other_.reset();
    revision_ = session.revision();
    // A huge game, or a slow disk, spends a twentieth of its time on this at the most. A failure is not harped on.
    wait_ = owned_ ? std::max(1.0, 20 * watch.seconds()) : 60;
}

void Autosave::remove() {
    if (owned_) {
        platform::removeAll(path_);
    }
}

} // namespace waymark::ui
