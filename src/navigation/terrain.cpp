#include "navigation/terrain.hpp"

#include <functional>

#include "navigation/moves.hpp"
#include "support/assert.hpp"
#include "support/sort.hpp"

namespace gamemath::navigation {
namespace {

using GradeX8 = Grade __attribute__((vector_size(16)));
constexpr int kGradeLanes = 8;

}  // namespace

void Legend::define(std::span<const TileCost> costs, bool othersBlock) {
  factors_.push(kBlocks);
  factors_.push(1);
  for (const TileCost& cost : costs) {
    if (cost.factor > 1) factors_.push(cost.factor);
  }
  heapSort(factors_, std::less<>());
  factors_.resize(std::unique(factors_.begin(), factors_.end()) - factors_.begin());
  assert(factors_.size() - 1 <= std::numeric_limits<Grade>::max());

  otherGrade_ = othersBlock ? kBlockedGrade : kPlainGrade;
  common_.fill(otherGrade_);
  for (const TileCost& cost : costs) {
    const auto number = static_cast<std::uint32_t>(cost.tile);
    const auto grade = static_cast<Grade>(std::ranges::lower_bound(factors_, cost.factor) - factors_.begin());
    if (number < common_.size())
      common_[number] = grade;
    else
      rare_.push({number, grade});
  }
}

Grade Legend::lookUp(std::uint32_t number) const {
  const Entry* entry = std::ranges::lower_bound(rare_, number, {}, &Entry::tile);
  return entry != rare_.end() && entry->tile == number ? entry->grade : otherGrade_;
}

void Terrain::fill(const Layout& layout, std::span<const std::uint32_t> tiles,
                   std::span<const TileCost> costs, bool othersBlock) {
  assert(static_cast<int>(tiles.size()) == layout.box().area());
  layout_ = layout;
  legend_.define(costs, othersBlock);
  floor_.reset(layout.size);
  Grade* grades = nullptr;
  if (hasCosts()) {
    uneven_.reset(layout.size);
    grades = grades_.assign(floor_.indexCount() + 2 * border() + kGradeLanes, kBlockedGrade) + border();
  }
  forEachSpan(layout.box(), [&](Cell first, int count) {
    const std::uint32_t* from = &tiles[first.y * layout.size.x + first.x];
    const int index = floor_.indexOf(first);
    Bits bits = 0;
    for (int k = 0; k < count; ++k) {
      const Grade grade = legend_.gradeOf(from[k]);
      bits |= Bits{grade != kBlockedGrade} << k;
      if (grades != nullptr) grades[index + k] = grade;
    }
    floor_.write(first, count, bits);
  });
  if (hasCosts()) markUneven(layout.box());
}

bool Terrain::set(Cell cell, std::uint32_t tile) {
  const Grade grade = legend_.gradeOf(tile);
  const int index = floor_.indexOf(cell);
  if (grade == (hasCosts() ? grades()[index] : Grade{floor_.at(cell)})) return false;
  floor_.write(cell, 1, grade != kBlockedGrade);
  if (hasCosts()) {
    grades_[border() + index] = grade;
    markUneven(CellBox::of(cell).grown({1, 1}).within(layout_.box()));
  }
  return true;
}

void Terrain::markUneven(CellBox box) {
  const StepTable steps(layout_.tileSize, floor_.stride());
  forEachSpan(box, [&](Cell first, int count) {
    Bits bits = 0;
    for (int k = 0; k < count; k += kGradeLanes) {
      const Grade* centre = grades() + floor_.indexOf(first) + k;
      const auto own = load<GradeX8>(centre);
      GradeX8 differs{};
      for (const int offset : steps.offsets) {
        const auto other = load<GradeX8>(centre + offset);
        differs |= std::bit_cast<GradeX8>((other != own) & (other != kBlockedGrade));
      }
      bits |= Bits{__builtin_reduce_or(differs & GradeX8{1, 2, 4, 8, 16, 32, 64, 128})} << k;
    }
    uneven_.write(first, count, bits);
  });
}

}  // namespace gamemath::navigation
