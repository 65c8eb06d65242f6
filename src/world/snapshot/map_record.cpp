#include "world/snapshot/map_record.hpp"

#include "world/snapshot/shape_record.hpp"

namespace gamemath {
namespace {

constexpr double kSmallestTile = 1e-50;
constexpr double kLargestTile = 1e40;

static_assert(int(TileForm::Empty) == 0 && int(TileForm::Full) == 1 && int(TileForm::Slope) == 2 &&
                  int(TileForm::Shapes) == 3,
              "these numbers are part of the format");

void readTileShape(ByteReader& in, TileMapDefinition& map) {
  const auto kind = static_cast<SavedKind>(in.take<std::uint8_t>());
  expect(kind != SavedKind::TileMap && map.shapes.size() < kMaxTileShapes);
  TileShape part{readShape(in, kind, kLargestSavedSize)};
  if (part.shape.hasRotation()) part.shape.turn = in.takeDirection();
  expect(part.shape.turn != Vec2{});
  if (kind == SavedKind::Polygon) {
    const Bytes outline = readOutline(in);
    part.pointCount = static_cast<int>(outline.size() / sizeof(Vec2));
    appendPoints(outline, map.points);
  }
  map.shapes.push(part);
}

TileKind readKind(ByteReader& in, TileMapDefinition& map) {
  TileKind kind{in.take<std::uint32_t>(), static_cast<TileForm>(in.take<std::uint8_t>())};
  const auto oneWay = in.take<std::uint8_t>();
  expect(kind.tile <= kTileNumberBits && kind.form <= TileForm::Shapes && oneWay <= 1);
  kind.oneWay = oneWay != 0;
  if (kind.form == TileForm::Slope) {
    kind.left = in.takeNumber(0, 1);
    kind.right = in.takeNumber(0, 1);
  } else if (kind.form == TileForm::Shapes) {
    kind.frameCorner = in.takeVector(kLargestSavedSize);
    kind.frameSize = {in.takeNumber(0, kLargestSavedSize), in.takeNumber(0, kLargestSavedSize)};
    kind.shapeCount = in.takeCount(1);
    for (int k = 0; k < kind.shapeCount; ++k) readTileShape(in, map);
  }
  return kind;
}

template <class Narrow>
void writeAs(ByteWriter& out, std::span<const std::uint32_t> tiles) {
  out.put(std::uint8_t{sizeof(Narrow)});
  std::uint8_t* to = out.extend(tiles.size() * sizeof(Narrow));
  for (std::size_t k = 0; k < tiles.size(); ++k)
    store(to + k * sizeof(Narrow), static_cast<Narrow>(tiles[k]));
}

template <class Narrow>
void readAs(const std::uint8_t* from, std::span<std::uint32_t> tiles) {
  for (std::size_t k = 0; k < tiles.size(); ++k) tiles[k] = load<Narrow>(from + k * sizeof(Narrow));
}

}  // namespace

void writeMapLayout(ByteWriter& out, const TileMapDefinition& map) {
  out.put(std::int32_t{map.columns}, std::int32_t{map.tiles.size() / map.columns}, map.tileSize);
  const TileShape* part = map.shapes.data();
  const Vec2* point = map.points.data();
  for (const TileKind& kind : map.kinds) {
    out.put(kind.tile, static_cast<std::uint8_t>(kind.form), static_cast<std::uint8_t>(kind.oneWay));
    if (kind.form == TileForm::Slope) out.put(kind.left, kind.right);
    if (kind.form == TileForm::Shapes)
      out.put(kind.frameCorner, kind.frameSize, std::int32_t{kind.shapeCount});
    for (int k = 0; k < kind.shapeCount; ++k, ++part) {
      const SavedKind saved = savedKindOf(part->shape);
      out.put(static_cast<std::uint8_t>(saved));
      writeShape(out, saved, part->shape);
      if (part->shape.hasRotation()) out.put(part->shape.turn);
      if (saved == SavedKind::Polygon) writeOutline(out, {point, std::size_t(part->pointCount)});
      point += part->pointCount;
    }
  }
}

int readMapLayout(ByteReader in, TileMapDefinition& map) {
  map.columns = in.take<std::int32_t>();
  const auto rows = in.take<std::int32_t>();
  expect(map.columns > 0 && rows > 0 && map.columns <= kMaxTiles / rows);
  map.tileSize = {in.takeNumber(kSmallestTile, kLargestTile), in.takeNumber(kSmallestTile, kLargestTile)};
  map.kinds.clear();
  map.shapes.clear();
  map.points.clear();
  int shapedKinds = 0;
  do {
    const TileKind kind = readKind(in, map);
    shapedKinds += kind.form == TileForm::Slope || kind.form == TileForm::Shapes ? 1 : 0;
    expect(map.kinds.empty() ? kind.tile == 0 : kind.tile > map.kinds.back().tile);
    expect(shapedKinds <= kMaxShapedKinds);
    map.kinds.push(kind);
  } while (!in.atEnd());
  return map.columns * rows;
}

void writeTiles(ByteWriter& out, const Buffer<std::uint32_t>& tiles) {
  std::uint32_t bits = 0;
  for (const std::uint32_t tile : tiles) bits |= tile;
  if (bits <= UINT8_MAX) return writeAs<std::uint8_t>(out, tiles);
  if (bits <= UINT16_MAX) return writeAs<std::uint16_t>(out, tiles);
  writeAs<std::uint32_t>(out, tiles);
}

void readTiles(ByteReader in, int count, Buffer<std::uint32_t>& tiles) {
  const std::size_t width = in.take<std::uint8_t>();
  expect((width == 1 || width == 2 || width == 4) && in.rest().size() == width * count);
  tiles.renew(count);
  if (width == 1) return readAs<std::uint8_t>(in.rest().data(), tiles);
  if (width == 2) return readAs<std::uint16_t>(in.rest().data(), tiles);
  readAs<std::uint32_t>(in.rest().data(), tiles);
}

}  // namespace gamemath
