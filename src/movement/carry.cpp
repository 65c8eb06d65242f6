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
#include "movement/shover.hpp"
#include "support/sort.hpp"

namespace gamemath {
namespace {

/// A body does not turn with the platform, so each stage's turn must be small.
constexpr double kStageTurn = 0.02;
constexpr double kMostStagesForTurn = 4096;
constexpr double kMostStagesForTravel = 64;

void sortIds(Buffer<int>& ids) {
  heapSort(ids, std::less{});
  ids.resize(std::ranges::unique(ids).begin() - ids.begin());
}

class Carrier : Shover {
 public:
  Carrier(World& world, Body& platform, const Filter& movable, Carry& result, MoveWorkspace& workspace)
      : Shover(world, platform, movable, nullptr, workspace), result_(result) {}

  void run(Vec2 delta, double turn) {
    const Vec2 start = driver_.shape.position;
    const double rotation = driver_.rotation;
    const int stages = stagesFor(delta, turn);
    for (int stage = 1; stage <= stages; ++stage) {
      const double share = double(stage) / stages;
      const Vec2 end = start + delta * share;
      shift_ = stages == 1 ? delta : end - driver_.shape.position;
      angle_ = turn / stages;
      turn_ = turnOf(angle_);
      board();
      ride();
      pushAll();
      world_.moveTo(driver_, end);
      if (turn != 0) world_.setRotation(driver_, rotation + turn * share);
      for (Passenger& passenger : store_.passengers) finish(passenger);
      sortIds(result_.carried);
      sortIds(result_.crushed);
    }
  }

 private:
  /// The platform's shape, or for a map a rectangle that also holds the tiles that overhang it.
  [[nodiscard]] Shape extent() const {
    return driver_.map != nullptr ? Shape::rectangle(looseBounds(driver_)) : driver_.shape;
  }

  /// The furthest that a turn takes any point of the platform.
  [[nodiscard]] double swingOf(double angle) const {
    if (angle == 0) return 0;
    const Aabb box = bounds(driver_.shape).moved(-driver_.shape.position);
    return length(greater(box.max, -box.min)) * lesser(std::abs(angle), 2.0);
  }

  int stagesFor(Vec2 delta, double turn) {
    findNear(extent(), delta, swingOf(turn));
    if (store_.found.empty()) return 1;
    double thinnest = kInfinity;
    for (const Body* body : store_.found) thinnest = lesser(thinnest, MoverShape(body->shape).thickness);
    const double travel = length(delta) + swingOf(turn);
    const double forTravel =
        travel < kMostStagesForTravel * thinnest ? travel / thinnest : kMostStagesForTravel;
    return 1 + static_cast<int>(greater(forTravel, lesser(std::abs(turn) / kStageTurn, kMostStagesForTurn)));
  }

  /// Where this stage takes a point that is fixed to the platform, and the reverse.
  [[nodiscard]] Vec2 carried(Vec2 point) const {
    const Vec2 pivot = driver_.shape.position;
    return angle_ == 0 ? point + shift_ : pivot + shift_ + rotate(point - pivot, turn_);
  }
  [[nodiscard]] Vec2 uncarried(Vec2 point) const {
    const Vec2 pivot = driver_.shape.position;
    return angle_ == 0 ? point - shift_ : pivot + unrotate(point - shift_ - pivot, turn_);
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
    clear();
    for (Body* body : store_.found) {
      Mover mover(workspace_, world_, Filter::blocking(*body), body->shape, footingOf(*body), 0);
      Passenger& passenger = passengerOf(*body);
      passenger.pushed = isInPlatform(mover, false);
      passenger.passing = isInPlatform(mover, true);
      if (const Slide standing = standingOf(mover, *body); standing.floorId == driver_.id) {
        passenger.seatId = driver_.id;
        passenger.goal = goalOf(mover, standing.floorNormal);
        store_.riders.push(store_.passengers.size() - 1);
      }
    }
    boardOntoRiders(0);
  }

  /// Pushes along faces can wedge a heap, or press one of it back into the platform. Then it moves as a
  /// block.
  void pushAll() {
    const int count = store_.passengers.size();
    hasRelayed_ = false;
    for (const bool asBlock : {false, true}) {
      asBlock_ = asBlock;
      for (int k = 0; k < count && (hasRelayed_ || !asBlock); ++k) push(k);
    }
  }

  void push(int index) {
    const Passenger passenger = store_.passengers[index];
    Body& body = *passenger.body;
    if (passenger.seatId == driver_.id && body.shape.position == passenger.goal) return;
    Shape shape = body.shape;
    shape.position = passenger.start;
    const Vec2 centre = centroid(shape) - shape.position;
    const Vec2 approach = uncarried(body.shape.position + centre) - centre - passenger.start;
    Mover mover(workspace_, world_, {.only = &driver_}, shape, footingOf(body), length(approach));
    const Slide slid = slide(mover, approach, 1, {Ground::Floor});
    if (workspace_.hits.empty()) return;
    const bool solid = !std::ranges::all_of(workspace_.hits, &MoveHit::oneWay);
    const double thickness = mover.shape().thickness + kFloorReach * mover.slop();
    const double shortfall = shove(body, carried(mover.position() + centre) - centre - body.shape.position);
    store_.passengers[index].overrun = solid && shortfall > thickness;
    if (slid.floorId != 0) store_.passengers[index].seatId = driver_.id;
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
      return surface.id == driver_.id && surface.oneWay == oneWay && touching.isInside();
    });
  }

  /// A body stays upright, so a turn can tilt the platform a little into one that its sweep just missed.
  void catchUp(Passenger& passenger) {
    const Body& body = *passenger.body;
    const Mover mover(workspace_, world_, {.only = &driver_}, body.shape, footingOf(body), 0);
    for (const Touching& touching : mover.touching()) {
      if (!touching.obstacle->surface().oneWay)
        passenger.pushed = true;
      else if (!passenger.passing && mover.footing().isFloor(touching.gap.normal) &&
               -touching.gap.width < seatReach(mover.shape()))
        passenger.seatId = driver_.id;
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
    if ((leaveOverlapsBeside(mover, driver_.id) && isInPlatform(mover, false)) || passenger.overrun)
      result_.crushed.push(body.id);
    settle(mover);
    place(body, mover.position());
  }

  Carry& result_;
  /// The present stage's move.
  Vec2 shift_;
  double angle_ = 0;
  Vec2 turn_;
};

}  // namespace

void moveAndCarry(World& world, Body& platform, Vec2 delta, double turn, std::uint32_t mask, Carry& result,
                  MoveWorkspace& workspace, std::span<const int> ignored) {
  if (turn != 0 && !platform.shape.hasRotation()) fail(failures::kCannotTurn, platform.id);
  result.carried.clear();
  result.crushed.clear();
  Filter movable = Filter::blocking(platform);
  movable.mask &= platform.traits.sensor ? 0 : mask;
  movable.ignored = ignored;
  Carrier(world, platform, movable, result, workspace).run(delta, turn);
}

}  // namespace gamemath
