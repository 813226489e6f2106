#pragma once

#include "io/media/image.hpp"

namespace waymark::io {

/// Gives a picture's main colour another, and keeps its shading, its outlines and its other colours.
/// `model` is what the main colour is found in, so that all the frames of one figure change alike.
Image recoloured(Image image, const Image& model, std::uint32_t colour);

} // namespace waymark::io
