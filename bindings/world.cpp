// A world's bodies and contacts. Every function takes a world and one integer, and the rest by mailbox.
#include "world.hpp"

#include "spatial.hpp"
#include "staging.hpp"
#include "support/failure.hpp"

namespace gamemath {
namespace {

constexpr double kMaxCoordinate = 1e50;

// Static, so that a failure cannot leak them.
Buffer<std::uint32_t> sentTiles;
std::unique_ptr<TileMap> newMap;
Buffer<Body*> movedBodies;

Layers receiveLayers() {
  return {std::uint32_t(integerAt(kOptions)), std::uint32_t(integerAt(kOptions + 1))};
}

int add(std::uintptr_t world, int traits) {
  return worldAt(world).add(
      {receiveShape(kFirstShape), receive(kOperands), receiveLayers(), Traits::fromBits(traits)});
}

int addTileMap(std::uintptr_t world, int traits) {
  const std::span kinds(static_cast<const TileKind*>(staged(0).data), integerAt(kOptions + 3));
  newMap = std::make_unique<TileMap>();
  newMap->fill(sentTiles, integerAt(kOptions + 2), receive(kOperands + 2), kinds, polygonBuilder);
  sentTiles = {};
  const Body body{Shape::circle(receive(kOperands), 0), {}, receiveLayers(), Traits::fromBits(traits)};
  return worldAt(world).addTileMap(body, newMap);
}

void setPositions(std::uintptr_t address, int count) {
  World& world = worldAt(address);
  const Column& ids = staged(0, Slot::Layer);
  const Column& x = staged(0, Slot::X);
  const Column& y = staged(0, Slot::Y);
  Body** bodies = movedBodies.renew(count);
  for (int row = 0; row < count; ++row) {
    const bool integers = ids.type == Column::Type::Int32;
    const int id = integers ? ids.integers()[row] : static_cast<int>(ids.bitsAt(row));
    bodies[row] = world.store().find(id);
    if (bodies[row] == nullptr || (!integers && ids[row] != id))
      fail(Failure::UnknownId, integers ? id : ids[row]);
    if (!(std::abs(x[row]) <= kMaxCoordinate)) fail(Failure::UnfitPosition, row, x[row]);
    if (!(std::abs(y[row]) <= kMaxCoordinate)) fail(Failure::UnfitPosition, row, y[row]);
  }
  for (int row = 0; row < count; ++row)
    world.setPosition(*bodies[row], Vec2{x[row], y[row]} + bodies[row]->pivot);
}

void update(std::uintptr_t address, int /*unused*/) {
  ContactTracker& tracker = worldAt(address).tracker;
  tracker.update(worldAt(address), pairFinder);
  int at = 0;
  for (const auto* pairs : {&tracker.entered(), &tracker.exited(),
                            static_cast<const ContactTracker::Pairs*>(&tracker.contacts())}) {
    mailbox[at] = pairs->a.size();
    replyColumns(at + 1, pairs->a, pairs->b);
    at += 3;
  }
  replyColumns(at, tracker.contacts().depth, tracker.contacts().normalX, tracker.contacts().normalY);
}

}  // namespace

EMSCRIPTEN_BINDINGS(world) {
  expose("createWorld", [] { return addressOf(new HeldWorld); });
  expose("roomForTiles", [](int count) { return addressOf(sentTiles.renew(count)); });
  exposeHot("destroyWorld", [](std::uintptr_t world, int) { delete &worldAt(world); });
  exposeHot("addBody", add);
  exposeHot("addTileMap", addTileMap);
  exposeHot("removeBody", [](std::uintptr_t world, int id) { worldAt(world).remove(worldAt(world).at(id)); });
  exposeHot("hasBody",
            [](std::uintptr_t world, int id) -> int { return worldAt(world).store().find(id) != nullptr; });
  exposeHot("getPosition", [](std::uintptr_t world, int id) {
    const Body& body = worldAt(world).at(id);
    reply(body.shape.position - body.pivot);
  });
  exposeHot("setPosition", [](std::uintptr_t world, int id) {
    Body& body = worldAt(world).at(id);
    worldAt(world).setPosition(body, receive(kOperands) + body.pivot);
  });
  exposeHot("setPositions", setPositions);
  exposeHot("setRotation", [](std::uintptr_t world, int id) {
    worldAt(world).setRotation(worldAt(world).shapeAt(id), mailbox[kOperands]);
  });
  exposeHot("setShape", [](std::uintptr_t world, int id) {
    worldAt(world).setShape(worldAt(world).shapeAt(id), receiveShape(kFirstShape), receive(kOperands));
  });
  exposeHot("setLayers", [](std::uintptr_t world, int id) {
    worldAt(world).setLayers(worldAt(world).at(id), receiveLayers());
  });
  exposeHot("setTile", [](std::uintptr_t world, int id) {
    worldAt(world).mapAt(id).set(integerAt(kOperands), integerAt(kOperands + 1), integerAt(kOperands + 2));
  });
  exposeHot("updateWorld", update);
}

}  // namespace gamemath
