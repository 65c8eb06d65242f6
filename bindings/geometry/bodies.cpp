// A world's bodies and contacts.
#include "body_records.hpp"
#include "bridge/pair_finder.hpp"
#include "world.hpp"
#include "world/positions.hpp"

namespace gamemath {
namespace {

records::PairList recordOf(const ContactTracker::Pairs& pairs) {
  return {pairs.a.size(), pairs.a.data(), pairs.b.data()};
}

void update(std::uintptr_t world) {
  ContactTracker& tracker = worldAt(world).tracker;
  tracker.update(worldAt(world), pairFinder);
  const auto& contacts = tracker.contacts();
  reply(records::Update{
      recordOf(tracker.entered()),
      recordOf(tracker.exited()),
      {recordOf(contacts), contacts.depth.data(), contacts.normalX.data(), contacts.normalY.data()}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(bodies) {
  expose("createWorld", [] { return addressOf(new HeldWorld); });
  expose("destroyWorld", [](std::uintptr_t world) { delete &worldAt(world); });
  expose("worldSize", [](std::uintptr_t world) { return worldAt(world).store().size(); });
  expose("addBody", [](std::uintptr_t world) {
    const auto [shape, options] = received<records::AddBodyCall>();
    return worldAt(world).add({shape.shape(), shape.pivot(), options.layers, options.traits});
  });
  expose("removeBody", [](std::uintptr_t world, int id) { worldAt(world).remove(worldAt(world).at(id)); });
  expose("hasBody", [](std::uintptr_t world, int id) { return worldAt(world).store().find(id) != nullptr; });
  expose("requireBody", [](std::uintptr_t world, int id) { worldAt(world).at(id); });
  expose("getPosition", [](std::uintptr_t world, int id) {
    const Body& body = worldAt(world).at(id);
    reply(body.shape.position - body.pivot);
  });
  expose("setPosition", [](std::uintptr_t world, int id, double x, double y) {
    Body& body = worldAt(world).at(id);
    worldAt(world).setPosition(body, Vec2{x, y} + body.pivot);
  });
  expose("setPositions", [](std::uintptr_t world) {
    const auto [rows, ids, x, y] = received<records::PositionsCall>();
    setPositions(worldAt(world), rows.count, ids, x, y);
  });
  expose("setRotation", [](std::uintptr_t world, int id, double rotation) {
    worldAt(world).setRotation(worldAt(world).shapeAt(id), rotation);
  });
  expose("setShape", [](std::uintptr_t world, int id) {
    const auto shape = received<ShapeDescription>();
    worldAt(world).setShape(worldAt(world).shapeAt(id), shape.shape(), shape.pivot());
  });
  expose("setLayers", [](std::uintptr_t world, int id, std::uint32_t layer, std::uint32_t mask) {
    worldAt(world).setLayers(worldAt(world).at(id), {layer, mask});
  });
  expose("updateWorld", update);
}

}  // namespace gamemath
