#include "movement/obstacle.hpp"

#include "collision/minkowski.hpp"
#include "collision/round_box.hpp"
#include "support/assert.hpp"

namespace gamemath {
namespace {

Convex pieceOf(const ConvexParts& parts, int piece) {
  return piece == Obstacle::kWhole ? parts.hull() : parts.piece(piece);
}

Aabb boundsOf(const Shape& shape, int piece) {
  return piece == Obstacle::kWhole ? bounds(shape) : ConvexParts(shape).piece(piece).boundsIn({}, {1, 0});
}

/// Moves each side out by `skin`. The mover is padded, not the obstacle, so that obstacles still meet flush.
Convex padded(Convex ring, double skin, Buffer<Corner>& paddedCorners) {
  if (skin == 0) return ring;
  paddedCorners.clear();
  Vec2 before = ring.corners.back().along;
  for (Corner corner : ring.corners) {
    corner.point = corner.point - perp(before + corner.along) * (skin / (1 + dot(before, corner.along)));
    before = corner.along;
    paddedCorners.push(corner);
  }
  ring.corners = paddedCorners;
  return ring;
}

Aabb difference(const Aabb& surface, const Aabb& mover) {
  return {surface.min - mover.max, surface.max - mover.min};
}

double entryToDisc(Vec2 toCentre, double radius, Vec2 direction) {
  const double ahead = dot(toCentre, direction);
  const double aside = cross(direction, toCentre);
  if (ahead <= 0 || std::abs(aside) >= radius) return kInfinity;
  return greater(ahead - std::sqrt((radius - aside) * (radius + aside)), 0.0);
}

/// The stretch of a ray that is behind every plane so far.
struct ClippedRay {
  double enter = 0;
  double leave = kInfinity;

  /// The ray starts `height` before the plane, and loses `closing` of that for each unit of its way.
  void clip(double height, double closing) {
    if (closing > 0)
      enter = greater(enter, height / closing);
    else if (closing < 0)
      leave = lesser(leave, height / closing);
    else if (height >= 0)
      leave = 0;
  }

