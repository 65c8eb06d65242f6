#pragma once

#include "index/pairs/pair_list.hpp"
#include "index/pairs/strip_table.hpp"

namespace gamemath {

/// The fast way to find pairs: each entry of a StripTable is tested against the entries in the buckets
/// that it covers, eight at a time. It gives up where that would take far longer than the answer is.
class StripSweep {
 public:
  /// Appends the pairs within one set (if `a` is `b`) or between two. False if it gave up.
  bool run(const Set& a, const Set& b, PairList& pairs);

  [[nodiscard]] int skipped() const { return skipped_; }

 private:
  static constexpr int kBatch = 1024;

  /// Within one set; from the first set to the second; from the second to the first.
  enum class Pass : std::uint8_t { Within, Forward, Backward };

  template <bool Discs, bool Layered>
  bool sweep(Pass pass);
  bool flush(Pass pass, int count, int steps);
  bool testGiants(Pass pass);

  [[nodiscard]] const StripTable& seekers(Pass pass) const { return tables_[pass == Pass::Backward ? 1 : 0]; }
  [[nodiscard]] const StripTable& sought(Pass pass) const { return tables_[pass == Pass::Forward ? 1 : 0]; }

  std::array<StripTable, 2> tables_;
  StripGrid grid_;
  const Set* a_ = nullptr;
  const Set* b_ = nullptr;
  PairList* pairs_ = nullptr;
  std::int64_t stepsLeft_ = 0;
  int skipped_ = 0;
  /// Hits not yet in the list. A hit that floats could not decide has its found row complemented.
  std::array<std::int32_t, kBatch + 16> seeking_{};
  std::array<std::int32_t, kBatch + 16> found_{};
};

}  // namespace gamemath
