#include "support/failure.hpp"

// The wasm modules define their own, which throws a JS error.
#ifndef GAMEMATH_HOST_FAILS
void gamemath::fail(Failure failure, double /*subject*/, double /*value*/) { throw failure; }
#endif
