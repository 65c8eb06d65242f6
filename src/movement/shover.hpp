#pragma once

#include "movement/slider.hpp"

namespace gamemath {

/// Moves the bodies that are in the way of one body, the driver, and those that ride on them. Every method
/// that moves or boards takes the workspace from its Mover.
class Shover {
 public:
  /// A pusher can be blocked, so it is solid to its passengers, and lends them its footing. Without one, the
  /// driver is a platform: passengers keep their own footing, and do not see it.
  Shover(World& world, Body& driver, const Filter& movable, const Footing* pusherFooting,
         MoveWorkspace& workspace);

 protected:
  void clear();
  [[nodiscard]] bool isMovable(const Body& body) const {
    return !body.traits.isStatic && movable_.admits(body);
  }
  [[nodiscard]] Footing footingOf(const Body& body) const;
  /// What blocks a passenger.
  [[nodiscard]] Filter othersFor(const Body& body) const;
  /// Moves a body, which keeps its footing.
  void place(Body& body, Vec2 position);

  /// Lists in `found`, by id, the movable bodies that may come within `margin` of a moving shape.
  void findNear(const Shape& shape, Vec2 delta, double margin);
  /// The passenger for a body, which is added if it is new.
  Passenger& passengerOf(Body& body);
  /// The part of a slide's result that tells what a body stands on.
  static Slide standingOf(Mover& mover, const Body& body);
  /// Adds as riders the bodies that stand on a passenger.
  void boardOnto(Passenger seat);
  /// The same for each rider from the one at `first` on, and so for all that is stacked on them.
  void boardOntoRiders(int first);
  /// Slides each rider to its goal.
  void ride();

  /// The direction nearest to `heading`, along the mover's faces, that only movable bodies block. It is zero
  /// if the mover is pinned. `firmId` is a body that has been tried already.
  Vec2 freestWay(Mover& mover, Vec2 heading, int firmId) const;
  /// What a move of `delta` asks of the body whose face is in its way.
  [[nodiscard]] Vec2 pushOn(const Face& face, Vec2 delta) const;
  /// Moves a body until it has gained the length of `push` in that direction, and returns what it lacks.
  /// It passes the push on to the movable bodies in its way, and slides along the rest.
  double shove(Body& first, Vec2 push);

  World& world_;
  Body& driver_;
  MoveWorkspace& workspace_;
  PassengerStore& store_;
  /// Set once a shove has been passed on.
  bool hasRelayed_ = false;
  /// While this is set, all the bodies of a shove keep to its heading.
  bool asBlock_ = false;

 private:
  void startShove(Body& body, Vec2 push);
  bool shoveOneLeg(Shove& shove, int& relays);

  Filter movable_;
  const Footing* pusherFooting_;
};

}  // namespace gamemath
