#include "shapes/row_shapes.hpp"

#include "shapes/description.hpp"

namespace gamemath {

Shape turnedShapeOf(const Set& set, int row) {
  const bool isBox = set.kind == Set::Kind::Box;
  const double radius = set.radius[row];
  return ShapeDescription{.kind = isBox ? Shape::Kind::Box : Shape::Kind::Capsule,
                          .rounded = isBox && (radius > 0 || set.radius.type != Column::Type::Uniform),
                          .position = set.positionOf(row),
                          .size = {set.width[row], set.height[row]},
                          .radius = radius,
                          .rotation = set.rotation[row]}
      .shape();
}

}  // namespace gamemath
