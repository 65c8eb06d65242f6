#include "host.hpp"

namespace gamemath {

void fail(Reason reason, double /*subject*/, double /*value*/) { throw reason; }

}  // namespace gamemath
