#include "ui/editor/draft.hpp"

#include "io/edit/level_folder.hpp"
#include "io/file_kind.hpp"
#include "io/pack/pack.hpp"
#include "sim/field/field.hpp"

#include <algorithm>

namespace waymark::ui {
namespace {

/// Undo keeps whole texts: every step of a usual level, and the last 16 of the largest.
constexpr std::size_t undoByteLimit = 256 * platform::megabyte;

/// The text of the pack that lists a level, if the editor can work on it.
std::optional<std::string> editablePackOf(const std::string& levelPath) {
    const std::string folder = platform::folderOf(levelPath);
    if (io::packOf(levelPath) != platform::pathIn(folder, platform::manifestName)) {
        return std::nullopt;
    }
    const platform::Loaded<std::string> path = platform::fileInside(folder, platform::manifestName);
    const std::string text = path ? platform::readFile(*path).value.value_or("") : "";
    const json::Document document(text);
    const bool editable = !document.error() && document.root().is(json::JsonType::Object) &&
                          io::statedFormat(document.root()) <= io::newestFormat;
    return editable ? std::optional(text) : std::nullopt;
}

/// Null if the pack has errors.
std::shared_ptr<const sim::Level> rulesOfPack(const std::string& text, const std::string& path) {
    const json::Document noLevel("{}");
    auto layer = io::packLayerFor(path, noLevel.root(), text, path, io::builtInCatalogue());
    if (!layer) {
        return nullptr;
    }
    io::Rulebook& book = layer->book;
    auto level = std::make_shared<sim::Level>(std::move(book.inherited.level));
    level->ruleset = book.ruleset;
    level->rules = std::move(book.rules);
    level->allow = std::move(book.allow);
    level->hero = std::move(book.hero);
    std::erase_if(level->rules.spells,
                  [&](const sim::Spell& spell) { return std::ranges::count(book.inherited.spells, spell.name) == 0; });
    return level;
}

/// As much as can be read of the rules of a level that has errors.
sim::Rules rulesDespiteErrors(const ParsedDraft& parsed, const std::string& packPath) {
    if (!parsed.pack) {
        return io::rulesOf(parsed.file.text);
    }
    const auto layer = io::packLayerFor(parsed.file.name, *parsed.root(DraftFile::Level), parsed.pack->text, packPath,
                                        io::builtInCatalogue());
    if (!layer && parsed.lastGood) {
        return parsed.lastGood->rules;
    }
    return io::rulesOf(parsed.file.text, layer ? &layer->book : nullptr);
}

} // namespace

Draft::Draft(std::string path, std::string text, std::optional<std::string> onDisk)
    : path_(std::move(path)), onDisk_(std::move(onDisk)), packOnDisk_(editablePackOf(path_)),
      clean_(io::migratedLevel(std::move(text))) {
    read({clean_, packOnDisk_});
}

std::string Draft::packPath() const {
    return platform::pathIn(platform::folderOf(path_), platform::manifestName);
}

Draft::Texts Draft::texts() const {
    return {text(), inPack() ? std::optional(text(DraftFile::Pack)) : std::nullopt};
}

void Draft::read(Texts texts) {
    ParsedDraft parsed{.file = texts.pack ? io::parseLevelIn(*texts.pack, texts.level, path_)
                                          : io::parseLevel(texts.level, path_)};
    const io::LevelFile& file = parsed.file;
    parsed.level = std::make_shared<const ParsedText>(std::move(texts.level));
    parsed.pack = texts.pack ? std::make_shared<const ParsedText>(std::move(*texts.pack)) : nullptr;
    parsed.lastGood = file || !parsed_ ? file.level : parsed_->lastGood;
    if (parsed.pack) {
        const bool same = parsed_ && parsed_->pack && parsed_->pack->text == parsed.pack->text;
        parsed.packAlone = same ? nullptr : rulesOfPack(parsed.pack->text, packPath());
        parsed.packAlone = parsed.packAlone || !parsed_ ? parsed.packAlone : parsed_->packAlone;
    }
    parsed.sketch = io::sketchOf(file.text);
    if (file && file.level->hero) {
        parsed.sketch.hero = file.level->hero->at; // His post may be the pack's.
    }
    parsed.rules = file ? file.level->rules : rulesDespiteErrors(parsed, packPath());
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

void Draft::change(std::string text, DraftFile file) {
    endGesture();
    adjust(std::move(text), file);
    endGesture();
}

void Draft::adjust(std::string text, DraftFile file) {
    Texts next = texts();
    (file == DraftFile::Pack ? next.pack.emplace() : next.level) = std::move(text);
    step(std::move(next));
}

void Draft::step(Texts texts) {
    if (texts == this->texts()) {
        return;
    }
    if (!inGesture_) {
        inGesture_ = true;
        future_.clear();
        past_.push_back(this->texts());
        const std::size_t size = texts.level.size() + (texts.pack ? texts.pack->size() : 0);
        while (past_.size() > 1 && past_.size() * size > undoByteLimit) {
            past_.pop_front();
        }
    }
    read(std::move(texts));
}

void Draft::endGesture() {
    if (inGesture_ && past_.back() == texts()) {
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
        future_.push_back(texts());
        read(std::move(past_.back()));
        past_.pop_back();
    }
}

void Draft::redo() {
    endGesture();
    if (canRedo()) {
        past_.push_back(texts());
        read(std::move(future_.back()));
        future_.pop_back();
    }
}

bool Draft::changedOnDisk() const {
    if (packEdited() && platform::fileExists(packPath())) {
        const std::optional<std::string> pack = platform::readFile(packPath()).value;
        if (pack != packOnDisk_ && pack != text(DraftFile::Pack)) {
            return true;
        }
    }
    if (!platform::fileExists(path_)) {
        return false;
    }
    const std::optional<std::string> now = platform::readFile(path_).value;
    return !now || (now != onDisk_ && *now != text());
}

bool Draft::followDisk() {
    std::optional<std::string> now = edited() ? std::nullopt : platform::readFile(path_).value;
    std::optional<std::string> pack = editablePackOf(path_);
    if (!now || (now == onDisk_ && pack == packOnDisk_) || !io::isEditable(*now)) {
        return false;
    }
    endGesture();
    step({io::migratedLevel(*now), std::move(pack)});
    endGesture();
    markSaved();
    onDisk_ = std::move(now);
    return true;
}

void Draft::markSaved() {
    clean_ = text();
    onDisk_ = text();
    packOnDisk_ = texts().pack;
}

platform::Failure Draft::save() {
    change(io::textToSave(parsed_->file));
    if (text().size() > platform::levelByteLimit) {
        return platform::tooLarge(path_, platform::levelByteLimit);
    }
    if (packEdited()) {
        if (platform::Failure failure = platform::writeFile(packPath(), text(DraftFile::Pack))) {
            return failure;
        }
        packOnDisk_ = text(DraftFile::Pack);
    }
    platform::Failure failure =
        platform::readFile(path_).value == text() ? std::nullopt : platform::writeFile(path_, text());
    if (!failure) {
        markSaved();
    }
    return failure;
}

platform::Failure Draft::saveCopyIn(const std::string& folder, std::string_view title) {
    change(io::textToSave(parsed_->file));
    const platform::Loaded<std::string> path = io::copyLevelInto(folder, title, parsed_->file, texts().pack);
    if (!path) {
        return path.diagnostics.front();
    }
    moveTo(*path);
    return std::nullopt;
}

platform::Failure Draft::saveAsPack(const std::string& folder, std::string_view name, std::string_view title) {
    change(io::textToSave(parsed_->file));
    const platform::Loaded<std::string> path = io::writePackRound(parsed_->file, folder, name, title);
    if (!path) {
        return path.diagnostics.front();
    }
    moveTo(*path);
    return std::nullopt;
}

void Draft::moveTo(const std::string& path) {
    path_ = path;
    const std::optional<std::string> pack = editablePackOf(path_);
    if (!inPack()) {
        // Undo takes back edits, and not the move.
        for (Texts& version : past_) {
            version.pack = pack;
        }
        for (Texts& version : future_) {
            version.pack = pack;
        }
    }
    read({text(), pack});
    markSaved();
}

} // namespace waymark::ui
