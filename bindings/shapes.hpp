#pragma once

#include "shapes/polygon_builder.hpp"
#include "shapes/shape.hpp"

namespace gamemath {

// Places in the mailbox, as in js/shape-reader.js. Results go before them.
constexpr int kFirstShape = 16;
constexpr int kSecondShape = 24;
constexpr int kOperands = 32;

Shape receiveShape(int at);

inline constinit PolygonBuilder polygonBuilder;

}  // namespace gamemath
