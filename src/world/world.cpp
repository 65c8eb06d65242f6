#include "world/world.hpp"

#include <tuple>

#include "support/assert.hpp"
#include "support/failure.hpp"

namespace gamemath {
namespace {

/// Further changes widen the last area, so that noting one never allocates.
constexpr int kMostSceneryChanges = 1024;

bool haveSameEntry(const Body& a, const Body& b) {
  return a.id == b.id && a.shape.position == b.shape.position && a.layers == b.layers &&
         a.shape.kind == b.shape.kind && a.shape.size == b.shape.size && a.shape.radius == b.shape.radius &&
         a.shape.turn == b.shape.turn && a.shape.polygon == b.shape.polygon && a.map == b.map &&
         a.traits.sensor == b.traits.sensor && a.traits.oneWay == b.traits.oneWay;
}

}  // namespace

World::~World() {
  for (int slot = 0; slot < store_.slots(); ++slot) delete store_[slot].map;
}

void World::watchScenery() {
  sceneryChanges_.reserve(kMostSceneryChanges);
  sceneryChanges_.clear();
  watched_ = true;
}

void World::noteStatic(const Body& body) {
  if (watched_) noteScenery(looseBounds(body));
}

void World::noteScenery(const Aabb& area) {
  if (sceneryChanges_.size() < kMostSceneryChanges)
    sceneryChanges_.push(area);
  else
    sceneryChanges_.back().include(area);
}

void World::makeRoom(int slotCount) {
  store_.makeRoom(slotCount);
  while (revisions_.size() < pagesFor(slotCount)) revisions_.push(0);
}

// A snapshot holds only the angle, so the turn must be the one that the angle gives.
void World::adoptShape(Body& body) {
  if (!body.shape.hasRotation())
    body.rotation = 0;
  else if (body.rotation == 0 && body.shape.turn != turnOf(0))
    body.rotation = angle(body.shape.turn);
  body.shape.turn = turnOf(body.rotation);
  if (body.shape.polygon != nullptr) body.shape.polygon = polygons_.share(*body.shape.polygon);
}

void World::occupy(const Body& body) {
  Body& held = store_[BodyStore::slotOf(body.id)];
  if (body.map != nullptr && body.map != held.map) body.map->setRevision(++lastMapRevision_);
  if (held.id != 0 && held.traits.isStatic == body.traits.isStatic) {
    const bool moved = !haveSameEntry(held, body);
    if (moved) noteScenery(held);
    polygons_.release(held.shape.polygon);
    if (held.map != body.map) delete held.map;
    held = body;
    if (moved) refit(held);
  } else {
    vacate(held);
    held = body;
    index(body.traits.isStatic).add(held);
    noteScenery(held);
  }
  countChange(held);
}

void World::vacate(Body& body) {
  if (body.id == 0) return;
  countChange(body);
  noteScenery(body);
  index(body.traits.isStatic).remove(body);
  polygons_.release(body.shape.polygon);
  delete body.map;
  body = {};
}

int World::add(Body body) {
  if (store_.size() == kMaxBodies) fail(failures::kTooManyBodies);
  makeRoom(store_.slots() + 1);
  index(body.traits.isStatic).makeRoom(1, store_.slots() + 1);
  adoptShape(body);
  body.id = store_.claim();
  occupy(body);
  return body.id;
}

int World::addTileMap(Body body, std::unique_ptr<TileMap>& map) {
  body.shape = areaOf(*map, body.shape.position);
  body.traits.isStatic = true;
  body.map = map.get();
  const int id = add(body);
  std::ignore = map.release();
  return id;
}

void World::remove(Body& body) {
  const int id = body.id;
  vacate(body);
  store_.release(id);
}

void World::apply(Changes& changes) {
  const int statics = static_cast<int>(
      std::ranges::count_if(changes.bodies, [](const Body& body) { return body.traits.isStatic; }));
  makeRoom(changes.slots);
  statics_.makeRoom(statics, changes.slots);
  moving_.makeRoom(changes.bodies.size() - statics, changes.slots);

  for (int slot = changes.slots; slot < store_.slots(); ++slot) vacate(store_[slot]);
  store_.restore(changes.slots, changes.freeIds);
  for (const int id : changes.freeIds) vacate(store_[BodyStore::slotOf(id)]);
  for (const Body& body : changes.bodies) occupy(body);
  changes.bodies.clear();
  assert(statics_.members().size() + moving_.members().size() == store_.size());
  assert(statics_.isValid() && moving_.isValid());
}

Body& World::at(int id) {
  Body* body = store_.find(id);
  if (body == nullptr) fail(failures::kUnknownId, id);
  return *body;
}

Body& World::shapeAt(int id) {
  Body& body = at(id);
  if (body.map != nullptr) fail(failures::kIsTileMap, id);
  return body;
}

const TileMap& World::mapAt(int id) {
  TileMap* map = at(id).map;
  if (map == nullptr) fail(failures::kNotTileMap, id);
  return *map;
}

void World::setRotation(Body& body, double rotation) {
  if (body.shape.hasRotation()) {
    noteScenery(body);
    body.rotation = rotation;
    body.shape.turn = turnOf(rotation);
    if (body.traits.isStatic) body.ground = Ground::Air;
    refit(body);
  } else if (body.shape.kind != Shape::Kind::Circle && rotation != 0) {
    fail(failures::kNoRotation, body.id);
  }
}

void World::setShape(Body& body, Body from) {
  assert(body.map == nullptr);
  adoptShape(from);
  noteScenery(body);
  polygons_.release(body.shape.polygon);
  body.shape = from.shape;
  body.pivot = from.pivot;
  body.rotation = from.rotation;
  body.isSegment = from.isSegment;
  body.ground = body.traits.isStatic ? Ground::Air : Ground::Unknown;
  refit(body);
}

void World::setTile(int id, int column, int row, std::uint32_t tile) {
  TileMap* map = at(id).map;
  if (map == nullptr) fail(failures::kNotTileMap, id);
  const Aabb before = map->looseBoundsOf(column, row, at(id).shape.position);
  if (!map->set(column, row, tile)) return;
  map->setRevision(++lastMapRevision_);
  if (!watched_) return;
  noteScenery(before);
  noteScenery(map->looseBoundsOf(column, row, at(id).shape.position));
}

void World::setLayers(Body& body, Layers layers) {
  body.layers = layers;
  refit(body);
}

}  // namespace gamemath
