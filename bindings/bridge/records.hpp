#pragma once

// tools/records.js writes a JS class for each struct and alias in the namespace `records`, from the layout
// that the compiler gives it, and a JS constant for each enum and number there. It reads every header of
// bindings/ whose name ends in "records.hpp". These are the ones that all modules share.

#include <cstdint>
#include <span>

#include "columns/set.hpp"
#include "math/limits.hpp"
#include "math/transform.hpp"
#include "support/buffer.hpp"
#include "support/failure.hpp"

namespace gamemath::records {

constexpr double kMaxCoordinate = gamemath::kMaxCoordinate;
constexpr int kMaxRows = 1 << 22;
/// The size of the window through which results are copied out.
constexpr int kWindowBytes = 1 << 14;

using ColumnType = Column::Type;
using ErrorType = Failure::Error;
using Vec2 = gamemath::Vec2;
using Mat2D = gamemath::Mat2D;

/// Items that JS copied in for this call, or is to copy out before the next.
template <class T>
struct Array {
  const T* data = nullptr;
  int size = 0;

  [[nodiscard]] std::span<const T> items() const { return {data, std::size_t(size)}; }
};

template <class T>
Array<T> arrayOf(const Buffer<T>& items) {
  return {items.data(), items.size()};
}

/// How many rows the columns of a call have, where they are not those of a Set.
struct Rows {
  int count;
};

/// With `within`, the first set is both, and the second is empty.
struct TwoSetsCall {
  Set first, second;
  bool within;
};

struct IndexList {
  int count;
  const std::int32_t* index;
  int skipped;
};

struct NearestList {
  int count;
  const std::int32_t* index;
  int skipped;
  const double* distance;
};

struct HitList {
  int count;
  const std::int32_t* index;
  int skipped;
  const double* t;
  const double* normalX;
  const double* normalY;
};

struct PointList {
  int count;
  const double* x;
  const double* y;
};

}  // namespace gamemath::records
