// Plays a DrawList's sounds and music.
#pragma once

#include "ui/draw_list.hpp"

#include <memory>
#include <string>

namespace waymark::client {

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
