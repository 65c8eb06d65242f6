#pragma once

#include "collision/region.hpp"
#include "world/world.hpp"

namespace gamemath {

/// One push that takes a body out of all of a map's tiles together, so never across a seam. It is the
/// shortest, unless the body is buried among hundreds of tiles; then it goes straight toward -y.
/// Nobody pushes a sensor, so if either is one, this is the contact with the deepest tile.
std::optional<Contact> contactWithMap(World& world, const Body& body, const Body& map);

}  // namespace gamemath
