#include "api/level_access.hpp"
#include "json/text.hpp"

namespace waymark {
namespace {

const sim::Level& levelOrBlank(const io::LevelFile& file) {
    static const sim::Level blank;
    return file ? *file.level : blank;
}

} // namespace

Level::Level(std::shared_ptr<const Impl> impl) : impl_(std::move(impl)) {}

Level Level::load(const std::string& file) {
    return Level(std::make_shared<const Impl>(Impl{io::loadLevel(file)}));
}

Level Level::parse(std::string_view text, const std::string& file) {
    return Level(std::make_shared<const Impl>(Impl{io::parseLevel(std::string(text), file)}));
}

Level::operator bool() const {
    return static_cast<bool>(impl_->file);
}

Diagnostics Level::diagnostics() const {
    return io::diagnosticsOf(impl_->file);
}

std::string Level::name() const {
    return levelOrBlank(impl_->file).name;
}

int Level::width() const {
    return levelOrBlank(impl_->file).map.width;
}

int Level::height() const {
    return levelOrBlank(impl_->file).map.height;
}

std::vector<std::string> Level::paths() const {
    std::vector<std::string> names;
    for (const sim::Path& path : levelOrBlank(impl_->file).paths) {
        names.push_back(path.name());
    }
    return names;
}

std::vector<Vec2> Level::tokens(std::string_view path) const {
    for (const sim::Path& candidate : levelOrBlank(impl_->file).paths) {
        if (json::sameName(candidate.name(), path)) {
            return {candidate.tokens().begin(), candidate.tokens().end()};
        }
    }
    return {};
}

} // namespace waymark
