#include "movement/hit_columns.hpp"
#include "mover_records.hpp"
#include "world.hpp"

namespace gamemath {
namespace {

Buffer<WorldHit> hits;
HitColumns columns;

records::MoveHitList hitList() {
  columns.assign(hits);
  return {columns.id.data(), columns.column.data(),  columns.row.data(),     columns.x.data(),
          columns.y.data(),  columns.normalX.data(), columns.normalY.data(), hits.size()};
}

}  // namespace

EMSCRIPTEN_BINDINGS(movers) {
  expose("moveAndSlide", [](std::uintptr_t address, int id) {
    World& world = worldAt(address);
    const auto [velocity, dt, options] = received<records::SlideCall>();
    reply(
        records::SlideResult{moveAndSlide(world, world.shapeAt(id), velocity, dt, options, hits), hitList()});
  });
  expose("moveAndBounce", [](std::uintptr_t address, int id) {
    World& world = worldAt(address);
    const auto [velocity, dt, restitution, maxHits] = received<records::BounceCall>();
    reply(records::BounceResult{
        moveAndBounce(world, world.shapeAt(id), velocity, dt, restitution, maxHits, hits), hitList()});
  });
}

}  // namespace gamemath
