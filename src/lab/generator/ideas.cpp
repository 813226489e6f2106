#include "lab/generator/ideas.hpp"

namespace waymark::lab {

std::span<const LevelIdea> levelIdeas() {
    static const std::vector<LevelIdea> ideas{
        {.line = "Marksmen walk behind armour: pierce the one, and shoot the other first.",
         .titles = {"Musket", "Powder", "Flintlock", "Ramrod"},
         .monsters = {"brute", "marksman", "gunner", "grunt", "shaman", "ogre"},
         .towers = {"archer", "ballista"},
         .heroes = {"warden", "huntress"},
         .spell = "smoke",
         .ruins = 5},
        {.line = "A siege train is coming, and its catapults burst among towers that stand together.",
         .titles = {"Siege", "Boulder", "Engine", "Breach"},
         .monsters = {"ram", "brute", "marksman", "catapult", "grunt", "warder", "ogre"},
         .towers = {"archer", "ballista"},
         .heroes = {"tinker", "huntress"},
         .spell = "smoke",
         .hills = 4,
         .ruins = 2},
        {.line = "Fliers take the short way, while the guns on the ground keep your towers busy.",
         .titles = {"Raven", "Harpy", "Kite", "Talon"},
         .monsters = {"brute", "marksman", "bat", "witch", "harpy", "balloon", "grunt", "wyvern"},
         .towers = {"archer", "rocket"},
         .heroes = {"huntress"},
         .spell = "freeze",
         .hills = 4},
        {.line = "Brush and smoke hide the stalkers and their guns. Burn it, or light it up.",
         .titles = {"Bramble", "Poacher's", "Thorn", "Ambush"},
         .monsters = {"troll", "brute", "marksman", "stalker", "smoker", "warlord"},
         .towers = {"archer", "brazier", "beacon"},
         .heroes = {"huntress", "pyromancer"},
         .spell = "flare",
         .brush = 4},
        {.line = "Necromancers raise the dead as they walk, and no fire will pin a bonebow.",
         .titles = {"Barrow", "Gallows", "Bone", "Wight's"},
         .monsters = {"shieldbearer", "brute", "bonebow", "icecaller", "skeleton", "necromancer", "lich"},
         .towers = {"archer", "cannon"},
         .heroes = {"warden", "huntress"},
         .spell = "meteor",
         .ruins = 6},
        {.line = "Slimes split and mites swarm, and the guns hide in the crowd.",
         .titles = {"Midge", "Crawling", "Locust", "Blight"},
         .monsters = {"slime", "troll", "marksman", "mite", "scarab", "shaman", "worm"},
         .towers = {"archer", "cannon"},
         .heroes = {"warden", "tinker"},
         .spell = "meteor",
         .brush = 1},
        {.line = "Wolves and riders race ahead of the guns, to the beat of a drum. Slow them, or hold them.",
         .titles = {"Wolf", "Drum", "Raiders'", "Howling"},
         .monsters = {"berserker", "brute", "marksman", "wolf", "rider", "drummer", "warlord"},
         .towers = {"archer", "frost", "barracks"},
         .heroes = {"warden"},
         .spell = "freeze",
         .brush = 1},
        {.line = "Sappers run at your towers with lit fuses. Stand apart, and keep gold for repairs.",
         .titles = {"Sappers'", "Fuse", "Keg", "Tinder"},
         .monsters = {"brute", "wagon", "marksman", "sapper", "keg", "grunt", "herald", "ogre"},
         .towers = {"archer", "beacon", "cannon"},
         .heroes = {"tinker", "warden"},
         .spell = "freeze"},
        {.line = "Trolls mend themselves, and healers walk behind them. Kill whoever is at the back.",
         .titles = {"Troll", "Shaman's", "Totem", "Hex"},
         .monsters = {"troll", "marksman", "runner", "shaman", "warder", "ogre"},
         .towers = {"archer", "brazier"},
         .heroes = {"huntress", "warden"},
         .spell = "meteor",
         .brush = 2},
        {.line = "Burrowers and imps slip past any one strong point, so defend in depth.",
         .titles = {"Worm", "Imp's", "Hollow", "Mole"},
         .monsters = {"brute", "ram", "marksman", "burrower", "imp", "warder", "worm"},
         .towers = {"archer", "frost"},
         .heroes = {"warden", "tinker"},
         .spell = "flare"},
        {.line = "A wall of shields stops shots from in front. Fire from the side, at the guns behind it.",
         .titles = {"Shield", "Banner", "Herald's", "Iron"},
         .monsters = {"shieldbearer", "marksman", "icecaller", "scarab", "herald", "warlord"},
         .towers = {"archer", "cannon"},
         .heroes = {"warden", "huntress"},
         .spell = "smoke",
         .hills = 3},
        {.line = "Witches fly over the column, and their hexes leap between towers that stand close.",
         .titles = {"Witch", "Coven", "Moon", "Crone's"},
         .monsters = {"troll", "brute", "bonebow", "witch", "bat", "imp", "warder", "lich"},
         .towers = {"archer", "rocket"},
         .heroes = {"huntress", "tinker"},
         .spell = "flare",
         .brush = 1,
         .ruins = 4},
    };
    return ideas;
}

std::vector<std::string_view> firstWordsOfNames() {
    std::vector<std::string_view> words;
    for (const LevelIdea& idea : levelIdeas()) {
        words.insert(words.end(), idea.titles.begin(), idea.titles.end());
    }
    for (const auto& titles : titlesByRegion) {
        words.insert(words.end(), titles.begin(), titles.end());
    }
    return words;
}

} // namespace waymark::lab
