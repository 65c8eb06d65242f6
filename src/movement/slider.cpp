// A slide has two parts. In flight, the mover goes straight until it is blocked, and then along whichever of
// the faces that it touches lets it keep the most of its move. Since all of them are asked at once, a crease
// stops it at once. When it meets a floor it walks: what is left of the move is level, and the floor adds the
// rise or the fall. At the end it comes down by as much as it rose unasked, so that no crest launches it.

#include "movement/slider.hpp"

#include "collision/region.hpp"
#include "movement/ledge.hpp"
#include "movement/opening.hpp"
#include "movement/pusher.hpp"

namespace gamemath {
namespace {

constexpr int kMostLegs = 1024;
constexpr int kMostLegsDown = 16;
/// How often a walker comes down one wall, which on an arc takes it nearer to the foot each time.
constexpr int kMostDescents = 8;
/// Two faces whose normals are this opposite may be the sides of a gap that just lets the mover through.
constexpr double kPinchCosine = -0.999;
/// The share of its way into an opening that a nudged mover goes at once.
constexpr double kEntryShare = 1.0 / 1024;

/// Takes out the part of `v` that goes into a surface. Building it from the tangent keeps it true to that
/// even when little is left.
Vec2 along(Vec2 v, Vec2 normal) { return dot(v, normal) < 0 ? perp(normal) * cross(normal, v) : v; }

class Slider {
 public:
  Slider(Mover& mover, Vec2 velocity, const Gait& gait)
      : mover_(mover),
        footing_(mover.footing()),
        gait_(gait),
        hits_(mover.workspace().hits),
        result_{velocity},
        asked_(velocity),
        jumping_(dot(velocity, up()) > kLeastTurn * largestPart(velocity)),
        grounded_(!jumping_ && gait.ground != Ground::Air),
        onStep_(gait.ground == Ground::Step) {
    // A body that has been moved or reshaped stands on whatever would hold a walker.
    if (grounded_ && gait.ground == Ground::Unknown) grounded_ = land(0).has_value();
  }

  void move(double dt) {
    Vec2 rate = result_.velocity;
    if (const auto floor = floorToHug(rate * dt)) {
      record(*floor);
      walk(rate * dt);
      return;
    }
    intent_ = rate;
    for (; legsLeft_ > 0; --legsLeft_) {
      const auto gone = mover_.advance(rate * dt);
      if (!gone) return;
      dt *= 1 - *gone;
      if (const auto floor = floorAgainst(normalize(rate))) {
        record(*floor);
        // Not `rate`: a fall that a steep slope has turned aside must not become a walk.
        dt *= walk(result_.velocity * dt);
        if (!jumping_) return;
        // A wall that ends the walk does not end the jump.
        intent_ = rate = up() * greater(dot(rate, up()), 0.0);
      } else if (const Push pushed = pushInFlight(rate, dt); pushed == Push::Arrived) {
        return;
      } else if (pushed == Push::Blocked && !nudge(rate, dt)) {
        rate = deflect(rate);
      }
    }
  }

  Slide finish() {
    if (const auto floor = !jumping_ || walked_ ? land(jumping_ ? 0 : reachDown()) : std::nullopt) {
      const bool isFloor = footing_.isFloor(floor->normal);
      result_.velocity = along(result_.velocity, up());
      result_.floorNormal = withoutNegativeZero(isFloor ? floor->normal : up());
      result_.floorId = floor->obstacle().surface().id;
      result_.ground = isFloor || !onStep_ ? Ground::Floor : Ground::Step;
      if (mover_.path().size() > 1) alignTo(*floor);
    }
    result_.velocity = withoutNegativeZero(result_.velocity);
    return result_;
  }

 private:
  using Push = Pusher::Outcome;

  /// A way on from a block.
  struct Deflection {
    Face face;
    Vec2 rate;
    Vec2 velocity;
  };

  /// A straight part of a walk.
  struct Stride {
    /// The rise for each unit of level way.
    double slope = kInfinity;
    /// The level way after which the floor bends.
    double run = kInfinity;
  };

