#include "movement/carry.hpp"
#include "movement/hit_columns.hpp"
#include "mover_records.hpp"
#include "world.hpp"

namespace gamemath {
namespace {

Carry carry;
HitColumns columns;

records::MoveHitList hitList() {
  columns.assign(moveWorkspace.hits);
  return {columns.id.data(), columns.column.data(),  columns.row.data(),     columns.x.data(),
          columns.y.data(),  columns.normalX.data(), columns.normalY.data(), moveWorkspace.hits.size()};
}

records::IndexList listOf(const Buffer<int>& ids) { return {ids.size(), ids.data(), 0}; }

}  // namespace

EMSCRIPTEN_BINDINGS(movers) {
  expose("moveAndSlide", [](std::uintptr_t address, int id) {
    World& world = worldAt(address);
    const auto [velocity, dt, options, ignored] = received<records::SlideCall>();
    const Slide slide =
        moveAndSlide(world, world.shapeAt(id), velocity, dt, options, moveWorkspace, ignored.items());
    reply(records::SlideResult{slide, hitList(), listOf(moveWorkspace.crossed)});
  });
  expose("moveAndBounce", [](std::uintptr_t address, int id) {
    World& world = worldAt(address);
    const auto [velocity, dt, options, ignored] = received<records::BounceCall>();
    const Bounce bounce =
        moveAndBounce(world, world.shapeAt(id), velocity, dt, options, moveWorkspace, ignored.items());
    reply(records::BounceResult{bounce, hitList(), listOf(moveWorkspace.crossed)});
  });
  expose("moveAndCarry", [](std::uintptr_t address, int id) {
    World& world = worldAt(address);
    const auto [delta, turn, mask, ignored] = received<records::CarryCall>();
    moveAndCarry(world, world.at(id), delta, turn, mask, carry, moveWorkspace, ignored.items());
    reply(records::CarryResult{listOf(carry.carried), listOf(carry.crushed)});
  });
}

}  // namespace gamemath
