#include "spatial.hpp"

#include "host.hpp"
#include "staging.hpp"

namespace gamemath {
namespace {

int secondArgument = 0;

int findPairs(int second) {
  secondArgument = second;
  const int count = pairFinder.find(stagedSet(0), secondPairedSet()).size();
  mailbox[0] = pairFinder.skipped();
  return count;
}

/// Turns one block of the result into the caller's row numbers, and returns its address.
std::uintptr_t numberPairs(int index) {
  PairList::Block& block = pairFinder.pairs().block(index);
  const auto number = [&](auto& rows, const Set& set) {
    if (set.numbers == nullptr) return;
    for (int k = 0; k < pairFinder.pairs().sizeOfBlock(index); ++k) rows[k] = set.numbers[rows[k]];
  };
  number(block.a, stagedSet(0));
  number(block.b, secondPairedSet());
  return addressOf(&block);
}

}  // namespace

const Set& secondPairedSet() { return stagedSet(secondArgument); }

EMSCRIPTEN_BINDINGS(spatial) {
  expose("findPairs", findPairs);
  expose("numberPairs", numberPairs);
}

}  // namespace gamemath
