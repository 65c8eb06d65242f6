#include "host.hpp"

namespace gamemath {

void fail(Failure failure, double /*subject*/, double /*value*/) { throw failure; }

}  // namespace gamemath
