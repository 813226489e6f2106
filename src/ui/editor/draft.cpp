#include "ui/editor/draft.hpp"

#include "sim/field/field.hpp"

namespace waymark::ui {
namespace {

/// Undo keeps whole texts: every step of a usual level, and the last 16 of the largest.
constexpr std::size_t undoByteLimit = 256 * platform::megabyte;

} // namespace

Draft::Draft(std::string path, std::string text, std::optional<std::string> onDisk)
    : path_(std::move(path)), onDisk_(std::move(onDisk)), clean_(io::migratedLevel(std::move(text))) {
    read(clean_);
}

void Draft::read(std::string text) {
    ParsedDraft parsed{.file = io::parseLevel(std::move(text), path_)};
    const io::LevelFile& file = parsed.file;
    parsed.sketch = io::sketchOf(file.text);
    parsed.rules = file ? file.level->rules : io::rulesOf(file.text);
    for (const sim::MonsterKind& kind : parsed.rules.monsters) {
        parsed.monsterNames.add(kind.name);
    }
    for (const sim::TowerKind& kind : parsed.rules.towers) {
        parsed.towerNames.add(kind.name);
    }
    if (parsed.sketch.routing == sim::Routing::Open) {
        for (const sim::Path& route : file ? sim::groundPathsOf(*file.level) : std::span<const sim::Path>{}) {
            parsed.drawn.push_back({route.name(), false, {route.tokens().begin(), route.tokens().end()}});
        }
    } else if (!parsed.sketch.listsPaths) {
        parsed.drawn = io::drawnRoutes(parsed.sketch.map);
    }
    parsed.problems = io::placedProblemsOf(file);
    parsed_ = std::make_shared<const ParsedDraft>(std::move(parsed));
}

void Draft::change(std::string text) {
    endGesture();
    adjust(std::move(text));
    endGesture();
}

void Draft::adjust(std::string text) {
    if (text == this->text()) {
        return;
    }
    if (!inGesture_) {
        inGesture_ = true;
        future_.clear();
        past_.push_back(this->text());
        while (past_.size() > 1 && past_.size() * text.size() > undoByteLimit) {
            past_.pop_front();
        }
    }
    read(std::move(text));
}

void Draft::endGesture() {
    if (inGesture_ && past_.back() == text()) {
        past_.pop_back();
    }
    inGesture_ = false;
}

void Draft::cancelGesture() {
    if (inGesture_) {
        read(past_.back());
        endGesture();
    }
}

void Draft::undo() {
    endGesture();
    if (canUndo()) {
        future_.push_back(text());
        read(std::move(past_.back()));
        past_.pop_back();
    }
}

void Draft::redo() {
    endGesture();
    if (canRedo()) {
        past_.push_back(text());
        read(std::move(future_.back()));
        future_.pop_back();
    }
}

bool Draft::changedOnDisk() const {
    if (!platform::fileExists(path_)) {
        return false;
    }
    const std::optional<std::string> now = platform::readFile(path_).value;
    return !now || (now != onDisk_ && *now != text());
}

bool Draft::followDisk() {
    std::optional<std::string> now = edited() ? std::nullopt : platform::readFile(path_).value;
    if (!now || now == onDisk_ || !io::isEditable(*now)) {
        return false;
    }
    change(io::migratedLevel(*now));
    markSaved();
    onDisk_ = std::move(now);
    return true;
}

void Draft::markSaved() {
    clean_ = text();
    onDisk_ = text();
}

platform::Failure Draft::save() {
    change(io::textToSave(parsed_->file));
    if (text().size() > platform::levelByteLimit) {
        return platform::tooLarge(path_, platform::levelByteLimit);
    }
    platform::Failure failure =
        platform::readFile(path_).value == text() ? std::nullopt : platform::writeFile(path_, text());
    if (!failure) {
        markSaved();
    }
    return failure;
}

platform::Failure Draft::saveAs(const std::string& path) {
    change(io::textToSave(parsed_->file));
    platform::Failure failure = platform::writeNewFile(path, text());
    if (!failure) {
        path_ = path;
        read(text());
        markSaved();
    }
    return failure;
}

} // namespace waymark::ui
