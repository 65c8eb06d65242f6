#pragma once

#include "bridge/records.hpp"

namespace gamemath::records {

struct SnapshotBytes {
  Array<std::uint8_t> bytes;
};

}  // namespace gamemath::records
