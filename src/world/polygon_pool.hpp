#pragma once

#include <map>
#include <memory>
#include <string_view>

#include "shapes/polygon.hpp"

namespace gamemath {

/// One copy of each polygon that a world's bodies have. Bodies with the same outline share it, which keeps
/// it in the processor's cache, and a restore finds it here instead of preparing it again.
class PolygonPool {
 public:
  /// The bytes of a polygon's outline, which decide all the rest of it.
  static std::string_view keyOf(const Polygon& polygon) {
    return {reinterpret_cast<const char*>(polygon.outline.in(&polygon)),
            polygon.outline.count * sizeof(Vec2)};
  }

  /// The pool's polygon with that key, or null.
  [[nodiscard]] const Polygon* find(std::string_view key) const;

  /// The pool's copy of any polygon, with one more user.
  const Polygon* share(const Polygon& polygon);
  /// Counts one more user of a polygon of the pool.
  static const Polygon* retain(const Polygon* polygon);
  /// Counts one fewer, and frees it after the last. Null is ignored.
  void release(const Polygon* polygon);

  [[nodiscard]] int size() const { return static_cast<int>(copies_.size()); }

 private:
  /// Each is the count of users, followed by the polygon's block. The map is ordered, since outlines may
  /// come from a peer who could make their hashes collide.
  std::map<std::string_view, std::unique_ptr<double[]>> copies_;
};

}  // namespace gamemath
