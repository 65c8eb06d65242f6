#include "index/box_tree.hpp"

#include <catch2/catch_test_macros.hpp>
#include <map>
#include <set>
#include <vector>

#include "host.hpp"
#include "index/box_overlaps.hpp"
#include "index/tree_search.hpp"

using namespace gamemath;
using namespace gamemath::testing;

namespace {

BoxEntry entryOf(int item, const Aabb& box, std::uint32_t layer = 1) {
  return {box, {layer, kAllLayers}, item, ~item};
}

bool meet(const Aabb& a, const Aabb& b) {
  return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

/// A tree beside a plain list of what it should hold.
struct Twin {
  BoxTree tree;
  std::map<int, BoxEntry> entries;
  std::map<int, int> proxies;

  void build() {
    std::vector<BoxEntry> list;
    list.reserve(entries.size());
    for (const auto& [item, entry] : entries) list.push_back(entry);
    tree.build(list);
    for (int proxy = 0; proxy < std::ssize(list); ++proxy)
      proxies[~tree.nodes()[proxy / 4].child[proxy % 4]] = proxy;
  }

  void insert(const BoxEntry& entry) {
    entries[~entry.child] = entry;
    const auto insertion = tree.insert(entry);
    proxies[~entry.child] = insertion.proxy;
    if (insertion.movedItem >= 0) proxies[insertion.movedItem] = insertion.movedTo;
    if (insertion.proxy < 0) build();
  }

  void checkOverlaps(const BoxOverlaps::Query& query) const {
    std::multiset<int> expected;
    for (const auto& [item, entry] : entries) {
      if (meet(entry.box, query.box) && (entry.layers.layer & query.mask) != 0) expected.insert(item);
    }
    Probe probe = Probe::overlap(query.box);
    probe.layers.mask = query.mask;
    TreeSearch search;
    search.start(tree.nodes(), probe);
    std::multiset<int> found;
    for (int item = search.next(probe); item >= 0; item = search.next(probe)) found.insert(item);
    REQUIRE(found == expected);

    BoxOverlaps overlaps;
    const auto& pairs = overlaps.find(tree.nodes(), std::array{BoxOverlaps::Query{query.box, 0}, query});
    REQUIRE(std::multiset(pairs.target.begin(), pairs.target.end()) == expected);
    REQUIRE(std::ranges::count(pairs.query, 1) == std::ssize(expected));
  }

  void checkNearest(Vec2 point) const {
    const auto gapTo = [&](int item) { return distance(point, entries.at(item).box.closestTo(point)); };
    std::pair expected{kInfinity, INT_MAX};
    for (const auto& [item, entry] : entries) expected = std::min(expected, {gapTo(item), item});
    Probe probe = Probe::nearest({point, point}, kInfinity);
    TreeSearch search;
    search.start(tree.nodes(), probe);
    for (int item = search.next(probe); item >= 0; item = search.next(probe))
      probe.improve(gapTo(item), item);
    REQUIRE(std::pair{probe.limit, probe.limitRank} == expected);
  }
};

}  // namespace

TEST_CASE("a tree stays valid, and its searches equal a loop, through inserts, moves and removals") {
  for (const int count : {0, 1, 4, 5, 17, 200}) {
    CAPTURE(count);
    Dice dice(count);
    // Some share one spot, and some are far out.
    const auto anyBox = [&] {
      const Vec2 corner = dice.below(5) == 0 ? Vec2{} : dice.point(dice.below(20) == 0 ? 1e9 : 100);
      return Aabb::between(corner, corner + dice.point(15));
    };
    Twin twin;
    int items = 0;
    for (; items < count; ++items) twin.entries[items] = entryOf(items, anyBox(), 1 + dice.below(3));
    twin.build();
    for (int step = 0; step < 200; ++step) {
      REQUIRE(twin.tree.isValid());
      twin.checkOverlaps({anyBox().grown(10), std::uint32_t(1 + dice.below(3))});
      twin.checkNearest(dice.point(120));
      const int item = dice.below(items + 1);
      if (!twin.entries.contains(item) || dice.below(3) == 0) {
        twin.insert(entryOf(items++, anyBox(), 1 + dice.below(3)));
      } else if (dice.below(2) == 0) {
        twin.tree.update(twin.proxies[item], twin.entries[item] = entryOf(item, anyBox()));
      } else {
        twin.tree.update(twin.proxies[item], {});
        twin.entries.erase(item);
      }
    }
  }
}

TEST_CASE("the points of a grid are grouped in squares, along a curve that steps only to neighbours") {
  constexpr int kSide = 16;
  Twin twin;
  for (int item = 0; item < kSide * kSide; ++item) {
    const int row = item / kSide;
    const Vec2 point{double(item % kSide), double(row)};
    twin.entries[item] = entryOf(item, {point, point});
  }
  twin.build();
  const auto nodes = twin.tree.nodes();
  const auto pointAt = [&](int proxy) { return nodes[proxy / 4].at(proxy % 4).box.min; };
  for (int proxy = 1; proxy < kSide * kSide; ++proxy)
    REQUIRE(distance(pointAt(proxy - 1), pointAt(proxy)) == 1);
  for (int lane = 0; lane < 4; ++lane) REQUIRE(nodes.back().at(lane).box.size() == Vec2{7, 7});

  SECTION("and the validator notices a box that has left its parent's") {
    const_cast<BoxNode&>(nodes[0]).minX[0] = -1;
    REQUIRE(!twin.tree.isValid());
  }
}
