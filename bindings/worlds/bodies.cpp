// A world's bodies and contacts.
#include "body_records.hpp"
#include "bridge/polygons.hpp"
#include "world.hpp"
#include "world/positions.hpp"

namespace gamemath {
namespace {

ContactTracker::Workspace workspace;
Buffer<Body*> movedBodies;

records::PairList recordOf(const ContactTracker::Pairs& pairs) {
  return {pairs.a.size(), pairs.a.data(), pairs.b.data()};
}

void replyContacts(std::uintptr_t world) {
  const ContactTracker& tracker = worldAt(world).tracker;
  const auto& contacts = tracker.contacts();
  reply(records::Update{
      recordOf(tracker.entered()),
      recordOf(tracker.exited()),
      {recordOf(contacts), contacts.depth.data(), contacts.normalX.data(), contacts.normalY.data()}});
}

int replyShape(std::uintptr_t world, int id) {
  const Body& body = worldAt(world).at(id);
  records::NewShape result{descriptionOf(body)};
  if (body.shape.polygon != nullptr) result.polygon = gamemath::recordOf(*body.shape.polygon);
  reply(result);
  return static_cast<int>(formOf(body));
}

}  // namespace

EMSCRIPTEN_BINDINGS(bodies) {
  expose("createWorld", [] { return addressOf(new HeldWorld); });
  expose("destroyWorld", [](std::uintptr_t world) { delete &worldAt(world); });
  expose("worldSize", [](std::uintptr_t world) { return worldAt(world).store().size(); });
  expose("addBody", [](std::uintptr_t world) {
    const auto [shape, options] = received<records::AddBodyCall>();
    Body body = bodyOf(shape.description, shape.isCapsule);
    body.layers = options.layers;
    body.traits = options.traits;
    return worldAt(world).add(body);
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
    setPositions(worldAt(world), rows.count, ids, x, y, movedBodies);
  });
  expose("setRotation", [](std::uintptr_t world, int id, double rotation) {
    worldAt(world).setRotation(worldAt(world).shapeAt(id), rotation);
  });
  expose("setShape", [](std::uintptr_t world, int id) {
    const auto shape = received<records::BodyShapeCall>();
    worldAt(world).setShape(worldAt(world).shapeAt(id), bodyOf(shape.description, shape.isCapsule));
  });
  expose("setLayers", [](std::uintptr_t world, int id, std::uint32_t layer, std::uint32_t mask) {
    worldAt(world).setLayers(worldAt(world).at(id), {layer, mask});
  });
  expose("getShape", replyShape);
  expose("getOptions", [](std::uintptr_t world, int id) {
    const Body& body = worldAt(world).at(id);
    reply(records::BodyOptions{body.layers, body.traits});
  });
  expose("updateWorld",
         [](std::uintptr_t world) { worldAt(world).tracker.update(worldAt(world), workspace); });
  expose("getContacts", replyContacts);
}

}  // namespace gamemath
