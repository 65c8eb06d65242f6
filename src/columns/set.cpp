#include "columns/set.hpp"

#include "support/failure.hpp"

namespace gamemath {

bool Set::hasFiniteLayers() const {
  if (hasSoundLayers()) return true;
  I32x4 unsound{};
  for (int row = 0; row < count; row += 4)
    unsound |= (layer.poisonAt(row) + mask.poisonAt(row) + group.poisonAt(row) != 0) & presentAt(row);
  return laneBits(unsound) == 0;
}

Layers Set::unionOfLayers() const {
  const auto unionOf = [rows = count](const Column column) {
    if (column.type == Column::Type::Uniform) return column.bitsAt(0);
    U32x4 bits{};
    int row = 0;
    for (; row + 4 <= rows; row += 4) bits |= column.bitsOfQuad(row);
    for (; row < rows; ++row) bits[0] |= column.bitsAt(row);
    return __builtin_reduce_or(bits);
  };
  return {unionOf(layer), unionOf(mask)};
}

void Set::refuseNegativeRadii() const {
  if (radius.type == Column::Type::Uniform && radius.uniform >= 0) return;
  for (int row = 0; row < count; ++row) {
    if (radius[row] < 0 && radius[row] > -kInfinity && isUsable(row))
      fail(failures::kNegativeRadius, argument, numberOf(row));
  }
}

int Set::countSkipped() const {
  int skipped = 0;
  for (int row = 0; row < count; row += 4) usableAt(row, skipped);
  return skipped;
}

bool Set::isUsable(int row) const {
  assert(row >= 0 && row < count);
  if (listing != nullptr && listing[row] < 0) return false;
  const double size = width[row];
  // Zero times a finite number is zero, and times anything else NaN.
  if (0 * x[row] + 0 * y[row] + 0 * size + 0 * height[row] != 0) return false;
  if (round && size < 0) fail(failures::kNegativeRadius, argument, numberOf(row));
  if (isTurned() && 0 * rotation[row] + 0 * radius[row] != 0) return false;
  return layer.isFiniteAt(row) && mask.isFiniteAt(row) && group.isFiniteAt(row);
}

I32x4 Set::usableAt(int row) const {
  assert(row % 4 == 0);
  I32x4 finite =
      presentAt(row) & (x.poisonAt(row) + y.poisonAt(row) + width.poisonAt(row) + height.poisonAt(row) == 0);
  if (round) {
    const unsigned negative = laneBits(finite & narrow(width.pairAt(row) < 0, width.pairAt(row + 2) < 0));
    if (negative != 0) fail(failures::kNegativeRadius, argument, numberOf(row + std::countr_zero(negative)));
  }
  if (isTurned()) finite &= rotation.poisonAt(row) + radius.poisonAt(row) == 0;
  if (hasGroups()) finite &= group.poisonAt(row) == 0;
  return finite & (layer.poisonAt(row) + mask.poisonAt(row) == 0);
}

}  // namespace gamemath
