#pragma once

#include "columns/column.hpp"
#include "math/random.hpp"

namespace gamemath::batch {

/// `Rng::range` for each row.
void drawRange(Rng& rng, int count, double min, double max, Column out);

/// The shuffle of Fisher and Yates: for each row from the last down to the second, the row to swap it with.
void drawSwaps(Rng& rng, int count, Column out);

}  // namespace gamemath::batch
