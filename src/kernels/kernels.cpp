#include "kernels/kernels.hpp"

#include <functional>

#include "math/damping.hpp"
#include "math/easing_curves.hpp"

namespace gamemath::batch {
namespace {

struct Quad {
  F64x2 low;
  F64x2 high;
};

[[gnu::always_inline]] inline Quad read(const Column& column, int row) {
  if (column.type == Column::Type::Float32)
    return {widen(load<F32x2>(column.floats() + row)), widen(load<F32x2>(column.floats() + row + 2))};
  return column.type == Column::Type::Float64 ? load<Quad>(column.doubles() + row)
                                              : Quad{splat(column.uniform), splat(column.uniform)};
}

[[gnu::always_inline]] inline void write(const Column& column, int row, F64x2 low, F64x2 high) {
  if (column.type == Column::Type::Float32)
    store(column.floats() + row, narrow(low, high));
  else
    store(column.doubles() + row, Quad{low, high});
}

/// Two vectors.
struct Lanes {
  F64x2 x;
  F64x2 y;
};

[[gnu::always_inline]] inline void write(const Vectors& columns, int row, Lanes low, Lanes high) {
  write(columns.x, row, low.x, high.x);
  write(columns.y, row, low.y, high.y);
}

bool isFloats(const Column& column) { return column.type == Column::Type::Float32; }
bool isFloats(const Vectors& columns) { return isFloats(columns.x) && isFloats(columns.y); }

/// The tail runs through the same code, into the columns' padding.
template <class Out, class Formula, class... Inputs>
[[gnu::always_inline]] inline void mapAnyTypes(int count, Out out, Formula formula, Inputs... inputs) {
  for (int row = 0; row < count; row += 4) {
    [&](auto... quads) __attribute__((always_inline)) {
      write(out, row, formula(quads.low...), formula(quads.high...));
    }(read(inputs, row)...);
  }
}

/// Floats get a copy of the loop, from which the compiler drops the tests of type.
template <class Out, class Formula, class... Inputs>
[[gnu::always_inline]] inline void map(int count, Out out, Formula formula, Inputs... inputs) {
  if (isFloats(out) && (isFloats(inputs) && ...)) return mapAnyTypes(count, out, formula, inputs...);
  mapAnyTypes(count, out, formula, inputs...);
}

/// One operation on two floats rounds the same in floats as by way of doubles.
template <class Operation>
void mapOneOperation(int count, Column out, Operation operation, Column a, Column b) {
  if (out.type != Column::Type::Float32 || !a.fitsFloats() || !b.fitsFloats())
    return mapAnyTypes(count, out, operation, a, b);
  for (int row = 0; row < count; row += 4) store(out.floats() + row, operation(a.quadAt(row), b.quadAt(row)));
}

Lanes turned(F64x2 x, F64x2 y, F64x2 cosine, F64x2 sine) {
  return {x * cosine - y * sine, x * sine + y * cosine};
}

Lanes normalized(F64x2 x, F64x2 y) {
  const F64x2 size = squareRoot(x * x + y * y);
  return {size == 0 ? F64x2{} : x / size, size == 0 ? F64x2{} : y / size};
}

}  // namespace

void advance(int count, Column value, Column rate, double dt, Column out) {
  map(count, out, [dt](F64x2 v, F64x2 r) { return v + r * dt; }, value, rate);
}

void advanceRows(std::span<const std::int32_t> rows, Column value, Column rate, double dt) {
  std::size_t k = 0;
  // Four at a time, since turning floats to doubles and back costs as much for one as for a pair.
  for (; isFloats(value) && isFloats(rate) && k + 4 <= rows.size(); k += 4) {
    const auto pairOf = [&](const float* column, std::size_t at) {
      return widen(F32x2{column[rows[at]], column[rows[at + 1]]});
    };
    const F32x4 low = narrow(pairOf(value.floats(), k) + pairOf(rate.floats(), k) * dt);
    const F32x4 high = narrow(pairOf(value.floats(), k + 2) + pairOf(rate.floats(), k + 2) * dt);
    const std::array four{rows[k], rows[k + 1], rows[k + 2], rows[k + 3]};
    value.floats()[four[0]] = low[0];
    value.floats()[four[1]] = low[1];
    value.floats()[four[2]] = high[0];
    value.floats()[four[3]] = high[1];
  }
  for (const int row : rows.subspan(k)) value.set(row, value[row] + rate[row] * dt);
}

void add(int count, Column a, Column b, Column out) { mapOneOperation(count, out, std::plus{}, a, b); }
void sub(int count, Column a, Column b, Column out) { mapOneOperation(count, out, std::minus{}, a, b); }
void scale(int count, Vectors v, Column factor, Vectors out) {
  if (factor.type == Column::Type::Uniform)
    return map(
        count, out, [by = factor.uniform](F64x2 x, F64x2 y) { return Lanes{x * by, y * by}; }, v.x, v.y);
  map(count, out, [](F64x2 x, F64x2 y, F64x2 by) { return Lanes{x * by, y * by}; }, v.x, v.y, factor);
}

void lerp(int count, Column a, Column b, Column t, Column out) {
  const auto between = [](F64x2 from, F64x2 to, F64x2 share) { return from + (to - from) * share; };
  if (t.type != Column::Type::Uniform) return map(count, out, between, a, b, t);
  map(count, out, [=](F64x2 from, F64x2 to) { return between(from, to, splat(t.uniform)); }, a, b);
}

void damp(int count, Column current, Column target, Column halfLife, double dt, Column out) {
  if (halfLife.type == Column::Type::Uniform) {
    const F64x2 share = splat(dampingShare(halfLife.uniform, dt));
    return map(
        count, out, [share](F64x2 from, F64x2 to) { return approach(from, to, share); }, current, target);
  }
  for (int row = 0; row < count; ++row)
    out.set(row, gamemath::damp(current[row], target[row], halfLife[row], dt));
}

// Each curve gets one loop. A branch on the direction or the type is always taken the same way, and costs
// far less than a copy of the loop for each would weigh.
void ease(int count, Easing easing, Column t, Column out) {
  const EasingCurves& curves = EasingCurves::get();
  curves.visit(easing.curve, [&](auto easeIn) {
    const auto formula = [&](F64x2 time) __attribute__((always_inline)) {
      return curves.unfold(easing.direction, time, easeIn(curves.fold(easing.direction, time)));
    };
    mapAnyTypes(count, out, formula, t);
  });
}

void ease(int count, BezierEasing easing, Column t, Column out) {
  for (int row = 0; row < count; ++row) out.set(row, easing(t[row]));
}

void noise(int count, Noise noise, Vectors points, Column out) {
  mapAnyTypes(count, out, [noise](F64x2 x, F64x2 y) { return noise.at(x, y); }, points.x, points.y);
}

void length(int count, Vectors v, Column out) {
  map(count, out, [](F64x2 x, F64x2 y) { return squareRoot(x * x + y * y); }, v.x, v.y);
}

void normalize(int count, Vectors v, Vectors out) {
  map(count, out, [](F64x2 x, F64x2 y) { return normalized(x, y); }, v.x, v.y);
}

void rotate(int count, Vectors v, Column angle, Vectors out) {
  if (angle.type == Column::Type::Uniform) {
    const Vec2 turn = fromAngle(angle.uniform);
    return map(
        count, out, [turn](F64x2 x, F64x2 y) { return turned(x, y, splat(turn.x), splat(turn.y)); }, v.x,
        v.y);
  }
  for (int row = 0; row < count; ++row) {
    const Vec2 result = gamemath::rotate({v.x[row], v.y[row]}, angle[row]);
    out.x.set(row, result.x);
    out.y.set(row, result.y);
  }
}

void transform(int count, Vectors v, const Mat2D& matrix, Vectors out) {
  map(
      count, out,
      [m = matrix](F64x2 x, F64x2 y) { return Lanes{m.a * x + m.c * y + m.tx, m.b * x + m.d * y + m.ty}; },
      v.x, v.y);
}

void sample(int count, const Path& path, Column distance, Vectors points, const Vectors* tangents) {
  for (int row = 0; row < count; ++row) {
    const Path::Cursor cursor = path.cursorAt(distance[row]);
    const Vec2 point = cursor.point();
    points.x.set(row, point.x);
    points.y.set(row, point.y);
    if (tangents == nullptr) continue;
    const Vec2 tangent = cursor.tangent();
    tangents->x.set(row, tangent.x);
    tangents->y.set(row, tangent.y);
  }
}

}  // namespace gamemath::batch
