#include "batch/separator.hpp"
#include "batch/set_queries.hpp"
#include "collision/axis_aligned_pair.hpp"
#include "host.hpp"
#include "shapes.hpp"
#include "spatial.hpp"
#include "staging.hpp"

namespace gamemath {
namespace {

SetQueries queries;
Separator separator;

/// Returns the count, with `skipped` and the columns' addresses in the mailbox.
int replyAnswers(const SetQueries::Answers& answers) {
  mailbox[0] = answers.skipped;
  replyColumns(1, answers.index, answers.cost, answers.normalX, answers.normalY);
  return answers.index.size();
}

/// The depths, normalX and normalY of one block of the last pairs, before it is numbered.
std::uintptr_t contactsOfBlock(int index) {
  static std::array<std::array<double, PairList::kBlockSize>, 3> columns;
  const PairList::Block& block = pairFinder.pairs().block(index);
  const Set& a = stagedSet(0);
  const Set& b = secondPairedSet();
  for (int k = 0, size = pairFinder.pairs().sizeOfBlock(index); k < size; ++k) {
    const int i = block.a[k];
    const int j = block.b[k];
    const Contact found =
        a.round && b.round
            ? axis_aligned::contact(F64x2{a.x[i], a.y[i]}, F64x2{b.x[j], b.y[j]}, a.width[i] + b.width[j])
            : axis_aligned::contact(shapeOf(a, i), shapeOf(b, j));
    columns[0][k] = found.depth;
    columns[1][k] = found.normal.x;
    columns[2][k] = found.normal.y;
  }
  return addressOf(columns.data());
}

const Column& extraX() { return staged(0, Slot::ExtraX); }
const Column& extraY() { return staged(0, Slot::ExtraY); }

}  // namespace

// `second` is the argument that holds the targets: 0 when one set was passed twice.
EMSCRIPTEN_BINDINGS(batch) {
  expose("contactsOfBlock", contactsOfBlock);
  expose("findOverlapping", [](int mask) {
    return replyAnswers(queries.overlapping(stagedSet(0), receiveShape(kFirstShape), mask));
  });
  expose("findNearest", [](int second) {
    return replyAnswers(queries.nearest(stagedSet(0), stagedSet(second), mailbox[0]));
  });
  expose("sweepMany", [](int second) {
    return replyAnswers(queries.sweep(stagedSet(0), extraX(), extraY(), mailbox[0], stagedSet(second)));
  });
  expose("raycastMany", [](int same) {
    return replyAnswers(queries.raycast(stagedSet(0), extraX(), extraY(), stagedSet(1), same != 0));
  });
  expose("separate",
         [](int iterations) { separator.run(stagedSet(0), extraX(), iterations, mailbox[0], pairFinder); });
}

}  // namespace gamemath
