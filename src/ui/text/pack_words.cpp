#include "ui/text/pack_words.hpp"

#include "io/media/image.hpp"

#include <utility>

namespace waymark::ui {

void PackWords::setKept(const std::vector<std::string>& paths) {
    std::erase_if(brought_, [](const auto& entry) { return !io::isPack(entry.first); });
    for (const std::string& path : paths) {
        if (const platform::Loaded<io::Pack> pack = io::loadPack(path)) {
            take(*pack);
        }
    }
    handOn();
}

void PackWords::bringForward(const io::Pack& pack) {
    inPlay_ = pack.folder;
    take(pack);
    handOn();
}

void PackWords::take(const io::Pack& pack) {
    if (pack.text.empty()) {
        return;
    }
    Brought& brought = brought_[pack.folder];
    brought.books = pack.phrasebooks;
    std::vector<std::string> paths;
    std::string stamps;
    for (const std::string& name : pack.fonts) {
        if (const platform::Loaded<std::string> path = platform::fileInside(pack.folder, name)) {
            stamps += paths.emplace_back(*path) + platform::stampOf(*path);
        }
    }
    // A font may be megabytes, and the client starts afresh with each new one.
    if (std::exchange(brought.fontStamps, stamps) != stamps) {
        brought.fonts.clear();
        for (const std::string& path : paths) {
            if (platform::Loaded<std::string> bytes = platform::readFile(path, io::mediaByteLimit)) {
                brought.fonts.push_back(std::make_shared<const std::string>(std::move(*bytes)));
            }
        }
    }
}

void PackWords::handOn() {
    Languages::Books inPlay;
    Languages::Books others;
    GuestFonts fonts;
    for (const auto& [folder, brought] : brought_) {
        const bool first = folder == inPlay_;
        Languages::Books& books = first ? inPlay : others;
        books.insert(books.end(), brought.books.begin(), brought.books.end());
        fonts.insert(first ? fonts.begin() : fonts.end(), brought.fonts.begin(), brought.fonts.end());
    }
    languages_.setPacks(std::move(inPlay), std::move(others));
    if (fonts != fonts_) {
        fonts_ = std::move(fonts);
        measure_.useGuestFonts(fonts_);
    }
}

} // namespace waymark::ui
