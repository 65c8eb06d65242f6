#pragma once

#include "bridge/records.hpp"
#include "world/search.hpp"

namespace gamemath::records {

struct FilterOptions {
  std::uint32_t mask;
  int ignore;
  bool sensors;

  [[nodiscard]] Filter filter() const { return {mask, ignore, sensors}; }
};

}  // namespace gamemath::records
