// In a sandbox, every monster to send in.
#pragma once

#include "ui/play/hud.hpp"

namespace waymark::ui {

class SandboxPanel {
public:
    void layOut(const Hud& hud);

private:
    bool open_ = true;
    std::size_t page_ = 0;
    double healthScale_ = 1;
};

} // namespace waymark::ui
