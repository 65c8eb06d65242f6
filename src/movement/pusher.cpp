// A slide that meets a movable body stops, shoves it by what is left of the move, and goes on. So the mover
// follows as far as the body has gone, and meets it as a wall if that is not all the way. Riders are listed
// before their seat first moves, and follow it at the end, by however much they have not been pushed already.

#include "movement/pusher.hpp"

#include "movement/settle.hpp"

namespace gamemath {
namespace {

/// A jam may give a little at every push, and never let the mover by.
constexpr int kMostPushes = 64;

}  // namespace

Pusher::Outcome Pusher::push(Vec2 direction, double rest) {
  const Vec2 way = freestWay(mover_, direction, 0);
  const auto face = way == Vec2{} ? std::nullopt : mover_.blocker(way);
  if (!face || pushOn(*face, way) == Vec2{}) return Outcome::Blocked;
  if (std::abs(rest) <= kCornerReach * mover_.slop()) return Outcome::Arrived;
  if (pushes_++ >= kMostPushes) return Outcome::Blocked;
  // A walker keeps its level speed on a slope, but a wall takes its share of a flight.
  const Footing& footing = mover_.footing();
  const bool walks = footing.up != Vec2{} && std::abs(dot(direction, footing.up)) <= kCosineSlack;
  const double along = dot(way, direction);
  const Vec2 push = pushOn(*face, way * (walks ? rest / along : rest * along));
  Body& body = world_.at(face->obstacle().surface().id);
  const Vec2 start = body.shape.position;
  place(driver_, mover_.position());
  mover_.pause();
  shove(body, push);
  mover_.resume();
  return body.shape.position != start ? Outcome::Moved : Outcome::Blocked;
}

void Pusher::snapDown(Body& body, double snap) {
  Mover mover(workspace_, world_, othersFor(body), body.shape, footingOf(body), snap);
  slide(mover, {}, 0, {body.ground, snap});
  place(body, mover.position());
}

void Pusher::finish(double snap, int floorId) {
  if (store_.passengers.empty()) return;
  mover_.pause();
  const Footing& footing = mover_.footing();
  for (Passenger& passenger : store_.passengers) {
    if (snap > 0 && passenger.pushed && passenger.seatId == 0 && passenger.body->id != floorId)
      snapDown(*passenger.body, snap);
    passenger.goal = passenger.body->shape.position;
  }
  // A seat comes before its riders, unless they were pushed first. Then it takes another round.
  bool again = true;
  for (int round = 0; round < store_.riders.size() && std::exchange(again, false); ++round) {
    for (const int index : store_.riders) {
      Passenger& rider = store_.passengers[index];
      const Passenger& seat = passengerOf(world_.at(rider.seatId));
      const Vec2 shift = seat.goal - seat.start;
      Vec2 goal = rider.start + shift;
      const Vec2 lead = footing.levelPartOf(rider.body->shape.position - goal);
      if (dot(lead, shift) >= 0) goal = goal + lead;
      again |= std::exchange(rider.goal, goal) != goal;
    }
  }
  ride();
  for (const Passenger& passenger : store_.passengers) {
    Body& body = *passenger.body;
    if (body.shape.position == passenger.start) continue;
    Mover mover(workspace_, world_, othersFor(body), body.shape, footing, 0);
    settle(mover);
    place(body, withoutNegativeZero(mover.position()));
  }
  mover_.resume();
}

}  // namespace gamemath
