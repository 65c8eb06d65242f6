#pragma once

#include "world/contact_tracker.hpp"
#include "world/snapshot/image.hpp"

namespace gamemath {

/// Fills `image`. Scenery that has not changed since `last` is copied from there.
void writeSnapshot(World& world, const ContactTracker& tracker, const Image& last, Image& image);

}  // namespace gamemath
