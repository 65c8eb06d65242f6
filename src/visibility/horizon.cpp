#include "visibility/horizon.hpp"

#include "math/scalar.hpp"

namespace gamemath {
namespace {

/// Narrower spans are cracks of rounding between neighbouring edges.
constexpr double kNarrowestSpan = 1e-7;

}  // namespace

void Horizon::start(Vec2 origin, double radius) {
  origin_ = origin;
  edges_ = kSectors;
  spans_.renew(kSectors);
  double after = std::numbers::sqrt2 / radius;
  for (int first = 0; first < kSectorsPerQuarter; ++first) {
    const double begin = startOf(first);
    const double end = begin + 2.0 / kSectorsPerQuarter;
    const double before = std::exchange(after, length({1, end}) / radius);
    const double slope = (after - before) / (end - begin);
    for (int sector = first; sector < kSectors; sector += kSectorsPerQuarter) {
      spans_[sector] = {begin, end, {before - slope * begin, slope, sector}, -1};
      farthest_[sector] = lesser(before, after);
    }
  }
}

int Horizon::split(int span, double u) {
  spans_.push(spans_[span]);
  spans_.back().begin = spans_[span].end = u;
  return spans_[span].next = spans_.size() - 1;
}

void Horizon::merge(int sector, double begin, double end, const Line& line) {
  double farthest = kInfinity;
  for (int index = sector, last = -1; index >= 0; index = spans_[index].next) {
    const Span old = spans_[index];
    double from = greater(begin, old.begin);
    double to = lesser(end, old.end);
    const double leadFrom = line.at(from) - old.line.at(from);
    const double leadTo = line.at(to) - old.line.at(to);
    if (leadFrom * leadTo < 0) (leadFrom < 0 ? from : to) = lerp(from, to, leadFrom / (leadFrom - leadTo));
    if (begin < old.end && old.begin < end && from < to && greater(leadFrom, leadTo) > 0) {
      if (to < old.end) split(index, to);
      if (from > old.begin) {
        farthest = lesser(farthest, lesser(old.line.at(old.begin), old.line.at(from)));
        last = std::exchange(index, split(index, from));
      }
      spans_[index].line = line;
      begin = old.end;
    }
    const Span& span = spans_[index];
    farthest = lesser(farthest, lesser(span.line.at(span.begin), span.line.at(span.end)));
    if (last >= 0 && spans_[last].line.edge == span.line.edge) {
      spans_[last].end = span.end;
      spans_[last].next = span.next;
    } else {
      last = index;
    }
  }
  farthest_[sector] = farthest;
}

bool Horizon::project(Vec2 from, Vec2 to, bool merging) {
  const double area = cross(to, from);
  if (!(area > kEpsilon * (lengthSq(from) + lengthSq(to)))) return false;
  // The edge's points have dot(normal, point) = 1.
  Vec2 normal = perp(to - from) / area;
  ++edges_;
  for (int quarter = 0; quarter < 4; ++quarter, from = -perp(from), to = -perp(to), normal = -perp(normal)) {
    // The edge spans less than half a turn, so it meets the quarter if an end is in it or it passes u = -1.
    const bool beginsInside = to.x > 0 && std::abs(to.y) <= to.x;
    if (!beginsInside && !(to.x + to.y < 0 && from.x + from.y > 0)) continue;
    const double begin = beginsInside ? to.y / to.x : -1;
    const double end = from.x > 0 && std::abs(from.y) <= from.x ? from.y / from.x : 1;
    const Line line{normal.x, normal.y, edges_};
    for (int step = static_cast<int>((begin + 1) * (kSectorsPerQuarter / 2.0));
         step < kSectorsPerQuarter && startOf(step) < end; ++step) {
      const int sector = quarter * kSectorsPerQuarter + step;
      const double first = greater(begin, startOf(step));
      const double last = lesser(end, startOf(step) + 2.0 / kSectorsPerQuarter);
      if (greater(line.at(first), line.at(last)) <= farthest_[sector]) continue;
      if (!merging) return true;
      merge(sector, first, last, line);
    }
  }
  return false;
}

bool Horizon::hides(const Aabb& box) {
  const Aabb seen = box.moved(-origin_);
  if (seen.closestTo({}) == Vec2{}) return false;
  const std::array corners{seen.min, Vec2{seen.max.x, seen.min.y}, seen.max, Vec2{seen.min.x, seen.max.y}};
  for (int k = 0; k < 4; ++k) {
    if (project(corners[k], corners[(k + 1) % 4], false)) return false;
  }
  return true;
}

void Horizon::trace(Buffer<double>& x, Buffer<double>& y) const {
  x.renew(2 * spans_.size());
  y.renew(2 * spans_.size());
  int count = 0;
  int edge = -1;
  double nearness = 0;
  Vec2 turn{0, -1};
  const auto addPoint = [&](const Line& line, double u) {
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
      if (span.line.edge == edge)
        --count;
      else if (std::abs(span.line.at(span.begin) - nearness) > kNarrowestSpan * nearness)
        addPoint(span.line, span.begin);
      addPoint(span.line, span.end);
      edge = span.line.edge;
    }
  }
  // The outline closes by itself.
  if (equals({x[0], y[0]}, {x[count - 1], y[count - 1]}, kNarrowestSpan / nearness)) --count;
  x.resize(count);
  y.resize(count);
}

}  // namespace gamemath