  [[nodiscard]] Vec2 up() const { return footing_.up; }
  [[nodiscard]] double hover() const { return kFloorReach * mover_.slop(); }
  [[nodiscard]] double reachDown() const {
    return unaskedRise_ + unspentFall_ + (grounded_ ? gait_.snap : 0);
  }

  /// Lists a hit, unless it is one more on the same face or round corner.
  void record(const Face& face) {
    const MoveHit hit = mover_.hitOn(face);
    const double sameCosine = face.kind == Face::Kind::Curved ? 0 : 1 - kLeastTurn;
    for (const MoveHit& old : hits_) {
      if (old.id == hit.id && old.column == hit.column && old.row == hit.row &&
          dot(old.normal, hit.normal) > sameCosine)
        return;
    }
    hits_.push(hit);
  }

  void recordWall(const Face& face) {
    record(face);
    noteWall(face.normal);
  }

  void noteWall(Vec2 normal) {
    if (footing_.isFloor(-normal)) {
      result_.onCeiling = true;
    } else if (!footing_.isFloor(normal)) {
      result_.onWall = true;
      result_.wallNormal = withoutNegativeZero(normal);
    }
  }

  // Flight

  /// Whether a face is a slope too steep to climb. A mover that only ever goes level takes it for a wall.
  [[nodiscard]] bool isSteep(const Face& face, Vec2 rate) const {
    return gait_.hasSlopes && dot(face.normal, up()) > kCosineSlack && (grounded_ || dot(rate, up()) != 0);
  }

  // Pressing on a steep slope neither lifts a mover nor holds it. Its velocity keeps the whole of its fall:
  // a game sets the level part anew each frame, so a fall turned sideways would be lost, the more so the more
  // frames there are.
  [[nodiscard]] Deflection deflectionOff(const Face& face, Vec2 rate) const {
    if (!isSteep(face, rate)) return {face, along(rate, face.normal), along(result_.velocity, face.normal)};
    const Vec2 outward = normalize(footing_.levelPartOf(face.normal));
    return {face, along(along(rate, outward), face.normal), along(result_.velocity, outward)};
  }

  /// The free way along the faces that keeps the most of `rate`, and does not turn against `intent`.
  std::optional<Deflection> bestDeflection(Vec2 rate, Vec2 intent) {
    std::optional<Deflection> best;
    const auto consider = [&](const Deflection& deflection) {
      if (largestPart(deflection.rate) <= kCosineSlack * largestPart(rate)) return;
      if (dot(deflection.rate, intent) <= 0 && !isSteep(deflection.face, rate)) return;
      if (best && dot(deflection.rate - best->rate, rate) <= kLeastTurn * lengthSq(rate)) return;
      if (!mover_.isBlocked(normalize(deflection.rate))) best = deflection;
    };
    // A floor that blocked would have been walked on.
    const auto opposes = [&](const Face& face) {
      return face.kind != Face::Kind::Buried && dot(face.normal, rate) < 0 && !footing_.isFloor(face.normal);
    };
    for (const Face& face : mover_.faces()) {
      if (opposes(face)) consider(deflectionOff(face, rate));
    }
    if (best) return best;
    // Between two arcs, each tangent leads into the other arc, though the way between them may be free.
    for (const Face& face : mover_.faces()) {
      if (face.kind != Face::Kind::Curved || !opposes(face)) continue;
      for (const Face& other : mover_.faces()) {
        if (other.touching->isInside() || dot(face.normal, other.normal) > kPinchCosine) continue;
        consider(deflectionOff({face.touching, normalize(face.normal - other.normal), face.kind}, rate));
      }
    }
    return best;
  }

  Vec2 deflect(Vec2 rate) {
    if (const auto deflection = bestDeflection(rate, intent_)) {
      recordWall(deflection->face);
      if (isSteep(deflection->face, rate)) intent_ = deflection->rate;
      result_.velocity = deflection->velocity;
      return deflection->rate;
    }
    if (const auto wall = mover_.blocker(normalize(rate))) {
      recordWall(*wall);
      if (const auto other = mover_.blocker(normalize(deflectionOff(*wall, rate).rate))) recordWall(*other);
    }
    return result_.velocity = {};
  }

