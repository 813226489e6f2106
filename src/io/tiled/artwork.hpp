// A map's visible layers as one picture, as Tiled draws them.
#pragma once

#include "io/media/image.hpp"
#include "io/tiled/survey.hpp"

namespace waymark::io::tiled {

/// Of the part `box`. Reads the images from the disk. Nothing if too many are missing, which the notes then name.
std::optional<Image> artworkOf(const TiledMap& map, const Box& box, Notes& notes);

} // namespace waymark::io::tiled
