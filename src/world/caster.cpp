#include "world/caster.hpp"

#include "collision/cast.hpp"

#include "support/sort.hpp"
#include "tiles/tile_walk.hpp"
#include "world/one_way_cast.hpp"

namespace gamemath {

// Within one map the more glancing hit wins, since the other may be on a face that is buried in a seam.
void Cast::offer(const WorldHit& hit) {
  const auto keyOf = [direction =
                          best_ && hit.t == best_->t ? normalize(delta_) : Vec2{}](const WorldHit& one) {
    return std::tuple(one.t, !one.startedInside, one.atCorner, one.id, -dot(one.normal, direction), one.row,
                      one.column);
  };
  if (!best_ || keyOf(hit) < keyOf(*best_)) best_ = hit;
}

void Cast::meetSurface(const Surface& surface) {
  const auto hit = surface.oneWay ? castOnOneWay(world_, filter_, shape_, delta_, surface, touch_)
                                  : cast(shape_, delta_, surface.shape, touch_);
  if (hit) offer({*hit, surface.id, surface.column, surface.row});
}

void Cast::meetSurfaces(Search& search) {
  if (best_) search.limitTo(best_->t);
  while (const Surface* surface = search.nextSurface()) {
    meetSurface(*surface);
    if (best_) search.limitTo(best_->t);
  }
}

void Cast::walkMap(const Body& body, double margin) {
  const TileMap& map = *body.map;
  const Vec2 origin = body.shape.position;
  TileWalk walk(map, shape_.position - origin, delta_, margin);
  if (best_) walk.limitTo(best_->t);
  for (int column = 0, row = 0; walk.next(column, row);) {
    const Contents cell = map.contentsAt(0, column, row);
    if ((cell & filter_.wantedTiles()) == 0 || (cell & contents::kOverhang) != 0) continue;
    const bool oneWay = isOneWay(body, cell);
    for (int part = 0, parts = map.shapeCountAt(column, row); part < parts; ++part)
      meetSurface({map.shapeAt(column, row, part, origin), body.id, column, row, oneWay, part});
    if (best_) walk.limitTo(best_->t);
  }
}

// A walk finds the tiles in the cells that the ray crosses. Those that reach in from other cells take a
// search.
void Cast::meetMapWithRay(const Body& body) {
  const double margin =
      shape_.roundingError().margin() + body.map->roundingError(body.shape.position).margin();
  const bool walks = TileWalk::suits(*body.map, margin);
  if (walks) walkMap(body, margin);
  if (walks && (body.map->contents() & contents::kOverhang) == 0) return;
  Filter only = filter_;
  only.only = &body;
  Search search(world_, only, shape_, delta_);
  search.keepSeams();
  search.onlyOverhangingTiles(walks);
  search.nextBody();
  meetSurfaces(search);
}

void Cast::meet(const Body& body, Search& search) {
  if (body.map != nullptr && touch_ == Touch::Hits)
    meetMapWithRay(body);
  else
    meetSurfaces(search);
}

const std::optional<WorldHit>& Cast::first() {
  Search search(world_, filter_, shape_, delta_);
  if (touch_ == Touch::Hits) search.keepSeams();
  while (const Body* body = search.nextBody()) {
    meet(*body, search);
    if (best_) search.limitTo(best_->t);
  }
  return best_;
}

void Cast::all(CastHits& hits) {
  Buffer<WorldHit>& found = hits.whole;
  found.clear();
  Search search(world_, filter_, shape_, delta_);
  if (touch_ == Touch::Hits) search.keepSeams();
  while (const Body* body = search.nextBody()) {
    meet(*body, search);
    if (best_) found.push(*best_);
    best_.reset();
    search.limitTo(1);
  }
  heapSort(found,
           [](const WorldHit& a, const WorldHit& b) { return std::tie(a.t, a.id) < std::tie(b.t, b.id); });

  hits.id.renew(found.size());
  for (auto* column : {&hits.t, &hits.x, &hits.y, &hits.normalX, &hits.normalY}) column->renew(found.size());
  for (int k = 0; k < found.size(); ++k) {
    hits.id[k] = found[k].id;
    hits.t[k] = found[k].t;
    hits.x[k] = found[k].point.x;
    hits.y[k] = found[k].point.y;
    hits.normalX[k] = found[k].normal.x;
    hits.normalY[k] = found[k].normal.y;
  }
}

}  // namespace gamemath
