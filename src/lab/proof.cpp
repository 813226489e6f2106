#include "lab/proof.hpp"

#include "io/game/plan_file.hpp"
#include "lab/trials.hpp"

#include <algorithm>

namespace waymark::lab {
namespace {

/// A challenge's purse may be larger than the level's, so it proves no more than star upgrades do.
bool isFullStrength(const sim::Setup& setup) {
    return setup.difficulty != sim::Difficulty::Easy && setup.health >= 1 && setup.challenge.empty() &&
           setup.perks.empty();
}

} // namespace

bool isProved(const io::LevelFile& file, Effort limit) {
    return file && std::ranges::any_of(io::plansOf(file.name), [&](const std::string& path) {
               const auto plan = io::loadPlan(path, *file.level);
               if (!plan || !isFullStrength(plan->setup)) {
                   return false;
               }
               sim::Match match = io::startPlan(file.level, *plan);
               playOut(match, limit);
               return match.state().outcome == sim::Outcome::Won;
           });
}

} // namespace waymark::lab
