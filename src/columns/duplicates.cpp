#include "columns/duplicates.hpp"

namespace gamemath {
namespace {

using Fields = std::array<std::uint64_t, 8>;

[[gnu::always_inline]] inline Fields fieldsOf(const Set& set, int row) {
  const auto bits = [](auto value) { return std::bit_cast<std::uint64_t>(value); };
  return {bits(set.x[row]),        bits(set.y[row]),      bits(set.width[row]),    bits(set.height[row]),
          bits(set.layersOf(row)), set.group.bitsAt(row), bits(set.rotation[row]), bits(set.radius[row])};
}

std::uint64_t hashOf(const Fields& fields) {
  std::uint64_t hash = 0;
  for (const std::uint64_t field : fields) hash = std::rotl(hash, 13) + field;
  return (hash ^ hash >> 32) * 0x9E3779B97F4A7C15;
}

}  // namespace

// A row looks in one slot of a hash table, and takes it over if other rows are there. That may keep a few
// more rows than it must, but never too few.
int DuplicateFilter::thinOut(Set& set) {
  const Set rows = set;  // A copy cannot be changed by the stores below, so it stays in registers.
  const int bits = std::bit_width(static_cast<unsigned>(rows.count) | 1U);
  Kept* table = table_.assign(std::size_t{1} << bits, {});
  std::int32_t* listing = listing_.renew(roundUpToLanes(rows.count));
  for (int row = 0; row < rows.count; row += 4) store(listing + row, ~set.usableAt(row));
  int dropped = 0;
  for (int row = 0; row < rows.count; ++row) {
    if (listing[row] < 0) continue;
    const Fields fields = fieldsOf(rows, row);
    Kept& kept = table[hashOf(fields) >> (64 - bits)];
    if (kept.lowest < 0 || fieldsOf(rows, kept.lowest) != fields) {
      kept = {row};
      continue;
    }
    int spare = row;
    if (rows.numberOf(spare) < rows.numberOf(kept.lowest)) std::swap(spare, kept.lowest);
    if (kept.second < 0 || rows.numberOf(spare) < rows.numberOf(kept.second)) std::swap(spare, kept.second);
    if (spare < 0) continue;
    listing[spare] = -1;
    ++dropped;
  }
  set.listing = listing;
  return dropped;
}

}  // namespace gamemath
