#pragma once

#include "columns/set.hpp"
#include "math/easing.hpp"
#include "math/noise.hpp"
#include "math/path.hpp"
#include "math/transform.hpp"

namespace gamemath {

// Each kernel gives the single call's result, rounded to its output column. An output may be an input.
namespace batch {

struct Vectors {
  Column x;
  Column y;
};

/// `out = value + rate * dt`
void advance(int count, Column value, Column rate, double dt, Column out);
/// The same in place, for the listed rows only.
void advanceRows(std::span<const std::int32_t> rows, Column value, Column rate, double dt);
void add(int count, Column a, Column b, Column out);
void sub(int count, Column a, Column b, Column out);
void scale(int count, Vectors v, Column factor, Vectors out);
void lerp(int count, Column a, Column b, Column t, Column out);
void damp(int count, Column current, Column target, Column halfLife, double dt, Column out);
void ease(int count, Easing easing, Column t, Column out);
void ease(int count, BezierEasing easing, Column t, Column out);
void noise(int count, Noise noise, Vectors points, Column out);
void length(int count, Vectors v, Column out);
void normalize(int count, Vectors v, Vectors out);
void rotate(int count, Vectors v, Column angle, Vectors out);
void transform(int count, Vectors v, const Mat2D& matrix, Vectors out);
/// `tangents` may be null.
void sample(int count, const Path& path, Column distance, Vectors points, const Vectors* tangents);

}  // namespace batch

}  // namespace gamemath
