// A filter gives each row a gap: a float that is negative if the row's bounding disc reaches the area. The
// quick loop keeps only the signs, sixteen to a word, and makes no other test. It also adds up the gaps. NaN,
// Infinity and overflow in any row all show in that sum, and then the block is done again with care.

#include "index/row_scan.hpp"

#include "math/tolerance.hpp"
#include "support/held.hpp"

namespace gamemath {
namespace {

/// What an area must grow by: for moving its centre to a float, for the tolerance of the exact test that
/// follows, and for rounding lengths as long as `extent`.
double paddingOf(Vec2 centre, double extent) {
  const Vec2 shift = centre - floatOriginNear(centre);
  return std::abs(shift.x) + std::abs(shift.y) + RoundingError{largestPart(centre), extent}.margin() +
         extent * kFloatError + kLeastFloatLength;
}

F32x4 splatRounded(double value) { return splat(static_cast<float>(value)); }

struct DiscFilter {
  Vec2 origin;
  F32x4 radius;

  explicit DiscFilter(const RowScan::Disc& area)
      : origin(floatOriginNear(area.centre)),
        radius(splatRounded(area.radius + paddingOf(area.centre, area.radius))) {}

  [[nodiscard]] F32x4 gapOf(F32x4 x, F32x4 y, F32x4 bound) const {
    return x * x + y * y - (radius + bound) * (radius + bound);
  }
};

struct BoxFilter {
  Vec2 origin;
  F32x4 cosine, sine, halfWidth, halfHeight;
  /// With this at hand, a magnitude takes V8 one instruction and not three.
  I32x4 allButSign = held(splat(INT32_MAX));

  explicit BoxFilter(const RowScan::Box& area)
      : origin(floatOriginNear(area.centre)),
        cosine(splatRounded(area.turn.x)),
        sine(splatRounded(area.turn.y)) {
    const double padding = paddingOf(area.centre, area.half.x + area.half.y);
    halfWidth = splatRounded(area.half.x + padding);
    halfHeight = splatRounded(area.half.y + padding);
  }

  [[nodiscard]] F32x4 gapOf(F32x4 x, F32x4 y, F32x4 bound) const {
    const auto size = [&](F32x4 value) {
      return std::bit_cast<F32x4>(std::bit_cast<I32x4>(value) & allButSign);
    };
    return greater(size(x * cosine + y * sine) - (halfWidth + bound),
                   size(y * cosine - x * sine) - (halfHeight + bound));
  }
};

/// The signs of sixteen floats, the first lowest.
unsigned signBits(const std::array<F32x4, 4>& values) {
  const auto lanes = std::bit_cast<std::array<I32x4, 4>>(values);
#ifdef __wasm__
  // Narrowing saturates, and so keeps the sign.
  return wasm_i8x16_bitmask(wasm_i8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(lanes[0], lanes[1]),
                                                    wasm_i16x8_narrow_i32x4(lanes[2], lanes[3])));
#else
  return laneBits(lanes[0]) | laneBits(lanes[1]) << 4 | laneBits(lanes[2]) << 8 | laneBits(lanes[3]) << 12;
#endif
}

// The quick loop is compiled for each usual kind of set, so that it has no tests of type left in it.

/// What the columns hold that are not one number for all rows.
enum class Numbers : std::uint8_t { Floats, Doubles, Mixed };

template <Numbers Kind, bool Uniform = false>
Column knownAs(const Column& column) {
  if (Uniform) return Column::of(column.uniform);
  if (Kind == Numbers::Mixed) return column;
  return Kind == Numbers::Floats ? Column::of(column.floats()) : Column::of(column.doubles());
}

/// Lists the groups that have a row near, and returns how many they are, or -1 if a row needs care.
template <class Filter, Numbers Kind, bool Round, bool OneSize>
int markGroups(const Set& set, const Filter& source, int first, int groupCount, std::uint32_t* groups) {
  // Copies cannot be changed by the stores below, so they stay in registers.
  const Filter filter = source;
  const Column x = knownAs<Kind>(set.x);
  const Column y = knownAs<Kind>(set.y);
  const Column width = knownAs<Kind, OneSize>(set.width);
  const Column height = knownAs<Kind, OneSize>(set.height);
  const F32x4 widening = held(splat(1 + kFloatError));
  const F32x4 half = held(splat(0.5F));
  F32x4 sum{};
  I32x4 radiusSigns{};
  int listed = 0;
  for (int group = 0; group < groupCount; ++group) {
    std::array<F32x4, 4> gaps;
#pragma unroll
    for (int quad = 0; quad < 4; ++quad) {
      const int row = first + 16 * group + 4 * quad;
      F32x4 centreX = x.offsetsAt(row, filter.origin.x);
      F32x4 centreY = y.offsetsAt(row, filter.origin.y);
      F32x4 bound = width.offsetsAt(row, 0);
      if constexpr (!Round) {
        const F32x4 halfWidth = bound * half;
        const F32x4 halfHeight = height.offsetsAt(row, 0) * half;
        centreX += halfWidth;
        centreY += halfHeight;
        bound = magnitude(halfWidth) + magnitude(halfHeight);
      } else {
        radiusSigns |= std::bit_cast<I32x4>(bound);
      }
      gaps[quad] = filter.gapOf(centreX, centreY, bound * widening);
    }
    sum += (gaps[0] + gaps[1]) + (gaps[2] + gaps[3]);
    const unsigned near = signBits(gaps);
    groups[listed] = static_cast<unsigned>(group) << 20 | near;
    listed += near != 0 ? 1 : 0;
  }
  return laneBits(radiusSigns | (sum * 0 != 0)) == 0 ? listed : -1;
}

template <class Filter, bool Round>
auto markerFor(const Set& set) {
  using enum Column::Type;
  const auto sizesAre = [&](Column::Type type) {
    return set.width.type == type && (Round || set.height.type == type);
  };
  if (set.x.type == Float32 && set.y.type == Float32) {
    if (sizesAre(Uniform)) return markGroups<Filter, Numbers::Floats, Round, true>;
    if (sizesAre(Float32)) return markGroups<Filter, Numbers::Floats, Round, false>;
  } else if (set.x.type == Float64 && set.y.type == Float64) {
    if (sizesAre(Uniform)) return markGroups<Filter, Numbers::Doubles, Round, true>;
    if (sizesAre(Float64)) return markGroups<Filter, Numbers::Doubles, Round, false>;
  }
  return markGroups<Filter, Numbers::Mixed, Round, false>;
}

}  // namespace

