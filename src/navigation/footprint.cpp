#include "navigation/footprint.hpp"

#include <array>

#include "navigation/limits.hpp"

namespace gamemath::navigation {
namespace {

/// A piece of a row, kSpan cells to a word, between two words of zeros.
class Strip {
 public:
  explicit Strip(int width) : words_((width + kSpan - 1) / kSpan) {}

  void fill() {
    bits_[0] = bits_[words_ + 1] = 0;
    std::fill_n(&bits_[1], words_, lowBits(kSpan));
  }

  void intersect(const BitGrid& grid, Cell first) {
    for (int k = 0; k < words_; ++k) bits_[k + 1] &= grid.from(first + Cell{k * kSpan, 0});
  }

  /// Takes `cells` from both ends of every run of ones.
  void shrink(int cells) {
    for (; cells > 0; --cells) {
      Bits before = 0;
      for (int k = 1; k <= words_; ++k) {
        const Bits own = bits_[k];
        bits_[k] &= (own << 1 | before >> (kSpan - 1)) & (own >> 1 | bits_[k + 1] << (kSpan - 1));
        before = own;
      }
    }
  }

  [[nodiscard]] Bits from(int cell) const {
    const int word = cell / kSpan + 1;
    return bits_[word] >> (cell % kSpan) | bits_[word + 1] << (kSpan - cell % kSpan);
  }

 private:
  int words_;
  std::array<Bits, kMaxSide / kSpan + 3> bits_;
};

}  // namespace

void Footprint::measure(const Layout& layout, double radius) {
  radius = std::max(0.0, radius - layout.touching());
  const auto shiftFor = [&](double side) { return truncate(2 * radius / side) & 1; };
  shift_ = {shiftFor(layout.tileSize.x), shiftFor(layout.tileSize.y)};
  const auto overlaps = [&](int x, int y) {
    const Vec2 gap{std::max(0.0, x - 0.5 * (1 - shift_.x)) * layout.tileSize.x,
                   std::max(0.0, y - 0.5 * (1 - shift_.y)) * layout.tileSize.y};
    return lengthSq(gap) < radius * radius;
  };
  // Cut off at the size of the map, by when it closes every cell.
  int halfWidth = 0;
  while (halfWidth < layout.size.x && overlaps(halfWidth + 1, 0)) ++halfWidth;
  halfWidths_.assign(1, halfWidth);
  for (int y = 1; y <= layout.size.y && overlaps(0, y); ++y) {
    while (!overlaps(halfWidth, y)) --halfWidth;
    halfWidths_.push(halfWidth);
  }
}

// Each row of the footprint needs the runs of floor in its row of the map shrunk by its half width.
// Shrinking an intersection shrinks each of its parts. So start with the widest row, and shrink by the
// difference before each narrower row joins: the work grows with the radius, and not with its square.
[[gnu::noinline]] void Footprint::erode(const BitGrid& floor, CellBox box, BitGrid& open) const {
  const Cell margin = reach();
  box = box.within({margin + shift_, floor.size() - margin});
  if (box.empty()) return;
  const int left = box.min.x - margin.x;
  Strip strip(box.size().x + 2 * margin.x);
  for (int y = box.min.y; y < box.end.y; ++y) {
    strip.fill();
    for (int out = 0; out <= margin.y; ++out) {
      for (int back = 0; back <= shift_.x; ++back) {
        strip.intersect(floor, {left - back, y - out - shift_.y});
        strip.intersect(floor, {left - back, y + out});
      }
      strip.shrink(halfWidths_[out] - (out < margin.y ? halfWidths_[out + 1] : 0));
    }
    forEachSpan({{box.min.x, y}, {box.end.x, y + 1}},
                [&](Cell first, int count) { open.write(first, count, strip.from(first.x - left)); });
  }
}

}  // namespace gamemath::navigation
