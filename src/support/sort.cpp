#include "support/sort.hpp"

#include <array>
#include <bit>

namespace gamemath {

void radixSort(std::span<std::uint64_t> items, int firstBit, int bits, Buffer<std::uint64_t>& scratch) {
  constexpr int kWidestDigit = 11;
  if (items.size() < 2 || bits == 0) return;
  const int widest = std::clamp(std::bit_width(items.size()), 4, kWidestDigit);
  const int passes = (bits + widest - 1) / widest;
  const int digitBits = (bits + passes - 1) / passes;
  std::span from = items;
  std::span to(scratch.renew(items.size()), items.size());
  std::array<std::uint32_t, 1 << kWidestDigit> starts;
  for (int done = 0; done < bits; done += digitBits) {
    const std::uint32_t digits = 1U << std::min(digitBits, bits - done);
    const auto digitOf = [&](std::uint64_t item) {
      return static_cast<std::uint32_t>(item >> (firstBit + done)) & (digits - 1);
    };
    std::fill_n(starts.begin(), digits, 0);
    for (const std::uint64_t item : from) ++starts[digitOf(item)];
    for (std::uint32_t digit = 0, sum = 0; digit < digits; ++digit) sum += std::exchange(starts[digit], sum);
    for (const std::uint64_t item : from) to[starts[digitOf(item)]++] = item;
    std::swap(from, to);
  }
  if (from.data() != items.data()) std::ranges::copy(from, items.begin());
}

}  // namespace gamemath
