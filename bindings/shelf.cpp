#include "shelf.hpp"

namespace gamemath {
namespace {

Buffer<double> shelf;

}  // namespace

const double* shelfAt(int offset) { return shelf.data() + offset; }

EMSCRIPTEN_BINDINGS(shelf) {
  expose("renewShelf", [](int size) { return addressOf(shelf.renew(size)); });
}

}  // namespace gamemath
