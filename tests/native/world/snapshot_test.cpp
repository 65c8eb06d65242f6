#include <catch2/catch_test_macros.hpp>

#include "world/forgery.hpp"
#include "world/snapshot/checksum.hpp"

using namespace gamemath;
using namespace gamemath::testing;

namespace {

/// A few changes of any kind, and an update. What they are depends only on the seed and the world.
void step(Game& game, unsigned seed) {
  Dice dice(seed);
  PolygonBuilder builder;
  Lookups lookups;
  World& world = game.world;
  for (int change = 0; change < 6; ++change) {
    const auto& ids = lookups.all(world).id;
    const int choice = ids.size() < 5 ? 0 : dice.below(9);
    if (choice < 2) {
      world.add({anyShape(dice, builder, 150, 9), {}, {}, {dice.below(2) == 0, dice.below(5) == 0}});
      continue;
    }
    Body& body = world.at(ids[dice.below(ids.size())]);
    if (choice < 4)
      world.remove(body);
    else if (choice == 4)
      world.setPosition(body, dice.point(150));
    else if (choice == 5)
      world.setLayers(body, {1U + dice.below(3), 1U + dice.below(3)});
    else if (choice == 6)
      world.setGround(body, Ground::Floor, fromAngle(dice.between(0, 6)), 0.5);
    else if (body.shape.hasRotation())
      world.setRotation(body, dice.between(-9, 9));
    else if (body.map == nullptr)
      world.setShape(body, {anyShape(dice, builder, 150, 9)});
  }
  if (dice.below(12) == 0)
    addMap(world, std::vector<std::uint32_t>(144, dice.below(3)), 12, {4, 4}, dice.point(99));
  for (const int id : lookups.all(world).id) {
    if (world.at(id).map != nullptr && dice.below(3) == 0)
      world.setTile(id, dice.below(12), dice.below(12), 1U << dice.below(32));
  }
  game.update();
}

}  // namespace

TEST_CASE("the checksum is XXH32") {
  std::array<std::uint8_t, 200> bytes;
  for (int k = 0; std::uint8_t& byte : bytes) byte = k++ * 37 + 11;
  // From the reference library.
  constexpr std::array<std::pair<int, std::uint32_t>, 7> kKnown{{{0, 0x02CC5D05},
                                                                 {3, 0x4021AF28},
                                                                 {4, 0x1EB8F11A},
                                                                 {15, 0x162986EB},
                                                                 {16, 0x96AC9FA6},
                                                                 {23, 0x12A0921B},
                                                                 {200, 0x90325B7F}}};
  for (const auto& [size, expected] : kKnown) REQUIRE(checksumOf(Bytes(bytes).first(size)) == expected);
}

TEST_CASE("a world that keeps rolling back ends as its twin that never does") {
  Dice dice(1);
  PolygonBuilder builder;
  Game twin;
  // So many slots are free that they are soon reused.
  for (int k = 0; k < 600; ++k) twin.world.add({anyShape(dice, builder, 150, 9), {}, {}, {k % 3 != 0}});
  for (int id = 1; id <= 600; ++id) {
    if (id % 6 != 0 || id > 550) twin.world.remove(twin.world.at(id));
  }
  Game game;
  game.restore(twin.saveAfresh());
  for (unsigned frame = 0; frame < 60; ++frame) {
    CAPTURE(frame);
    const Saved saved = game.save();
    REQUIRE(saved == twin.saveAfresh());
    for (int guess = dice.below(4); guess > 0; --guess) {
      step(game, 1000 + dice.below(1000));
      if (dice.below(2) == 0) REQUIRE(game.save() == game.saveAfresh());
    }
    game.restore(saved);
    REQUIRE(game.saveAfresh() == saved);
    step(game, frame);
    step(twin, frame);
  }
  REQUIRE(game.world.polygons().size() == twin.world.polygons().size());
}

TEST_CASE("a restore keeps the maps and polygons that it can") {
  Game game;
  game.restore(sampleSnapshot());
  const TileMap* map = game.world.at(1).map;
  const std::uint64_t mapRevision = map->revision();
  const std::uint64_t pageRevision = game.world.revisionOf(0);
  game.restore(sampleSnapshot());
  // The page's one change is the map's own body.
  REQUIRE((map->revision() == mapRevision && game.world.revisionOf(0) == pageRevision + 1));
  game.world.setTile(1, 1, 1, 1);
  game.restore(sampleSnapshot());
  REQUIRE((game.world.at(1).map == map && map->tileAt(1, 1) == 0));
}

TEST_CASE("every cut, and a flipped bit in every byte, is refused and changes nothing") {
  const Saved& saved = sampleSnapshot();
  Game game;
  game.restore(saved);
  int accepted = 0;
  for (int at = 0; at < std::ssize(saved); ++at) {
    Saved flipped = saved;
    flipped[at] ^= 1 << at % 8;
    for (const Saved& bytes : {flipped, Saved(saved.begin(), saved.begin() + at)})
      accepted += failureOf([&] { game.restore(bytes); }) ? 0 : 1;
  }
  REQUIRE(accepted == 0);
  REQUIRE(game.saveAfresh() == saved);
}

TEST_CASE("bytes with right checksums and wrong contents are refused, or give a world that works") {
  REQUIRE(forge({}) == sampleSnapshot());
  Dice dice(4);
  int accepted = 0;
  const int rounds = 1000;
  for (int round = 0; round < rounds; ++round) {
    Saved script(5 * (1 + dice.below(3)));
    for (std::uint8_t& byte : script) byte = dice.below(256);
    const Verdict verdict = offer(forge(script));
    CAPTURE(round, verdict.fault);
    REQUIRE(verdict.fault == nullptr);
    accepted += verdict.accepted ? 1 : 0;
  }
  REQUIRE((accepted > rounds / 20 && accepted < rounds));
}

TEST_CASE("a push at the edge of the saved range leaves a world that can be restored") {
  // These edits put the map, and a body inside it, at x = 1e120.
  const Verdict verdict = offer(forge(Saved{0x97, 0xfe, 0, 0, 0x22, 0x80, 0, 0, 0, 0xfe}));
  REQUIRE((verdict.accepted && verdict.fault == nullptr));
}
