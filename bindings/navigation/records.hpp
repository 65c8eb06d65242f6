#pragma once

#include "bridge/records.hpp"
#include "navigation/flow_search.hpp"
#include "navigation/limits.hpp"
#include "navigation/path_finder.hpp"

namespace gamemath::records {

constexpr int kMaxGridCells = navigation::kMaxCells;
constexpr int kMaxGridSide = navigation::kMaxSide;
constexpr int kMaxCosts = navigation::kMaxCosts;
constexpr double kMaxCostFactor = navigation::kMaxFactor;
constexpr double kBlockingFactor = navigation::kBlocks;

using TileCost = navigation::TileCost;

struct NavGridCall {
  navigation::Layout layout;
  Array<std::uint32_t> tiles;
  Array<TileCost> costs;
  bool othersBlock;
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
};

}  // namespace gamemath::records
