#include "world/lookups.hpp"

#include "collision/contact.hpp"
#include "collision/distance.hpp"
#include "support/sort.hpp"

namespace gamemath {

const Lookups::Answers& Lookups::inOrder() {
  heapSort(found_, precedes);
  std::int32_t* id = answers_.id.renew(found_.size());
  double* gap = answers_.distance.renew(found_.size());
  for (const Found& found : found_) {
    *id++ = found.id;
    *gap++ = found.distance;
  }
  return answers_;
}

const Lookups::Answers& Lookups::overlapping(World& world, const Filter& filter, const Shape& shape) {
  found_.clear();
  Search search(world, filter, shape);
  while (const Surface* surface = search.next()) {
    if (!intersects(shape, surface->shape)) continue;
    found_.push({0, surface->id});
    search.nextBody();
  }
  return inOrder();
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
  return inOrder();
}

}  // namespace gamemath
