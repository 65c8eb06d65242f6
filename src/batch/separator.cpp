#include "batch/separator.hpp"

#include "support/failure.hpp"

namespace gamemath {
namespace {

/// Successive multiples of it never repeat a direction, and fill a disc evenly.
constexpr double kGoldenAngle = 2.399963229728653;
/// Smaller piles are left to the pushes.
constexpr int kLargestPushedPile = 2;

F64x2 directionNumbered(double number) { return std::bit_cast<F64x2>(fromAngle(number * kGoldenAngle)); }

}  // namespace

// Rows on one spot all overlap each other, so they are laid out as a sunflower before pairs are sought.
bool Separator::fanOutPiles(const Set& set, double strength) {
  const int bits = std::bit_width(static_cast<unsigned>(set.count)) + 1;
  spots_.assign(std::size_t{1} << bits, {});
  bool moved = false;
  for (int row = 0; row < set.count; ++row) {
    Body& body = bodies_[row];
    if (body.inverseMass == 0) continue;
    const auto position = std::bit_cast<U64x2>(written_[row]);
    int slot = static_cast<int>(((position[0] ^ (position[0] >> 29)) * 0x9E3779B97F4A7C15 +
                                 (position[1] ^ (position[1] >> 29)) * 0xC2B2AE3D27D4EB4F) >>
                                (64 - bits));
    // One try for each row. A pile that meets another spot in its slot wears that one down and takes over.
    Spot& spot = spots_[slot];
    const F64x2 there = written_[spot.firstRow];
    if (there[0] != written_[row][0] || there[1] != written_[row][1]) {
      spot = spot.rows > 1 ? Spot{spot.firstRow, spot.rows - 1} : Spot{row, 1};
    } else if (canMeet(set.layersOf(row), set.layersOf(row)) && ++spot.rows > kLargestPushedPile) {
      body.centre += directionNumbered(spot.rows) * body.half * (strength * std::sqrt(spot.rows));
      moved = true;
    }
  }
  return moved;
}

template <bool Round>
void Separator::push(const Set& set, int first, int second, double strength) {
  Body& a = bodies_[first];
  Body& b = bodies_[second];
  const F64x2 away = a.centre - b.centre;
  const F64x2 reach = a.half + b.half;
  const double gapSq = away[0] * away[0] + away[1] * away[1];
  const double share = strength / (a.inverseMass + b.inverseMass + 1e-300);
  F64x2 move;
  if (gapSq == 0) [[unlikely]] {
    const F64x2 direction = directionNumbered(set.numberOf(first) + 3.0 * set.numberOf(second));
    const F64x2 room = reach / magnitude(direction);
    move = direction * (Round ? reach[0] : lesser(room[0], room[1]));
  } else if constexpr (Round) {
    move = away * greater(reach / squareRoot(splat(gapSq)) - 1, F64x2{});
  } else {
    const F64x2 depths = greater(reach - magnitude(away), F64x2{});
    move = __builtin_elementwise_copysign(depths[0] <= depths[1] ? F64x2{depths[0], 0} : F64x2{0, depths[1]},
                                          away);
  }
  a.centre += move * (a.inverseMass * share);
  b.centre -= move * (b.inverseMass * share);
}

void Separator::writeBack(const Set& set) {
  // Copies, which the stores below cannot change.
  const Column x = set.x;
  const Column y = set.y;
  for (int row = 0, count = set.count; row < count; ++row) {
    if (bodies_[row].inverseMass == 0) continue;
    const F64x2 moved = bodies_[row].centre - written_[row];
    x.set(row, x[row] + moved[0]);
    y.set(row, y[row] + moved[1]);
    written_[row] = bodies_[row].centre;
  }
}

void Separator::run(const Set& set, const Column& inverseMass, int iterations, double strength,
                    PairFinder& finder) {
  bodies_.renew(set.count);
  written_.renew(set.count);
  for (int row = 0; row < set.count; ++row) {
    const double weight = inverseMass[row];
    if (!(weight >= 0 && weight < kInfinity)) fail(Failure::UnfitInverseMass, set.numberOf(row), weight);
    const F64x2 half = set.round ? splat(set.width[row]) : F64x2{set.width[row], set.height[row]} / 2;
    written_[row] = F64x2{set.x[row], set.y[row]} + (set.round ? F64x2{} : half);
    const F64x2 sums = written_[row] + half;
    const bool usable = set.isPlain(sums[0] + sums[1], half[0]) || set.isUsable(row);
    bodies_[row] = {written_[row], magnitude(half), usable ? weight : 0};
  }
  if (iterations > 0 && fanOutPiles(set, strength)) writeBack(set);

  for (; iterations > 0; --iterations) {
    const PairList& pairs = finder.find(set, set);
    if (pairs.size() == 0) return;
    for (int index = 0; index * PairList::kBlockSize < pairs.size(); ++index) {
      const PairList::Block& block = pairs.block(index);
      const int size = pairs.sizeOfBlock(index);
      // Neighbours in the list share rows. Striding over them lets the processor overlap their work.
      constexpr int kStride = 31;
      for (int start = 0; start < kStride; ++start) {
        for (int k = start; k < size; k += kStride) {
          if (set.round)
            push<true>(set, block.a[k], block.b[k], strength);
          else
            push<false>(set, block.a[k], block.b[k], strength);
        }
      }
    }
    writeBack(set);
  }
}

}  // namespace gamemath
