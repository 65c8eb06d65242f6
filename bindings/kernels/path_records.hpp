#pragma once

#include "bridge/records.hpp"
#include "kernels/kernels.hpp"

namespace gamemath::records {

struct NewPathCall {
  Array<Vec2> points;
  bool closed;
};

struct NewPath {
  Array<double> block;
  double length;
};

struct SampleCall {
  const Path* path;
  Rows rows;
  Column distance;
  batch::Vectors points, tangents;
  bool withTangents;
};

}  // namespace gamemath::records
