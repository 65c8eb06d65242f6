#pragma once

#include "movement/move_limits.hpp"
#include "movement/mover.hpp"

namespace gamemath {

/// How obstacles rank when a mover cannot be clear of them all, and which it may be pushed through.
struct PushRules {
  /// A static body that ranks as a moving one: the platform that is doing the pushing.
  int yieldingId = 0;
  /// The centre is inside a moving body, and may pass through any.
  bool throughMovers = false;
  /// Or through just this one.
  int hostId = 0;

  [[nodiscard]] bool isFirm(const Obstacle& obstacle) const {
    return obstacle.isStatic() && obstacle.surface().id != yieldingId;
  }
  [[nodiscard]] bool mayCross(int id, bool isStatic) const {
    return id == hostId || (throughMovers && !isStatic);
  }
};

/// A depth for firm obstacles, and one for the others.
struct Depths {
  double firm = 0;
  double yielding = 0;
};

/// The rules of crushing: the short pushes that a mover may get while its centre is clear of static solids.
/// It uses the mover's surroundings.
class PushSearch {
 public:
  PushSearch(Mover& mover, const PushRules& rules);

  /// The shortest push, below `longest`, that leaves no overlap deeper than `allowed`, and takes the mover
  /// no deeper into anything firm.
  std::optional<Vec2> find(Depths allowed, double longest);
  /// Whether all the searches so far have taken as long as one move can afford.
  [[nodiscard]] bool isSpent() const { return stepsTaken_ >= kMostStepsInAll; }

 private:
  static constexpr int kMostLimits = 10;
  static constexpr int kMostWays = 16;
  static constexpr int kMostStepsInOne = 64;
  static constexpr int kMostStepsInAll = 320;

  struct Way {
    MoveLimit limit;
    Vec2 push;
    double lengthSq = kInfinity;
  };
  using Ways = std::array<Way, kMostWays>;

  [[nodiscard]] double allowedFor(const Obstacle& obstacle) const;
  /// Whether a push takes the centre through nothing that the rules forbid.
  [[nodiscard]] bool keepsCentreClear(Vec2 push) const;
  const Obstacle* worstAt(Vec2 push);
  Ways waysOutOf(const Obstacle& obstacle, Vec2 push, int depth);
  void search(Vec2 push, int depth);

  Mover& mover_;
  PushRules rules_;
  Vec2 start_;
  Vec2 centre_;
  Depths allowed_;
  std::array<MoveLimit, kMostLimits> limits_;
  std::optional<Vec2> best_;
  double bestSq_ = 0;
  /// Where round obstacles take a tangent.
  std::optional<Vec2> hint_;
  bool restsOnTangents_ = false;
  int stepsTaken_ = 0;
  int lastStep_ = 0;
};

}  // namespace gamemath
