#include "movement/slide.hpp"

#include "movement/mover.hpp"

namespace gamemath {
namespace {

constexpr int kMostSlides = 64;
/// So that a slope of exactly maxSlope is a floor, and a wall never is.
constexpr double kCosineSlack = 1e-9;

/// Takes out the part of `v` that goes into a surface.
Vec2 along(Vec2 v, Vec2 normal) { return v - normal * lesser(dot(v, normal), 0.0); }

class Slider {
 public:
  Slider(World& world, Body& body, Vec2 velocity, double dt, const SlideOptions& options,
         Buffer<WorldHit>& hits)
      : footing_{normalize(options.up), greater(std::cos(options.maxSlope) - kCosineSlack, kCosineSlack),
                 options.dropThrough},
        mover_(world, body, footing_, 1.5 * largestPart(velocity) * dt + options.snap, hits),
        result_{velocity},
        jumping_(dot(velocity, up()) > kLeastTurn * largestPart(velocity)),
        hasSlopes_(options.maxSlope > 0),
        grounded_(!jumping_ &&
                  (body.ground == Ground::Floor || (body.ground == Ground::Unknown && floorWithin(0)))) {}

  void slide(Vec2 delta) {
    wish_ = intent_ = delta;
    for (int slides = 0; slides < kMostSlides && wish_ != Vec2{}; ++slides) {
      // On a floor the wish is level, and the floor adds the rise or fall.
      const double rise = followed_ ? -dot(wish_, *followed_) / dot(up(), *followed_) : 0;
      const auto hit = mover_.move(wish_ + up() * rise);
      unaskedRise_ += greater(rise, 0.0) * (hit ? hit->t : 1);
      if (!hit) return;
      wish_ = wish_ * (1 - hit->t);
      if (footing_.isFloor(hit->normal))
        meetFloor(hit->normal);
      else
        meetWall(hit->normal);
    }
  }

  Slide finish(double snap) {
    // Following a slope past its crest must not launch the body.
    const double reach = jumping_ ? 0 : unaskedRise_ + (grounded_ ? snap : 0);
    if (const auto floor = !jumping_ || followed_ ? floorWithin(reach) : std::nullopt) {
      const Vec2 down = downBy(reach);
      if (floor->t * length(down) > mover_.slop()) mover_.moveTo(*floor, down);
      result_.velocity = along(result_.velocity, up());
      result_.floorNormal = floor->normal;
      result_.floorId = floor->id;
    }
    mover_.finish();
    result_.velocity = withoutNegativeZero(result_.velocity);
    return result_;
  }

 private:
  [[nodiscard]] Vec2 up() const { return footing_.up; }
  [[nodiscard]] Vec2 levelPartOf(Vec2 v) const { return v - up() * dot(v, up()); }
  [[nodiscard]] Vec2 downBy(double reach) const { return up() * -(reach + 64 * mover_.slop()); }

  [[nodiscard]] std::optional<WorldHit> floorWithin(double reach) const {
    const auto hit = up() == Vec2{} ? std::nullopt : mover_.look(downBy(reach));
    return hit && footing_.isFloor(hit->normal) ? hit : std::nullopt;
  }

  void meetFloor(Vec2 normal) {
    followed_ = normal;
    grounded_ = true;
    wish_ = levelPartOf(wish_);
    if (largestPart(wish_) <= mover_.slop()) wish_ = {};
    result_.velocity = along(result_.velocity, up());
  }

  void meetWall(Vec2 normal) {
    (footing_.isFloor(-normal) ? result_.onCeiling : result_.onWall) = true;
    const double askedRise = dot(wish_, up());
    const bool climbs = hasSlopes_ && dot(normal, up()) > kCosineSlack && (grounded_ || askedRise != 0) &&
                        dot(along(wish_, normal), up()) > greater(askedRise, 0.0);
    if (followed_ || climbs) {
      // Walking into a slope that is too steep does not lift the body: it is a plain wall.
      result_.velocity = along(result_.velocity, -normalize(levelPartOf(wish_)));
      wish_ = intent_ = followed_ ? Vec2{} : up() * askedRise;
      return;
    }
    wish_ = along(wish_, normal);
    result_.velocity = along(result_.velocity, normal);
    // In a crease, sliding along one side leads back out along the other.
    if (dot(wish_, intent_) < 0) result_.velocity = wish_ = {};
    if (largestPart(wish_) <= mover_.slop()) wish_ = {};
  }

  Footing footing_;
  Mover mover_;
  Slide result_;
  bool jumping_;
  bool hasSlopes_;
  bool grounded_;
  /// What is left of the move, and the whole that it must not turn against.
  Vec2 wish_;
  Vec2 intent_;
  std::optional<Vec2> followed_;
  double unaskedRise_ = 0;
};

}  // namespace

Slide moveAndSlide(World& world, Body& body, Vec2 velocity, double dt, const SlideOptions& options,
                   Buffer<WorldHit>& hits) {
  Slider slider(world, body, velocity, dt, options, hits);
  slider.slide(velocity * dt);
  const Slide result = slider.finish(options.snap);
  body.ground = result.floorId != 0 ? Ground::Floor : Ground::Air;
  return result;
}

}  // namespace gamemath
