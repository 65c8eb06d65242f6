#include "shapes/core_ring.hpp"

namespace gamemath {
namespace {

void addCorners(const Aabb& box, Buffer<Vec2>& ring) {
  ring.push(box.min);
  if (box.min.x < box.max.x && box.min.y < box.max.y)
    ring.append(std::array<Vec2, 3>{{{box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}});
  else if (box.min != box.max)
    ring.push(box.max);
}

void turnForward(Buffer<Vec2>& ring) {
  double twiceArea = 0;
  for (int k = 2; k < ring.size(); ++k) twiceArea += cross(ring[k - 1] - ring[0], ring[k] - ring[0]);
  if (twiceArea < 0) std::ranges::reverse(ring);
}

}  // namespace

void traceCore(const Shape& shape, Buffer<Vec2>& ring) {
  ring.clear();
  const auto place = [&] {
    for (Vec2& point : ring) point = shape.position + rotate(point, shape.turn);
  };
  shape.visitCore([&](AxisAlignedCore) { addCorners(shape.axisAligned().core, ring); },
                  [&](BoxCore core) {
                    addCorners(Aabb::between(core.size * -0.5, core.size * 0.5), ring);
                    place();
                  },
                  [&](SegmentCore core) {
                    ring.push(shape.position);
                    if (core.span != Vec2{}) ring.push(shape.position + core.span);
                  },
                  [&](const Polygon& core) {
                    ring.append(core.points());
                    turnForward(ring);
                    place();
                  });
}

}  // namespace gamemath