  Push push(Vec2 direction, double rest) {
    return gait_.pusher != nullptr ? gait_.pusher->push(direction, rest) : Push::Blocked;
  }

  // A level push does not clear the way for a fall onto a body's shoulder, and more would squirt it away.
  Push pushInFlight(Vec2 rate, double dt) {
    if (gait_.pusher == nullptr) return Push::Blocked;
    const double rest = length(rate) * dt;
    const auto face = mover_.blocker(normalize(rate));
    const int id = face && isSteep(*face, rate) ? face->obstacle().surface().id : 0;
    if (id != 0 && std::exchange(shoulderId_, id) == id && rest > kCornerReach * mover_.slop())
      return Push::Blocked;
    return push(normalize(rate), rest);
  }

  /// Takes an opening, if one is near, and leaves in `rate` the rest of the move.
  bool nudge(Vec2& rate, double dt) {
    const auto opening =
        gait_.nudge > 0 && !nudged_ ? findOpening(mover_, rate, dt, gait_.nudge) : std::nullopt;
    // A wall may have turned the mover toward an opening that it never made for.
    if (!opening || dot(opening->inward, asked_) <= kCosineSlack * largestPart(asked_)) return false;
    const auto [inward, aside, shift, isGap, slants] = *opening;
    const Vec2 through = inward * dot(rate, inward);
    const double across = dot(rate, aside);
    if (shift == 0) {
      // It leans on the far side of the gap, which would otherwise turn it out again.
      if (across > -kCosineSlack * largestPart(rate)) return false;
      if (mover_.isBlocked(inward) && !bestDeflection(through, through)) return false;
      if (const auto wall = mover_.blocker(normalize(rate))) recordWall(*wall);
      result_.velocity = along(result_.velocity, aside);
      intent_ = rate = through;
      return true;
    }
    nudged_ = true;
    // Steering back onto a slant would cost the speed that the nudge saves, so the corner counts as a side.
    const bool leans = slants && across < -kCosineSlack * largestPart(rate);
    if (leans) {
      if (const auto corner = mover_.blocker(normalize(rate))) record(*corner);
      noteWall(aside);
      result_.velocity = along(result_.velocity, aside);
    }
    mover_.advance(aside * shift);
    // It gets past the corner first, where it could slide along either side.
    mover_.advance(through * (dt * kEntryShare));
    const double share = across > 0 ? 1 - shift / greater(across * dt, shift) : (leans ? 0 : 1);
    rate = through * (1 - kEntryShare) + aside * (across * share);
    return true;
  }

  // Footing

  /// Takes out the rounding that a slope leaves in the height of a mover on a level floor.
  void alignTo(const Face& floor) {
    const Gap& gap = floor.touching->gap;
    if (gap.width == 0 || gap.normal != floor.normal || gap.normal.x * gap.normal.y != 0 ||
        floor.touching->isInside())
      return;
    const Vec2 position = mover_.position() - gap.normal * gap.width;
    if (position != mover_.position() && !floor.obstacle().overlapsByRounding(position, {}))
      mover_.jumpTo(position);
  }

  /// What the mover stands on: a floor, the crease between two steep sides, or the edge of a step.
  std::optional<Face> support() {
    if (up() == Vec2{}) return std::nullopt;
    if (const auto floor = mover_.blockingFloor(-up())) return floor;
    const auto steep = mover_.blocker(-up());
    if (!steep || !bestDeflection(-up(), -up())) return steep;
    if (gait_.step == 0 || !grounded_) return std::nullopt;
    const Vec2 heading = -normalize(footing_.levelPartOf(steep->normal));
    const auto rise = riseOnto(mover_, *steep, heading, baseOn(*steep), gait_.step);
    // A mover that rolls off a high ledge is not held all the way round its corner.
    if (!rise || (!onStep_ && *rise > gait_.step + kCornerReach * mover_.slop())) return std::nullopt;
    onStep_ = true;
    return mover_.blocker(-up());
  }

