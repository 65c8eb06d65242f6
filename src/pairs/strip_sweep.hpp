#pragma once

#include <optional>

#include "pairs/narrow_phase.hpp"

namespace gamemath {

/// The fast way to find pairs. It gives up where it would take far longer than the answer is. It honours a
/// listing.
class StripSweep {
 public:
  /// Sorts the rows of one set (if `a` is `b`) or of two. The sets must last until `run` is over.
  void prepare(const PairRows& a, const PairRows& b);

  [[nodiscard]] int skipped() const { return skipped_; }

  /// A row of each set from its fullest bucket, if those are so full that testing the one against the other
  /// would cost more than all else.
  [[nodiscard]] std::optional<std::array<int, 2>> piledRows() const;

  /// Appends the pairs; within one set, with the lower row first. False if it gave up, which it does at about
  /// half the cost of the other way, given as a share of that of the hull trees.
  bool run(PairList& pairs, double share = 1);

  /// Scratch memory that others may use between runs.
  Candidates& candidates() { return candidates_; }

 private:
  /// How many sources are swept together.
  static constexpr int kBlock = 256;

  /// Within one set; from the first set to the second; from the second to the first.
  enum class Pass : std::uint8_t { Within, Forward, Backward };

  bool sweepWithin();
  void listNearbyCandidates(int first, int recordCount);
  bool sweepBetween();
  bool sweepRun(int source, int begin);
  bool testOversized();
  bool flushEntries();
  bool flushTags();

  [[nodiscard]] bool isWithin() const { return sets_[0] == sets_[1]; }
  [[nodiscard]] PairSide side(int index) const { return {sets_[index], &tables_[index]}; }
  [[nodiscard]] PairSide sources() const { return side(pass_ == Pass::Backward ? 1 : 0); }
  [[nodiscard]] PairSide targets() const { return side(pass_ == Pass::Forward ? 1 : 0); }

  std::array<const PairRows*, 2> sets_{};
  std::array<StripTable, 2> tables_;
  StripGrid grid_;
  int skipped_ = 0;

  Pass pass_ = Pass::Within;
  PairList* pairs_ = nullptr;
  std::int64_t stepsLeft_ = 0;
  /// For each source of a block with candidates nearby: its index in the block times 2^16, and a bit for
  /// each.
  std::array<std::int32_t, kBlock + 4> records_{};
  /// The sources of a block whose runs go on past what is nearby.
  std::array<std::int32_t, kBlock + 4> longRuns_{};
  /// Between two sets, where the run of each source of a block begins.
  std::array<std::int32_t, kBlock> begins_{};
  Candidates candidates_;
};

}  // namespace gamemath
