#pragma once

#include "movement/mover.hpp"

namespace gamemath {

/// A move's hits, field by field, as the caller gets them.
struct HitColumns {
  Buffer<std::int32_t> id, column, row;
  Buffer<double> x, y, normalX, normalY;

  void assign(std::span<const MoveHit> hits) {
    for (auto* integers : {&id, &column, &row}) integers->renew(hits.size());
    for (auto* numbers : {&x, &y, &normalX, &normalY}) numbers->renew(hits.size());
    for (int k = 0; k < id.size(); ++k) {
      id[k] = hits[k].id;
      column[k] = hits[k].column;
      row[k] = hits[k].row;
      x[k] = hits[k].point.x;
      y[k] = hits[k].point.y;
      normalX[k] = hits[k].normal.x;
      normalY[k] = hits[k].normal.y;
    }
  }
};

}  // namespace gamemath
