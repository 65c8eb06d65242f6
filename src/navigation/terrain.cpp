#include "navigation/terrain.hpp"

#include "navigation/moves.hpp"
#include "support/assert.hpp"

namespace gamemath::navigation {
namespace {

using GradeX8 = Grade __attribute__((vector_size(16)));
constexpr int kGradeLanes = 8;

}  // namespace

void Terrain::reset(const Layout& layout, const LegendDefinition& legend) {
  legend_.define(legend, layout.tileSize);
  solids_.reset(layout, layout.box());
  if (!hasCosts()) return;
  uneven_.reset(layout.size);
  grades_.assign(floor().indexCount() + 2 * border() + kGradeLanes, kBlockedGrade);
}

CellBox Terrain::paste(const Patch& patch, const LegendDefinition* definition) {
  assert(static_cast<int>(patch.tiles.size()) == patch.box.area());
  const CellBox box = patch.box.within(layout().box());
  if (box.empty()) return box;
  if (definition != nullptr) patchLegend_.define(*definition, layout().tileSize, factors());
  const Legend& legend = definition != nullptr ? patchLegend_ : legend_;
  const bool isRaster = !patch.coverage.empty() && legend.gradeOf(1) == kBlockedGrade;
  CellBox changed = removeShapes(box, isRaster);

  Grade* grades = hasCosts() ? grades_.data() + border() : nullptr;
  const Grade groundGrade = legend.gradeOf(0);
  forEachSpan(box, [&](Cell first, int count) {
    const int from = patch.indexOf(first);
    const int index = floor().indexOf(first);
    Bits bits = 0;
    for (int k = 0; k < count; ++k) {
      const std::uint32_t tile = patch.tiles[from + k];
      Grade grade = legend.gradeOf(tile);
      if (grade == kShapedGrade) {
        changed = changed.joined(addShapes(legend, first + Cell{k, 0}, tile));
        grade = groundGrade;
      }
      if (isRaster && patch.isAsRasterized(from + k)) grade = groundGrade;
      bits |= Bits{grade != kBlockedGrade} << k;
      if (grades != nullptr) grades[index + k] = grade;
    }
    solids_.setFloor(first, count, bits);
  });
  if (isRaster) addRaster(patch, box);
  if (hasCosts()) markUneven(box.grown({1, 1}).within(layout().box()));
  return changed;
}

// A tile takes its overhang with it. A raster knows only its own cells, so it replaces just those, and the
// fences along its rim, which the cells to both sides hold.
CellBox Terrain::removeShapes(CellBox box, bool forRaster) {
  if (!solids_.hasShapes()) return box;
  const CellBox around = box.grown(overhang_ + Cell{1, 1}).within(layout().box());
  const Aabb area = Aabb{layout().spanOf(box.min), layout().spanOf(box.end)}.grown(2 * layout().touching());
  forEachSetCell(solids_.shaped(), around, [&](Cell cell) {
    solids_.removeIf(cell, [&](const Piece& piece) {
      if (box.contains(cell) && (forRaster || piece.owner == Piece::kNoOwner)) return true;
      if (forRaster)
        return piece.form == Piece::Form::Fence && holds(area, Aabb::between(piece.from, piece.to));
      return piece.owner != Piece::kNoOwner &&
             box.contains({piece.owner % layout().size.x, piece.owner / layout().size.x});
    });
  });
  return around;
}

CellBox Terrain::addShapes(const Legend& legend, Cell cell, std::uint32_t tile) {
  CellBox reached = CellBox::of(cell);
  for (const Legend::Outline& outline : legend.outlinesOf(tile)) {
    legend.trace(outline, tile, layout().spanOf(cell), ring_);
    const int owner = cell.y * layout().size.x + cell.x;
    const CellBox box = cutter_.cut(solids_, layout().box(), ring_, outline.radius, owner);
    if (!box.empty()) reached = reached.joined(box);
  }
  overhang_ = {std::max({overhang_.x, cell.x - reached.min.x, reached.end.x - 1 - cell.x}),
               std::max({overhang_.y, cell.y - reached.min.y, reached.end.y - 1 - cell.y})};
  return reached;
}

void Terrain::addRaster(const Patch& patch, CellBox box) {
  const Vec2 corner = layout().spanOf(patch.box.min);
  for (std::span rest = patch.outlines; rest.size() >= kOutlineHead;) {
    const double radius = rest[1];
    const int count = std::clamp(truncate(rest[0]), 0, static_cast<int>(rest.size() - kOutlineHead) / 2);
    rest = rest.subspan(kOutlineHead);
    for (Vec2& point : std::span(ring_.renew(count), count)) {
      point = corner + Vec2{rest[0], rest[1]};
      rest = rest.subspan(2);
    }
    cutter_.cut(solids_, box, ring_, radius, Piece::kNoOwner);
  }
  forEachSetCell(solids_.shaped(), box, [&](Cell cell) {
    if (!patch.isAsRasterized(patch.indexOf(cell))) removeShapes(CellBox::of(cell), true);
  });
}

void Terrain::markUneven(CellBox box) {
  const StepTable steps(layout().tileSize, floor().stride());
  forEachSpan(box, [&](Cell first, int count) {
    Bits bits = 0;
    for (int k = 0; k < count; k += kGradeLanes) {
      const Grade* centre = grades() + floor().indexOf(first) + k;
      const auto own = load<GradeX8>(centre);
      GradeX8 differs{};
      for (const int offset : std::span(steps.offsets).first(kNoDirection)) {
        const auto other = load<GradeX8>(centre + offset);
        differs |= std::bit_cast<GradeX8>((other != own) & (other != kBlockedGrade));
      }
      bits |= Bits{__builtin_reduce_or(differs & GradeX8{1, 2, 4, 8, 16, 32, 64, 128})} << k;
    }
    uneven_.write(first, count, bits);
  });
}

}  // namespace gamemath::navigation
