#pragma once

#include <span>

#include "crowds/crowd.hpp"

namespace gamemath {

/// Pairs of rows, as two columns. There is always room to read or write a few entries past the end.
class RowPairs {
 public:
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int room() const { return a_.size(); }
  [[nodiscard]] std::int32_t* a() { return a_.data(); }
  [[nodiscard]] std::int32_t* b() { return b_.data(); }
  [[nodiscard]] const std::int32_t* a() const { return a_.data(); }
  [[nodiscard]] const std::int32_t* b() const { return b_.data(); }

  void setSize(int size) { size_ = size; }

  void makeRoomFor(int more) {
    const int needed = size_ + more + 4;
    if (needed <= room()) return;
    // `a_` goes last, because its size is the room of both even if memory runs out.
    b_.resize(needed + needed / 4);
    a_.resize(b_.size());
  }

 private:
  Buffer<std::int32_t> a_;
  Buffer<std::int32_t> b_;
  int size_ = 0;
};

/// A grid without bounds over some rows of a crowd, its members. It lists the pairs whose reaches overlap,
/// each once, along with a few that nearly do. Layers are not its concern.
class HashGrid {
 public:
  /// A cell with more rows than this is crowded. With no such cell, no pair of members is left out.
  static constexpr int kCellCapacity = 21;

  /// Sorts the members by cell. `widest` is at least each one's reach along x and y. `members` can be read to
  /// a multiple of four.
  void sort(const Crowd& crowd, std::span<const std::int32_t> members, std::array<float, 2> widest);
  [[nodiscard]] std::span<const std::int32_t> members() const { return {rows_.data(), std::size_t(count_)}; }
  /// Lists the rows of the crowded cells, cell by cell.
  void listCrowdedRows(Buffer<std::int32_t>& rows) const;
  /// Follows a crowd whose rows now start with `members()`.
  void renumber();

  /// Puts the sorted members into grid units, which all that follows needs.
  void quantize();
  /// Whether some members seem to share a spot.
  [[nodiscard]] bool hasCoincidentMembers() const;

  /// These append to `pairs`. Where a pile has too many, they take a sample, and note in `sampled` the rows
  /// that they did that for.
  void pairMembers(RowPairs& pairs, Buffer<std::int32_t>& sampled);
  void pairQueries(std::span<const std::int32_t> queries, RowPairs& pairs, Buffer<std::int32_t>& sampled);

 private:
  /// A row in grid units. A point is x and y, and a rectangle's reach is too, as the halves of one number.
  struct Entry {
    /// A member's sorted position, or a query's row.
    std::int32_t id;
    std::int32_t point;
    std::int32_t reach;
  };

  /// Some members, by their sorted positions, that a row is to be tested against.
  struct Run {
    Entry query;
    int begin;
    int end;
  };

  template <bool Round>
  class Tester;

  [[nodiscard]] int cellCount() const { return 1 << (32 - cellShift_); }
  template <bool Round>
  void sweep(RowPairs& pairs);
  void searchAround(int row, RowPairs& pairs);
  void searchCells(const Entry& query, std::uint32_t firstKey, std::uint32_t lastKey, RowPairs& pairs);
  void turnToRows(std::int32_t* first, const std::int32_t* last) const;
  void search(const Run& run, RowPairs& pairs);
  void test(const Run& run, RowPairs& pairs) const;
  void testInDoubles(const Run& run, RowPairs& pairs) const;
  void testLongRuns(double budget, RowPairs& pairs, Buffer<std::int32_t>& sampled);
  void testWithin(double budget, std::span<const Run> runs, RowPairs& pairs,
                  Buffer<std::int32_t>& sampled) const;

  const Crowd* crowd_ = nullptr;
  int count_ = 0;
  /// Grid units in a world unit.
  F64x2 scale_{};
  /// A key shifted right by this is its cell.
  int cellShift_ = 0;
  int fullestCell_ = 0;
  /// Whether each member's row is its sorted position.
  bool renumbered_ = false;
  /// The members' entries as columns, in sorted order, and each one's place on the ring.
  Buffer<std::int32_t> rows_;
  Buffer<std::int32_t> points_;
  Buffer<std::int32_t> reaches_;
  Buffer<std::uint32_t> keys_;
  /// For each cell, and a few more, the sorted position of its first row.
  Buffer<std::int32_t> starts_;
  Buffer<Run> longRuns_;
};

}  // namespace gamemath
