#include "bridge/bridge.hpp"
#include "pairs/pair_blocks.hpp"
#include "pairs/pair_finder.hpp"
#include "records.hpp"

namespace gamemath {
namespace {

PairFinder pairFinder;
/// The sets of the last findPairs, whose blocks JS then asks for.
records::TwoSetsCall sets;
ContactBlock contacts;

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
  findContacts(block, pushes, sets.first, secondSet(), contacts);
  numberRows(block, size, sets.first, secondSet());
  reply(records::PairBlock{{block.a.data(), size},
                           {block.b.data(), size},
                           {contacts.depth.data(), pushes},
                           {contacts.normalX.data(), pushes},
                           {contacts.normalY.data(), pushes}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(pairs) {
  expose("findPairs", findPairs);
  expose("takePairBlock", takePairBlock);
}

}  // namespace gamemath
