#include "bridge/bridge.hpp"
#include "pairs/pair_blocks.hpp"
#include "pairs/pair_diff.hpp"
#include "pairs/pair_finder.hpp"
#include "records.hpp"

namespace gamemath {
namespace {

PairFinder pairFinder;
/// The sets of the last findPairs, whose blocks JS then asks for.
records::TwoSetsCall sets;
ContactBlock contacts;
PairDiff pairDiff;

const Set& secondSet() { return sets.within ? sets.first : sets.second; }

void findPairs() {
  sets = received<records::TwoSetsCall>();
  const int count = pairFinder.find(sets.first, secondSet()).size();
  reply(records::PairTotals{count, pairFinder.skipped()});
}

void takePairBlock(int index, bool withContacts) {
  PairList::Block& block = pairFinder.pairs().block(index);
  const int size = pairFinder.pairs().sizeOfBlock(index);
  const int pushes = withContacts ? size : 0;
  findContacts(block, pushes, sets.first, secondSet(), pairFinder, contacts);
  numberRows(block, size, sets.first, secondSet());
  reply(records::PairBlock{{block.a.data(), size},
                           {block.b.data(), size},
                           {contacts.depth.data(), pushes},
                           {contacts.normalX.data(), pushes},
                           {contacts.normalY.data(), pushes}});
}

void diffPairs() {
  const auto call = received<records::DiffPairsCall>();
  pairDiff.run({call.before.count, call.beforeA, call.beforeB}, {call.now.count, call.nowA, call.nowB});
  const auto listOf = [](const PairDiff::Pairs& pairs) {
    return records::ChangedPairs{pairs.a.size(), pairs.a.data(), pairs.b.data()};
  };
  reply(records::PairChanges{listOf(pairDiff.entered()), listOf(pairDiff.exited())});
}

}  // namespace

EMSCRIPTEN_BINDINGS(pairs) {
  expose("findPairs", [] { findPairs(); });
  expose("diffPairs", [] { diffPairs(); });
  expose("takePairBlock", takePairBlock);
}

}  // namespace gamemath
