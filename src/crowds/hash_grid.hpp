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

/// A grid without bounds over some rows of a crowd, its residents. It lists the pairs whose reaches overlap,
/// each once, along with a few that nearly do. Layers are not its concern.
class HashGrid {
 public:
  /// A cell with more rows than this is crowded. With no such cell, no pair of residents is left out.
  static constexpr int kRoomyCell = 21;

  /// `widest` is at least each resident's reach along x and y. `residents` can be read to a multiple of four.
  void build(const Crowd& crowd, std::span<const std::int32_t> residents, std::array<float, 2> widest);

  /// Lists the rows of the crowded cells, cell by cell.
  void listCrowdedRows(Buffer<std::int32_t>& rows) const;
  /// Whether some residents seem to share a spot.
  [[nodiscard]] bool hasTwins() const;

  /// These append to `pairs`. Where a pile has too many, they take a sample, and note in `sampled` the rows
  /// that they did that for.
  void pairResidents(RowPairs& pairs, Buffer<std::int32_t>& sampled);
  void pairVisitors(std::span<const std::int32_t> visitors, RowPairs& pairs, Buffer<std::int32_t>& sampled);

 private:
  /// A row in grid units. A spot is x and y, and a rectangle's reach is too, as the halves of one number.
  struct Entry {
    std::int32_t row;
    std::int32_t spot;
    std::int32_t reach;
    std::uint32_t key;
  };

  /// Some residents, by their sorted positions, that a row is to be tested against.
  struct Run {
    Entry asker;
    int begin;
    int end;
  };

  /// Entries as columns.
  struct Table {
    Buffer<std::int32_t> rows;
    Buffer<std::int32_t> spots;
    Buffer<std::int32_t> reaches;
    Buffer<std::uint32_t> keys;
  };

  template <bool Round>
  class Tester;

  [[nodiscard]] int cellCount() const { return 1 << (32 - cellShift_); }
  void measure(std::span<const std::int32_t> residents);
  void sort();
  template <bool Round>
  void sweep(RowPairs& pairs);
  void visit(int row, RowPairs& pairs);
  void searchCells(const Entry& asker, std::uint32_t firstKey, std::uint32_t lastKey, RowPairs& pairs);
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
  Buffer<Entry> unsorted_;
  Table sorted_;
  /// For each cell, and a few more, the sorted position of its first row.
  Buffer<std::int32_t> starts_;
  Buffer<Run> longRuns_;
};

}  // namespace gamemath
