#pragma once

#include "movement/mover.hpp"

namespace gamemath {

/// Nudges a mover out of overlaps of mere rounding, so that `intersects` is false of all that it rests on.
void settle(Mover& mover);

}  // namespace gamemath
