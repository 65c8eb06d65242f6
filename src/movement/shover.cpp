#include "movement/shover.hpp"

#include "support/sort.hpp"

namespace gamemath {
namespace {

constexpr int kMostRidingRounds = 4;
constexpr int kMostShoveLegs = 16;
/// How many bodies one shove may be passed on to. Bodies that block each other in a ring would pass it on for
/// ever, so it is also held to the legs that the passengers so far could take.
constexpr int kMostRelays = 4096;
/// The cosine of the furthest that a wall turns a shove aside. Beyond it, the body is pinned.
constexpr double kLeastYield = 0.25;

}  // namespace

Shover::Shover(World& world, Body& driver, const Filter& movable, const Footing* pusherFooting,
               MoveWorkspace& workspace)
    : world_(world),
      driver_(driver),
      workspace_(workspace),
      store_(workspace.passengers),
      movable_(movable),
      pusherFooting_(pusherFooting) {
  clear();
}

void Shover::clear() {
  store_.passengers.clear();
  store_.riders.clear();
}

Footing Shover::footingOf(const Body& body) const {
  return pusherFooting_ != nullptr ? *pusherFooting_ : Footing{body.up, body.floorCosine};
}

Filter Shover::othersFor(const Body& body) const {
  Filter filter = Filter::blocking(body);
  if (pusherFooting_ == nullptr) filter.ignored = {&driver_.id, 1};
  return filter;
}

void Shover::place(Body& body, Vec2 position) {
  const Ground ground = body.ground;
  world_.moveTo(body, position);
  world_.setGround(body, ground, body.up, body.floorCosine);
}

void Shover::findNear(const Shape& shape, Vec2 delta, double margin) {
  store_.found.clear();
  Aabb area = bounds(shape).grown(margin + kFloorReach * moverSlop(shape.roundingError()));
  area.include(area.moved(delta));
  Search search(world_, movable_, Shape::rectangle(area));
  while (const Body* body = search.nextBody()) {
    // The test of bounds keeps the list from depending on how loose the index is.
    if (!body->traits.isStatic && overlaps(area, bounds(body->shape)))
      store_.found.push(&world_.at(body->id));
  }
  heapSort(store_.found, [](const Body* a, const Body* b) { return a->id < b->id; });
}

Passenger& Shover::passengerOf(Body& body) {
  const int slot = BodyStore::slotOf(body.id);
  while (store_.places.size() <= slot) store_.places.push(0);
  int& at = store_.places[slot];
  if (at >= store_.passengers.size() || store_.passengers[at].body != &body) {
    at = store_.passengers.size();
    store_.passengers.push({&body, body.shape.position, body.shape.position});
  }
  return store_.passengers[at];
}

Slide Shover::standingOf(Mover& mover, const Body& body) {
  const double anyStep = body.ground == Ground::Step ? mover.shape().size() : 0;
  return slide(mover, {}, 0, {.ground = body.ground, .step = anyStep});
}

void Shover::boardOnto(Passenger seat) {
  findNear(seat.body->shape, {}, 0);
  for (Body* body : store_.found) {
    if (body == seat.body || passengerOf(*body).seatId != 0) continue;
    Mover mover(workspace_, world_, Filter::blocking(*body), body->shape, footingOf(*body), 0);
    if (standingOf(mover, *body).floorId != seat.body->id) continue;
    Passenger& rider = passengerOf(*body);
    rider.seatId = seat.body->id;
    rider.goal = rider.start + (seat.goal - seat.start);
    store_.riders.push(static_cast<int>(&rider - store_.passengers.data()));
  }
}

void Shover::boardOntoRiders(int first) {
  for (int k = first; k < store_.riders.size(); ++k) boardOnto(store_.passengers[store_.riders[k]]);
}

// Those in front go first. If a rider is in another's way all the same, a later round makes up for it.
void Shover::ride() {
  const auto keyOf = [&](int index) {
    const Passenger& rider = store_.passengers[index];
    const Vec2 heading = normalize(rider.goal - rider.start);
    return std::pair(-dot(centroid(rider.body->shape) - store_.passengers[0].start, heading), rider.body->id);
  };
  heapSort(store_.riders, [&](int a, int b) { return keyOf(a) < keyOf(b); });
  bool again = true;
  for (int round = 0; round < kMostRidingRounds && std::exchange(again, false); ++round) {
    for (const int index : store_.riders) {
      const Passenger& rider = store_.passengers[index];
      Body& body = *rider.body;
      const Vec2 way = rider.goal - body.shape.position;
      if (way == Vec2{}) continue;
      Mover mover(workspace_, world_, othersFor(body), body.shape, footingOf(body), length(way));
      slide(mover, way, 1, {Ground::Floor});
      place(body, workspace_.hits.empty() ? rider.goal : mover.position());
      again |= std::ranges::any_of(workspace_.hits,
                                   [&](const MoveHit& hit) { return isMovable(world_.at(hit.id)); });
    }
  }
}

Vec2 Shover::freestWay(Mover& mover, Vec2 heading, int firmId) const {
  const auto isFirm = [&](const Touching& touching) {
    const int id = touching.obstacle->surface().id;
    return id == firmId || !isMovable(world_.at(id));
  };
  const auto isOpen = [&](Vec2 way) {
    return std::ranges::none_of(mover.touching(), [&](const Touching& touching) {
      return isFirm(touching) && mover.blocks(touching, way);
    });
  };
  if (isOpen(heading)) return heading;
  const Footing& footing = mover.footing();
  Vec2 best;
  for (const Face& face : mover.faces()) {
    const Vec2 way = perp(face.normal) * (cross(face.normal, heading) < 0 ? -1 : 1);
    // A pusher gets nothing up a slope that it could not walk up.
    const bool tooSteep = pusherFooting_ != nullptr && !footing.isFloor(face.normal) &&
                          lesser(dot(face.normal, footing.up), dot(way, footing.up)) > kCosineSlack;
    if (isFirm(*face.touching) && !tooSteep && dot(way, heading) > dot(best, heading) && isOpen(way))
      best = way;
  }
  return dot(best, heading) < kLeastYield ? Vec2{} : best;
}

// On foot, a push on a body's side is level, or a round body would be lifted or pressed into the floor.
Vec2 Shover::pushOn(const Face& face, Vec2 delta) const {
  Vec2 normal = face.normal;
  if (const Footing* footing = pusherFooting_; footing != nullptr && !footing->isFloor(-normal))
    normal = footing->isFloor(normal) ? Vec2{} : normalize(footing->levelPartOf(normal));
  return normal * lesser(dot(delta, normal), 0.0);
}

double Shover::shove(Body& first, Vec2 push) {
  Buffer<Shove>& shoves = store_.shoves;
  shoves.clear();
  startShove(first, push);
  for (int relays = 0;;) {
    if (shoveOneLeg(shoves.back(), relays)) continue;
    if (shoves.size() == 1) return shoves[0].lack;
    shoves.pop();
  }
}

void Shover::startShove(Body& body, Vec2 push) {
  const bool isFirst = !std::exchange(passengerOf(body).pushed, true);
  if (isFirst && pusherFooting_ != nullptr && pusherFooting_->up != Vec2{}) {
    const int boarded = store_.riders.size();
    boardOnto(passengerOf(body));
    boardOntoRiders(boarded);
  }
  // A body that still touched what waits for it would seem not to have given way.
  const bool isAwaited = pusherFooting_ != nullptr || !store_.shoves.empty();
  const double least = isAwaited && push != Vec2{} ? kCornerReach * moverSlop(body.shape.roundingError()) : 0;
  store_.shoves.push({&body, normalize(push), greater(length(push), least)});
}

/// Moves the body once, or starts a shove of the next. Returns whether this shove goes on.
bool Shover::shoveOneLeg(Shove& shove, int& relays) {
  Body& body = *shove.body;
  if (shove.lack == 0 || shove.legs++ == kMostShoveLegs) return false;
  Mover mover(workspace_, world_, othersFor(body), body.shape, footingOf(body), shove.lack);
  if (shove.lack <= mover.slop()) {
    shove.lack = 0;
    return false;
  }
  const Vec2 way = freestWay(mover, shove.heading, shove.pushedId);
  if (way == Vec2{} || (asBlock_ && way != shove.heading)) return false;
  const Vec2 delta = way * (shove.lack / dot(way, shove.heading));
  if (const auto face = mover.blocker(way)) {
    if (relays++ >= std::min(kMostRelays, kMostShoveLegs * store_.passengers.size())) return false;
    shove.pushedId = face->obstacle().surface().id;
    hasRelayed_ = true;
    startShove(world_.at(shove.pushedId), asBlock_ ? delta : pushOn(*face, delta));
    return true;
  }
  shove.lack *= 1 - mover.advance(delta).value_or(1);
  place(body, mover.position());
  return true;
}

}  // namespace gamemath
