#include "kernels/draws.hpp"

namespace gamemath::batch {

void drawRange(Rng& rng, int count, double min, double max, Column out) {
  for (int row = 0; row < count; ++row) {
    out.set(row, rng.range(min, max));
    // Rounding to Float32 can leave the range at either end.
    if (min < max && out[row] >= max) out.set(row, min);
    if (min < max && out[row] < min) out.set(row, std::nextafter(static_cast<float>(min), INFINITY));
  }
}

void drawSwaps(Rng& rng, int count, Column out) {
  for (int row = count - 1; row > 0; --row) out.set(row, rng.integer(0, row));
}

}  // namespace gamemath::batch
