// A game and its battlefield with the real sprites, and ways to read what was drawn.
#pragma once

#include "io/level/level_file.hpp"
#include "sim/step.hpp"
#include "ui/field/battlefield.hpp"

#include <algorithm>
#include <stdexcept>

namespace waymark::ui {

struct EvenLetters : TextMeasure {
    float width(std::string_view utf8, Font /*font*/, float size) const override {
        return static_cast<float>(utf8.size()) * size / 2;
    }
};

inline const Atlas& atlas() {
    static const Atlas loaded = Atlas::load(WAYMARK_SOURCE_DIR "/assets/atlas.json");
    return loaded;
}

inline std::shared_ptr<const sim::Level> levelOf(const std::string& text) {
    const io::LevelFile file = io::parseLevel(text, "field");
    if (!file) {
        throw std::runtime_error(toText(file.diagnostics));
    }
    return file.level;
}

/// A game and its picture, with no window.
struct FieldScene {
    explicit FieldScene(const std::string& text) : level(levelOf(text)) {
        camera.fit(level->map.width, level->map.height, {0, 0, 720, 240}, {720, 240});
    }

    void step() {
        events.clear();
        sim::step(state, events);
        field.observe(state, events);
    }

    DrawList draw() {
        DrawList list;
        const EvenLetters letters;
        Painter painter(list, *sprites, letters);
        field.draw(painter, camera, state, 0, view);
        return list;
    }

    std::shared_ptr<const sim::Level> level;
    sim::State state = sim::newGame(level);
    Battlefield field{level};
    const Atlas* sprites = &atlas();
    Camera camera;
    FieldView view;
    sim::Events events;
};

inline DrawList drawAfter(FieldScene& scene, int ticks) {
    for (; ticks > 0; --ticks) {
        scene.step();
    }
    return scene.draw();
}

inline std::vector<DrawList::Text> textsOf(const DrawList& list) {
    std::vector<DrawList::Text> texts;
    for (const DrawList::Item& item : list.items) {
        if (const auto* text = std::get_if<DrawList::Text>(&item)) {
            texts.push_back(*text);
        }
    }
    return texts;
}

/// Where a sprite was drawn, each time.
inline std::vector<Rect> placesOf(const DrawList& list, std::string_view sprite) {
    const Rect area = atlas()[sprite].area;
    std::vector<Rect> places;
    for (std::size_t first = 0; area.width > 0 && first + 2 < list.vertices.size(); first += 3) {
        const Vertex& corner = list.vertices[first];
        const Vertex& opposite = list.vertices[first + 2];
        if (corner.texel == Point{area.x, area.y} && opposite.texel == Point{area.right(), area.bottom()}) {
            places.push_back(
                Rect{corner.position.x, corner.position.y}.joined({opposite.position.x, opposite.position.y}));
        }
    }
    return places;
}

/// The same for a figure, in any frame of its walk.
inline std::vector<Rect> placesOfFigure(const DrawList& list, const std::string& sprite) {
    std::vector<Rect> places;
    for (const char* ending : {"", "_2", "_3", "_4", "_5", "_6"}) {
        const std::vector<Rect> more = placesOf(list, sprite + ending);
        places.insert(places.end(), more.begin(), more.end());
    }
    return places;
}

inline bool plays(const DrawList& list, std::string_view sound) {
    return std::ranges::find(list.sounds, sound, &DrawList::Sound::name) != list.sounds.end();
}

} // namespace waymark::ui
