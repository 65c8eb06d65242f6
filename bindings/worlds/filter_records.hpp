#pragma once

#include "bridge/records.hpp"
#include "world/filter.hpp"

namespace gamemath::records {

struct FilterOptions {
  std::uint32_t mask;
  int ignore;
  /// Rising.
  Array<std::int32_t> ignored;
  bool sensors;
  bool oneWay;
  Vec2 up;

  [[nodiscard]] Filter filter() const {
    return {mask, ignore, sensors, {}, ignored.items(), oneWay, normalize(up)};
  }
};

}  // namespace gamemath::records
