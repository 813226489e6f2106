// How the other handles reach the file behind a Level.
#pragma once

#include "io/level/level_file.hpp"
#include "waymark/level.hpp"

namespace waymark {

struct Level::Impl {
    io::LevelFile file;
};

struct LevelAccess {
    static const io::LevelFile& fileOf(const Level& level) { return level.impl_->file; }
};

} // namespace waymark
