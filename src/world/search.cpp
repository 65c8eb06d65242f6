#include "world/search.hpp"

namespace gamemath {

bool Neighbourhood::gather(World& world, const Filter& filter, const Shape& shape, double margin) {
  box = looseBounds(shape).grown(margin);
  count = 0;
  Search search(world, filter, shape, {}, margin);
  while (const Surface* surface = search.next()) {
    if (count == kMostSurfaces) return false;
    boxes[count] = looseBounds(surface->shape);
    surfaces[count++] = *surface;
  }
  return true;
}

Search::Search(World& world, const Filter& filter, const Shape& shape, Vec2 delta, double margin)
    : world_(world), filter_(filter), reach_(looseBounds(shape).grown(margin)), welding_(shape.isFlat()) {
  probe_ = delta == Vec2{} ? Probe::overlap(reach_) : Probe::cast(reach_, delta);
  probe_.layers.mask = filter.mask;
  reach_.include(reach_.moved(delta));
  if (filter.nearby != nullptr && !holds(filter.nearby->box, reach_)) filter_.nearby = nullptr;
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
      if (body_->id != filter_.ignore && (filter_.sensors || !body_->traits.sensor) &&
          (filter_.mover == nullptr || canMeet(filter_.mover->layers, body_->layers)))
        return body_;
      continue;
    }
    if (index_ != nullptr) std::exchange(index_, nullptr)->noteOpened(bodies_.nodesOpened());
    if (indexesStarted_ == 2) return body_ = nullptr;
    BodyIndex& index = world_.index(indexesStarted_++ == 0);
    if (index.members().empty()) continue;
    index_ = &index;
    bodies_.start(index.nodes(), probe_);
  }
}

const Surface* Search::nextSurface() {
  const bool started = std::exchange(bodyStarted_, true);
  if (body_->map == nullptr) {
    if (started) return nullptr;
    surface_ = {body_->shape, body_->id, -1, -1, body_->traits.oneWay};
    return &surface_;
  }
  if (!started) tiles_.start(*body_, probe_, reach_);
  int column = 0;
  int row = 0;
  if (!tiles_.next(probe_, occluder_, column, row)) return nullptr;
  const double weld = welding_ ? body_->shape.roundingError().margin() : 0;
  surface_ = {body_->map->shapeOf(column, row, body_->shape.position, weld), body_->id, column, row,
              body_->traits.oneWay || body_->map->at(0, column, row) == kOneWayTile};
  return &surface_;
}

const Surface* Search::next() {
  if (const Neighbourhood* nearby = filter_.nearby) {
    for (; nextNearby_ < nearby->count; ++nextNearby_) {
      if (overlaps(nearby->boxes[nextNearby_], reach_)) return &nearby->surfaces[nextNearby_++];
    }
    return nullptr;
  }
  const Surface* surface = body_ != nullptr ? nextSurface() : nullptr;
  while (surface == nullptr && nextBody() != nullptr) surface = nextSurface();
  return surface;
}

}  // namespace gamemath
