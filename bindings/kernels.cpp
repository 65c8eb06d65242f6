#include "batch/kernels.hpp"

#include "shelf.hpp"
#include "staging.hpp"

namespace gamemath {
namespace {

batch::Vectors vectorsAt(int slot) { return {staged(slot), staged(slot + 1)}; }

template <auto Kernel>
void onBothAxes(int count) {
  for (const int axis : {0, 1}) Kernel(count, staged(axis), staged(2 + axis), output(axis));
}

batch::Vectors outputVectors() { return {output(0), output(1)}; }

}  // namespace

// Inputs are staged in the order of the arguments, and plain numbers are in the mailbox.
EMSCRIPTEN_BINDINGS(kernels) {
  exposeHot("batchAdvance", [](int count, int value, int rate) {
    batch::advance(count, staged(value), staged(rate), mailbox[0], staged(value));
  });
  exposeHot("batchAdd", onBothAxes<batch::add>);
  exposeHot("batchSub", onBothAxes<batch::sub>);
  exposeHot("batchScale", [](int count) { batch::scale(count, vectorsAt(0), staged(2), outputVectors()); });
  exposeHot("batchLerp", [](int count) { batch::lerp(count, staged(0), staged(1), staged(2), output(0)); });
  exposeHot("batchDamp",
            [](int count) { batch::damp(count, staged(0), staged(1), staged(2), mailbox[0], output(0)); });
  exposeHot("batchEase", [](int count, int easing) {
    batch::ease(count, Easing::numbered(easing), staged(0), output(0));
  });
  exposeHot("batchBezierEase",
            [](int count) { batch::ease(count, receive<BezierEasing>(0), staged(0), output(0)); });
  exposeHot("batchNoise", [](int count) { batch::noise(count, Noise(mailbox[0]), vectorsAt(0), output(0)); });
  exposeHot("batchLength", [](int count) { batch::length(count, vectorsAt(0), output(0)); });
  exposeHot("batchNormalize", [](int count) { batch::normalize(count, vectorsAt(0), outputVectors()); });
  exposeHot("batchRotate", [](int count) { batch::rotate(count, vectorsAt(0), staged(2), outputVectors()); });
  exposeHot("batchTransform",
            [](int count) { batch::transform(count, vectorsAt(0), receive<Mat2D>(0), outputVectors()); });
  exposeHot("batchSample", [](int count, int path, int withTangents) {
    const batch::Vectors tangents{output(2), output(3)};
    batch::sample(count, shelved<Path>(path), staged(0), outputVectors(),
                  withTangents != 0 ? &tangents : nullptr);
  });
}

}  // namespace gamemath
