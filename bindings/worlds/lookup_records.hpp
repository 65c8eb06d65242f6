#pragma once

#include "bridge/shape_records.hpp"
#include "filter_records.hpp"

namespace gamemath::records {

struct WorldQueryCall {
  ShapeDescription shape;
  FilterOptions filter;
};

struct WorldNearestCall {
  Vec2 point;
  int most;
  double maxDistance;
  FilterOptions filter;
};

struct OutlinesCall {
  ShapeDescription area;
  FilterOptions filter;
};

struct SegmentList {
  int count;
  const double* x1;
  const double* y1;
  const double* x2;
  const double* y2;
  const std::int32_t* id;
};

struct RasterizeCall {
  ShapeDescription area;
  Vec2 tileSize;
  FilterOptions filter;
};

struct Raster {
  Array<std::uint8_t> tiles;
  Array<std::uint8_t> coverage;
  Array<double> outlines;
  int columns;
  Vec2 corner;
};

}  // namespace gamemath::records
