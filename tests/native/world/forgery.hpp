#pragma once

#include "math/scalar.hpp"
#include "movement/carry.hpp"
#include "movement/slide.hpp"
#include "world/lookups.hpp"
#include "world/outliner.hpp"
#include "world/scenes.hpp"
#include "world/snapshot/snapshots.hpp"

namespace gamemath::testing {

using Saved = std::vector<std::uint8_t>;

/// A world as a game holds it.
struct Game {
  World world;
  ContactTracker tracker;
  Snapshots snapshots{world, tracker};

  Saved save() {
    const Bytes bytes = snapshots.save();
    return {bytes.begin(), bytes.end()};
  }
  /// With no help from an earlier snapshot.
  Saved saveAfresh() {
    Image image;
    writeSnapshot(world, tracker, {}, image);
    return {image.bytes.begin(), image.bytes.end()};
  }
  void restore(const Saved& bytes) {
    static PolygonBuilder builder;
    snapshots.restore(bytes, builder);
  }
  void update() {
    static ContactTracker::Workspace scratch;
    tracker.update(world, scratch);
  }
};

/// A small world with something of everything that a snapshot holds.
inline const Saved& sampleSnapshot() {
  static const Saved saved = [] {
    Dice dice(2);
    PolygonBuilder builder;
    Game game;
    addMap(game.world, std::array<std::uint32_t, 9>{0, 6, 5, 3, 0, 2, 1, 1, 1}, 3, {16, 16}, {-24, -24});
    for (int k = 0; k < 14; ++k)
      game.world.add(
          {anyShape(dice, builder, 25, 9), {}, {1U + k % 2, 3}, {k % 3 == 0, k % 5 == 0, k % 7 == 0}});
    game.world.setGround(game.world.at(3), Ground::Floor, {0.6, -0.8}, 0.5);
    game.update();
    game.world.remove(game.world.at(4));
    game.world.setPosition(game.world.at(6), {1, 2});
    game.update();
    return game.save();
  }();
  return saved;
}

/// The first place from this one on that reads as one of the sample's lengths or coordinates, if any.
inline std::size_t nextNumberIn(const Saved& section, std::size_t place) {
  for (std::size_t at = place; at + sizeof(double) <= section.size(); ++at) {
    if (between(std::abs(load<double>(&section[at])), 1e-3, 1e3)) return at;
  }
  return place;
}

/// The sample with its sections edited, and all its lengths and checksums made right. Each five bytes of
/// `script` are an edit: a section, a place in two bytes, an operation and a value.
inline Saved forge(Bytes script) {
  constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
  constexpr std::array kNumbers{0.0,  -0.0, 1.0,  -1.0,  16.0,  0.5,   1e-50, 5e-324,    1e-160, 1e7,
                                1e17, 1e40, 1e50, -1e51, 1e120, 1e300, kNan,  kInfinity, -24.0,  8.0};
  constexpr std::array kIntegers{0, 1, 2, 64, 65, 4096, 1 << 20, BodyStore::kSlots + 2, 1 << 26, INT_MAX, -1};
  ByteReader in(sampleSnapshot());
  const Bytes header = in.takeBytes(8);
  std::vector<Saved> sections;
  while (in.rest().size() > sizeof(std::uint32_t)) {
    const Bytes contents = in.takeSection().rest();
    sections.emplace_back(contents.begin(), contents.end());
  }
  for (; script.size() >= 5; script = script.subspan(5)) {
    Saved& section = sections[script[0] % sections.size()];
    const int operation = script[3] % 6;
    std::size_t place = (script[1] + 256 * script[2]) % (section.size() + 1);
    if (operation == 0) place = nextNumberIn(section, place);
    const std::size_t room = section.size() - place;
    const auto at = section.begin() + static_cast<std::ptrdiff_t>(place);
    const std::uint8_t value = script[4];
    const auto overwrite = [&](auto number) {
      if (room >= sizeof number) store(&*at, number);
    };
    const auto run = static_cast<std::ptrdiff_t>(std::min<std::size_t>(value, room));
    const Saved repeated(at, at + run);
    switch (operation) {
      case 0:
        overwrite(kNumbers[value % kNumbers.size()]);
        break;
      case 1:
        overwrite(kIntegers[value % kIntegers.size()]);
        break;
      case 2:
        section.erase(at, at + run);
        break;
      case 3:
        section.insert(at, repeated.begin(), repeated.end());
        break;
      default:
        overwrite(value);
    }
  }
  Buffer<std::uint8_t> bytes;
  ByteWriter out(bytes);
  out.putBytes(header);
  for (const Saved& section : sections) {
    out.beginSection();
    out.putBytes(section);
    out.endSection();
  }
  out.put(out.checksums());
  return {bytes.begin(), bytes.end()};
}

/// A frame of a game that touches every body.
inline void play(Game& game) {
  static Lookups lookups;
  static Outliner outliner;
  static MoveWorkspace workspace;
  static Carry carry;
  game.update();
  lookups.overlapping(game.world, {}, Shape::circle({}, 30));
  lookups.nearest(game.world, {}, {3, 4}, 5, kInfinity);
  outliner.run(game.world, {}, {{-50, -50}, {50, 50}});
  const auto& all = lookups.all(game.world).id;
  for (const int id : std::vector(all.begin(), all.end())) {
    Body& body = game.world.at(id);
    // A body may be too far out to be moved.
    if (body.map == nullptr)
      failureOf([&] { moveAndSlide(game.world, body, {9, 20}, 1, {.maxSlope = 0.9, .snap = 2}, workspace); });
    if (body.map == nullptr && id % 5 == 0)
      failureOf([&] { moveAndCarry(game.world, body, {2, -3}, 0, kAllLayers, carry, workspace); });
    if (id % 4 == 0) game.world.remove(body);
  }
  game.world.add({Shape::circle({}, 4)});
  game.update();
}

struct Verdict {
  bool accepted = false;
  /// What went wrong, if anything.
  const char* fault = nullptr;
};

/// Offers bytes to an empty world, and to one that holds the sample, and plays on if they are accepted.
inline Verdict offer(const Saved& bytes) {
  Game empty;
  Game used;
  used.restore(sampleSnapshot());
  const bool accepted = !failureOf([&] { empty.restore(bytes); });
  if (accepted == failureOf([&] { used.restore(bytes); }).has_value())
    return {accepted, "only one world took it"};
  if (!accepted) {
    const bool unchanged = used.saveAfresh() == sampleSnapshot() && empty.world.store().slots() == 0;
    return {false, unchanged ? nullptr : "a refusal changed the world"};
  }
  play(empty);
  play(used);
  const Saved after = used.saveAfresh();
  if (after != empty.saveAfresh()) return {true, "the two worlds went different ways"};
  if (failureOf([&] { empty.restore(after); })) return {true, "it led to a world that cannot be restored"};
  return {true};
}

}  // namespace gamemath::testing
