#pragma once

#include "shape_records.hpp"
#include "shapes/polygon_builder.hpp"

namespace gamemath {

inline constinit PolygonBuilder polygonBuilder;

inline records::PreparedPolygon recordOf(const Polygon& polygon) {
  return {{reinterpret_cast<const double*>(&polygon), static_cast<int>(polygon.bytes() / sizeof(double))},
          {polygon.outline.in(&polygon), polygon.outline.count}};
}

}  // namespace gamemath
