#include "index/hull_tree.hpp"

namespace gamemath {
namespace {

/// A hull this large holds every row that can be told from its neighbours, and sums of it are still finite.
constexpr double kBoundless = 1e300;

int exponentOf(double size) { return static_cast<int>(std::bit_cast<std::uint64_t>(size) >> 52); }

/// The least box with this turn round the cores, with the largest of their radii.
RoundedBox hullOf(std::span<const RoundedBox* const> boxes, Vec2 turn) {
  const Vec2 position = boxes[0]->position;
  Aabb local;
  double radius = 0;
  double lengths = 0;
  for (const RoundedBox* box : boxes) {
    const Vec2 centre = unrotate(box->position - position + box->toCentre, turn);
    const Vec2 half{box->halfAlong(turn), box->halfAlong(perp(turn))};
    local.include({centre - half, centre + half});
    radius = greater(radius, box->radius);
    lengths += std::abs(centre.x) + std::abs(centre.y) + box->extent;
  }
  if (!(lengths < kBoundless))
    return {.half = {kBoundless, kBoundless}, .radius = radius, .extent = kBoundless};
  const Vec2 half = local.grown(RoundingError{0, lengths}.bound()).size() / 2;
  return {position, rotate(local.centre(), turn), turn, half, radius, 2 * largestPart(half) + radius};
}

}  // namespace

int HullTree::typicalExponent(const HullTree& a, const HullTree& b) {
  std::int64_t sum = 0;
  int sized = 0;
  for (const HullTree* tree : {&a, &b}) {
    for (const int row : tree->rows_) {
      sum += exponentOf(tree->leaves_[row].hull.extent);
      sized += tree->leaves_[row].hull.extent > 0 ? 1 : 0;
    }
  }
  return static_cast<int>(sum / std::max(sized, 1));
}

// The classes part at about a half, 4 and 32 times the typical size.
int HullTree::sizeClassOf(int row) const {
  return std::clamp((exponentOf(leaves_[row].hull.extent) - exponent_ + 4) / 3, 0, kSizeClasses - 1);
}

HullTree::Summary HullTree::summarize(const Tree& tree, const BoxNode& node) const {
  Summary summary = summaryOf(tree, node.child[0]);
  std::array<const RoundedBox*, 4> boxes{&summaryOf(tree, node.child[0]).hull};
  std::size_t count = 1;
  const RoundedBox* longest = boxes[0];
  for (int lane = 1; lane < 4 && !node.isFree(lane); ++lane) {
    const Summary& child = summaryOf(tree, node.child[lane]);
    if (child.group != summary.group) summary.group = 0;
    if (child.hull != summary.hull) boxes[count++] = &child.hull;
    if (child.hull.extent > longest->extent) longest = &child.hull;
  }
  // A pile of equal rows gets no margin, so that what only touches them is not led to each one.
  if (count == 1) return summary;
  summary.hull = hullOf({boxes.data(), count}, {1, 0});
  if (longest->turn != Vec2{1, 0}) {
    const RoundedBox turned = hullOf({boxes.data(), count}, longest->turn);
    if (turned.half.x * turned.half.y < summary.hull.half.x * summary.hull.half.y) summary.hull = turned;
  }
  return summary;
}

void HullTree::build(const Set& bounds, int exponent) {
  exponent_ = exponent;
  for (int sizeClass = 0; sizeClass < kSizeClasses; ++sizeClass) {
    BoxEntry* end = entries_.renew(rows_.size());
    for (const int row : rows_) {
      if (sizeClassOf(row) == sizeClass)
        *end++ = {bounds[row].core, bounds.layersOf(row), bounds.numberOf(row), ~row};
    }
    Tree& tree = trees_[sizeClass];
    tree.boxes.build({entries_.data(), end});
    // A node's children come before it.
    Summary* summary = tree.summaries.renew(tree.boxes.nodes().size());
    for (const BoxNode& node : tree.boxes.nodes()) *summary++ = summarize(tree, node);
  }
}

}  // namespace gamemath
