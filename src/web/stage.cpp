#include "web/stage.hpp"

#include "platform/files.hpp"
#include "web/page.hpp"

#include <bit>
#include <cstdint>
#include <utility>
#include <variant>
#include <vector>

namespace waymark::web {
namespace {

using ui::DrawList;

// page/painter.js hands vertices to WebGL as they lie.
static_assert(sizeof(ui::Vertex) == 24 && offsetof(ui::Vertex, colour) == 8 && offsetof(ui::Vertex, texel) == 12 &&
              offsetof(ui::Vertex, glow) == 20);

/// Counters make new lines for ever, so the cache starts again when it has this many.
constexpr std::size_t widthLimit = 8192;
constexpr std::size_t largestSound = 32 * platform::megabyte;

/// One call for each run that is from one sheet.
void drawRuns(std::span<const ui::Vertex> vertices, std::size_t first, std::size_t count) {
    const auto isGuest = [&](std::size_t index) { return vertices[index].texel.y >= ui::GuestSheet::top; };
    const std::size_t last = first + count;
    for (std::size_t end = first; first < last; first = end) {
        while (end < last && isGuest(end) == isGuest(first)) {
            end += 3;
        }
        pageDrawTriangles(first, end - first, isGuest(first));
    }
}

} // namespace

float Stage::width(std::string_view utf8, ui::Font font, float size) const {
    if (const auto known = widths_.find(std::tuple(font, size, utf8)); known != widths_.end()) {
        return known->second;
    }
    if (widths_.size() >= widthLimit) {
        widths_.clear();
    }
    const std::string text(utf8);
    return widths_[{font, size, text}] = pageMeasure(text.c_str(), static_cast<int>(font), size);
}

void Stage::useGuestFonts(const ui::GuestFonts& fonts) const {
    pageDropFonts();
    for (const std::shared_ptr<const std::string>& font : fonts) {
        pageAddFont(font->data(), font->size());
    }
    widths_.clear();
}

void Stage::draw(const DrawList& list) {
    if (list.guests && list.guests != std::exchange(guests_, list.guests)) {
        pageUseGuests(guests_->width, guests_->height, guests_->rgba.data());
    }
    bakePictures(list);
    pageStartFrame();
    pageUseVertices(list.vertices.data(), list.vertices.size());
    std::size_t drawn = 0;
    for (const DrawList::Item& item : list.items) {
        if (const auto* run = std::get_if<DrawList::Triangles>(&item)) {
            drawRuns(list.vertices, drawn, run->count);
            drawn += run->count;
        } else if (const auto* text = std::get_if<DrawList::Text>(&item)) {
            const ui::TextStyle& style = text->style;
            pageDrawText(text->utf8.c_str(), text->at.x, text->at.y, static_cast<int>(style.font), style.size,
                         style.outline, std::bit_cast<std::uint32_t>(style.colour));
        } else if (const auto* shown = std::get_if<DrawList::Baked>(&item)) {
            pageDrawPicture(shown->picture.get(), shown->area.x, shown->area.y, shown->area.width, shown->area.height);
        }
    }
    pageFinish();
}

void Stage::bakePictures(const DrawList& list) {
    std::erase_if(baked_, [](const auto& entry) {
        if (entry.second.expired()) {
            pageDropPicture(entry.first);
        }
        return entry.second.expired();
    });
    for (const DrawList::Item& item : list.items) {
        const auto* shown = std::get_if<DrawList::Baked>(&item);
        if (shown == nullptr || !baked_.try_emplace(shown->picture.get(), shown->picture).second) {
            continue;
        }
        const ui::Picture& picture = *shown->picture;
        const std::vector<ui::Colour> pixels = picture.pixels ? picture.pixels() : std::vector<ui::Colour>();
        pageStartPicture(&picture, picture.width, picture.height, pixels.empty() ? nullptr : pixels.data());
        pageUseVertices(picture.triangles.data(), picture.triangles.size());
        drawRuns(picture.triangles, 0, picture.triangles.size());
        pageFinish();
    }
}

void Stage::forgetDrawing() {
    for (const auto& [picture, held] : std::exchange(baked_, {})) {
        pageDropPicture(picture);
    }
    guests_.reset();
    widths_.clear();
}

void Stage::play(const DrawList& list, const std::string& soundFolder) {
    const std::string music = list.musicVolume > 0 ? list.music : std::string();
    if (!music.empty()) {
        teach(music, soundFolder);
    }
    pagePlayMusic(music.c_str(), list.musicVolume);
    if (list.soundVolume > 0) {
        for (const DrawList::Sound& effect : list.sounds) {
            teach(effect.name, soundFolder);
            pagePlayEffect(effect.name.c_str(), effect.volume * list.soundVolume, effect.pitch);
        }
    }
}

/// Not left to the page, since an author's file may lie inside a pack's archive.
void Stage::teach(const std::string& sound, const std::string& folder) {
    if (taught_.insert(sound).second) {
        const std::string path = platform::hasEnding(sound, ".ogg") ? sound : folder + "/" + sound + ".ogg";
        const std::string bytes = platform::readFile(path, largestSound).value.value_or("");
        pageLearnSound(sound.c_str(), bytes.data(), bytes.size());
    }
}

} // namespace waymark::web
