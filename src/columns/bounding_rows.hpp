#pragma once

#include "columns/set.hpp"
#include "math/rounded_box.hpp"
#include "support/buffer.hpp"

namespace gamemath {

/// Broad phases know only circles and rectangles. This gives them a set of those that holds a set of boxes or
/// capsules row for row, and has its layers, groups, numbers and listing. A row that is not usable stays so.
/// Any other set comes back as it is. Results last until the next call.
class BoundingRows {
 public:
  /// These take no trigonometry.
  Set circlesAround(const Set& set);

  /// These are tight but for rounding, which loses no overlap: that must be deeper.
  Set rectanglesAround(const Set& set);
  /// The rows of the last `rectanglesAround`, if they were turned.
  [[nodiscard]] const RoundedBox* boxes() const { return boxes_.data(); }

 private:
  Set start(const Set& set, bool round);

  Buffer<double> columns_;
  Buffer<RoundedBox> boxes_;
};

}  // namespace gamemath
