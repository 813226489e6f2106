// Keeps a battle's save up to date, so that a crash costs a few seconds at the most.
#pragma once

#include "ui/play/session.hpp"
#include "ui/screens/shell.hpp"

#include <optional>
#include <string>

namespace waymark::ui {

class Autosave {
public:
    /// `resumed` says that the game came from `path`. With no path, nothing is ever written.
    Autosave(Shell& shell, std::string path, bool resumed);

    /// Another game of this level, until the present one replaces it.
    const std::optional<SavedGame>& other() const { return other_; }

    /// Once a frame. It writes soon after each order.
    void update(const Session& session, double seconds);
    /// A game that was only looked at is not written, so that it replaces none that was played.
    void write(const Session& session);
    /// After a win. Another game's save stays.
    void remove();

private:
    Shell* shell_;
    std::string path_;
    bool owned_;
    std::optional<SavedGame> other_;
    std::size_t revision_ = 0; ///< The session's, when it was last written.
    double wait_ = 0;
};

} // namespace waymark::ui
