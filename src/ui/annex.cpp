#include "ui/annex.hpp"

#include "io/media/recolour.hpp"

#include <fmt/format.h>

namespace waymark::ui {
namespace {

constexpr int annexWidth = 2048;
constexpr int annexHeightLimit = 8192;

/// Between sprites, as in the atlas, so that mipmaps do not run them together.
constexpr int annexGap = 8;

int toWholeGaps(int texels) {
    return (texels + annexGap - 1) / annexGap * annexGap;
}

} // namespace

std::optional<Rect> Annex::place(const io::Image& image) {
    if (shelfEnd_ + image.width + 2 * annexGap > annexWidth) {
        shelfTop_ = shelfBottom_;
        shelfEnd_ = 0;
    }
    const int left = shelfEnd_ + annexGap;
    const int top = shelfTop_ + annexGap;
    const int bottom = toWholeGaps(top + image.height);
    if (bottom + annexGap > annexHeightLimit) {
        return std::nullopt;
    }
    shelfEnd_ = toWholeGaps(left + image.width);
    shelfBottom_ = std::max(shelfBottom_, bottom);
    pixels_.width = annexWidth;
    pixels_.height = shelfBottom_ + annexGap;
    pixels_.rgba.resize(std::size_t{4} * annexWidth * pixels_.height);
    for (int y = 0; y < image.height; ++y) {
        std::copy_n(image.at(0, y), 4 * image.width, pixels_.at(left, top + y));
    }
    sheet_.reset();
    return Rect{static_cast<float>(left), GuestSheet::top + static_cast<float>(top), static_cast<float>(image.width),
                static_cast<float>(image.height)};
}

const std::vector<Sprite>& Annex::framesOf(const SheetCut& cut) {
    const auto [entry, isNew] = made_.try_emplace(
        fmt::format("{} {} {} {} {} {} {} {}", cut.path, platform::stampOf(cut.path), cut.columns, cut.rows,
                    cut.longerSide, cut.anchor.x, cut.anchor.y, cut.recolour.value_or(~0U)));
    std::vector<Sprite>& frames = entry->second;
    const platform::Loaded<io::Image> whole = isNew ? io::loadPng(cut.path) : platform::Loaded<io::Image>{};
    if (!whole || whole->width < cut.columns || whole->height < cut.rows) {
        return frames;
    }
    const int width = whole->width / cut.columns;
    const int height = whole->height / cut.rows;
    const auto scaled = [&](int side) { return std::max(side * cut.longerSide / std::max(width, height), 1); };
    io::Image first;
    for (int frame = 0; frame < cut.columns * cut.rows; ++frame) {
        io::Image image =
            io::resized(io::cropped(*whole, frame % cut.columns * width, frame / cut.columns * height, width, height),
                        scaled(width), scaled(height));
        first = frame == 0 ? image : first;
        if (const std::optional<Rect> area =
                place(cut.recolour ? io::recoloured(image, first, *cut.recolour) : image)) {
            // A turret sits a third of the way down.
            frames.push_back({*area,
                              {cut.anchor.x * area->width, cut.anchor.y * area->height},
                              {0, (0.33F - cut.anchor.y) * area->height / 128}});
        }
    }
    return frames;
}

io::Image Annex::partOfAtlas(Rect area) {
    if (atlasReader_) {
        return atlasReader_(area);
    }
    if (!atlas_) {
        atlas_ = io::loadPng(atlasPath_).value.value_or(io::Image{});
    }
    return atlas_->width == 0 ? io::Image{}
                              : io::cropped(*atlas_, static_cast<int>(area.x), static_cast<int>(area.y),
                                            static_cast<int>(area.width), static_cast<int>(area.height));
}

const Sprite* Annex::recoloured(const Sprite& sprite, const Sprite& model, std::uint32_t colour) {
    if (!sprite) {
        return nullptr;
    }
    const auto [entry, isNew] = made_.try_emplace(fmt::format("{} {} {}", sprite.area.x, sprite.area.y, colour));
    if (const io::Image pixels = isNew ? partOfAtlas(sprite.area) : io::Image{}; pixels.width > 0) {
        if (const std::optional<Rect> area = place(io::recoloured(pixels, partOfAtlas(model.area), colour))) {
            entry->second.push_back({*area, sprite.anchor, sprite.mount});
        }
    }
    return entry->second.empty() ? nullptr : entry->second.data();
}

std::shared_ptr<const GuestSheet> Annex::sheet() {
    if (!sheet_ && pixels_.height > 0) {
        sheet_ = std::make_shared<const GuestSheet>(GuestSheet{pixels_.width, pixels_.height, pixels_.rgba});
    }
    return sheet_;
}

} // namespace waymark::ui
