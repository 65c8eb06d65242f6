#include "movement/mover.hpp"

#include "collision/cast.hpp"
#include "movement/one_way_stops.hpp"
#include "support/sort.hpp"

namespace gamemath {
namespace {

/// The cosine, from straight down, of the flattest move that counts as a fall. A walk down 45 degrees is
/// not one, however it rounds.
constexpr double kFallCosine = std::numbers::sqrt2 / 2 + kRestingSlack;

Filter forFooting(Filter filter, const Footing& footing) {
  filter.oneWay = filter.oneWay && footing.up != Vec2{};
  return filter;
}

}  // namespace

Mover::Mover(MoveWorkspace& workspace, World& world, Filter filter, const Shape& shape, Footing footing,
             double range)
    : workspace_(workspace),
      shape_(shape),
      footing_(footing),
      surroundings_(workspace.surroundings, world, forFooting(filter, footing), shape_, range) {
  workspace.mover = this;
  workspace.stops.clear();
  jumpTo(shape.position);
}

void Mover::returnTo(const Mark& mark) {
  if (mark.position != position_) jumpTo(mark.position);
  workspace().stops.resize(mark.stops);
}

void Mover::pause() {
  std::swap(workspace_.stops, workspace_.pausedStops);
  std::swap(workspace_.hits, workspace_.pausedHits);
}

void Mover::resume() {
  pause();
  workspace_.mover = this;
  surroundings_.forget();
  jumpTo(position_);
  workspace_.stops.pop();
}

void Mover::jumpTo(Vec2 position) {
  position_ = position;
  workspace().stops.push(position);
  workspace().touched.clear();
  facesKnown_ = false;
  bool anyOneWay = false;
  for (auto& [obstacle, touching] : surroundings_.around(position)) {
    touching = false;
    if (!obstacle.mayTouch(position)) continue;
    const Gap gap = obstacle.gapAt(position);
    if (gap.width > obstacle.slop()) continue;
    touching = true;
    workspace().touched.push({&obstacle, gap});
    anyOneWay |= obstacle.surface().oneWay;
  }
  if (anyOneWay) judgeOneWays(workspace().touched, position, footing_);
}

// A long mover can be so deep across something that sliding along it would take its centre through.
bool Mover::wouldCrossCentre(const Touching& touching, Vec2 direction) const {
  if (-touching.gap.width < shape_.thickness) return false;
  const Vec2 centre = position_ + shape_.centre();
  const Vec2 beyond = centre + direction * length(touching.obstacle->bounds().size());
  const auto hit = raycast(centre, beyond, touching.obstacle->surface().shape);
  return hit && hit->t > 0;
}

bool Mover::blocks(const Touching& touching, Vec2 direction) const {
  const Obstacle& obstacle = *touching.obstacle;
  if (touching.stops == Touching::Stops::None || (staticOnly_ && !obstacle.isStatic()) ||
      (touching.stops == Touching::Stops::Falls && -dot(direction, footing_.up) < kFallCosine))
    return false;
  // An obstacle is convex, so a line that does not start by going deeper never does.
  const double closing = -dot(touching.gap.normal, direction);
  if (touching.isInside()) return closing > kLeastTurn || wouldCrossCentre(touching, direction);
  if (closing <= kLeastTurn) return false;
  const double depth =
      greater(kGrazingDepth * obstacle.slop(), kGrazingCreep * obstacle.slop() - touching.gap.width);
  // It holds the disc of its radius that touches the rim here, and the chord through that often suffices.
  if (obstacle.radius() * closing * closing / 2 > depth + obstacle.slop()) return true;
  return obstacle.entry(position_, direction, depth) < kInfinity;
}

bool Mover::isBlocked(Vec2 direction) const {
  return std::ranges::any_of(workspace().touched,
                             [&](const Touching& touching) { return blocks(touching, direction); });
}

void Mover::addCornerFaces(const Touching& corner) {
  const Obstacle& obstacle = *corner.obstacle;
  const double reach = kCornerReach * obstacle.slop();
  const auto isOpen = [&](Vec2 direction) {
    return std::ranges::none_of(workspace().touched, [&](const Touching& other) {
      return &other != &corner && blocks(other, direction);
    });
  };
  // By index, since asking the others may move the edges.
  for (std::size_t k = 0; k < obstacle.edges().size(); ++k) {
    const Obstacle::Edge edge = obstacle.edges()[k];
    if (edge.heightOf(position_) < -reach) continue;
    if (obstacle.surface().oneWay && dot(edge.normal, footing_.up) < kCosineSlack) continue;
    const double offset = edge.offsetOf(position_);
    const bool exposed = edge.length > reach && ((edge.length - offset > reach && isOpen(edge.along())) ||
                                                 (offset > reach && isOpen(-edge.along())));
    workspace().faces.push({&corner, edge.normal, exposed ? Face::Kind::Flat : Face::Kind::Buried});
  }
}

std::span<const Face> Mover::faces() {
  if (std::exchange(facesKnown_, true)) return workspace().faces;
  workspace().faces.clear();
  if (workspace().touched.size() > 1)
    heapSort(workspace().touched,
             [](const Touching& a, const Touching& b) { return precedes(*a.obstacle, *b.obstacle); });
  for (const Touching& touching : workspace().touched) {
    if (touching.stops == Touching::Stops::None) continue;
    const Gap& gap = touching.gap;
    if (gap.place == Gap::Place::SharpCorner && !touching.isInside())
      addCornerFaces(touching);
    else
      workspace().faces.push(
          {&touching, gap.normal, gap.place == Gap::Place::Arc ? Face::Kind::Curved : Face::Kind::Flat});
  }
  return workspace().faces;
}

std::optional<Face> Mover::bestFace(Vec2 direction, bool floorsOnly) {
  if (workspace().touched.empty()) return std::nullopt;
  const Face* best = nullptr;
  double hardest = 0;
  for (const Face& face : faces()) {
    const double closing = -dot(face.normal, direction);
    if (closing <= 0 || (floorsOnly && (face.kind == Face::Kind::Buried || !footing_.isFloor(face.normal))))
      continue;
    const bool better = best == nullptr ||
                        (face.kind != best->kind ? face.kind < best->kind : closing > hardest + kLeastTurn);
    if (!better || !blocks(*face.touching, direction)) continue;
    best = &face;
    hardest = closing;
  }
  return best != nullptr ? std::optional(*best) : std::nullopt;
}

MoveHit Mover::hitOn(const Face& face) const {
  const Surface& surface = face.obstacle().surface();
  return {face.obstacle().pointAt(position_, face.normal),
          withoutNegativeZero(face.normal),
          surface.id,
          surface.column,
          surface.row,
          surface.oneWay};
}

// A stop need not block: it may be at the back of a one-way surface. Each is touched from then on, or left
// behind, so the loop ends.
std::optional<double> Mover::travel(Vec2 delta, bool toTheEnd) {
  const double distance = length(delta);
  if (distance == 0) return std::nullopt;
  const Vec2 direction = delta / distance;
  const Mark start = mark();
  double gone = 0;
  while (!isBlocked(direction)) {
    const auto stop = gone < distance ? surroundings_.cast(position_, direction, distance - gone, staticOnly_)
                                      : std::nullopt;
    if (!stop) {
      if (toTheEnd)
        jumpTo(start.position + delta);
      else
        returnTo(start);
      return std::nullopt;
    }
    if (stop->position == position_) break;
    gone += stop->distance;
    jumpTo(stop->position);
  }
  return lesser(gone / distance, 1.0);
}

}  // namespace gamemath
