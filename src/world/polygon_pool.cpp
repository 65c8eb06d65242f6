#include "world/polygon_pool.hpp"

#include "support/assert.hpp"

namespace gamemath {
namespace {

const Polygon* polygonIn(const double* copy) { return reinterpret_cast<const Polygon*>(copy + 1); }

double& usersOf(const Polygon* polygon) {
  return reinterpret_cast<double*>(const_cast<Polygon*>(polygon))[-1];
}

}  // namespace

const Polygon* PolygonPool::find(std::string_view key) const {
  const auto found = copies_.find(key);
  return found != copies_.end() ? polygonIn(found->second.get()) : nullptr;
}

const Polygon* PolygonPool::share(const Polygon& polygon) {
  if (const Polygon* known = find(keyOf(polygon))) return retain(known);
  auto copy = std::make_unique<double[]>(1 + polygon.bytes() / sizeof(double));
  std::memcpy(copy.get() + 1, &polygon, polygon.bytes());
  const Polygon* shared = polygonIn(copy.get());
  copies_.emplace(keyOf(*shared), std::move(copy));
  return retain(shared);
}

const Polygon* PolygonPool::retain(const Polygon* polygon) {
  ++usersOf(polygon);
  return polygon;
}

void PolygonPool::release(const Polygon* polygon) {
  if (polygon == nullptr) return;
  assert(usersOf(polygon) > 0);
  if (--usersOf(polygon) == 0) copies_.erase(copies_.find(keyOf(*polygon)));
}

}  // namespace gamemath
