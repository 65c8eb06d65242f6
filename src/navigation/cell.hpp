#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "math/aabb.hpp"
#include "support/simd.hpp"

namespace gamemath::navigation {

/// A column and a row, or a difference of them.
struct Cell {
  int x = 0;
  int y = 0;

  friend bool operator==(Cell, Cell) = default;
};

constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
constexpr Cell operator*(Cell cell, int times) { return {cell.x * times, cell.y * times}; }

/// The cells from `min` up to, but not including, `end`.
struct CellBox {
  Cell min;
  Cell end;

  static CellBox of(Cell cell) { return {cell, cell + Cell{1, 1}}; }

  [[nodiscard]] Cell size() const { return end - min; }
  [[nodiscard]] bool empty() const { return end.x <= min.x || end.y <= min.y; }
  [[nodiscard]] int area() const { return size().x * size().y; }
  [[nodiscard]] CellBox grown(Cell margin) const { return {min - margin, end + margin}; }
  [[nodiscard]] CellBox moved(Cell offset) const { return {min + offset, end + offset}; }

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= min.x && cell.x < end.x && cell.y >= min.y && cell.y < end.y;
  }

  [[nodiscard]] Cell nearestTo(Cell cell) const {
    return {std::clamp(cell.x, min.x, end.x - 1), std::clamp(cell.y, min.y, end.y - 1)};
  }

  [[nodiscard]] CellBox within(CellBox other) const {
    return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
            {std::min(end.x, other.end.x), std::min(end.y, other.end.y)}};
  }

  [[nodiscard]] CellBox joined(CellBox other) const {
    return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
            {std::max(end.x, other.end.x), std::max(end.y, other.end.y)}};
  }
};

/// Where a grid lies in the world. A local point is one relative to `origin`.
struct Layout {
  Vec2 origin;
  Vec2 tileSize;
  Cell size;

  [[nodiscard]] CellBox box() const { return {{}, size}; }
  [[nodiscard]] double shortSide() const { return std::min(tileSize.x, tileSize.y); }

  /// A point on the line between two cells is in the one to the right or below.
  [[nodiscard]] std::optional<Cell> cellAt(Vec2 point) const {
    const double x = (point.x - origin.x) / tileSize.x;
    const double y = (point.y - origin.y) / tileSize.y;
    if (x >= 0 && x < size.x && y >= 0 && y < size.y) return Cell{truncate(x), truncate(y)};
    return std::nullopt;
  }

  /// The cell at a local point, from the border before the map to the one after it.
  [[nodiscard]] Cell cellNear(Vec2 local) const {
    const auto along = [](double place, int count) {
      return truncate(std::floor(lesser(greater(place, -1.0), static_cast<double>(count))));
    };
    return {along(local.x / tileSize.x, size.x), along(local.y / tileSize.y, size.y)};
  }

  /// The cells of the map that a local box touches.
  [[nodiscard]] CellBox cellsUnder(const Aabb& local) const {
    return CellBox{cellNear(local.min), cellNear(local.max) + Cell{1, 1}}.within(box());
  }

  /// The length of so many columns and rows, which is also the local corner of that cell.
  [[nodiscard]] Vec2 spanOf(Cell cells) const { return {cells.x * tileSize.x, cells.y * tileSize.y}; }
  [[nodiscard]] Aabb localBoxOf(Cell cell) const { return {spanOf(cell), spanOf(cell + Cell{1, 1})}; }
  /// Nearer than this is touching, however a place was rounded.
  [[nodiscard]] double touching() const { return 1e-6 * shortSide(); }

  [[nodiscard]] Vec2 centreOf(Cell cell) const {
    return {origin.x + (cell.x + 0.5) * tileSize.x, origin.y + (cell.y + 0.5) * tileSize.y};
  }
};

}  // namespace gamemath::navigation
