#include "world/lookups.hpp"

#include "lookup_records.hpp"
#include "world.hpp"
#include "world/outliner.hpp"
#include "world/rasterizer.hpp"

namespace gamemath {
namespace {

Lookups lookups;
Outliner outliner;
Rasterizer rasterizer;

}  // namespace

EMSCRIPTEN_BINDINGS(lookups) {
  expose("worldIds", [](std::uintptr_t world) {
    const auto& found = lookups.all(worldAt(world));
    reply(records::IndexList{found.id.size(), found.id.data(), 0});
  });
  expose("queryWorld", [](std::uintptr_t world) {
    const auto [shape, filter] = received<records::WorldQueryCall>();
    const auto& found = lookups.overlapping(worldAt(world), filter.filter(), shape.shape());
    reply(records::IndexList{found.id.size(), found.id.data(), 0});
  });
  expose("nearestInWorld", [](std::uintptr_t world) {
    const auto [point, most, maxDistance, filter] = received<records::WorldNearestCall>();
    const auto& found = lookups.nearest(worldAt(world), filter.filter(), point, most, maxDistance);
    reply(records::NearestList{found.id.size(), found.id.data(), 0, found.distance.data()});
  });
  expose("outlineWorld", [](std::uintptr_t world) {
    const auto [area, filter] = received<records::OutlinesCall>();
    const auto& [x1, y1, x2, y2, id] = outliner.run(worldAt(world), filter.filter(), bounds(area.shape()));
    reply(records::SegmentList{id.size(), x1.data(), y1.data(), x2.data(), y2.data(), id.data()});
  });
  expose("rasterizeWorld", [](std::uintptr_t world) {
    const auto [area, tileSize, filter] = received<records::RasterizeCall>();
    const auto grid = Rasterizer::Grid::over(area.shape(), tileSize);
    const auto& tiles = rasterizer.run(worldAt(world), filter.filter(), grid);
    const auto* coverage = reinterpret_cast<const std::uint8_t*>(rasterizer.coverage().data());
    reply(records::Raster{records::arrayOf(tiles),
                          {coverage, tiles.size()},
                          records::arrayOf(rasterizer.outlines()),
                          grid.columns,
                          grid.corner});
  });
}

}  // namespace gamemath
