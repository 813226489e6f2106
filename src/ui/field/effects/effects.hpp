// The picture of each sort of event.
#pragma once

#include "ui/field/effects/recent_events.hpp"

namespace waymark::ui {

/// What lies on the ground, under the actors.
void drawStain(Scene& scene, const RecentEvent& recent);
/// A monster on its way down, which the living walk over.
void drawCorpse(Scene& scene, const RecentEvent& recent);
/// What shows over them.
void drawEffect(Scene& scene, const RecentEvent& recent);

} // namespace waymark::ui
