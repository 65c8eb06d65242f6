#include "bridge/bridge.hpp"
#include "records.hpp"

namespace gamemath {
namespace {

using navigation::NavGrid;

navigation::PathFinder finder;
// Static, so that a failure cannot leak it.
std::unique_ptr<NavGrid> newGrid;

navigation::Patch patchOf(const records::NavGridCall& call) {
  const std::span coverage(reinterpret_cast<const Coverage*>(call.coverage.data), call.coverage.size);
  return {call.layout.box().moved(call.corner), call.tiles.items(), coverage, call.outlines.items()};
}

navigation::LegendDefinition legendOf(const records::NavGridCall& call) {
  return {call.costs.items(), call.othersBlock, call.kinds.items(), call.shapes.items(), call.points.items()};
}

std::uintptr_t createGrid() {
  const auto call = received<records::NavGridCall>();
  newGrid = std::make_unique<NavGrid>();
  newGrid->fill(call.layout, patchOf(call), legendOf(call));
  releaseStaged();
  return addressOf(newGrid.release());
}

bool findPath(std::uintptr_t grid) {
  const auto [from, to, options] = received<records::FindPathCall>();
  if (!finder.find(objectAt<NavGrid>(grid), from, to, options)) return false;
  reply(records::FoundPath{{finder.x().size(), finder.x().data(), finder.y().data()}, finder.length()});
  return true;
}

}  // namespace

EMSCRIPTEN_BINDINGS(grids) {
  expose("createGrid", createGrid);
  expose("destroyNavGrid", [](std::uintptr_t grid) { delete &objectAt<NavGrid>(grid); });
  expose("setTile", [](std::uintptr_t grid, int column, int row, std::uint32_t tile) {
    objectAt<NavGrid>(grid).setTile({column, row}, tile);
  });
  expose("setArea", [](std::uintptr_t grid) {
    const auto call = received<records::NavGridCall>();
    const navigation::LegendDefinition legend = legendOf(call);
    objectAt<NavGrid>(grid).setArea(patchOf(call), legend.costs.empty() ? nullptr : &legend);
  });
  expose("findPath", findPath);
  expose("canReach", [](std::uintptr_t grid) {
    const auto [from, to, options] = received<records::FindPathCall>();
    return finder.canReach(objectAt<NavGrid>(grid), from, to, options.radius);
  });
}

}  // namespace gamemath
