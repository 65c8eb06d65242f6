#pragma once

#include <span>

#include "columns/set.hpp"
#include "support/buffer.hpp"

namespace gamemath {

/// 0.618 of 2^32. Its multiples spread over the 32-bit numbers as evenly as any can.
constexpr std::uint32_t kGoldenTurn = 0x9E3779B9;

/// All that decides whether two rows can act on each other, wherever they are.
struct RowKind {
  Layers layers;
  /// Two rows that are both firm, both without width or both without height have nothing to settle.
  unsigned exemptions = 0;

  friend bool operator==(RowKind, RowKind) = default;
};

inline bool canMeet(RowKind a, RowKind b) {
  return canMeet(a.layers, b.layers) && (a.exemptions & b.exemptions) == 0;
}

/// A set as `separate` and `avoid` work on it: each row is a centre, and a reach around it. The rows are
/// sorted by place once in a call, so that all later work finds a row's neighbours in the cache. Every array
/// runs on to a multiple of four rows.
class Crowd {
 public:
  /// The reach of a row that takes no part: one that is skipped, on no layer, or past the end.
  static constexpr float kAbsent = -1;
  /// Longer lengths are cut to this, so that their squares still fit a float.
  static constexpr float kLongest = 1e18F;

  /// Gives each row its own size as its reach. Fails for a negative radius or an unfit inverse mass.
  void load(const Set& set, const Column& inverseMass);

  [[nodiscard]] const Set& set() const { return set_; }
  [[nodiscard]] int count() const { return count_; }

  /// Keeps only the rows of these two lists, and numbers them in that order.
  void sort(std::span<const std::int32_t> first, std::span<const std::int32_t> rest);
  [[nodiscard]] bool isSorted() const { return sorted_; }
  /// For each row, its index in the set.
  [[nodiscard]] const std::int32_t* sources() const { return sources_.data(); }
  [[nodiscard]] int numberOf(int row) const { return set_.numberOf(sources_[row]); }

  /// Puts values that are in the set's order into the crowd's.
  template <class T>
  void reorder(Buffer<T>& values, Buffer<T>& scratch) const {
    const T* from = values.data();
    T* to = scratch.renew(sources_.size());
    for (const std::int32_t source : sources_) *to++ = from[source];
    std::swap(values, scratch);
  }

  [[nodiscard]] F64x2* centres() { return centres_.data(); }
  [[nodiscard]] const F64x2* centres() const { return centres_.data(); }

  /// Along x (axis 0) or y. A circle has one reach for both.
  [[nodiscard]] float* reaches(int axis = 0) { return reaches_[set_.round ? 0 : axis].data(); }
  [[nodiscard]] const float* reaches(int axis = 0) const { return reaches_[set_.round ? 0 : axis].data(); }

  /// Half of the width and of the height.
  [[nodiscard]] F64x2 halfSizeOf(int row) const {
    const int source = sources_[row];
    return set_.round ? splat(set_.width[source])
                      : magnitude(F64x2{set_.width[source], set_.height[source]}) / 2;
  }

  [[nodiscard]] double inverseMassOf(int row) const { return inverseMass_[sources_[row]]; }
  [[nodiscard]] bool hasFirmRows() const { return hasFirmRows_; }

  /// Each row's layers; empty if all rows have the same.
  [[nodiscard]] std::span<const Layers> layers() const {
    return {layers_.data(), std::size_t(layers_.size())};
  }

  [[nodiscard]] RowKind kindOf(int row) const;
  /// A repeatable unit vector from `a` to `b`, for rows on one spot.
  [[nodiscard]] Vec2 directionBetween(int a, int b) const;

  /// Writes the centres of a sorted crowd to the set's x and y columns.
  void storeCentres() const;

 private:
  void checkInverseMasses();
  void loadShapes();
  void loadLayers();

  Set set_;
  Column inverseMass_;
  int count_ = 0;
  bool sorted_ = false;
  bool hasFirmRows_ = false;
  Buffer<std::int32_t> sources_;
  Buffer<F64x2> centres_;
  std::array<Buffer<float>, 2> reaches_;
  Buffer<Layers> layers_;
  Buffer<F64x2> spareCentres_;
  Buffer<float> spareReaches_;
  Buffer<Layers> spareLayers_;
};

}  // namespace gamemath
