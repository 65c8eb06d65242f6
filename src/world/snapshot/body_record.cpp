#include "world/snapshot/body_record.hpp"

#include "math/limits.hpp"
#include "world/snapshot/shape_record.hpp"

namespace gamemath {
namespace {

// A body's flags. Those that begin with Has are for fields that most bodies leave at their defaults.
constexpr std::uint8_t kSensor = 1;
constexpr std::uint8_t kOneWay = 2;
constexpr std::uint8_t kHasLayers = 4;
constexpr std::uint8_t kHasPivot = 8;
constexpr std::uint8_t kHasFooting = 16;
constexpr std::uint8_t kAllFlags = 31;

constexpr Body kDefault;

/// Tells 0 from -0, which can reach a result.
bool haveSameBits(Vec2 a, Vec2 b) {
  using Bits = std::array<std::uint64_t, 2>;
  const auto first = std::bit_cast<Bits>(a);
  const auto second = std::bit_cast<Bits>(b);
  return first[0] == second[0] && first[1] == second[1];
}

std::uint8_t flagsOf(const Body& body) {
  const bool usualFooting = haveSameBits(body.up, kDefault.up) && body.floorCosine == kDefault.floorCosine;
  return (body.traits.sensor ? kSensor : 0) | (body.traits.oneWay ? kOneWay : 0) |
         (body.layers == kDefault.layers ? 0 : kHasLayers) |
         (haveSameBits(body.pivot, kDefault.pivot) ? 0 : kHasPivot) | (usualFooting ? 0 : kHasFooting);
}

const Polygon* polygonFor(Bytes outline, const Polygon* likely, PolygonPool& pool, PolygonBuilder& builder,
                          Buffer<Vec2>& points) {
  if (likely != nullptr && areSame(outline, bytesOf(likely->outline.in(likely), likely->outline.count)))
    return PolygonPool::retain(likely);
  if (const Polygon* known = pool.find({reinterpret_cast<const char*>(outline.data()), outline.size()}))
    return PolygonPool::retain(known);
  points.clear();
  appendPoints(outline, points);
  return pool.share(headerOf<Polygon>(builder.fromOutline(points)));
}

}  // namespace

void writeBody(ByteWriter& out, const Body& body) {
  SavedKind kind = savedKindOf(body.shape);
  if (body.isSegment) kind = SavedKind::Segment;
  if (body.map != nullptr) kind = SavedKind::TileMap;
  const std::uint8_t flags = flagsOf(body);
  out.put(std::int32_t{body.id}, static_cast<std::uint8_t>(kind), flags,
          static_cast<std::uint8_t>(body.ground));
  if ((flags & kHasLayers) != 0) out.put(body.layers.layer, body.layers.mask);
  if ((flags & kHasPivot) != 0) out.put(body.pivot);
  if ((flags & kHasFooting) != 0) out.put(body.up, body.floorCosine);
  writeShape(out, kind, body.shape);
  if (body.shape.hasRotation()) out.put(body.rotation);
  if (body.shape.polygon != nullptr) writeOutline(out, body.shape.polygon->points());
}

ReadBody readBody(ByteReader& in, World& world, PolygonBuilder& builder, Buffer<Vec2>& points) {
  Body body;
  body.id = in.take<std::int32_t>();
  const auto kind = static_cast<SavedKind>(in.take<std::uint8_t>());
  const auto flags = in.take<std::uint8_t>();
  body.ground = static_cast<Ground>(in.take<std::uint8_t>());
  expect(body.id > 0 && flags <= kAllFlags && body.ground <= Ground::Step);
  body.traits = {false, (flags & kSensor) != 0, (flags & kOneWay) != 0};
  body.isSegment = kind == SavedKind::Segment;
  if ((flags & kHasLayers) != 0) body.layers = {in.take<std::uint32_t>(), in.take<std::uint32_t>()};
  if ((flags & kHasPivot) != 0) {
    expect(kind == SavedKind::Box);
    body.pivot = in.takeVector(kLargestSavedSize);
  }
  if ((flags & kHasFooting) != 0) {
    body.up = in.takeDirection();
    body.floorCosine = in.takeNumber(std::numeric_limits<double>::denorm_min(), 1);
  }
  body.shape = readShape(in, kind, kFarthestPosition);
  if (!body.shape.hasRotation()) return {body, kind == SavedKind::TileMap};

  // What is in its slot now is usually the same body, and spares a sine or a search.
  const int slot = BodyStore::slotOf(body.id);
  const Body& present = slot < world.store().slots() ? world.store()[slot] : kDefault;
  constexpr double kLargest = std::numeric_limits<double>::max();
  body.rotation = in.takeNumber(-kLargest, kLargest);
  body.shape.turn = body.rotation == present.rotation ? present.shape.turn : turnOf(body.rotation);
  if (kind == SavedKind::Polygon)
    body.shape.polygon =
        polygonFor(readOutline(in), present.shape.polygon, world.polygons(), builder, points);
  return {body};
}

}  // namespace gamemath
