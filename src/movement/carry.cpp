// The platform goes in stages, each short beside the bodies near it. In one stage:
//
// 1. Riders slide to where their footholds are going, as if the platform were not there.
// 2. Seen from the platform, each other body comes toward it. Sliding the body against the platform alone
//    shows where the platform leaves it, and it is shoved there through the world. That is a sweep, so a
//    thin door misses nothing, and a one-way lift meets only feet that are above it.
// 3. The platform moves. Riders are seated on it again, which takes out rounding and the effect of a turn,
//    and a body that is still inside it is crushed.

#include "movement/carry.hpp"

#include "movement/overlaps.hpp"
#include "movement/settle.hpp"
#include "movement/slider.hpp"
#include "support/sort.hpp"

namespace gamemath {
namespace {

/// A body does not turn with the platform, so each stage's turn must be small.
constexpr double kStageTurn = 0.02;
constexpr double kMostStagesForTurn = 4096;
constexpr double kMostStagesForTravel = 64;
constexpr int kMostRidingRounds = 4;
constexpr int kMostShoveLegs = 16;
/// How many bodies one shove may be passed on to.
constexpr int kMostRelays = 4096;
/// The cosine of the furthest that a wall turns a shove aside. Beyond it, the body is pinned.
constexpr double kLeastYield = 0.25;

void sortIds(Buffer<int>& ids) {
  heapSort(ids, std::less{});
  ids.resize(std::ranges::unique(ids).begin() - ids.begin());
}

Footing footingOf(const Body& body) { return {body.up, body.floorCosine}; }

class Carrier {
 public:
  Carrier(World& world, Body& platform, std::uint32_t mask, Carry& result, MoveWorkspace& workspace)
      : world_(world),
        platform_(platform),
        movable_(Filter::blocking(platform)),
        result_(result),
        workspace_(workspace) {
    movable_.mask &= platform.traits.sensor ? 0 : mask;
  }

  void run(Vec2 delta, double turn) {
    const Vec2 start = platform_.shape.position;
    const double rotation = platform_.rotation;
    const int stages = stagesFor(delta, turn);
    for (int stage = 1; stage <= stages; ++stage) {
      const double share = double(stage) / stages;
      const Vec2 end = start + delta * share;
      shift_ = stages == 1 ? delta : end - platform_.shape.position;
      angle_ = turn / stages;
      turn_ = turnOf(angle_);
      board();
      ride();
      for (int k = 0, count = passengers_.size(); k < count; ++k) push(k);
      world_.moveTo(platform_, end);
      if (turn != 0) world_.setRotation(platform_, rotation + turn * share);
      for (Passenger& passenger : passengers_) finish(passenger);
      sortIds(result_.carried);
      sortIds(result_.crushed);
    }
  }

 private:
  [[nodiscard]] bool isMovable(const Body& body) const {
    return !body.traits.isStatic && movable_.admits(body);
  }

  /// Lists in `found`, by id, the movable bodies that may come within `margin` of a moving shape.
  void findNear(const Shape& shape, Vec2 delta, double margin) {
    found_.clear();
    Aabb area = bounds(shape).grown(margin + kFloorReach * moverSlop(shape.roundingError()));
    area.include(area.moved(delta));
    Search search(world_, movable_, Shape::rectangle(area));
    while (const Body* body = search.nextBody()) {
      // The test of bounds keeps the list from depending on how loose the index is.
      if (!body->traits.isStatic && overlaps(area, bounds(body->shape))) found_.push(&world_.at(body->id));
    }
    heapSort(found_, [](const Body* a, const Body* b) { return a->id < b->id; });
  }

  /// The platform's shape, or for a map a rectangle that also holds the tiles that overhang it.
  [[nodiscard]] Shape extent() const {
    return platform_.map != nullptr ? Shape::rectangle(looseBounds(platform_)) : platform_.shape;
  }

  /// The furthest that a turn takes any point of the platform.
  [[nodiscard]] double swingOf(double angle) const {
    if (angle == 0) return 0;
    const Aabb box = bounds(platform_.shape).moved(-platform_.shape.position);
    return length(greater(box.max, -box.min)) * lesser(std::abs(angle), 2.0);
  }