  /// The place from which a step's height is measured.
  [[nodiscard]] MoveHit baseOn(const Face& floor) const {
    MoveHit base = mover_.hitOn(floor);
    if (floor.kind != Face::Kind::Flat || !footing_.isFloor(floor.normal)) base.normal = up();
    return base;
  }

  /// Comes down on a support within `reach`, if there is one.
  std::optional<Face> land(double reach) {
    if (up() == Vec2{}) return std::nullopt;
    if (const auto floor = support()) return floor;
    const Mover::Mark start = mover_.mark();
    if (mover_.advanceToHit(up() * -(reach + hover())).value_or(0) == 0) return std::nullopt;
    const auto floor = support();
    const double fall = dot(start.position - mover_.position(), up());
    if (!floor) {
      mover_.returnTo(start);
    } else if (fall > hover()) {
      record(*floor);
      unaskedRise_ = greater(unaskedRise_ - fall, 0.0);
    }
    return floor;
  }

  /// The floor to walk on, for a mover that is blocked.
  std::optional<Face> floorAgainst(Vec2 direction) {
    if (up() == Vec2{}) return std::nullopt;
    const auto floor = mover_.blockingFloor(direction);
    return floor || jumping_ ? floor : support();
  }

  /// A floor that falls away, but so gently that snapping would find it again. Following it keeps the mover
  /// clear of a ceiling that comes down with it.
  std::optional<Face> floorToHug(Vec2 delta) {
    if (!grounded_ || gait_.snap == 0) return std::nullopt;
    const auto floor = mover_.blockingFloor(-up());
    if (!floor || dot(delta, floor->normal) <= 0) return std::nullopt;
    return dot(delta, floor->normal) <= gait_.snap * dot(up(), floor->normal) ? floor : std::nullopt;
  }

  // Walking

  [[nodiscard]] double slopeOf(const Face& floor, Vec2 heading) const {
    return -dot(heading, floor.normal) / dot(up(), floor.normal);
  }

  /// The lowest way ahead that is free: level, or along a floor. Its slope is infinite if there is none.
  Stride lowestStride(Vec2 heading) {
    Stride lowest;
    if (!mover_.isBlocked(heading)) lowest.slope = 0;
    for (const Face& face : mover_.faces()) {
      if (face.kind == Face::Kind::Buried || !footing_.isFloor(face.normal)) continue;
      const double slope = slopeOf(face, heading);
      if (slope >= lowest.slope || std::abs(slope) <= kLeastTurn || (jumping_ && slope < 0) ||
          mover_.isBlocked(normalize(heading + up() * slope)))
        continue;
      const Obstacle::Bend bend = face.obstacle().nextBend(face.normal, slope > 0 ? up() : heading);
      // To the height at which the bend ends. On a floor that is all but level, heights are only rounding.
      const double run = greater(dot(bend.end - mover_.position(), up()) / slope,
                                 dot(bend.start - mover_.position(), heading));
      // A rise that ends within rounding may still be the only way on.
      if (run > mover_.slop() || slope > 0) lowest = {slope, greater(run, hover())};
    }
    return lowest;
  }

  /// What stops a walker that has no stride.
  std::optional<Face> wallAhead(Vec2 heading) {
    auto ramp = mover_.blockingFloor(heading);
    if (!ramp) ramp = mover_.blocker(heading);
    if (!ramp || !footing_.isFloor(ramp->normal)) return ramp;
    return mover_.blocker(normalize(heading + up() * slopeOf(*ramp, heading)));
  }

  bool stepUp(const Face& floor, Vec2 heading) {
    const MoveHit base = baseOn(floor);
    const auto wall = wallAhead(heading);
    const auto rise = wall ? riseOnto(mover_, *wall, heading, base, gait_.step) : std::nullopt;
    if (!rise) return false;
    const double risen = *rise * mover_.advance(up() * *rise).value_or(1);
    unaskedRise_ += risen;
    onStep_ = true;
    return risen > mover_.slop();
  }

