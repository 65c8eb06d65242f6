#include "world/sweep_batch.hpp"

#include "math/limits.hpp"
#include "shapes/row_shapes.hpp"
#include "world/caster.hpp"

namespace gamemath {

const FirstHits& SweepBatch::sweep(World& world, const Filter& filter, const Movers& movers) {
  const Set& set = movers.set;
  set.refuseNegativeRadii();
  hits_.id.assign(set.count, -1);
  hits_.t.assign(set.count, kInfinity);
  hits_.normalX.assign(set.count, 0);
  hits_.normalY.assign(set.count, 0);
  hits_.skipped = 0;
  for (int row = 0; row < set.count; ++row) {
    const Vec2 delta = Vec2{movers.vx[row], movers.vy[row]} * movers.dt;
    const std::array lengths{set.x[row],      set.y[row], set.width[row], set.height[row],
                             set.radius[row], delta.x,    delta.y};
    const auto isInRange = [](double length) { return std::abs(length) <= kMaxCoordinate; };
    if (!set.isUsable(row) || !std::ranges::all_of(lengths, isInRange)) {
      ++hits_.skipped;
      continue;
    }
    Filter ofRow = filter.narrowedTo(set.layersOf(row));
    if (!movers.layered) ofRow.layer = filter.layer;
    const auto hit = Cast(world, ofRow, shapeOf(set, row), delta).first();
    if (!hit) continue;
    hits_.id[row] = hit->id;
    hits_.t[row] = hit->t;
    hits_.normalX[row] = hit->normal.x;
    hits_.normalY[row] = hit->normal.y;
  }
  return hits_;
}

}  // namespace gamemath
