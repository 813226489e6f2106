// Lets a tower that is locked on skip its scoring, for as long as no rival could catch up with its target.
//
// Threat changes with the distance covered, and no monster is faster than Index::fastest, so a lead in threat is a
// time. What can change at a stroke counts in full for each rival, and for the target ends the tenure: see
// `reappraise`. So does a monster that appears nearby, as it would a lookout.
#pragma once

#include "sim/model/state.hpp"

namespace waymark::sim {

/// True only if scoring now would keep a locked tower's target. Lock::tenure then says for how long that holds.
bool renewTenure(State& state, std::size_t place);

} // namespace waymark::sim
