#pragma once

#include "world/way_out.hpp"

namespace gamemath {

/// The shortest push that takes a body out of all of a map's tiles together, so never across a seam.
/// Nobody pushes a sensor, so if either is one, this is the contact with the deepest tile.
std::optional<Contact> contactWithMap(World& world, const Body& body, const Body& map, WayOut& wayOut);

}  // namespace gamemath
