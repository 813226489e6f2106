// How shots, spells, bursts, figures and abilities look and sound, as looks.json gives it. docs/drawing.md lists its
// keys.
#pragma once

#include "ui/draw_list.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace waymark::ui {

/// Copies of a sprite that fly out from a point, and fade. Lengths are in tiles.
struct Spray {
    std::string sprite;
    Colour colour{};
    int count = 5;
    float seconds = 0.4F;
    float reach = 0.4F; ///< In a burst, a share of its radius.
    float rise = 0;
    float fromSize = 1;
    float toSize = 0.4F;
    float flatness = 1;  ///< Below 1 for a spray along the ground.
    bool swells = false; ///< In a burst, its sizes too are shares of the radius.
};

/// Something that strikes a whole circle.
struct BurstLook {
    std::string sound;
    float volume = 1;
    float seconds = 0.36F; ///< For its front to reach the rim.
    Colour colour{};
    std::string core;  ///< A sprite that flares in its middle.
    std::string stain; ///< One that it leaves on the ground.
    float stainSize = 1;
    float stainOpacity = 1;
    bool glazes = false; ///< It leaves its circle sheeted in its colour.
    std::vector<Spray> sprays;
};

struct ShotLook {
    std::optional<std::string> sound; ///< If it is not the shot's own name.
    float arc = 0;                    ///< The height of its arc, as a share of its length.
    Colour colour{};                  ///< Of its trail and its sparks.
    float trail = 0;                  ///< Its width, in tiles.
    float flash = 0;                  ///< The size of its muzzle flash.
    bool smokes = false;
    bool glows = false;
    bool lightning = false; ///< It crosses at once, as a jagged line.
    bool debris = false;    ///< It shatters on a tower.
    std::string burst;      ///< For a splash.
};

struct SpellLook {
    Colour colour{};
    std::string falls; ///< A sprite that drops from the sky during its delay.
    std::string burst;
};

struct FigureLook {
    float size = 1;
    float hop = 1; ///< Scales how it bounces and leans: 0 for one that rolls or glides.
    bool shadow = true;
    std::string death;
};

enum class Fall : std::uint8_t { Topple, Shatter, Splat, Fade, Sink };

/// How a family of figures dies.
struct DeathLook {
    Fall fall = Fall::Topple;
    std::string sound;
    std::string remains;       ///< A sprite that stays on the ground.
    std::vector<Spray> sprays; ///< For a figure one tile high.
};

enum class Stir : std::uint8_t { Turn, Swing, Flutter, Rise, Glow };

/// A part of a landmark that moves.
struct Ornament {
    std::string sprite;
    Stir motion = Stir::Turn;
    Point at; ///< In tiles from the landmark's feet.
    float size = 1;
    float rate = 1; ///< Rounds a second.
    Colour colour{};
};

struct LandmarkLook {
    std::vector<Ornament> ornaments;
};

struct AbilityLook {
    Colour colour{};  ///< Of its ring.
    std::string mote; ///< A sprite that rises from a monster while its aura acts.
    float moteSize = 1;
};

/// Entries by name. That named "default" stands for any that is missing, and each new one starts as a copy of it.
template <class Look>
class LookTable {
public:
    const Look& operator[](std::string_view name) const {
        const auto found = entries_.find(name);
        return found == entries_.end() ? default_ : found->second;
    }
    Look& entry(std::string_view name) {
        return name == "default" ? default_ : entries_.try_emplace(std::string(name), default_).first->second;
    }
    const std::map<std::string, Look, std::less<>>& entries() const { return entries_; }

private:
    Look default_{};
    std::map<std::string, Look, std::less<>> entries_;
};

struct Looks {
    LookTable<ShotLook> shots;
    LookTable<SpellLook> spells; ///< By sprite.
    LookTable<BurstLook> bursts;
    LookTable<FigureLook> figures;    ///< By sprite.
    LookTable<AbilityLook> abilities; ///< By type.
    LookTable<DeathLook> deaths;
    LookTable<LandmarkLook> landmarks;

    /// Adds a file's entries, and changes those that it names again. Throws std::runtime_error, with the place of each
    /// fault, and then changes nothing.
    void add(std::string_view json, std::string_view file);

    std::string_view soundOfShot(std::string_view name) const {
        const std::optional<std::string>& sound = shots[name].sound;
        return sound ? std::string_view(*sound) : name;
    }
};

} // namespace waymark::ui
