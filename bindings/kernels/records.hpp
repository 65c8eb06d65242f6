#pragma once

#include "bridge/records.hpp"
#include "kernels/kernels.hpp"

namespace gamemath::records {

struct TwoVectorsCall {
  Rows rows;
  batch::Vectors v, w, out;
};

/// `amount` is a factor or an angle.
struct VectorsCall {
  Rows rows;
  batch::Vectors v;
  Column amount;
  batch::Vectors out;
};

struct TransformCall {
  Rows rows;
  batch::Vectors v;
  Mat2D matrix;
  batch::Vectors out;
};

/// One number from each vector.
struct MeasureCall {
  Rows rows;
  batch::Vectors v;
  Column out;
};

struct IntegrateCall {
  Rows rows;
  batch::Vectors position, velocity, acceleration;
  bool acceleratesX, acceleratesY;
};

struct LerpCall {
  Rows rows;
  Column a, b, t, out;
};

struct DampCall {
  Rows rows;
  Column current, target, halfLife, out;
};

struct EaseCall {
  Rows rows;
  Column t, out;
};

}  // namespace gamemath::records
