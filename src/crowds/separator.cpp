#include "crowds/separator.hpp"

namespace gamemath {
namespace {

/// The cosine and sine of the golden angle, whose multiples never repeat a direction and fill a disc evenly.
constexpr Vec2 kGoldenRotation{-0.7373688780783197, 0.6754902942615238};
/// Fewer rows on one spot are left to the pushes.
constexpr int kFewestFannedRows = 3;
/// A pile is laid out at once if it must grow this many times. Others swell by a row's size at each
/// iteration, so that a crowd that presses together never bursts.
constexpr double kSuddenGrowth = 10;
/// Added to a divisor that is zero only when its dividend is.
constexpr double kTiny = 1e-300;

/// Calls `push` with each number below `count`. Neighbours in a list of pairs share rows, so striding over
/// them lets the processor overlap their work.
template <class Push>
void strideOver(int count, Push push) {
  constexpr int kStride = 13;
  constexpr int kBlock = kStride * 24;
  for (int block = 0; block < count; block += kBlock) {
    const int end = lesser(block + kBlock, count);
    for (int start = block; start < block + kStride; ++start) {
      for (int k = start; k < end; k += kStride) push(k);
    }
  }
}

}  // namespace

// Nothing says which way each of the rows on one spot should go, so they become a sunflower.
bool Separator::fanOutCoincidentRows(double strength) {
  const int bits = std::bit_width(static_cast<unsigned>(crowd_.count()));
  spots_.assign(std::size_t{1} << bits, {});
  F64x2* centres = crowd_.centres();
  bool moved = false;
  for (int row = 0; row < crowd_.count(); ++row) {
    const RowKind kind = crowd_.kindOf(row);
    if (!canMeet(kind, kind)) continue;
    // Adding 0 turns -0 into 0.
    const auto position = std::bit_cast<U64x2>(centres[row] + 0.0);
    const int slot = static_cast<int>(((position[0] ^ (position[0] >> 29)) * 0x9E3779B97F4A7C15 +
                                       (position[1] ^ (position[1] >> 29)) * 0xC2B2AE3D27D4EB4F) >>
                                      (64 - bits));
    // One try for each row. A spot that meets another in its slot wears that one down and takes over.
    Spot& spot = spots_[slot];
    const F64x2 there = centres[spot.firstRow];
    if (spot.rows == 0 || there[0] != centres[row][0] || there[1] != centres[row][1]) {
      spot = spot.rows > 1 ? Spot{spot.firstRow, spot.rows - 1, spot.direction} : Spot{row, 1};
    } else if (canMeet(kind, crowd_.kindOf(spot.firstRow)) && ++spot.rows >= kFewestFannedRows) {
      spot.direction = rotate(spot.direction, kGoldenRotation);
      centres[row] +=
          std::bit_cast<F64x2>(spot.direction) * crowd_.halfSizeOf(row) * (strength * std::sqrt(spot.rows));
      moved = true;
    }
  }
  return moved;
}

bool Separator::swellPiles(const RowPairs& pairs, double strength) {
  piles_.find(crowd_, pairs);
  F64x2* centres = crowd_.centres();
  bool moved = false;
  for (int row = 0; row < crowd_.count(); ++row) {
    const Piles::Pile* pile = piles_.pileOf(row);
    if (pile == nullptr) continue;
    const F64x2 half = crowd_.halfSizeOf(row);
    const double most = pile->growth > kSuddenGrowth ? kInfinity : half[0] + half[1];
    centres[row] += std::bit_cast<F64x2>(pile->swell(crowd_, row, most)) * strength;
    moved = true;
  }
  return moved;
}

void Separator::loadSizes() {
  F64x2* sizes = sizes_.renew(crowd_.count());
  for (int row = 0; row < crowd_.count(); ++row) {
    sizes[row] = crowd_.halfSizeOf(row);
    if (crowd_.set().round) sizes[row][1] = crowd_.inverseMassOf(row);
  }
}

// Two pairs at a time, one from each half of the list.
void Separator::pushCircles(const RowPairs& pairs, double strength) {
  F64x2* centres = crowd_.centres();
  const F64x2* circles = sizes_.data();
  const auto pushTwo = [&](int a, int b, int c, int d, F64x2 strengths) __attribute__((always_inline)) {
    F64x2 first = centres[a] - centres[b];
    F64x2 second = centres[c] - centres[d];
    const F64x2 firstSums = circles[a] + circles[b];
    const F64x2 secondSums = circles[c] + circles[d];
    const F64x2 reach = __builtin_shufflevector(firstSums, secondSums, 0, 2);
    const F64x2 weights = __builtin_shufflevector(firstSums, secondSums, 1, 3);
    F64x2 distance = squareRoot(__builtin_shufflevector(first * first, second * second, 0, 2) +
                                __builtin_shufflevector(first * first, second * second, 1, 3));
    const F64x2 depth = greater(F64x2{}, reach - distance);
    if (laneBits(std::bit_cast<I32x4>(distance == 0)) != 0) [[unlikely]] {
      if (distance[0] == 0) first = std::bit_cast<F64x2>(crowd_.directionBetween(b, a));
      if (distance[1] == 0) second = std::bit_cast<F64x2>(crowd_.directionBetween(d, c));
      distance = distance == 0 ? splat(1.0) : distance;
    }
    const F64x2 shares = depth * strengths / (distance * weights + kTiny);
    first *= shares[0];
    second *= shares[1];
    centres[a] += first * circles[a][1];
    centres[b] -= first * circles[b][1];
    centres[c] += second * circles[c][1];
    centres[d] -= second * circles[d][1];
  };
  const std::int32_t* a = pairs.a();
  const std::int32_t* b = pairs.b();
  const int half = pairs.size() / 2;
  strideOver(half, [&](int k) { pushTwo(a[k], b[k], a[half + k], b[half + k], splat(strength)); });
  const int last = pairs.size() - 1;
  if (last % 2 == 0) pushTwo(a[last], b[last], a[last], b[last], F64x2{strength, 0});
}

void Separator::pushRectangles(const RowPairs& pairs, double strength) {
  F64x2* centres = crowd_.centres();
  const F64x2* sizes = sizes_.data();
  strideOver(pairs.size(), [&](int k) {
    const int a = pairs.a()[k];
    const int b = pairs.b()[k];
    const F64x2 away = centres[a] - centres[b];
    const F64x2 reach = sizes[a] + sizes[b];
    F64x2 move;
    if (laneBits(std::bit_cast<I32x4>(away != 0)) == 0) [[unlikely]] {
      const auto direction = std::bit_cast<F64x2>(crowd_.directionBetween(b, a));
      const F64x2 room = reach / (magnitude(direction) + kTiny);
      move = direction * lesser(room[0], room[1]);
    } else {
      const F64x2 depths = greater(F64x2{}, reach - magnitude(away));
      const F64x2 swapped = __builtin_shufflevector(depths, depths, 1, 0);
      const I64x2 isShallower = __builtin_shufflevector(depths <= swapped, depths < swapped, 0, 3);
      move = isShallower ? __builtin_elementwise_copysign(depths, away) : F64x2{};
    }
    const F64x2 weights{crowd_.inverseMassOf(a), crowd_.inverseMassOf(b)};
    const F64x2 shares = weights * (strength / (weights[0] + weights[1] + kTiny));
    centres[a] += move * shares[0];
    centres[b] -= move * shares[1];
  });
}

void Separator::run(const Set& set, const Column& inverseMass, int iterations, double strength) {
  crowd_.load(set, inverseMass);
  for (int iteration = 0; iteration < iterations; ++iteration) {
    const RowPairs& pairs = nearPairs_.find(crowd_);
    if (iteration == 0 && nearPairs_.sawCoincidentRows() && fanOutCoincidentRows(strength))
      nearPairs_.find(crowd_);
    if (!nearPairs_.sampled().empty() && swellPiles(pairs, strength)) nearPairs_.find(crowd_);
    if (pairs.size() == 0) break;
    if (iteration == 0) loadSizes();
    if (set.round)
      pushCircles(pairs, strength);
    else
      pushRectangles(pairs, strength);
  }
  if (crowd_.isSorted()) crowd_.storeCentres();
}

}  // namespace gamemath
