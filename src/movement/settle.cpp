#include "movement/settle.hpp"

#include "movement/move_limits.hpp"

namespace gamemath {
namespace {

constexpr int kMostTries = 4;

}  // namespace

void settle(Mover& mover) {
  const auto restsOn = [](const Touching& touching) {
    return touching.stops == Touching::Stops::All && !touching.isInside();
  };
  const auto offends = [&](const Touching& touching) {
    return restsOn(touching) && touching.obstacle->overlapsByRounding(mover.position(), touching.gap);
  };
  if (std::ranges::none_of(mover.touching(), offends)) return;
  Buffer<MoveLimit>& settleLimits = mover.workspace().settleLimits;
  const Mover::Mark start = mover.mark();
  double clearance = kEpsilon * (largestPart(start.position) + mover.shape().size());
  for (int tries = 0; tries < kMostTries; ++tries, clearance *= 2) {
    settleLimits.clear();
    // At first only what offends must gain room, since an exact fit has none to give.
    for (const Face& face : mover.faces()) {
      const Touching& touching = *face.touching;
      if (!restsOn(touching)) continue;
      const double depth = -touching.gap.width;
      const double offset = offends(touching) ? greater(depth, 0.0) + clearance
                            : tries > 0       ? depth + clearance
                                              : lesser(depth, 0.0);
      settleLimits.push({touching.gap.normal, offset});
    }
    const auto move = shortestMove(settleLimits, kFirstPushStep * clearance);
    if (!move || largestPart(*move) > kFloorReach * mover.slop()) break;
    mover.jumpTo(mover.position() + *move);
    if (std::ranges::none_of(mover.touching(), offends)) return;
  }
  // Staying put keeps a mover still in a fit that rounding has made too tight.
  mover.returnTo(start);
}

}  // namespace gamemath
