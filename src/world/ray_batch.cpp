#include "world/ray_batch.hpp"

#include "math/limits.hpp"

namespace gamemath {
namespace {

/// Trying more bodies or maps than this takes longer than a search of the world's trees.
constexpr int kMostCandidates = 16;
constexpr int kMostMaps = 4;
/// A gathering may have to look at every body, so it must be shared among enough rays.
constexpr int kMostBodiesPerRay = 4;

}  // namespace

bool RayBatch::gather(World& world, const Filter& filter, int rayCount) {
  candidates_.clear();
  if (world.store().size() > kMostBodiesPerRay * rayCount) return false;
  int maps = 0;
  Search search(world, filter, Vec2{}, kInfinity);
  while (const Body* body = search.nextBody()) {
    candidates_.push({body, looseBounds(body->shape)});
    // Maps go first: their hits are cheap, and shorten the ray for the rest.
    if (body->map != nullptr) std::swap(candidates_[maps++], candidates_.back());
    if (candidates_.size() > kMostCandidates || maps > kMostMaps) return false;
  }
  return true;
}

const RayBatch::Hits& RayBatch::cast(World& world, const Filter& filter, const Rays& rays) {
  const Set& starts = rays.starts;
  std::int32_t* id = hits_.id.renew(starts.count);
  double* t = hits_.t.renew(starts.count);
  double* normalX = hits_.normalX.renew(starts.count);
  double* normalY = hits_.normalY.renew(starts.count);
  hits_.skipped = 0;

  Filter ofRay = filter;
  const auto takeLayers = [&](int row) {
    const Layers layers = starts.layersOf(row);
    ofRay.mask = filter.mask & layers.mask;
    if (rays.layered) ofRay.layer = layers.layer;
    return starts.layer.isFiniteAt(row) && starts.mask.isFiniteAt(row);
  };
  const bool sharesLayers = starts.count > 0 && starts.hasUniformLayers() && takeLayers(0);
  const bool gathered = gather(world, ofRay, starts.count);

  for (int row = 0; row < starts.count; ++row) {
    const F64x2 from{starts.x[row], starts.y[row]};
    const F64x2 to{rays.endX[row], rays.endY[row]};
    const I64x2 inRange = (magnitude(from) <= kMaxCoordinate) & (magnitude(to) <= kMaxCoordinate);
    const bool usable = (inRange[0] & inRange[1]) != 0 && (sharesLayers || takeLayers(row));
    hits_.skipped += usable ? 0 : 1;
    id[row] = -1;
    t[row] = kInfinity;
    normalX[row] = normalY[row] = 0;
    if (!usable) continue;
    Cast ray = Cast::ray(world, ofRay, {from[0], from[1]}, {to[0], to[1]});
    const auto& hit = gathered ? ray.firstAmong(candidates_) : ray.first();
    if (!hit) continue;
    id[row] = hit->id;
    t[row] = hit->t;
    normalX[row] = hit->normal.x;
    normalY[row] = hit->normal.y;
  }
  return hits_;
}

}  // namespace gamemath
