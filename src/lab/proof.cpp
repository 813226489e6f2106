#include "lab/proof.hpp"

#include "io/game/plan_file.hpp"
#include "lab/trials.hpp"

#include <algorithm>

namespace waymark::lab {

bool isProved(const io::LevelFile& file, Effort limit) {
    return file && std::ranges::any_of(io::plansOf(file.name), [&](const std::string& path) {
               const auto plan = io::loadPlan(path, *file.level);
               if (!plan || plan->setup.difficulty == sim::Difficulty::Easy || plan->setup.health < 1) {
                   return false;
               }
               sim::Match match = io::startPlan(file.level, *plan);
               playOut(match, limit);
               return match.state().outcome == sim::Outcome::Won;
           });
}

} // namespace waymark::lab
