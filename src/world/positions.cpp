#include "world/positions.hpp"

#include "math/limits.hpp"
#include "support/failure.hpp"

namespace gamemath {

void setPositions(World& world, int count, Column ids, Column x, Column y, Buffer<Body*>& scratch) {
  Body** bodies = scratch.renew(count);
  for (int row = 0; row < count; ++row) {
    const bool integers = ids.type == Column::Type::Int32;
    const int id = integers ? ids.integers()[row] : static_cast<int>(ids.bitsAt(row));
    bodies[row] = world.store().find(id);
    if (bodies[row] == nullptr || (!integers && ids[row] != id))
      fail(failures::kUnknownId, integers ? id : ids[row]);
    if (!(std::abs(x[row]) <= kMaxCoordinate)) fail(failures::kUnfitPosition, row, x[row]);
    if (!(std::abs(y[row]) <= kMaxCoordinate)) fail(failures::kUnfitPosition, row, y[row]);
  }
  for (int row = 0; row < count; ++row)
    world.setPosition(*bodies[row], Vec2{x[row], y[row]} + bodies[row]->pivot);
}

}  // namespace gamemath
