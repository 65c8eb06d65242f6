#pragma once

#include "shapes/shape.hpp"
#include "world/snapshot/bytes.hpp"

namespace gamemath {

/// A shape is given within 1e50, but may span that range from end to end.
constexpr double kLargestSavedSize = 1e51;

/// The numbers are part of the format.
enum class SavedKind : std::uint8_t { Circle, Rectangle, Box, Segment, Capsule, Polygon, TileMap };

SavedKind savedKindOf(const Shape& shape);

/// The position, and those of the size and radius that the kind has.
void writeShape(ByteWriter& out, SavedKind kind, const Shape& shape);
/// Its polygon and turn are still to be set. A tile map's is an empty rectangle.
Shape readShape(ByteReader& in, SavedKind kind, double farthest);

void writeOutline(ByteWriter& out, std::span<const Vec2> points);
/// The bytes of 1 to kMaxVertices points, unchecked.
Bytes readOutline(ByteReader& in);
/// Checks those points, and appends them.
void appendPoints(Bytes outline, Buffer<Vec2>& points);

}  // namespace gamemath