  int stagesFor(Vec2 delta, double turn) {
    findNear(extent(), delta, swingOf(turn));
    if (found_.empty()) return 1;
    double thinnest = kInfinity;
    for (const Body* body : found_) thinnest = lesser(thinnest, MoverShape(body->shape).thickness);
    const double travel = length(delta) + swingOf(turn);
    const double forTravel =
        travel < kMostStagesForTravel * thinnest ? travel / thinnest : kMostStagesForTravel;
    return 1 + static_cast<int>(greater(forTravel, lesser(std::abs(turn) / kStageTurn, kMostStagesForTurn)));
  }

  /// What blocks a body that the platform moves: all that usually does, but the platform.
  [[nodiscard]] Filter othersFor(const Body& body) const {
    Filter filter = Filter::blocking(body);
    filter.ignored = {&platform_.id, 1};
    return filter;
  }

  /// Moves a body, which keeps its footing.
  void place(Body& body, Vec2 position) {
    const Ground ground = body.ground;
    world_.moveTo(body, position);
    world_.setGround(body, ground, body.up, body.floorCosine);
  }

  /// Where this stage takes a point that is fixed to the platform, and the reverse.
  [[nodiscard]] Vec2 carried(Vec2 point) const {
    const Vec2 pivot = platform_.shape.position;
    return angle_ == 0 ? point + shift_ : pivot + shift_ + rotate(point - pivot, turn_);
  }
  [[nodiscard]] Vec2 uncarried(Vec2 point) const {
    const Vec2 pivot = platform_.shape.position;
    return angle_ == 0 ? point - shift_ : pivot + unrotate(point - shift_ - pivot, turn_);
  }

  /// The passenger for a body, which is added if it is new.
  Passenger& passengerOf(Body& body) {
    const std::span boarded(passengers_.data(), boarded_);
    auto* at = std::to_address(std::ranges::lower_bound(
        boarded, body.id, {}, [](const Passenger& passenger) { return passenger.body->id; }));
    if (at != passengers_.data() + boarded_ && at->body == &body) return *at;
    at = std::ranges::find(passengers_.data() + boarded_, passengers_.end(), &body, &Passenger::body);
    if (at != passengers_.end()) return *at;
    passengers_.push({&body, body.shape.position});
    return passengers_.back();
  }

  Slide standingOf(Mover& mover, const Body& body) {
    const double anyStep = body.ground == Ground::Step ? mover.shape().size() : 0;
    return slide(mover, {}, 0, {.ground = body.ground, .step = anyStep});
  }

  /// A turning platform keeps hold of the middle of a rider's foot. The rider stays upright, so that point
  /// lifts or sinks as the floor tilts under it.
  [[nodiscard]] Vec2 goalOf(const Mover& rider, Vec2 normal) const {
    const MoverShape& shape = rider.shape();
    if (angle_ == 0) return shape.start + shift_;
    const Vec2 foot = shape.foot(rider.footing().up);
    const Vec2 tilted = rotate(normal, turn_);
    const double lift = shape.reachFrom(foot, -tilted) - shape.reachFrom(foot, -normal);
    return carried(shape.start + foot) - foot + tilted * lift;
  }

  /// Lists the passengers, and finds which of them ride.
  void board() {
    findNear(extent(), shift_, swingOf(angle_));
    passengers_.clear();
    ridingOrder_.clear();
    for (Body* body : found_) {
      Mover mover(workspace_, world_, Filter::blocking(*body), body->shape, footingOf(*body), 0);
      Passenger passenger{body, body->shape.position};
      passenger.pushed = isInPlatform(mover, false);
      passenger.passing = isInPlatform(mover, true);
      if (const Slide standing = standingOf(mover, *body); standing.floorId == platform_.id) {
        passenger.seatId = platform_.id;
        passenger.goal = goalOf(mover, standing.floorNormal);
        ridingOrder_.push(passengers_.size());
      }
      passengers_.push(passenger);
    }
    boarded_ = passengers_.size();
    for (int k = 0; k < ridingOrder_.size(); ++k) boardOnto(passengers_[ridingOrder_[k]]);
  }

