#include "world/lookups.hpp"

#include "collision/contact.hpp"
#include "collision/distance.hpp"
#include "support/sort.hpp"

namespace gamemath {

const Lookups::Answers& Lookups::byId() {
  constexpr int kFewIds = 32;
  if (ids_.size() <= kFewIds)
    heapSort(ids_, std::less{});
  else
    radixSort(ids_, 0, std::bit_width(std::ranges::max(ids_)), scratch_);
  std::int32_t* id = answers_.id.renew(ids_.size());
  for (const std::uint64_t found : ids_) *id++ = static_cast<std::int32_t>(found);
  return answers_;
}

const Lookups::Answers& Lookups::byDistance() {
  heapSort(found_, precedes);
  std::int32_t* id = answers_.id.renew(found_.size());
  double* gap = answers_.distance.renew(found_.size());
  for (const Found& found : found_) {
    *id++ = found.id;
    *gap++ = found.distance;
  }
  return answers_;
}

const Lookups::Answers& Lookups::all(World& world) {
  ids_.clear();
  for (int slot = 0; slot < world.store().slots(); ++slot) {
    if (world.store()[slot].id != 0) ids_.push(world.store()[slot].id);
  }
  return byId();
}

const Lookups::Answers& Lookups::overlapping(World& world, const Filter& filter, const Shape& shape) {
  ids_.clear();
  Search search(world, filter, shape);
  while (const Surface* surface = search.next()) {
    if (!intersects(shape, surface->shape)) continue;
    ids_.push(surface->id);
    search.nextBody();
  }
  return byId();
}

const Lookups::Answers& Lookups::nearest(World& world, const Filter& filter, Vec2 point, int most,
                                         double maxDistance) {
  found_.clear();
  Found toBeat{maxDistance, INT_MAX};
  Search search(world, filter, point, maxDistance);
  while (const Body* body = most > 0 ? search.nextBody() : nullptr) {
    Found found{kInfinity, body->id};
    while (const Surface* surface = search.nextSurface()) {
      const double gap = gamemath::nearest(Shape::circle(point, 0), surface->shape).distance;
      found.distance = lesser(found.distance, gap);
      search.limitTo(lesser(found.distance, toBeat.distance));
    }
    if (found.distance < kInfinity && precedes(found, toBeat)) {
      // A heap, with the worst of the best on top.
      if (found_.size() == most) {
        std::pop_heap(found_.begin(), found_.end(), precedes);
        found_.pop();
      }
      found_.push(found);
      std::push_heap(found_.begin(), found_.end(), precedes);
      if (found_.size() == most) toBeat = found_[0];
    }
    search.limitTo(toBeat.distance, toBeat.id);
  }
  return byDistance();
}

}  // namespace gamemath