void RowScan::start(const Set& set, std::uint32_t mask) {
  start(set, {kAllLayers, mask});
  mutual_ = false;
}

void RowScan::start(const Set& set, Layers layers) {
  set_ = set;
  layers_ = layers;
  mutual_ = true;
  finiteLayers_ = set.hasFiniteLayers();
  skipped_ = 0;
}

[[gnu::always_inline]] inline I32x4 RowScan::passesLayers(int row) const {
  return mutual_ ? set_.meetsAt(row, layers_) : (set_.layer.bitsOfQuad(row) & layers_.mask) != 0;
}

template <class Filter>
std::span<const std::int32_t> RowScan::run(const Filter& filter, int first, int end) {
  assert(first % 16 == 0 && end - first <= kBlock && (end % 16 == 0 || end == set_.count));
  const auto mark = set_.round ? markerFor<Filter, true>(set_) : markerFor<Filter, false>(set_);
  const int groupCount = (end - first) / 16;
  const int listed = finiteLayers_ ? mark(set_, filter, first, groupCount, groups_.data()) : -1;

  const bool allPass = set_.hasUniformLayers() && laneBits(passesLayers(0)) != 0;
  const std::int32_t* listing = set_.listing;
  std::int32_t* out = rows_.data();
  for (int k = 0; k < listed; ++k) {
    const int start = first + static_cast<int>(groups_[k] >> 16);
    unsigned near = groups_[k];
    if (listing != nullptr) near &= ~signBits(load<std::array<F32x4, 4>>(listing + start));
    if (!allPass) {
      near &= signBits(std::bit_cast<std::array<F32x4, 4>>(std::array{
          passesLayers(start), passesLayers(start + 4), passesLayers(start + 8), passesLayers(start + 12)}));
    }
    const I32x4 rows = kLanes + start;
#pragma unroll
    for (int offset = 0; offset < 16; offset += 4)
      out += storePacked(out, rows + offset, near >> offset & 15);
  }

  for (int row = listed < 0 ? first : first + 16 * groupCount; row < end; row += 4) {
    const RowQuad quad = RowQuad::at(set_, row, filter.origin);
    const F32x4 bound = set_.round ? quad.halfWidth : quad.halfWidth + quad.halfHeight;
    const F32x4 gap = filter.gapOf(quad.x, quad.y, bound * (1 + kFloatError));
    const I32x4 apart = (gap > 0) & (gap * 0 == 0);
    out +=
        storePacked(out, kLanes + row, laneBits(set_.usableAt(row, skipped_) & passesLayers(row) & ~apart));
  }
  store(out, splat(first));
  return {rows_.data(), out};
}

std::span<const std::int32_t> RowScan::near(const Disc& area, int first, int end) {
  return run(DiscFilter(area), first, end);
}

std::span<const std::int32_t> RowScan::near(const Box& area, int first, int end) {
  return run(BoxFilter(area), first, end);
}

}  // namespace gamemath