  /// Brings a walker that has met a wall in the air, past a crest, down to the foot of that wall.
  bool slideDown() {
    const Mover::Mark start = mover_.mark();
    double fall = 0;
    for (int legs = 0; legs < kMostLegsDown && fall < reachDown(); ++legs) {
      const auto deflection = bestDeflection(-up(), -up());
      const Vec2 way = deflection && mover_.isBlocked(-up()) ? deflection->rate : -up();
      if (!mover_.advanceToHit(way * ((reachDown() - fall + hover()) / -dot(way, up())))) break;
      fall = dot(start.position - mover_.position(), up());
      if (!support()) continue;
      unaskedRise_ = greater(unaskedRise_ - fall, 0.0);
      return true;
    }
    mover_.returnTo(start);
    return false;
  }

  /// Looks for a way on where there is no stride: down to the floor, and then up a step.
  bool getPast(Vec2 heading) {
    // Coming down from a step that it could not get onto, it would only try that step again.
    if (jumping_ || mover_.position() == lastLift_) return false;
    const auto floor = support();
    if (!floor) return descents_++ < kMostDescents && slideDown();
    if (gait_.step == 0 || !stepUp(*floor, heading)) return false;
    lastLift_ = mover_.position();
    descents_ = 0;
    return true;
  }

  /// Walks the level part of `delta`, and returns the share of it that a wall cut off.
  double walk(Vec2 delta) {
    grounded_ = walked_ = true;
    unspentFall_ = greater(-dot(delta, up()), 0.0);
    result_.velocity = along(result_.velocity, up());
    const Vec2 level = footing_.levelPartOf(delta);
    const double distance = length(level);
    if (distance <= mover_.slop()) return 0;
    const Vec2 heading = level / distance;
    double left = 1;
    for (; legsLeft_ > 0; --legsLeft_) {
      const Stride stride = lowestStride(heading);
      if (stride.slope == kInfinity) {
        const Vec2 start = mover_.position();
        const Push pushed = push(heading, left * distance);
        if (pushed == Push::Arrived) break;
        if (pushed == Push::Moved) continue;
        if (getPast(heading)) {
          left += dot(start - mover_.position(), heading) / distance;
          continue;
        }
        if (const auto wall = wallAhead(heading)) recordWall(*wall);
        result_.velocity = along(result_.velocity, -heading);
        return left;
      }
      const double share = lesser(left, stride.run / distance);
      const Vec2 leg = (level + up() * (stride.slope * distance)) * share;
      const Vec2 start = mover_.position();
      const auto gone = mover_.advance(leg);
      unaskedRise_ = greater(unaskedRise_ + stride.slope * distance * share * gone.value_or(1), 0.0);
      if (!gone && share == left) break;
      left -= share * gone.value_or(1);
      if (!gone) continue;
      if (const auto floor = mover_.blockingFloor(normalize(leg))) {
        record(*floor);
      } else if (left < 0 || mover_.position() == start) {
        // Coming down a wall has taken it further than it asked, and the wall bars the way back. Or the
        // stride was free only by rounding.
        if (const auto wall = mover_.blocker(normalize(leg))) recordWall(*wall);
        break;
      }
    }
    return 0;
  }

  Mover& mover_;
  Footing footing_;
  Gait gait_;
  Buffer<MoveHit>& hits_;
  Slide result_;
  Vec2 asked_;
  bool jumping_;
  bool grounded_;
  bool onStep_;
  bool walked_ = false;
  bool nudged_ = false;
  /// The last body whose steep side it met in flight.
  int shoulderId_ = 0;
  int legsLeft_ = kMostLegs;
  int descents_ = 0;
  /// What a flight must not turn against, or sliding along one side of a crease would lead out along the
  /// other.
  Vec2 intent_;
  std::optional<Vec2> lastLift_;
  double unaskedRise_ = 0;
  double unspentFall_ = 0;
};

}  // namespace

Slide slide(Mover& mover, Vec2 velocity, double dt, const Gait& gait) {
  mover.workspace().hits.clear();
  Slider slider(mover, velocity, gait);
  slider.move(dt);
  return slider.finish();
}

}  // namespace gamemath
