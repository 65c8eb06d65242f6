#include "index/pairs/pair_finder.hpp"

namespace gamemath {

const PairList& PairFinder::find(const Set& a, const Set& b) {
  pairs_.clear();
  if (!sweep_.run(a, b, pairs_)) {
    pairs_.clear();
    tree_.run(a, b, pairs_);
  }
  if (&a == &b && a.numbers != nullptr) {
    pairs_.forEach([&](std::int32_t& first, std::int32_t& second) {
      const bool swap = a.numbers[first] > a.numbers[second];
      const std::int32_t lower = swap ? second : first;
      second = swap ? first : second;
      first = lower;
    });
  }
  return pairs_;
}

}  // namespace gamemath
