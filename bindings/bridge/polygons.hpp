#pragma once

#include "bridge/bridge.hpp"
#include "bridge/shape_records.hpp"
#include "shapes/polygon_builder.hpp"

namespace gamemath {

inline constinit PolygonBuilder polygonBuilder;

inline records::PreparedPolygon recordOf(const Polygon& polygon) {
  return {{reinterpret_cast<const double*>(&polygon), static_cast<int>(polygon.bytes() / sizeof(double))},
          {polygon.outline.in(&polygon), polygon.outline.count}};
}

inline std::span<const Vec2> receivedPoints() { return received<records::PointsCall>().points.items(); }
inline void replyPolygon(Block& block) { reply(recordOf(headerOf<Polygon>(block))); }

}  // namespace gamemath
