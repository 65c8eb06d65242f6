#pragma once

#include "bridge/records.hpp"
#include "collision/distance.hpp"
#include "collision/region.hpp"
#include "collision/segment_intersection.hpp"
#include "shapes/description.hpp"

namespace gamemath::records {

constexpr int kMaxVertices = gamemath::kMaxVertices;

using ShapeKind = Shape::Kind;
using ShapeDescription = gamemath::ShapeDescription;
using Contact = gamemath::Contact;
using Hit = gamemath::Hit;
using Nearest = gamemath::Nearest;
using Stretch = gamemath::Stretch;

struct PointsCall {
  Array<Vec2> points;
};

/// A polygon for JS to keep, and its cleaned outline.
struct PreparedPolygon {
  Array<double> block;
  Array<Vec2> outline;
};

/// `polygon` is empty unless the shape is one.
struct NewShape {
  ShapeDescription shape;
  PreparedPolygon polygon;
};

struct TransformShapeCall {
  ShapeDescription shape;
  Mat2D matrix;
};

struct TwoShapesCall {
  ShapeDescription a, b;
};

struct SweepCall {
  ShapeDescription a, b;
  Vec2 delta;
};

struct RaycastCall {
  Vec2 from, to;
  ShapeDescription shape;
};

struct ShapeAndPointCall {
  ShapeDescription shape;
  Vec2 point;
};

}  // namespace gamemath::records
