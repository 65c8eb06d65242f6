#pragma once

#include "bridge/records.hpp"
#include "navigation/flow_search.hpp"
#include "navigation/limits.hpp"
#include "navigation/path_finder.hpp"
#include "shapes/ellipse.hpp"

namespace gamemath::records {

constexpr int kMaxGridCells = navigation::kMaxCells;
constexpr int kMaxGridSide = navigation::kMaxSide;
constexpr int kMaxCosts = navigation::kMaxCosts;
constexpr double kMaxCostFactor = navigation::kMaxFactor;
constexpr double kBlockingFactor = navigation::kBlocks;

constexpr int kEllipseCorners = gamemath::kEllipseCorners;

using TileCost = navigation::TileCost;
using KindShape = navigation::KindShape;

/// A map for a new grid, or for the cells of one from `corner`.
struct NavGridCall {
  navigation::Layout layout;
  navigation::Cell corner;
  Array<std::uint32_t> tiles;
  Array<std::uint8_t> coverage;
  Array<double> outlines;
  /// If this is empty, the tiles are read as the grid's own are.
  Array<TileCost> costs;
  bool othersBlock;
  Array<gamemath::TileKind> kinds;
  Array<KindShape> shapes;
  Array<Vec2> points;
};

struct FindPathCall {
  Vec2 from;
  Vec2 to;
  navigation::PathOptions options;
};

struct FoundPath {
  PointList points;
  double length;
};

struct FlowToCall {
  Array<Vec2> goals;
  navigation::FlowOptions options;
};

struct SteerCall {
  Set set;
  Column speed;
  Column vx;
  Column vy;
  double dt;
};

}  // namespace gamemath::records
