#include "tiles/tile_map_definition.hpp"

namespace gamemath {

void TileMapDefinition::addShape(const Shape& shape) {
  TileShape added{shape};
  if (const Polygon* polygon = std::exchange(added.shape.polygon, nullptr)) {
    added.pointCount = polygon->outline.count;
    points.append({polygon->outline.in(polygon), std::size_t(added.pointCount)});
  }
  shapes.push(added);
  ++kinds.back().shapeCount;
}

}  // namespace gamemath
