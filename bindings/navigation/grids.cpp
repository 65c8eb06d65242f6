#include "bridge/bridge.hpp"
#include "records.hpp"

namespace gamemath {
namespace {

using navigation::NavGrid;

navigation::PathFinder finder;
// Static, so that a failure cannot leak it.
std::unique_ptr<NavGrid> newGrid;

std::uintptr_t createGrid() {
  const auto [layout, tiles, costs, othersBlock] = received<records::NavGridCall>();
  newGrid = std::make_unique<NavGrid>();
  newGrid->fill(layout, tiles.items(), costs.items(), othersBlock);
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
  expose("findPath", findPath);
  expose("canReach", [](std::uintptr_t grid) {
    const auto [from, to, options] = received<records::FindPathCall>();
    return canReach(objectAt<NavGrid>(grid), from, to, options.radius);
  });
}

}  // namespace gamemath
