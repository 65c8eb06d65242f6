#include "world/search.hpp"

namespace gamemath {

Search::Search(World& world, const Filter& filter, const Shape& shape, Vec2 delta, double margin)
    : world_(world), filter_(filter), reach_(looseBounds(shape).grown(margin)), welding_(shape.isFlat()) {
  probe_ = delta == Vec2{} ? Probe::overlap(reach_) : Probe::cast(reach_, delta);
  probe_.layers.mask = filter.mask;
  if (shape.isPoint()) probe_.layers.layer = BodyIndex::kFromPoint;
  reach_.include(reach_.moved(delta));
}

Search::Search(World& world, const Filter& filter, Vec2 point, double maxDistance)
    : world_(world), filter_(filter), probe_(Probe::nearest({point, point}, maxDistance)) {
  probe_.layers.mask = filter.mask;
  probe_.slack = RoundingError{largestPart(point)}.margin();
  reach_ = probe_.box.grown(maxDistance + probe_.slack);
}

const Body* Search::nextBody() {
  bodyStarted_ = false;
  if (filter_.only != nullptr) return body_ = indexesStarted_++ == 0 ? filter_.only : nullptr;
  while (true) {
    const int slot = index_ != nullptr ? bodies_.next(probe_) : -1;
    if (slot >= 0) {
      body_ = &world_.store()[slot];
      if (filter_.admits(*body_)) return body_;
      continue;
    }
    if (index_ != nullptr) std::exchange(index_, nullptr)->noteOpened(bodies_.nodesOpened());
    if (indexesStarted_ == (filter_.staticOnly ? 1 : 2)) return body_ = nullptr;
    BodyIndex& index = world_.index(indexesStarted_++ == 0);
    if (index.members().empty()) continue;
    index_ = &index;
    bodies_.start(index.nodes(), probe_);
  }
}

const Surface* Search::nextPart() {
  const Vec2 corner = body_->shape.position + body_->map->cornerOf(surface_.column, surface_.row);
  const Aabb reach = reach_.moved(-corner).grown(body_->map->roundingError(body_->shape.position).margin());
  while (!parts_.empty()) {
    const TileKinds::Part& part = parts_.front();
    parts_ = parts_.subspan(1);
    ++surface_.part;
    if (!overlaps(part.bounds, reach)) continue;
    surface_.shape = part.shape.moved(corner);
    return &surface_;
  }
  return nullptr;
}

const Surface* Search::nextSurface() {
  const bool started = std::exchange(bodyStarted_, true);
  if (body_->map == nullptr) {
    if (started) return nullptr;
    surface_ = {body_->shape, body_->id, -1, -1, body_->traits.oneWay};
    return &surface_;
  }
  const TileMap& map = *body_->map;
  const Vec2 origin = body_->shape.position;
  if (!started) {
    parts_ = {};
    surface_.id = body_->id;
    tiles_.start(map, origin, wanted_, probe_, reach_);
  }
  while (parts_.empty() || nextPart() == nullptr) {
    if (!tiles_.next(probe_, occluder_, surface_.column, surface_.row)) return nullptr;
    const Contents cell = map.contentsAt(0, surface_.column, surface_.row);
    surface_.oneWay = isOneWay(*body_, cell);
    if ((cell & contents::kFull) != 0) {
      const double weld = welding_ ? map.roundingError(origin).margin() : 0;
      surface_.shape = map.rectangleAt(surface_.column, surface_.row, origin, weld);
      surface_.part = 0;
      break;
    }
    if ((cell & filter_.wantedTiles()) != 0) parts_ = map.partsAt(surface_.column, surface_.row);
    surface_.part = -1;
  }
  return &surface_;
}

const Surface* Search::next() {
  const Surface* surface = body_ != nullptr ? nextSurface() : nullptr;
  while (surface == nullptr && nextBody() != nullptr) surface = nextSurface();
  return surface;
}

}  // namespace gamemath
