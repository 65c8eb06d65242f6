// The places in wasm memory that JS copies arrays to and from.
#include "bridge/bridge.hpp"

namespace gamemath {
namespace {

/// Vectors past the end of a copy that may be read and written, so that SIMD loops need no tail.
constexpr int kPadding = 5;

/// The n-th copy of each call reuses the n-th buffer.
Buffer<Buffer<F32x4>*> staged;
Buffer<double> shelf;
alignas(16) std::array<char, records::kWindowBytes> window;

std::uintptr_t stage(int index, unsigned bytes) {
  staged.reserve(index + 1);
  while (staged.size() <= index) staged.push(new Buffer<F32x4>);
  return addressOf(staged[index]->renew(bytes / sizeof(F32x4) + kPadding));
}

}  // namespace

void releaseStaged() {
  for (; !staged.empty(); staged.pop()) delete staged.back();
}

EMSCRIPTEN_BINDINGS(memory) {
  expose("windowAddress", [] { return addressOf(window.data()); });
  expose("stage", [](int index, unsigned bytes) { return stage(index, bytes); });
  expose("renewShelf", [](unsigned bytes) { return addressOf(shelf.renew(bytes / sizeof(double))); });
}

}  // namespace gamemath
