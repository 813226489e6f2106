#include "lab/balance/curve.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace waymark::lab {

std::vector<std::string> findingsOf(const Curve& curve) {
    // Less than this may be the search's own scatter.
    constexpr double notable = 1.25;
    std::vector<std::string> findings;
    double before = 0;
    for (const auto& [key, report] : curve.points) {
        const double headroom = report.worth ? report.worth->headroom.mean() : 0;
        if (!report.solution.won()) {
            findings.push_back(fmt::format("No win was found for {}.", key));
        } else if (before > 0 && headroom > notable * before) {
            findings.push_back(
                fmt::format("{} is easier than the level before it: its headroom is {:.2f} against {:.2f}.", key,
                            headroom, before));
        } else if (before > 2 * headroom) {
            findings.push_back(
                fmt::format("{} is a steep step: its headroom is {:.2f} after {:.2f}.", key, headroom, before));
        }
        before = headroom;
    }
    return findings;
}

std::string jsonOf(const Curve& curve) {
    using Json = nlohmann::ordered_json;
    Json levels = Json::array();
    for (const auto& [key, report] : curve.points) {
        Json& level = levels.emplace_back(Json{{"file", key}, {"headroom", nullptr}});
        level.update(Json::parse(jsonOf(report)));
        level["headroom"] = report.worth ? level["worth"]["headroom"] : Json();
    }
    return Json{{"pack", curve.name}, {"levels", levels}, {"findings", findingsOf(curve)}}.dump(
               2, ' ', true, Json::error_handler_t::replace) +
           '\n';
}

} // namespace waymark::lab
