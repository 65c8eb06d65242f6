#pragma once

#include "collision/region.hpp"
#include "shapes/description.hpp"

namespace gamemath {

/// For bounding discs. An overlap of their shapes that rounding could hide from this is too shallow to count.
inline bool areApart(const Disc& a, const Disc& b) {
  const double reach = a.radius + b.radius;
  return distanceSq(a.centre, b.centre) > reach * reach;
}

/// Whether the shapes are apart however they are turned. Most pairs that a game tests are, and this spares
/// them the cosine and sine of each rotation.
inline bool areApartAtAnyTurn(const ShapeDescription& a, const ShapeDescription& b) {
  return (a.rotation != 0 || b.rotation != 0) && areApart(boundingDiscAtAnyTurn(a.shapeTurnedBy({1, 0})),
                                                          boundingDiscAtAnyTurn(b.shapeTurnedBy({1, 0})));
}

/// The same as contact(a, b).has_value().
bool intersects(const Shape& a, const Shape& b);

/// The push that takes `a` out of `b`; nothing if they only touch.
std::optional<Contact> contact(const Shape& a, const Shape& b);

}  // namespace gamemath
