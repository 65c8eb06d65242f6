#include "math/path_builder.hpp"

#include "math/curves.hpp"
#include "support/failure.hpp"

namespace gamemath {
namespace {

/// How far a span may stray from its curve, as a share of that curve's length.
constexpr double kPositionTolerance = 2e-7;
/// A fifth of the 0.1% that is promised.
constexpr double kSpeedTolerance = 2e-4;
/// Only a cusp gets this deep.
constexpr int kMaxDepth = 20;
constexpr int kBucketsPerSpan = 8;
constexpr int kMaxSpans = 1 << 21;

using Cubic = std::array<Vec2, 4>;

/// Four-point Gauss-Legendre quadrature of the speed.
double lengthOf(const Cubic& c) {
  constexpr std::array<Vec2, 2> kNodesAndWeights{
      {{0.3399810435848563, 0.6521451548625461}, {0.8611363115940526, 0.3478548451374538}}};
  double sum = 0;
  for (const auto [node, weight] : kNodesAndWeights) {
    for (const double t : {(1 - node) / 2, (1 + node) / 2})
      sum += weight * length(quadBezier(c[1] - c[0], c[2] - c[1], c[3] - c[2], t));
  }
  return 1.5 * sum;
}

/// Where control points repeat, the curve sets off toward the next one that differs.
Vec2 heading(Vec2 from, Vec2 first, Vec2 second, Vec2 third) {
  if (first == from) first = second;
  return normalize((first == from ? third : first) - from);
}

/// The cubic in distance that has the ends and the unit end tangents of `c`.
PathSpan hermite(const Cubic& c, double size) {
  const Vec2 leaving = heading(c[0], c[1], c[2], c[3]);
  const Vec2 arriving = -heading(c[3], c[2], c[1], c[0]);
  const Vec2 mean = (c[3] - c[0]) / size;
  return {0,
          {c[0], leaving, (mean * 3 - leaving * 2 - arriving) / size,
           (leaving + arriving - mean * 2) / size / size}};
}

bool keepsSpeed(const PathSpan& span, double size) {
  return std::ranges::all_of(std::array{0.2, 0.5, 0.8}, [&](double share) {
    return std::abs(length(span.velocityAt(share * size)) - 1) < kSpeedTolerance;
  });
}

}  // namespace

void PathBuilder::start() {
  spans_.clear();
  length_ = 0;
  lastTangent_ = {1, 0};
}

void PathBuilder::addSpan(const std::array<Vec2, 4>& terms, double size) {
  if (spans_.size() == kMaxSpans) fail(failures::kPathTooIntricate);
  spans_.push({length_, terms});
  lastTangent_ = spans_.back().velocityAt(size);
  length_ += size;
}

void PathBuilder::addLine(Vec2 from, Vec2 to) {
  const double size = distance(from, to);
  if (size > 0) addSpan({from, (to - from) / size}, size);
}

void PathBuilder::addCubic(const Cubic& cubic) {
  const Cubic local{Vec2{}, cubic[1] - cubic[0], cubic[2] - cubic[0], cubic[3] - cubic[0]};
  const double size = lengthOf(local);
  fit(cubic[0], local, size, size * kPositionTolerance, 0);
}

void PathBuilder::fit(Vec2 origin, const Cubic& c, double size, double tolerance, int depth) {
  if (!(size * size > 0)) return;
  const Vec2 inner = lerp(c[1], c[2], 0.5);
  Cubic first{c[0], lerp(c[0], c[1], 0.5)};
  Cubic second{Vec2{}, Vec2{}, lerp(c[2], c[3], 0.5), c[3]};
  first[2] = lerp(first[1], inner, 0.5);
  second[1] = lerp(inner, second[2], 0.5);
  first[3] = second[0] = lerp(first[2], second[1], 0.5);
  const double firstSize = lengthOf(first);
  const double secondSize = lengthOf(second);
  const double finerSize = firstSize + secondSize;

  PathSpan span = hermite(c, finerSize);
  const bool close = depth > 1 && std::abs(finerSize - size) < tolerance / 16 &&
                     distance(span.pointAt(firstSize), first[3]) < tolerance && keepsSpeed(span, finerSize);
  if (close || depth == kMaxDepth || finerSize < tolerance / 16) {
    span.terms[0] = origin + span.terms[0];
    addSpan(span.terms, finerSize);
  } else {
    fit(origin, first, firstSize, tolerance, depth + 1);
    fit(origin, second, secondSize, tolerance, depth + 1);
  }
}

Block& PathBuilder::finish(Vec2 end, bool closed) {
  const int bucketCount = kBucketsPerSpan * spans_.size();
  spans_.push({length_, {end, lastTangent_}});
  spans_.push({kInfinity, {}});
  Path path{.length = length_, .bucketsPerUnit = length_ > 0 ? bucketCount / length_ : 0, .closed = closed};

  buckets_.clear();
  for (int bucket = 0, span = 0; bucket < bucketCount + 2; ++bucket) {
    while (span + 2 < spans_.size() && path.bucketOf(spans_[span + 1].start) < bucket) ++span;
    buckets_.push(span);
  }
  startBlock<Path>(block_);
  path.spans = appendTo(block_, spans_);
  path.buckets = appendTo(block_, buckets_);
  headerOf<Path>(block_) = path;
  return block_;
}

Block& PathBuilder::polyline(std::span<const Vec2> points, bool closed) {
  start();
  for (std::size_t k = 1; k < points.size(); ++k) addLine(points[k - 1], points[k]);
  if (closed) addLine(points.back(), points.front());
  return finish(closed ? points.front() : points.back(), closed);
}

Block& PathBuilder::bezier(std::span<const Vec2> points, bool closed) {
  start();
  for (std::size_t k = 3; k < points.size(); k += 3)
    addCubic({points[k - 3], points[k - 2], points[k - 1], points[k]});
  if (closed) addLine(points.back(), points.front());
  return finish(closed ? points.front() : points.back(), closed);
}

Block& PathBuilder::catmullRom(std::span<const Vec2> points, bool closed, double alpha) {
  start();
  knots_.clear();
  for (const Vec2 point : points) {
    if (knots_.empty() || distanceSq(point, knots_.back()) > 0) knots_.push(point);
  }
  while (closed && knots_.size() > 1 && distanceSq(knots_[0], knots_.back()) == 0) knots_.pop();

  const int count = knots_.size();
  const int segments = closed && count > 1 ? count : count - 1;
  // An open path goes straight on past its ends.
  const auto chord = [&](int index) {
    const int from = closed ? (index + count) % count : std::clamp(index, 0, segments - 1);
    return knots_[(from + 1) % count] - knots_[from];
  };
  for (int k = 0; k < segments; ++k) {
    const Vec2 middle = chord(k);
    const double time = std::pow(length(middle), alpha);
    // A third of the velocity at the knot between this chord and the one beside it.
    const auto handle = [&](Vec2 beside) {
      const double timeBeside = std::pow(length(beside), alpha);
      return (beside * (time / timeBeside) + middle - (beside + middle) * (time / (time + timeBeside))) / 3;
    };
    const Vec2 end = knots_[(k + 1) % count];
    addCubic({knots_[k], knots_[k] + handle(chord(k - 1)), end - handle(chord(k + 1)), end});
  }
  return finish(closed ? points.front() : points.back(), closed);
}

}  // namespace gamemath
