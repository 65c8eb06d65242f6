#pragma once

#include <optional>

#include "collision/region.hpp"
#include "world/search.hpp"

namespace gamemath {

/// Gets a shape out of a world's surfaces.
struct Depenetration {
  World& world;
  Filter filter;
  /// Whether one-way surfaces count.
  bool withOneWay = false;

  /// The deepest contact with any one surface.
  [[nodiscard]] std::optional<Contact> deepest(const Shape& shape) const;

  /// A move that leaves them all, to within `slop`, given the deepest contact. It is the shortest, unless
  /// the shape is buried among hundreds of surfaces; then it goes straight toward -y.
  [[nodiscard]] Vec2 find(const Shape& shape, const Contact& deepestOne, double slop) const;

 private:
  /// The next surface that counts, or null.
  const Surface* nextOf(Search& search) const;
  [[nodiscard]] Vec2 digUp(const Shape& shape) const;
};

}  // namespace gamemath
