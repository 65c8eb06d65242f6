#pragma once

#include "shapes/description.hpp"
#include "world/body.hpp"

namespace gamemath {

/// A body of this shape, with the default options. `isCapsule` keeps a capsule of radius 0 from being a
/// segment.
inline Body bodyOf(const ShapeDescription& given, bool isCapsule) {
  return {.shape = given.shape(),
          .pivot = given.pivot(),
          .isSegment = given.kind == Shape::Kind::Capsule && given.radius == 0 && !isCapsule,
          .rotation = given.rotation};
}

/// What a body was given as, where its shape does not tell.
enum class BodyForm : std::uint8_t { Plain, Segment, RoundedRectangle, TileMap };

/// A rounded rectangle stays one until it is turned. Then only a box can describe it.
inline BodyForm formOf(const Body& body) {
  if (body.map != nullptr) return BodyForm::TileMap;
  if (body.isSegment) return BodyForm::Segment;
  return body.pivot != Vec2{} && body.rotation == 0 ? BodyForm::RoundedRectangle : BodyForm::Plain;
}

/// A body's shape as it now lies. A rounded rectangle is told as a box, but with its own corner and size.
inline ShapeDescription descriptionOf(const Body& body) {
  ShapeDescription description = ShapeDescription::of(body.shape);
  description.rotation = body.rotation;
  if (formOf(body) == BodyForm::RoundedRectangle) {
    description.position = body.shape.position - body.pivot;
    description.size = body.pivot * 2;
  }
  return description;
}

}  // namespace gamemath
