#include "pairs/pair_diff.hpp"

#include "support/sort.hpp"

namespace gamemath {
namespace {

/// With these flipped, keys order as their two signed halves do.
constexpr std::uint64_t kSignBits = 0x8000000080000000;

/// Four entries as integers. Those past the list's end may hold anything.
[[gnu::always_inline]] inline U32x4 integersAt(const Column& column, int first, int count, Failure unfit) {
  if (column.type != Column::Type::Int32) {
    for (int entry = first; entry < std::min(first + 4, count); ++entry)
      if (const double value = column[entry]; truncate(value) != value) fail(unfit, entry, value);
  }
  return column.bitsOfQuad(first);
}

std::uint64_t* keysOf(const PairDiff::List& source, Buffer<std::uint64_t>& buffer, Failure unfit) {
  const PairDiff::List list = source;  // A copy cannot be changed by the stores below.
  std::uint64_t* keys = buffer.renew(roundUpToLanes(list.count));
  for (int k = 0; k < list.count; k += 4) {
    const U32x4 a = integersAt(list.a, k, list.count, unfit);
    const U32x4 b = integersAt(list.b, k, list.count, unfit);
    store(keys + k, std::bit_cast<U64x2>(__builtin_shufflevector(b, a, 0, 4, 1, 5)) ^ kSignBits);
    store(keys + k + 2, std::bit_cast<U64x2>(__builtin_shufflevector(b, a, 2, 6, 3, 7)) ^ kSignBits);
  }
  return keys;
}

}  // namespace

void PairDiff::run(const List& before, const List& now) {
  std::uint64_t* old = keysOf(before, before_, failures::kUnfitBefore);
  std::uint64_t* fresh = keysOf(now, now_, failures::kUnfitNow);
  // At most a quarter full, so that the first slot nearly always decides.
  const int bits = std::bit_width(static_cast<unsigned>(before.count)) + 2;
  std::int32_t* table = table_.assign(std::size_t{1} << bits, -1);
  std::uint8_t* matched = matched_.renew(before.count);
  const auto slotOf = [=](std::uint64_t key) -> std::int32_t& {
    constexpr std::uint64_t kGoldenFraction = 0x9E3779B97F4A7C15;
    const std::uint64_t mixed = key * kGoldenFraction;
    auto slot = static_cast<unsigned>((mixed ^ mixed >> 32) * kGoldenFraction >> (64 - bits));
    while (table[slot] >= 0 && old[table[slot]] != key) slot = (slot + 1) & ((1U << bits) - 1);
    return table[slot];
  };
  for (int k = 0, count = before.count; k < count; ++k) {
    std::int32_t& slot = slotOf(old[k]);
    matched[k] = static_cast<std::uint8_t>(slot >= 0);
    if (slot < 0) slot = k;
  }
  std::size_t entered = 0;
  for (int k = 0, count = now.count; k < count; ++k) {
    if (const int match = slotOf(fresh[k]); match >= 0)
      matched[match] = 1;
    else
      fresh[entered++] = fresh[k];
  }
  std::size_t exited = 0;
  for (int k = 0, count = before.count; k < count; ++k) {
    old[exited] = old[k];
    exited += 1 - matched[k];
  }
  sortInto(entered_, {fresh, entered});
  sortInto(exited_, {old, exited});
}

void PairDiff::sortInto(Pairs& pairs, std::span<std::uint64_t> keys) {
  std::uint64_t varying = 0;
  for (const std::uint64_t key : keys) varying |= key ^ keys[0];
  for (const int half : {0, 32})
    radixSort(keys, half, std::bit_width(static_cast<std::uint32_t>(varying >> half)), scratch_);
  const auto count = static_cast<int>(std::unique(keys.begin(), keys.end()) - keys.begin());
  std::int32_t* a = pairs.a.renew(count);
  std::int32_t* b = pairs.b.renew(count);
  for (int k = 0; k < count; ++k) {
    a[k] = static_cast<std::int32_t>((keys[k] ^ kSignBits) >> 32);
    b[k] = static_cast<std::int32_t>(keys[k] ^ kSignBits);
  }
}

}  // namespace gamemath
