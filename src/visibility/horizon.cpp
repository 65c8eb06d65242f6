// What a point sees in each direction is the nearest edge that way. The view is cut into four quarters, and
// in a quarter's own frame a direction is (1, u), with u from -1 to 1. An edge on the line a x + b y = 1 is
// met at x = 1 / (a + b u), so its nearness, 1 / x, is a straight line in u:
//
//        the scene              u = -1            nearness
//                 _.-'                              |         B______
//           _.-'    A|                              |   A_____|______|__A
//     eye *       B| |          u = 0               |___|               |___ rim
//           `-._  B| |                              +------------------------ u
//                 `-._          u = 1              -1                       1
//
// The horizon is the upper envelope of those lines. That needs no angles and no sorting, and edges may come
// in any order and cross each other: where two lines cross is one division.
//
// The envelope is a list of spans, each with its line. A quarter has 32 lists, one for each sector, so that
// an edge meets only the spans near it, and most hidden edges are dropped by one comparison with the
// farthest point of their sector. Spans on one line are joined, so a wall of many tiles is one span.
#include "visibility/horizon.hpp"

#include "math/scalar.hpp"
#include "math/tolerance.hpp"
#include "support/assert.hpp"

namespace gamemath {
namespace {

/// Finding a sector's farthest point takes a look at all its spans, so each merge pays for only this many.
constexpr int kSpansPerMerge = 8;
/// Of the triangle from the origin to an edge. It keeps the edge's nearness finite.
constexpr double kLeastArea = 1e-200;

/// The `normal` for which an edge's points have dot(normal, point) = 1. Edges on one level or upright line
/// get the very same.
Vec2 normalOf(Vec2 from, Vec2 to) {
  if (from.x == to.x) return {1 / from.x, 0};
  if (from.y == to.y) return {0, 1 / from.y};
  return perp(to - from) / cross(to, from);
}

}  // namespace

void Horizon::start(Vec2 origin, double radius) {
  origin_ = origin;
  spans_.renew(kSectors);
  double after = std::numbers::sqrt2 / radius;
  for (int first = 0; first < kSectorsPerQuarter; ++first) {
    const double begin = startOf(first);
    const double end = begin + kSectorWidth;
    const double before = std::exchange(after, length({1, end}) / radius);
    const double slope = (after - before) / kSectorWidth;
    for (int sector = first; sector < kSectors; sector += kSectorsPerQuarter) {
      spans_[sector] = {begin, end, {before - slope * begin, slope}, -1, -1};
      sectors_[sector] = {lesser(before, after), sector, 1, 0};
    }
  }
}

int Horizon::spanAt(int sector, double u) {
  int span = sectors_[sector].cursor;
  while (spans_[span].begin > u && spans_[span].previous >= 0) span = spans_[span].previous;
  while (spans_[span].end <= u && spans_[span].next >= 0) span = spans_[span].next;
  return sectors_[sector].cursor = span;
}

int Horizon::split(int sector, int span, double u) {
  assert(spans_[span].begin < u && u < spans_[span].end);
  const int second = spans_.size();
  const Span whole = spans_[span];
  spans_.push({u, whole.end, whole.line, span, whole.next});
  if (whole.next >= 0) spans_[whole.next].previous = second;
  spans_[span].end = u;
  ++sectors_[sector].spans;
  return spans_[span].next = second;
}

bool Horizon::join(int sector, int span) {
  if (span < 0 || spans_[span].next < 0) return false;
  const Span& second = spans_[spans_[span].next];
  if (second.line != spans_[span].line) return false;
  spans_[span].end = second.end;
  spans_[span].next = second.next;
  if (second.next >= 0) spans_[second.next].previous = span;
  --sectors_[sector].spans;
  return true;
}

void Horizon::findFarthest(int sector) {
  double farthest = kInfinity;
  for (int index = sector; index >= 0; index = spans_[index].next) {
    const Span& span = spans_[index];
    assert(span.next < 0 || (spans_[span.next].begin == span.end && spans_[span.next].previous == index));
    farthest = lesser(farthest, lesser(span.line.at(span.begin), span.line.at(span.end)));
  }
  sectors_[sector].farthest = farthest;
  sectors_[sector].merges = 0;
}

void Horizon::merge(int sector, double begin, double end, Line line) {
  bool changed = false;
  for (int index = spanAt(sector, begin); index >= 0 && spans_[index].begin < end;
       index = spans_[index].next) {
    const Span old = spans_[index];
    double from = greater(begin, old.begin);
    double to = lesser(end, old.end);
    const double leadFrom = line.at(from) - old.line.at(from);
    const double leadTo = line.at(to) - old.line.at(to);
    if (greater(leadFrom, leadTo) <= 0) continue;
    if (lesser(leadFrom, leadTo) < 0)
      (leadFrom < 0 ? from : to) = clamp(lerp(from, to, leadFrom / (leadFrom - leadTo)), from, to);
    if (!(from < to)) continue;
    if (to < old.end) split(sector, index, to);
    if (from > old.begin) index = split(sector, index, from);
    spans_[index].line = line;
    join(sector, index);
    if (const int previous = spans_[index].previous; join(sector, previous)) index = previous;
    sectors_[sector].cursor = index;
    // What is left of the old span is in front, and must not be tried again with other rounding.
    begin = old.end;
    changed = true;
  }
  if (changed && ++sectors_[sector].merges * kSpansPerMerge >= sectors_[sector].spans) findFarthest(sector);
}

bool Horizon::showsInFront(int sector, double begin, double end, Line line) {
  for (int index = spanAt(sector, begin); index >= 0 && spans_[index].begin < end;
       index = spans_[index].next) {
    const Span& span = spans_[index];
    const double from = greater(begin, span.begin);
    const double to = lesser(end, span.end);
    if (line.at(from) > span.line.at(from) || line.at(to) > span.line.at(to)) return true;
  }
  return false;
}

template <class Visit>
bool Horizon::project(Vec2 from, Vec2 to, Visit visit) {
  // An edge that is all but in line with the origin covers no angle, or else half a turn.
  if (!(cross(to, from) > greater(2 * kEpsilon * dot(from, to), kLeastArea))) return false;
  Vec2 normal = normalOf(from, to);
  for (int quarter = 0; quarter < 4; ++quarter, from = -perp(from), to = -perp(to), normal = -perp(normal)) {
    // The edge spans less than half a turn, so it meets the quarter if an end is in it or it passes u = -1.
    const bool beginsInside = to.x > 0 && std::abs(to.y) <= to.x;
    if (!beginsInside && !(to.x + to.y < 0 && from.x + from.y > 0)) continue;
    const double begin = beginsInside ? to.y / to.x : -1;
    const double end = from.x > 0 && std::abs(from.y) <= from.x ? from.y / from.x : 1;
    const Line line{normal.x, normal.y};
    for (int step = truncate((begin + 1) / kSectorWidth); step < kSectorsPerQuarter && startOf(step) < end;
         ++step) {
      const int sector = quarter * kSectorsPerQuarter + step;
      const double first = greater(begin, startOf(step));
      const double last = lesser(end, startOf(step) + kSectorWidth);
      if (greater(line.at(first), line.at(last)) > sectors_[sector].farthest &&
          visit(sector, first, last, line))
        return true;
    }
  }
  return false;
}

void Horizon::add(Vec2 from, Vec2 to) {
  project(from, to, [this](int sector, double begin, double end, Line line) {
    merge(sector, begin, end, line);
    return false;
  });
}

bool Horizon::hides(const Aabb& box) {
  const Aabb seen = box.moved(-origin_);
  if (seen.closestTo({}) == Vec2{}) return false;
  const std::array corners{seen.min, Vec2{seen.max.x, seen.min.y}, seen.max, Vec2{seen.min.x, seen.max.y}};
  const auto shows = [this](int sector, double begin, double end, Line line) {
    return showsInFront(sector, begin, end, line);
  };
  for (int k = 0; k < 4; ++k) {
    if (project(corners[k], corners[(k + 1) % 4], shows)) return false;
  }
  return true;
}

void Horizon::trace(Buffer<double>& x, Buffer<double>& y) const {
  x.renew(2 * spans_.size());
  y.renew(2 * spans_.size());
  int count = 0;
  Vec2 lastNormal;
  double nearness = 0;
  Vec2 turn{0, -1};
  const auto addPoint = [&](Line line, double u) {
    nearness = line.at(u);
    const Vec2 point = origin_ + rotate({1, u}, turn) / nearness;
    x[count] = point.x;
    y[count++] = point.y;
  };
  for (int sector = 0; sector < kSectors; ++sector) {
    if (sector % kSectorsPerQuarter == 0) turn = perp(turn);
    for (int index = sector; index >= 0; index = spans_[index].next) {
      const Span& span = spans_[index];
      if (span.end - span.begin < kNarrowestSpan) continue;
      // A line that goes on from the last span moves the last point. Any other may begin with a step.
      const Vec2 normal = rotate({span.line.base, span.line.slope}, turn);
      if (std::exchange(lastNormal, normal) == normal)
        --count;
      else if (std::abs(span.line.at(span.begin) - nearness) > kNarrowestSpan * nearness)
        addPoint(span.line, span.begin);
      addPoint(span.line, span.end);
    }
  }
  // The outline closes by itself.
  if (equals({x[0], y[0]}, {x[count - 1], y[count - 1]}, kNarrowestSpan / nearness)) --count;
  x.resize(count);
  y.resize(count);
}

}  // namespace gamemath
