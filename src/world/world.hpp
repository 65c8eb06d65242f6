#pragma once

#include <memory>

#include "tiles/tile_map.hpp"
#include "world/body_index.hpp"

namespace gamemath {

/// The bodies, and the two trees over them. A call that fails changes nothing.
class World {
 public:
  World() = default;
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  /// Copies the body and its polygon, and returns the id.
  int add(Body body);
  /// The shape gives only the map's position. The map is taken if all goes well.
  int addTileMap(Body body, std::unique_ptr<TileMap>& map);
  void remove(Body& body);

  /// Fails for an id that is not in the world.
  Body& at(int id);
  /// Fails for a tile map too.
  Body& shapeAt(int id);
  TileMap& mapAt(int id);

  [[gnu::always_inline]] void setPosition(Body& body, Vec2 shapePosition) {
    if (body.shape.position == shapePosition) return;
    body.shape.position = shapePosition;
    body.ground = Ground::Unknown;
    index(body.traits.isStatic).refit(body);
  }
  void setRotation(Body& body, double rotation);
  void setShape(Body& body, const Shape& shape, Vec2 pivot);
  void setLayers(Body& body, Layers layers);

  BodyStore& store() { return store_; }
  BodyIndex& index(bool isStatic) { return isStatic ? statics_ : dynamics_; }

 private:
  BodyStore store_;
  BodyIndex statics_{store_};
  BodyIndex dynamics_{store_};
};

}  // namespace gamemath
