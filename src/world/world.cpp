#include "world/world.hpp"

#include "support/failure.hpp"

namespace gamemath {
namespace {

Shape withOwnPolygon(Shape shape) {
  if (shape.polygon == nullptr) return shape;
  const std::size_t bytes = shape.polygon->bytes();
  shape.polygon = static_cast<const Polygon*>(std::memcpy(::operator new(bytes), shape.polygon, bytes));
  return shape;
}

void release(Body& body) {
  ::operator delete(const_cast<Polygon*>(std::exchange(body.shape.polygon, nullptr)));
  delete std::exchange(body.map, nullptr);
}

}  // namespace

World::~World() {
  for (int slot = 0; slot < store_.slots(); ++slot) release(store_[slot]);
}

int World::add(Body body) {
  BodyIndex& home = index(body.traits.isStatic);
  store_.makeRoom();
  home.makeRoom();
  body.shape = withOwnPolygon(body.shape);
  Body& added = store_.add(body);
  home.add(added);
  return added.id;
}

int World::addTileMap(Body body, std::unique_ptr<TileMap>& map) {
  body.shape = Shape::rectangle(body.shape.position, map->cornerOf(map->columns(), map->rows()));
  body.traits.isStatic = true;
  const int id = add(body);
  at(id).map = map.release();
  return id;
}

void World::remove(Body& body) {
  index(body.traits.isStatic).remove(body);
  release(body);
  store_.remove(body);
}

Body& World::at(int id) {
  Body* body = store_.find(id);
  if (body == nullptr) fail(Failure::UnknownId, id);
  return *body;
}

Body& World::shapeAt(int id) {
  Body& body = at(id);
  if (body.map != nullptr) fail(Failure::IsTileMap, id);
  return body;
}

TileMap& World::mapAt(int id) {
  TileMap* map = at(id).map;
  if (map == nullptr) fail(Failure::NotTileMap, id);
  return *map;
}

void World::setRotation(Body& body, double rotation) {
  if (body.shape.kind == Shape::Kind::Box || body.shape.kind == Shape::Kind::Polygon) {
    body.shape.turn = fromAngle(rotation);
    index(body.traits.isStatic).refit(body);
  } else if (body.shape.kind != Shape::Kind::Circle && rotation != 0) {
    fail(Failure::NoRotation, body.id);
  }
}

void World::setShape(Body& body, const Shape& shape, Vec2 pivot) {
  const Shape copy = withOwnPolygon(shape);
  release(body);
  body.shape = copy;
  body.pivot = pivot;
  body.ground = Ground::Unknown;
  index(body.traits.isStatic).refit(body);
}

void World::setLayers(Body& body, Layers layers) {
  body.layers = layers;
  index(body.traits.isStatic).refit(body);
}

}  // namespace gamemath
