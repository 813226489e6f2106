#include "ui/atlas.hpp"

#include "platform/files.hpp"
#include "json/document.hpp"

#include <stdexcept>

namespace waymark::ui {
namespace {

float numberOf(const json::Value* value) {
    if (value == nullptr || !value->is(json::JsonType::Number)) {
        throw std::runtime_error("atlas.json is damaged: a number is missing");
    }
    return static_cast<float>(value->number());
}

Point pointOf(const json::Value* pair) {
    return pair == nullptr ? Point{} : Point{numberOf(pair->item(0)), numberOf(pair->item(1))};
}

Joint jointOf(const json::Value& numbers) {
    const auto column = [&](std::size_t first) {
        return Point{numberOf(numbers.item(first)), numberOf(numbers.item(first + 1))};
    };
    return {column(0), column(2), column(4)};
}

std::string contentsOf(const std::string& path) {
    const platform::Loaded<std::string> text = platform::readFile(path);
    if (!text) {
        throw std::runtime_error("cannot read " + path);
    }
    return *text;
}

} // namespace

Atlas::Atlas(std::string_view json) {
    const json::Document document(json);
    const json::Value* sprites = document.error() ? nullptr : document.root().find("sprites");
    if (sprites == nullptr) {
        throw std::runtime_error("atlas.json is damaged: it lists no sprites");
    }
    pixelsPerTile_ = numberOf(document.root().find("pixels_per_tile"));
    for (const json::Value& sprite : *sprites) {
        const auto number = [&](std::string_view key) { return numberOf(sprite.find(key)); };
        sprites_.emplace(sprite.key(), Sprite{{number("x"), number("y"), number("w"), number("h")},
                                              pointOf(sprite.find("anchor")),
                                              pointOf(sprite.find("mount"))});
        if (const json::Value* poses = sprite.find("poses")) {
            for (const json::Value& pose : *poses) {
                poses_[std::string(sprite.key())].push_back(jointOf(pose));
            }
        }
    }
}

Atlas Atlas::load(const std::string& path) {
    Atlas atlas(contentsOf(path));
    const std::string looks = path.substr(0, path.rfind('/') + 1) + "looks.json";
    atlas.looks_.add(contentsOf(looks), looks);
    atlas.annex_ = std::make_shared<Annex>(platform::pathIn(platform::folderOf(path), "atlas.png"));
    return atlas;
}

const Sprite& Atlas::operator[](std::string_view name) const {
    static constexpr Sprite missing;
    const auto found = sprites_.find(name);
    return found == sprites_.end() ? missing : found->second;
}

std::span<const Joint> Atlas::posesOf(std::string_view name) const {
    const auto found = poses_.find(name);
    return found == poses_.end() ? std::span<const Joint>() : found->second;
}

} // namespace waymark::ui