  /// Adds the bodies that stand on a rider.
  void boardOnto(Passenger rider) {
    findNear(rider.body->shape, {}, 0);
    for (Body* body : found_) {
      if (body == rider.body || passengerOf(*body).seatId != 0) continue;
      Mover mover(workspace_, world_, Filter::blocking(*body), body->shape, footingOf(*body), 0);
      if (standingOf(mover, *body).floorId != rider.body->id) continue;
      Passenger& passenger = passengerOf(*body);
      passenger.seatId = rider.body->id;
      passenger.goal = passenger.start + (rider.goal - rider.start);
      ridingOrder_.push(static_cast<int>(&passenger - passengers_.data()));
    }
  }

  // Those in front go first. If a rider is in another's way all the same, a later round makes up for it.
  void ride() {
    const auto keyOf = [&](int index) {
      const Passenger& rider = passengers_[index];
      const Vec2 heading = normalize(rider.goal - rider.start);
      return std::pair(-dot(centroid(rider.body->shape) - passengers_[0].start, heading), rider.body->id);
    };
    heapSort(ridingOrder_, [&](int a, int b) { return keyOf(a) < keyOf(b); });
    bool again = true;
    for (int round = 0; round < kMostRidingRounds && std::exchange(again, false); ++round) {
      for (const int index : ridingOrder_) {
        Passenger& rider = passengers_[index];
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

  void push(int index) {
    const Passenger passenger = passengers_[index];
    Body& body = *passenger.body;
    if (passenger.seatId == platform_.id && body.shape.position == passenger.goal) return;
    Shape shape = body.shape;
    shape.position = passenger.start;
    const Vec2 centre = centroid(shape) - shape.position;
    const Vec2 approach = uncarried(body.shape.position + centre) - centre - passenger.start;
    Mover mover(workspace_, world_, {.only = &platform_}, shape, footingOf(body), length(approach));
    const Slide slid = slide(mover, approach, 1, {Ground::Floor});
    if (workspace_.hits.empty()) return;
    const bool solid = !std::ranges::all_of(workspace_.hits, &MoveHit::oneWay);
    const double thickness = mover.shape().thickness + kFloorReach * mover.slop();
    const double shortfall = shove(body, carried(mover.position() + centre) - centre - body.shape.position);
    passengers_[index].pushed = true;
    passengers_[index].overrun = solid && shortfall > thickness;
    if (slid.floorId != 0) passengers_[index].seatId = platform_.id;
  }

  /// Moves a body until it has gained the length of `push` in that direction, and returns what it lacks.
  /// It passes the push on to the movable bodies in its way, and slides along the rest.
  double shove(Body& first, Vec2 push) {
    Buffer<Shove>& shoves = result_.shoves;
    shoves.assign(1, {&first, normalize(push), length(push)});
    for (int relays = 0;;) {
      if (shoveOneLeg(shoves.back(), relays)) continue;
      if (shoves.size() == 1) return shoves[0].lack;
      shoves.pop();
    }
  }

  /// Moves the body once, or starts a shove of the next. Returns whether this shove goes on.
  bool shoveOneLeg(Shove& shove, int& relays) {
    Body& body = *shove.body;
    const Vec2 heading = shove.heading;
    if (shove.lack == 0 || shove.legs++ == kMostShoveLegs) return false;
    Mover mover(workspace_, world_, othersFor(body), body.shape, footingOf(body), shove.lack);
    if (shove.lack <= mover.slop()) {
      shove.lack = 0;
      return false;
    }
    Vec2 way = heading;
    if (const auto face = mover.blocker(heading)) {
      Body& other = world_.at(face->obstacle().surface().id);
      if (isMovable(other) && std::exchange(shove.pushedId, other.id) != other.id && relays++ < kMostRelays) {
        passengerOf(other).pushed = true;
        const Vec2 push = face->normal * (shove.lack * dot(heading, face->normal));
        result_.shoves.push({&other, normalize(push), length(push)});
        return true;
      }
      way = freestWay(mover, heading);
      if (dot(way, heading) < kLeastYield) return false;
    }
    shove.lack *= 1 - mover.advance(way * (shove.lack / dot(way, heading))).value_or(1);
    place(body, mover.position());
    return true;
  }

  /// The free direction along the mover's faces that is nearest to `heading`, or zero.
  static Vec2 freestWay(Mover& mover, Vec2 heading) {
    Vec2 best;
    for (const Face& face : mover.faces()) {
      const Vec2 way = perp(face.normal) * (cross(face.normal, heading) < 0 ? -1 : 1);
      if (dot(way, heading) > dot(best, heading) && !mover.isBlocked(way)) best = way;
    }
    return best;
  }

  /// How far from its seat a stage can leave a rider.
  [[nodiscard]] double seatReach(const MoverShape& shape) const {
    return 2 * shape.size() * std::abs(angle_) + kFloorReach * shape.slop;
  }

  /// Lowers a rider onto its seat from just above.
  void seat(Body& body, const Body& seat) {
    const MoverShape shape(body.shape);
    const double reach = seatReach(shape);
    Mover probe(workspace_, world_, {.only = &seat}, body.shape.moved(body.up * reach), footingOf(body),
                2 * reach);
    if (probe.advanceToHit(body.up * (-2 * reach)).value_or(0) == 0) return;
    const Vec2 way = probe.position() - body.shape.position;
    if (length(way) <= kSettledDepth * shape.slop) return;
    Mover mover(workspace_, world_, othersFor(body), body.shape, footingOf(body), reach);
    mover.advance(way);
    place(body, mover.position());
  }

  [[nodiscard]] bool isInPlatform(const Mover& mover, bool oneWay) const {
    return std::ranges::any_of(mover.touching(), [&](const Touching& touching) {
      const Surface& surface = touching.obstacle->surface();
      return surface.id == platform_.id && surface.oneWay == oneWay && touching.isInside();
    });
  }

  /// A body stays upright, so a turn can tilt the platform a little into one that its sweep just missed.
  void catchUp(Passenger& passenger) {
    const Body& body = *passenger.body;
    const Mover mover(workspace_, world_, {.only = &platform_}, body.shape, footingOf(body), 0);
    for (const Touching& touching : mover.touching()) {
      if (!touching.obstacle->surface().oneWay)
        passenger.pushed = true;
      else if (!passenger.passing && mover.footing().isFloor(touching.gap.normal) &&
               -touching.gap.width < seatReach(mover.shape()))
        passenger.seatId = platform_.id;
    }
  }

  void finish(Passenger& passenger) {
    if (angle_ != 0 && passenger.seatId == 0) catchUp(passenger);
    if (passenger.seatId == 0 && !passenger.pushed) return;
    Body& body = *passenger.body;
    if (passenger.seatId != 0) {
      seat(body, world_.at(passenger.seatId));
      result_.carried.push(body.id);
    }
    Mover mover(workspace_, world_, Filter::blocking(body), body.shape, footingOf(body), 0);
    if ((leaveOverlapsBeside(mover, platform_.id) && isInPlatform(mover, false)) || passenger.overrun)
      result_.crushed.push(body.id);
    settle(mover);
    place(body, mover.position());
  }

  World& world_;
  Body& platform_;
  Filter movable_;
  Carry& result_;
  MoveWorkspace& workspace_;
  Buffer<Passenger>& passengers_ = result_.passengers;
  Buffer<Body*>& found_ = result_.found;
  Buffer<int>& ridingOrder_ = result_.ridingOrder;
  /// The present stage's move.
  Vec2 shift_;
  double angle_ = 0;
  Vec2 turn_;
  /// How many passengers, at the start of the list, are in order of id.
  int boarded_ = 0;
};

}  // namespace

void moveAndCarry(World& world, Body& platform, Vec2 delta, double turn, std::uint32_t mask, Carry& result,
                  MoveWorkspace& workspace) {
  if (turn != 0 && !platform.shape.hasRotation()) fail(failures::kCannotTurn, platform.id);
  result.carried.clear();
  result.crushed.clear();
  Carrier(world, platform, mask, result, workspace).run(delta, turn);
}

}  // namespace gamemath
