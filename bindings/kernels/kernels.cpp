#include "bridge/bridge.hpp"
#include "records.hpp"

namespace gamemath {
namespace {

template <auto Kernel>
void onBothAxes() {
  const auto [rows, v, w, out] = received<records::TwoVectorsCall>();
  Kernel(rows.count, v.x, w.x, out.x);
  Kernel(rows.count, v.y, w.y, out.y);
}

template <auto Kernel>
void byAmount() {
  const auto [rows, v, amount, out] = received<records::VectorsCall>();
  Kernel(rows.count, v, amount, out);
}

/// With the address of a list, the columns are whole, and only the listed rows move.
void integrate(double dt, std::uintptr_t list) {
  const auto call = received<records::IntegrateCall>();
  const auto advance = [&](Column value, Column rate) {
    if (list == 0) return batch::advance(call.rows.count, value, rate, dt, value);
    batch::advanceRows({&objectAt<std::int32_t>(list), std::size_t(call.rows.count)}, value, rate, dt);
  };
  if (call.acceleratesX) advance(call.velocity.x, call.acceleration.x);
  if (call.acceleratesY) advance(call.velocity.y, call.acceleration.y);
  advance(call.position.x, call.velocity.x);
  advance(call.position.y, call.velocity.y);
}

}  // namespace

EMSCRIPTEN_BINDINGS(kernels) {
  expose("integrate", integrate);
  expose("add", onBothAxes<batch::add>);
  expose("sub", onBothAxes<batch::sub>);
  expose("scale", byAmount<batch::scale>);
  expose("rotate", byAmount<batch::rotate>);
  expose("normalize", [] {
    const auto call = received<records::VectorsCall>();
    batch::normalize(call.rows.count, call.v, call.out);
  });
  expose("transform", [] {
    const auto [rows, v, matrix, out] = received<records::TransformCall>();
    batch::transform(rows.count, v, matrix, out);
  });
  expose("lengths", [] {
    const auto [rows, v, out] = received<records::MeasureCall>();
    batch::length(rows.count, v, out);
  });
  expose("noise", [](double seed) {
    const auto [rows, points, out] = received<records::MeasureCall>();
    batch::noise(rows.count, Noise(seed), points, out);
  });
  expose("lerp", [] {
    const auto [rows, a, b, t, out] = received<records::LerpCall>();
    batch::lerp(rows.count, a, b, t, out);
  });
  expose("damp", [](double dt) {
    const auto [rows, current, target, halfLife, out] = received<records::DampCall>();
    batch::damp(rows.count, current, target, halfLife, dt, out);
  });
  expose("ease", [](int curve, int direction) {
    const auto [rows, t, out] = received<records::EaseCall>();
    batch::ease(rows.count, Easing{Easing::Curve(curve), Easing::Direction(direction)}, t, out);
  });
  expose("bezierEase", [](double x1, double y1, double x2, double y2) {
    const auto [rows, t, out] = received<records::EaseCall>();
    batch::ease(rows.count, BezierEasing{{x1, y1}, {x2, y2}}, t, out);
  });
}

}  // namespace gamemath
