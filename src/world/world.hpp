#pragma once

#include <memory>

#include "math/limits.hpp"
#include "math/scalar.hpp"
#include "tiles/tile_map.hpp"
#include "world/body_index.hpp"
#include "world/polygon_pool.hpp"

namespace gamemath {

/// The bodies, and the two trees that are derived from them. A call that fails changes nothing.
class World {
 public:
  /// Changes to static bodies are counted for each page of this many slots.
  static constexpr int kPageSlots = 64;

  static int pagesFor(int slotCount) { return (slotCount + kPageSlots - 1) / kPageSlots; }

  World() = default;
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  /// Copies the body and its polygon, and returns the id. A shape that is turned needs no `rotation`, but
  /// then has the nearest turn that an angle gives.
  int add(Body body);
  /// The shape gives only the map's position. The map is taken if all goes well.
  int addTileMap(Body body, std::unique_ptr<TileMap>& map);
  void remove(Body& body);

  /// Fails for an id that is not in the world.
  Body& at(int id);
  /// Fails for a tile map too.
  Body& shapeAt(int id);
  const TileMap& mapAt(int id);

  [[gnu::always_inline]] void setPosition(Body& body, Vec2 shapePosition) {
    if (body.shape.position == shapePosition) return;
    noteScenery(body);
    body.shape.position = shapePosition;
    body.ground = body.traits.isStatic ? Ground::Air : Ground::Unknown;
    refit(body);
  }
  /// Ends a move, which stops at the edge of what a snapshot holds.
  void moveTo(Body& body, Vec2 shapePosition) {
    setPosition(body, {clamp(shapePosition.x, -kFarthestPosition, kFarthestPosition),
                       clamp(shapePosition.y, -kFarthestPosition, kFarthestPosition)});
  }
  void setRotation(Body& body, double rotation);
  /// Takes the shape, pivot, rotation and `isSegment` of `from`.
  void setShape(Body& body, Body from);
  void setTile(int id, int column, int row, std::uint32_t tile);
  void setLayers(Body& body, Layers layers);
  void setGround(Body& body, Ground ground, Vec2 up, double floorCosine) {
    body.ground = ground;
    body.up = up;
    body.floorCosine = floorCosine;
    countChange(body);
  }

  /// A world's next state, as the difference from its present one.
  struct Changes {
    int slots = 0;
    /// See BodyStore.
    Buffer<int> freeIds;
    /// Each replaces what is in its slot. A polygon has been retained for it, and a map is either its own
    /// or the one that the slot has now.
    Buffer<Body> bodies;
  };
  /// Fails only before the first change. The bodies are taken, and their list is left empty.
  void apply(Changes& changes);

  /// Differs after any change to a static body in that page.
  [[nodiscard]] std::uint64_t revisionOf(int page) const { return revisions_[page]; }

  /// Areas that hold all that has changed among the static surfaces since `watchScenery` was last called.
  [[nodiscard]] std::span<const Aabb> sceneryChanges() const { return sceneryChanges_; }
  void watchScenery();

  BodyStore& store() { return store_; }
  PolygonPool& polygons() { return polygons_; }
  BodyIndex& index(bool isStatic) { return isStatic ? statics_ : moving_; }

 private:
  void countChange(const Body& body) {
    if (body.traits.isStatic) ++revisions_[BodyStore::slotOf(body.id) / kPageSlots];
  }
  /// Called before a change to a body, and after it.
  [[gnu::always_inline]] void noteScenery(const Body& body) {
    if (body.traits.isStatic) noteStatic(body);
  }
  void noteStatic(const Body& body);
  void noteScenery(const Aabb& area);
  [[gnu::always_inline]] void refit(const Body& body) {
    noteScenery(body);
    countChange(body);
    index(body.traits.isStatic).refit(body);
  }
  void makeRoom(int slotCount);
  void adoptShape(Body& body);
  /// Puts a body in the slot of its id, in place of any other.
  void occupy(const Body& body);
  void vacate(Body& body);

  BodyStore store_;
  PolygonPool polygons_;
  Buffer<std::uint64_t> revisions_;
  std::uint64_t lastMapRevision_ = 0;
  Buffer<Aabb> sceneryChanges_;
  bool watched_ = false;
  BodyIndex statics_{store_};
  BodyIndex moving_{store_};
};

}  // namespace gamemath
