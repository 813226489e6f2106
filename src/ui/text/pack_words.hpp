// Hands on the translations and the fonts that packs bring.
#pragma once

#include "io/pack/pack.hpp"
#include "ui/draw_list.hpp"
#include "ui/text/languages.hpp"

#include <map>
#include <string>
#include <vector>

namespace waymark::ui {

class PackWords {
public:
    /// Both must outlive it.
    PackWords(Languages& languages, const TextMeasure& measure) : languages_(languages), measure_(measure) {}

    /// Reads the packs at these paths, and forgets any that has gone from the disk.
    void setKept(const std::vector<std::string>& paths);
    void bringForward(const io::Pack& pack);

private:
    struct Brought {
        Languages::Books books;
        GuestFonts fonts{};
        std::string fontStamps{};
    };

    void take(const io::Pack& pack);
    void handOn();

    Languages& languages_;
    const TextMeasure& measure_;
    std::map<std::string, Brought> brought_; ///< By the pack's folder.
    std::string inPlay_;
    GuestFonts fonts_;
};

} // namespace waymark::ui
