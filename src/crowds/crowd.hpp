#pragma once

#include <span>

#include "columns/set.hpp"
#include "support/buffer.hpp"

namespace gamemath {

constexpr unsigned kAllLaneBits = 0b1111;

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

/// A set as `separate` and `avoid` work on it: each row is a centre, and a reach around it. Both arrays run
/// on to a multiple of four rows.
class Crowd {
 public:
  /// The reach of a row that takes no part: one that is skipped, on no layer, or past the end.
  static constexpr float kAbsent = -1;
  /// Longer lengths are cut to this, so that their squares still fit a float.
  static constexpr float kLongest = 1e18F;

  /// Gives each row its own size as its reach. Fails for a negative radius or an unfit inverse mass.
  void load(const Set& set, const Column& inverseMass);

  [[nodiscard]] const Set& set() const { return set_; }
  [[nodiscard]] int count() const { return set_.count; }

  [[nodiscard]] F64x2* centres() { return centres_.data(); }
  [[nodiscard]] const F64x2* centres() const { return centres_.data(); }

  /// Along x (axis 0) or y. A circle has one reach for both.
  [[nodiscard]] float* reaches(int axis = 0) { return reaches_[set_.round ? 0 : axis].data(); }
  [[nodiscard]] const float* reaches(int axis = 0) const { return reaches_[set_.round ? 0 : axis].data(); }

  /// Half of the width and of the height.
  [[nodiscard]] F64x2 halfSizeOf(int row) const {
    return set_.round ? splat(set_.width[row]) : magnitude(F64x2{set_.width[row], set_.height[row]}) / 2;
  }

  [[nodiscard]] const Column& inverseMass() const { return inverseMass_; }
  [[nodiscard]] bool hasFirmRows() const { return hasFirmRows_; }

  /// Each row's layers; empty if all rows have the same.
  [[nodiscard]] std::span<const Layers> layers() const {
    return {layers_.data(), std::size_t(layers_.size())};
  }

  [[nodiscard]] RowKind kindOf(int row) const {
    const bool firm = hasFirmRows_ && inverseMass_[row] == 0;
    const bool thin = set_.width[row] == 0;
    const bool flat = !set_.round && set_.height[row] == 0;
    return {layers_.empty() ? Layers{} : layers_[row], (firm ? 1U : 0) | (thin ? 2U : 0) | (flat ? 4U : 0)};
  }

  /// Writes the centres to the set's x and y columns.
  void storeCentres() const;

 private:
  void checkInverseMasses();
  template <bool Round>
  void loadShapes();
  void loadLayers();

  Set set_;
  Column inverseMass_;
  bool hasFirmRows_ = false;
  Buffer<F64x2> centres_;
  std::array<Buffer<float>, 2> reaches_;
  Buffer<Layers> layers_;
};

}  // namespace gamemath
