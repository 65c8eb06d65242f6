#include "columns/set.hpp"

#include "support/failure.hpp"

namespace gamemath {

bool Set::isUsable(int row) const {
  const double size = width[row];
  // Zero times a finite number is zero, and times anything else NaN.
  if (0 * x[row] + 0 * y[row] + 0 * size + 0 * height[row] != 0) return false;
  if (round && size < 0) fail(Failure::NegativeRadius, argument, numberOf(row));
  return layer.isFiniteAt(row) && mask.isFiniteAt(row);
}

I32x4 Set::usableAt(int row) const {
  I32x4 usable{};
  for (int lane = 0; lane < 4 && row + lane < count; ++lane) usable[lane] = isUsable(row + lane) ? -1 : 0;
  return usable;
}

}  // namespace gamemath
