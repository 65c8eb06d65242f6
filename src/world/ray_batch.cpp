#include "world/ray_batch.hpp"

#include "math/limits.hpp"
#include "tiles/clean_rays.hpp"
#include "world/caster.hpp"

namespace gamemath {
namespace {

/// Finding the main map may take a look at every body, so it must be shared among enough rays.
constexpr int kMostBodiesPerRay = 4;

bool isInRange(Vec2 point) {
  return std::abs(point.x) <= kMaxCoordinate && std::abs(point.y) <= kMaxCoordinate;
}

}  // namespace

const Body* RayBatch::findMainMap(World& world, const Filter& filter, int rayCount) {
  others_.clear();
  if (world.store().size() > kMostBodiesPerRay * rayCount) return nullptr;
  const Body* main = nullptr;
  Search search(world, filter, Vec2{}, kInfinity);
  while (const Body* body = search.nextBody()) {
    const bool suits =
        body->map != nullptr && !body->traits.oneWay && CleanRays::suits(*body->map, body->shape.position);
    if (suits && (main == nullptr || area(body->shape) > area(main->shape))) std::swap(main, body);
    if (body == nullptr) continue;
    if (others_.size() == CleanRays::kMostOthers) return nullptr;
    others_.push(looseBounds(*body));
  }
  return main;
}

const FirstHits& RayBatch::cast(World& world, const Filter& filter, const Rays& rays) {
  const Set& starts = rays.starts;
  const auto roomIn = [&](auto& column) {
    column.renew(roundUpToLanes(starts.count));
    return column.resize(starts.count);
  };
  const CleanRays::Answers answers{roomIn(hits_.id), roomIn(hits_.t), roomIn(hits_.normalX),
                                   roomIn(hits_.normalY)};
  hits_.skipped = 0;

  Filter ofRay = filter;
  const auto takeLayers = [&](int row) {
    const Layers layers = starts.layersOf(row);
    ofRay.mask = filter.mask & layers.mask;
    if (rays.layered) ofRay.layer = layers.layer;
    return starts.layer.isFiniteAt(row) && starts.mask.isFiniteAt(row);
  };
  const bool sharesLayers = starts.count > 0 && starts.hasUniformLayers() && takeLayers(0);
  const auto castAlone = [&](int row) {
    const Vec2 from = starts.positionOf(row);
    const Vec2 to{rays.endX[row], rays.endY[row]};
    const bool usable = isInRange(from) && isInRange(to) && (sharesLayers || takeLayers(row));
    const auto hit = usable ? Cast::ray(world, ofRay, from, to).first() : std::nullopt;
    hits_.skipped += usable ? 0 : 1;
    answers.id[row] = hit ? hit->id : -1;
    answers.t[row] = hit ? hit->t : kInfinity;
    answers.normalX[row] = hit ? hit->normal.x : 0;
    answers.normalY[row] = hit ? hit->normal.y : 0;
  };

  const Body* map = findMainMap(world, sharesLayers ? ofRay : filter, starts.count);
  if (map == nullptr) {
    for (int row = 0; row < starts.count; ++row) castAlone(row);
    return hits_;
  }
  CleanRays cleanRays(*map->map, map->shape.position, map->id, others_);
  for (int first = 0; first < starts.count; first += CleanRays::kChunk) {
    const int count = std::min(CleanRays::kChunk, starts.count - first);
    auto left = cleanRays.cast({starts.x, starts.y, rays.endX, rays.endY}, first, count, answers);
    if (sharesLayers) {
      for (const int ray : left) castAlone(first + ray);
      continue;
    }
    for (int ray = 0; ray < count; ++ray) {
      const bool isLeft = !left.empty() && left.front() == ray;
      if (isLeft) left = left.subspan(1);
      if (isLeft || !takeLayers(first + ray) || !ofRay.admitsLayers(map->layers)) castAlone(first + ray);
    }
  }
  return hits_;
}

}  // namespace gamemath
