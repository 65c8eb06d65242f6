#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "shapes/description.hpp"
#include "support/buffer.hpp"
#include "tiles/tile_map_definition.hpp"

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
/// In place of a grade: the tile blocks with its shapes, and the ground between them is that of tile 0.
constexpr Grade kShapedGrade = 0xffff;

/// A shape of a kind of tile. A polygon is not prepared: it is just some points.
struct KindShape {
  ShapeDescription shape;
  /// The cosine and sine of its rotation. Trigonometry would add a twentieth to the module.
  Vec2 turn{1, 0};
  int pointCount = 0;
};

struct LegendDefinition {
  /// In order of tile, from tile 0. Other tiles have the factor 1, unless `othersBlock`.
  std::span<const TileCost> costs;
  bool othersBlock = true;
  /// The slopes and the kinds with shapes, among those that block, in order of tile; and what they count.
  std::span<const TileKind> kinds;
  std::span<const KindShape> shapes;
  std::span<const Vec2> points;
};

/// Turns tiles as Tiled saves them into grades and outlines.
class Legend {
 public:
  /// A ring of points, grown by a radius, in a frame that flips with its tile.
  struct Outline {
    std::uint32_t tile;
    int first;
    int count;
    double radius;
    Vec2 frameCorner;
    Vec2 frameSize;
    /// From the frame's units to the world's.
    Vec2 scale;
  };

  /// Grades are places in `factors`, if that is given.
  void define(const LegendDefinition& definition, Vec2 tileSize, std::span<const double> factors = {});

  [[nodiscard]] Grade gradeOf(std::uint32_t tile) const {
    const std::uint32_t number = tile & kTileNumberBits;
    return number < common_.size() ? common_[number] : lookUp(number);
  }

  [[nodiscard]] std::span<const double> factors() const { return factors_; }

  /// For a tile of kShapedGrade.
  [[nodiscard]] std::span<const Outline> outlinesOf(std::uint32_t tile) const;
  /// The outline's points, flipped as the tile is, in a cell at `corner`.
  void trace(const Outline& outline, std::uint32_t tile, Vec2 corner, Buffer<Vec2>& ring) const;

 private:
  struct Entry {
    std::uint32_t tile;
    Grade grade;
  };

  [[nodiscard]] Grade lookUp(std::uint32_t number) const;
  [[nodiscard]] std::span<const Outline> outlinesNamed(std::uint32_t number) const;
  void defineOutlines(const LegendDefinition& definition, Vec2 tileSize);

  std::array<Grade, 1024> common_{};
  Buffer<Entry> rare_;
  Buffer<double> factors_;
  Grade otherGrade_ = kBlockedGrade;
  /// In order of tile, where 0 stands for the default kind.
  Buffer<Outline> outlines_;
  Buffer<Vec2> points_;
  Buffer<Vec2> ring_;
};

}  // namespace gamemath::navigation
