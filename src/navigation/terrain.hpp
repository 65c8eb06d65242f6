#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "navigation/bit_grid.hpp"

namespace gamemath::navigation {

/// What it costs to cross a tile, as a factor of the length: at least 1, or kBlocks.
struct TileCost {
  double tile = 0;
  double factor = 0;
};

constexpr double kBlocks = 0;

/// The place of a cell's factor among the map's different factors, which rise from kBlocks and 1.
using Grade = std::uint16_t;
constexpr Grade kBlockedGrade = 0;
constexpr Grade kPlainGrade = 1;

/// Turns tiles as Tiled saves them into grades.
class Legend {
 public:
  /// `costs` is in order of tile. Other tiles have the factor 1, unless `othersBlock`.
  void define(std::span<const TileCost> costs, bool othersBlock);

  [[nodiscard]] Grade gradeOf(std::uint32_t tile) const {
    const std::uint32_t number = tile & kTileNumber;
    return number < common_.size() ? common_[number] : lookUp(number);
  }

  [[nodiscard]] std::span<const double> factors() const { return factors_; }

 private:
  /// The rest of a tile is its flips.
  static constexpr std::uint32_t kTileNumber = 0x0fffffff;

  struct Entry {
    std::uint32_t tile;
    Grade grade;
  };

  [[nodiscard]] Grade lookUp(std::uint32_t number) const;

  std::array<Grade, 1024> common_{};
  Buffer<Entry> rare_;
  Buffer<double> factors_;
  Grade otherGrade_ = kBlockedGrade;
};

/// The cells of a map as a point sees them: which are floor, and what they cost.
class Terrain {
 public:
  void fill(const Layout& layout, std::span<const std::uint32_t> tiles, std::span<const TileCost> costs,
            bool othersBlock);
  /// Returns whether that changed anything.
  bool set(Cell cell, std::uint32_t tile);

  [[nodiscard]] const Layout& layout() const { return layout_; }
  /// The cells that do not block.
  [[nodiscard]] const BitGrid& floor() const { return floor_; }
  [[nodiscard]] std::span<const double> factors() const { return legend_.factors(); }
  [[nodiscard]] bool hasCosts() const { return factors().size() > kPlainGrade + 1; }

  /// The rest are only for a terrain that has costs.
  [[nodiscard]] const Grade* grades() const { return grades_.data() + border(); }
  [[nodiscard]] double factorAt(int index) const { return factors()[grades()[index]]; }
  /// The cells beside floor of another factor, where the order of steps matters.
  [[nodiscard]] const BitGrid& uneven() const { return uneven_; }

 private:
  [[nodiscard]] int border() const { return floor_.stride() + 1; }
  void markUneven(CellBox box);

  Layout layout_;
  Legend legend_;
  BitGrid floor_;
  BitGrid uneven_;
  Buffer<Grade> grades_;
};

}  // namespace gamemath::navigation
