#include "math/color.hpp"

#include "bridge/bridge.hpp"

namespace gamemath {

EMSCRIPTEN_BINDINGS(color) {
  expose("brighten", brighten);
  expose("mixColor", mixColor);
}

}  // namespace gamemath
