#include "ui/skirmish/shelf.hpp"

namespace waymark::ui {

io::LevelFile SkirmishShelf::find(const std::string& code) const {
    io::LevelFile file = io::loadLevel(pathOf(code));
    return file && file.level->code == code ? file : io::LevelFile{};
}

std::vector<std::string> SkirmishShelf::codes() const {
    std::vector<std::string> codes;
    for (const std::string& path : platform::newestFirst(platform::entriesOf(folder_))) {
        if (const std::string stem = platform::stemOf(path); path == pathOf(lab::readCode(stem).code)) {
            codes.push_back(stem);
        }
    }
    return codes;
}

platform::Failure SkirmishShelf::keep(const std::string& code, const lab::Generated& made) const {
    const std::string path = pathOf(code);
    if (platform::holdsData(path) && platform::readFile(path).value != made.text) {
        if (const platform::Loaded<std::string> aside = platform::setAside(path); !aside) {
            return aside.diagnostics.front();
        }
    }
    // The plan goes first, so that no level is ever there without it.
    const platform::Failure failure = platform::writeFile(platform::siblingOf(path, "plan"), made.plan);
    return failure ? failure : platform::writeFile(path, made.text);
}

} // namespace waymark::ui
