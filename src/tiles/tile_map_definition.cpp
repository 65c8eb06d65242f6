#include "tiles/tile_map_definition.hpp"

#include "shapes/description.hpp"

namespace gamemath {

void TileMapDefinition::addShape(const Shape& shape) {
  TileShape added{shape};
  if (const Polygon* polygon = std::exchange(added.shape.polygon, nullptr)) {
    added.pointCount = polygon->outline.count;
    points.append(polygon->points());
  }
  shapes.push(added);
  ++kinds.back().shapeCount;
}

void TileMapDefinition::addKinds(std::span<const TileKind> added,
                                 std::span<const ShapeDescription> theirShapes) {
  auto next = theirShapes.begin();
  for (const TileKind& kind : added) {
    kinds.push(kind);
    kinds.back().shapeCount = 0;
    for (int k = 0; k < kind.shapeCount; ++k) addShape(next++->shape());
  }
}

}  // namespace gamemath
