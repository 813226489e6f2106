// The languages on offer, from the game's own catalogues and those of packs, and which of them is spoken.
#pragma once

#include "io/language/phrasebook.hpp"

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace waymark::ui {

class Languages {
public:
    using Books = std::vector<std::shared_ptr<const io::Phrasebook>>;

    /// `folder` holds the game's catalogues. `system` is what the player's system asks for, best first.
    Languages(const std::string& folder, const std::vector<std::string>& system);
    /// Leaves English spoken.
    ~Languages();
    Languages(const Languages&) = delete;
    Languages& operator=(const Languages&) = delete;

    /// English first, and then by code.
    std::vector<io::Language> offered();
    /// Speaks a language from now on. An empty code, or one that is not on offer, stands for the system's.
    void choose(const std::string& code);
    /// The code of the one that is spoken.
    const std::string& spoken() const { return spoken_; }

    /// The words of the pack in play come before the game's, and those of the other packs after.
    void setPacks(Books inPlay, Books others);

    /// What was wrong with the game's catalogues that have been read since the last call.
    Diagnostics takeErrors();

private:
    struct BuiltIn {
        std::string path;
        bool read = false;
        std::shared_ptr<const io::Phrasebook> book{};
    };

    /// Null if there is none, or it is broken.
    std::shared_ptr<const io::Phrasebook> builtIn(const std::string& code);
    Books booksFor(const std::string& code);
    void refresh();

    std::map<std::string, BuiltIn> builtIn_;
    std::vector<std::string> system_;
    Books inPlay_;
    Books others_;
    std::string chosen_;
    std::string spoken_;
    Diagnostics errors_;
};

/// As a list of languages shows it: its name, and who translated it if that was a model.
std::string labelOf(const io::Language& language);

} // namespace waymark::ui
