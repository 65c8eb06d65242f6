#pragma once

#include <optional>

#include "crowds/hash_grid.hpp"

namespace gamemath {

/// Finds the rows of a crowd whose reaches overlap and whose layers meet, in time and memory that follow the
/// number of rows. The list may hold a few pairs more than that, and in a pile it holds only a sample.
class NearPairs {
 public:
  /// Sorts the crowd by place, unless it is sorted. The list lasts until the next call.
  RowPairs& find(Crowd& crowd);

  /// The rows whose pairs the last call only sampled, some of them more than once.
  [[nodiscard]] const Buffer<std::int32_t>& sampled() const { return sampled_; }
  /// Whether rows that can meet may share a spot.
  [[nodiscard]] bool sawCoincidentRows() const { return sawCoincidentRows_; }

 private:
  void admitByReach();
  bool narrowToOneKind();
  bool narrowToWideRows(int axis);
  template <class Stays>
  void keepMembers(Stays stays);
  void sortMembers();
  void sortCrowd();
  void dropPairsByLayers();

  Crowd* crowd_ = nullptr;
  HashGrid grid_;
  Buffer<std::int32_t> members_;
  Buffer<std::int32_t> queries_;
  Buffer<std::int32_t> crowded_;
  /// The greatest reach that the grid must allow for, along x and y.
  std::array<float, 2> widest_{};
  /// Set if all of the members are of one kind.
  std::optional<RowKind> kind_;
  RowPairs pairs_;
  Buffer<std::int32_t> sampled_;
  bool sawCoincidentRows_ = false;
};

}  // namespace gamemath