  [[nodiscard]] double start() const { return enter < leave ? enter : kInfinity; }
};

}  // namespace

Obstacle::Obstacle(Store& store, const MoverShape& mover, int moverPiece, const Surface& surface, int piece,
                   bool isStatic)
    : radius_(mover.shape.radius + surface.shape.radius),
      store_(&store),
      mover_(&mover),
      moverPiece_(moverPiece),
      piece_(piece),
      isBox_(isRoundBox(mover.shape) && isRoundBox(surface.shape)),
      isStatic_(isStatic),
      surface_(surface) {
  if (isBox_) {
    box_ = difference(surface.shape.axisAligned().core, mover.shape.axisAligned().core);
    bounds_ = box_.grown(radius_);
    // The sides of a box are exact however long they are, so only the place of the meeting counts.
    slop_ = greater(mover.slop, moverSlop({largestPart(box_.closestTo(mover.start))}));
  } else {
    bounds_ = difference(boundsOf(surface.shape, piece),
                         moverPiece == kWhole ? mover.bounds : boundsOf(mover.shape, moverPiece));
    slop_ = greater(mover.slop, roundingSlop(surface.shape.roundingError()));
  }
  const double least = kSkin * slop_;
  if (mover.thickness < least) skin_ = least;
  // A radius that is lost in the slop would give normals of mere noise.
  if (radius_ < least) skin_ = greater(skin_, std::exchange(radius_, 0));
  box_ = box_.grown(skin_);
  bounds_ = bounds_.grown(kCornerReach * (slop_ + skin_));
}

bool precedes(const Obstacle& a, const Obstacle& b) {
  if (precedes(a.surface_, b.surface_)) return true;
  if (precedes(b.surface_, a.surface_)) return false;
  return a.piece_ != b.piece_ ? a.piece_ < b.piece_ : a.moverPiece_ < b.moverPiece_;
}

void Obstacle::forgetEdges() {
  assert(edgeCount_ == 0 || firstEdge_ + edgeCount_ == store_->edges.size());
  store_->edges.resize(store_->edges.size() - std::exchange(edgeCount_, 0));
}

void Obstacle::buildEdges() const {
  const ConvexParts moverParts(mover_->shape);
  const ConvexParts surfaceParts(surface_.shape);
  const Convex second = pieceOf(surfaceParts, piece_);
  const Minkowski ring(padded(pieceOf(moverParts, moverPiece_), skin_, store_->paddedCorners), second, slop_);
  const int count = static_cast<int>(ring.edges().size());
  firstEdge_ = store_->edges.size();
  Edge* edges = store_->edges.resize(firstEdge_ + count) + firstEdge_;
  edgeCount_ = count;
  std::ranges::transform(ring.edges(), edges, [&](const Minkowski::Edge& edge) {
    return Edge{edge.from, edge.normal(), 0, second.origin + edge.onSecond, edge.ofSecond, edge.seam};
  });
  for (int k = 0, last = count - 1; k < count; last = k++)
    edges[last].length = greater(edges[last].offsetOf(edges[k].from), 0.0);
}

std::span<const Obstacle::Edge> Obstacle::edges() const {
  if (edgeCount_ == 0) buildEdges();
  return {&store_->edges[firstEdge_], std::size_t(edgeCount_)};
}

Gap Obstacle::gapToBox(Vec2 position) const {
  const Vec2 before = box_.min - position;
  const Vec2 past = position - box_.max;
  const Vec2 height = greater(before, past);
  const Vec2 sign{past.x >= before.x ? 1.0 : -1.0, past.y > before.y ? 1.0 : -1.0};
  const double lower = lesser(height.x, height.y);
  if (radius_ > 0 && lower > kGrazingCreep * slop_) {
    const double gap = length(height);
    return {gap - radius_, Vec2{sign.x * height.x, sign.y * height.y} / gap, Gap::Place::Arc};
  }
  const bool atCorner = radius_ == 0 && lower >= -kCornerReach * slop_;
  return {greater(height.x, height.y) - radius_, height.x >= height.y ? Vec2{sign.x, 0} : Vec2{0, sign.y},
          atCorner ? Gap::Place::SharpCorner : Gap::Place::Side};
}

Gap Obstacle::gapToRing(Vec2 position) const {
  const std::span<const Edge> ring = edges();
  Gap gap{-kInfinity};
  for (const Edge& edge : ring) {
    if (const double height = edge.heightOf(position); height > gap.width) gap = {height, edge.normal};
  }
  if (radius_ == 0) {
    for (const Edge& edge : ring) {
      if (edge.heightOf(position) >= -kCornerReach * slop_ && distanceSq(edge.normal, gap.normal) > 0)
        gap.place = Gap::Place::SharpCorner;
    }
    return gap;
  }
  if (gap.width > 0) {
    double leastSq = kInfinity;
    for (const Edge& edge : ring) {
      const double height = edge.heightOf(position);
      if (height <= 0) continue;
      const double offset = edge.offsetOf(position);
      const double overshoot = offset - clamp(offset, 0, edge.length);
      const bool beside = std::abs(overshoot) <= kGrazingCreep * slop_;
      if (beside) return {height - radius_, edge.normal};
      const Vec2 away = edge.normal * height + edge.along() * overshoot;
      if (lengthSq(away) >= leastSq) continue;
      leastSq = lengthSq(away);
      gap.normal = away;
    }
    gap = {std::sqrt(leastSq), gap.normal / std::sqrt(leastSq), Gap::Place::Arc};
  }
  gap.width -= radius_;
  return gap;
}

double Obstacle::entryToBox(Vec2 from, Vec2 direction, double grown) const {
  const Aabb box = box_.moved(-from);
  ClippedRay ray;
  ray.clip(box.min.x - grown, direction.x);
  ray.clip(-box.max.x - grown, -direction.x);
  ray.clip(box.min.y - grown, direction.y);
  ray.clip(-box.max.y - grown, -direction.y);
  const double distance = ray.start();
  if (grown <= 0 || distance == kInfinity) return distance;
  // A ray that enters off a corner can get further in only through that corner's disc.
  const Vec2 point = direction * distance;
  const Vec2 nearest = box.closestTo(point);
  return nearest.x != point.x && nearest.y != point.y ? entryToDisc(nearest, grown, direction) : distance;
}

double Obstacle::entryToSharpRing(Vec2 from, Vec2 direction, double grown) const {
  ClippedRay ray;
  for (const Edge& edge : edges()) ray.clip(edge.heightOf(from) - grown, -dot(edge.normal, direction));
  return ray.start();
}

// Whole discs stand at the corners, so they overlap the sides and no ray finds a crack between the two.
double Obstacle::entryToRoundRing(Vec2 from, Vec2 direction, double grown) const {
  double first = kInfinity;
  for (const Edge& edge : edges()) {
    first = lesser(first, entryToDisc(edge.from - from, grown, direction));
    const double closing = -dot(edge.normal, direction);
    const double height = edge.heightOf(from) - grown;
    if (closing <= 0 || height < 0) continue;
    const double distance = height / closing;
    if (between(edge.offsetOf(from) + distance * dot(edge.along(), direction), 0, edge.length))
      first = lesser(first, distance);
  }
  return first;
}

double Obstacle::entry(Vec2 from, Vec2 direction, double depth) const {
  const double grown = radius_ - depth;
  if (isBox_) return entryToBox(from, direction, grown);
  return grown > 0 ? entryToRoundRing(from, direction, grown) : entryToSharpRing(from, direction, grown);
}

double Obstacle::exit(Vec2 from, Vec2 direction) const {
  const double across = length(bounds_.size());
  return greater(across - entry(from + direction * across, -direction, 0), 0.0);
}

double Obstacle::reachFrom(Vec2 position, Vec2 direction) const {
  if (isBox_) {
    const Vec2 corner{direction.x > 0 ? box_.max.x : box_.min.x, direction.y > 0 ? box_.max.y : box_.min.y};
    return dot(corner - position, direction) + radius_;
  }
  double reach = -kInfinity;
  for (const Edge& edge : edges()) reach = greater(reach, dot(edge.from - position, direction));
  return reach + radius_;
}

Vec2 Obstacle::aligned(Vec2 position) const {
  if (!isBox_) return position;
  const Gap gap = gapToBox(position);
  if (gap.place == Gap::Place::Arc) return position;
  const Aabb rim = box_.grown(radius_);
  if (gap.normal.x != 0) return {gap.normal.x > 0 ? rim.max.x : rim.min.x, position.y};
  return {position.x, gap.normal.y > 0 ? rim.max.y : rim.min.y};
}

bool Obstacle::overlapsByRounding(Vec2 position, const Gap& gap) const {
  const Shape placed = mover_->at(position);
  if (placed.isAxisAligned() && surface_.shape.isAxisAligned())
    return overlaps(placed.axisAligned(), surface_.shape.axisAligned());
  return gap.width < -skin_ && gap.width + skin_ < -kFirstPushStep * touchTolerance(placed, surface_.shape);
}

Vec2 Obstacle::pointAt(Vec2 position, Vec2 normal) const {
  if (isBox_) {
    const Shape placed = mover_->at(position);
    return RoundBox(placed, surface_.shape, 0).pointOf({}, normal);
  }
  const Vec2 onRing = position - normal * radius_;
  Vec2 point;
  double leastSq = kInfinity;
  for (const Edge& edge : edges()) {
    const Vec2 slid = edge.along() * clamp(edge.offsetOf(onRing), 0, edge.length);
    const double gapSq = lengthSq(onRing - edge.from - slid);
    if (gapSq >= leastSq) continue;
    leastSq = gapSq;
    point = edge.ofSurface ? edge.onSurface + slid : edge.onSurface;
  }
  return point + normal * surface_.shape.radius;
}

bool Obstacle::isOutline(Vec2 normal) const {
  if (surface_.shape.radius > 0) return true;
  if (isBox_) {
    const Vec2 size = surface_.shape.size;
    return (normal.x == 0 && size.x != 0) || (normal.y == 0 && size.y != 0);
  }
  return std::ranges::any_of(edges(), [&](const Edge& edge) {
    return edge.ofSurface && !edge.seam && edge.length > kCornerReach * (slop_ + skin_) &&
           distanceSq(edge.normal, normal) <= kLeastTurn * kLeastTurn;
  });
}

Obstacle::Bend Obstacle::nextBend(Vec2 from, Vec2 goal) const {
  const std::span<const Edge> ring = edges();
  const double sense = cross(from, goal) > 0 ? 1 : -1;
  // Half of the ring lies ahead, and the next side is where that half begins.
  const auto isAhead = [&](const Edge& edge) { return sense * cross(from, edge.normal) > kLeastTurn; };
  const Edge* before = &ring.back();
  for (const Edge& after : ring) {
    const Edge& next = sense > 0 ? after : *before;
    if (isAhead(next) && !isAhead(sense > 0 ? *before : after)) {
      const Vec2 normal = sense * cross(next.normal, goal) > 0 ? next.normal : goal;
      return {after.from + from * radius_, after.from + normal * radius_,
              after.onSurface + normal * surface_.shape.radius};
    }
    before = &after;
  }
  assert(false && "a ring has normals all round");
  return {};
}

}  // namespace gamemath
