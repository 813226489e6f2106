#include "ui/skirmish/option_tabs.hpp"

#include "io/tables.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/text/words.hpp"
#include "json/translate.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace waymark::ui {
namespace {

template <class Option>
bool labelledTabs(Gui& gui, std::string_view id, Rect area, std::span<const std::string> labels, Option& option) {
    auto chosen = static_cast<std::size_t>(option);
    const bool changed = tabs(gui, id, area, labels, chosen);
    option = static_cast<Option>(chosen);
    return changed;
}

bool optionTabs(Gui& gui, std::string_view id, Rect area, const auto& names, auto& option) {
    std::vector<std::string> labels(names.size());
    std::ranges::transform(names, labels.begin(), titleOfName);
    return labelledTabs(gui, id, area, labels, option);
}

} // namespace

bool sizeTabs(Gui& gui, Rect area, lab::MapSize& size) {
    return optionTabs(gui, "size", area, lab::mapSizeNames, size);
}

bool regionTabs(Gui& gui, Rect area, sim::Region& region) {
    return optionTabs(gui, "region", area, io::spellings<sim::Region>, region);
}

bool routingTabs(Gui& gui, Rect area, sim::Routing& routing) {
    return labelledTabs(gui, "routing", area, std::array{tr("Roads"), tr("Open field")}, routing);
}

bool lengthTabs(Gui& gui, Rect area, lab::Length& length) {
    std::array<std::string, lab::lengthNames.size()> names;
    for (std::size_t index = 0; index < names.size(); ++index) {
        names.at(index) = trn("{} wave", "{} waves", lab::waveCountOf(static_cast<lab::Length>(index)));
    }
    return labelledTabs(gui, "length", area, names, length);
}

bool gradeTabs(Gui& gui, Rect area, lab::Grade& grade) {
    return optionTabs(gui, "grade", area, lab::gradeNames, grade);
}

std::string gradeText(lab::Grade grade) {
    return tr("The solver could still win against {} more health.", percent(lab::headroomFor(grade) - 1));
}

} // namespace waymark::ui
