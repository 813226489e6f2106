// A level, loaded and checked.
#pragma once

#include "waymark/diagnostics.hpp"
#include "waymark/geometry.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace waymark {

/// Never changes, so copies are cheap and threads may share one. One with errors has no name, size or paths.
class Level {
public:
    /// A file that is wrong, or cannot be read, gives a level with errors.
    [[nodiscard]] static Level load(const std::string& file);
    /// As load, from a level's text. `file` stands for the text in diagnostics.
    [[nodiscard]] static Level parse(std::string_view text, const std::string& file = "level.json");

    // There are no moves, so that no handle is ever left empty.
    Level(const Level&) = default;
    Level& operator=(const Level&) = default;

    /// Whether it is free of errors.
    explicit operator bool() const;
    /// Its errors, or if it has none, its warnings.
    Diagnostics diagnostics() const;

    /// The title that the player reads; by default, from the file's name.
    std::string name() const;
    /// In tiles.
    int width() const;
    int height() const;
    /// The names of its ground paths, and then of its air paths.
    std::vector<std::string> paths() const;
    /// The points of a path, from its spawn to its exit. Empty if there is no such path.
    std::vector<Vec2> tokens(std::string_view path) const;

    std::string inWords() const;

private:
    struct Impl;
    friend struct LevelAccess;
    explicit Level(std::shared_ptr<const Impl> impl);

    std::shared_ptr<const Impl> impl_;
};

} // namespace waymark
