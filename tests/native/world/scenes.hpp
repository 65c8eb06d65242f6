#pragma once

#include <vector>

#include "host.hpp"
#include "shapes/polygon_builder.hpp"
#include "tiles/maps.hpp"

namespace gamemath::testing {

/// It lasts until the builder's next use.
inline Shape polygonOf(PolygonBuilder& builder, std::span<const Vec2> outline, Vec2 position = {}) {
  return {.kind = Shape::Kind::Polygon,
          .position = position,
          .polygon = &headerOf<Polygon>(builder.fromOutline(outline))};
}

/// A shape of any kind within `reach` of the origin. Polygons are often concave.
inline Shape anyShape(Dice& dice, PolygonBuilder& builder, double reach, double size) {
  const Vec2 position = dice.point(reach);
  const double radius = dice.below(2) * dice.between(0, size / 2);
  const Vec2 turn = fromAngle(dice.between(-3, 3));
  switch (dice.below(5)) {
    case 0:
      return Shape::circle(position, dice.between(0, size));
    case 1:
      return Shape::rectangle(position, dice.point(size));
    case 2:
      return {Shape::Kind::Box, position, dice.point(size), radius, turn};
    case 3:
      return {Shape::Kind::Capsule, position, dice.point(size), radius};
    default:
      std::vector<Vec2> outline(3 + dice.below(5));
      for (int k = 0; Vec2& point : outline)
        point = fromAngle(kTurn * k++ / double(outline.size())) * dice.between(size / 4, size);
      Shape polygon = polygonOf(builder, outline, position);
      polygon.turn = turn;
      return polygon;
  }
}

/// Of the kinds of `defineMap`.
inline Body& addMap(World& world, std::span<const std::uint32_t> tiles, int columns, Vec2 tileSize,
                    Vec2 corner = {}) {
  return addMap(world, defineMap(tiles, columns, tileSize), corner);
}

inline std::vector<Shape> tilesOf(const Body& map) {
  std::vector<Shape> shapes;
  for (const Surface& surface : surfacesOf(map)) shapes.push_back(surface.shape);
  return shapes;
}

}  // namespace gamemath::testing
