// Plays a DrawList's sounds and music.
#pragma once

#include "ui/draw_list.hpp"

#include <memory>
#include <string>

namespace waymark::client {

/// Whether what SFML wrote as it opened the audio device means that there is none. SFML 3 also passes on its audio
/// library's warnings, such as of each back end that it tried in vain, and those start with that library's name.
bool tellsOfFailure(const std::string& complaints);

class Speaker {
public:
    /// With no audio device it stays silent, and prints nothing.
    explicit Speaker(std::string soundFolder);
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    void play(const ui::DrawList& list);

private:
    class Mixer;
    std::unique_ptr<Mixer> mixer_;
};

} // namespace waymark::client
