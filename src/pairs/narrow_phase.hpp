#pragma once

#include "pairs/pair_list.hpp"
#include "pairs/pair_rows.hpp"
#include "pairs/strip_table.hpp"

namespace gamemath {

/// Candidates for pairs: two entries each, first by their indices and then by their tags.
struct Candidates {
  static constexpr int kCapacity = 6144;

  int size = 0;
  /// With room for a last step of eight.
  std::array<std::int32_t, kCapacity + 8> source{};
  std::array<std::int32_t, kCapacity + 8> found{};
};

/// One of the two sides of a pair, which may be the same.
struct PairSide {
  const PairRows* rows = nullptr;
  const StripTable* table = nullptr;
};

/// Keeps the candidates whose rows overlap and can meet, and turns their tags into rows. Returns how many it
/// had to decide in doubles.
int narrowPhase(Candidates& candidates, PairSide sources, PairSide targets, Vec2 origin);

/// Of candidates that are rows, keeps those that overlap as rounded boxes.
void keepOverlappingBoxes(Candidates& candidates, const PairRows& sources, const PairRows& targets);
/// Of candidates that are rows, keeps those whose layers meet.
void keepMeetingLayers(Candidates& candidates, const Set& sources, const Set& targets);
/// Of candidates that are rows, keeps those that share no group.
void keepOtherGroups(Candidates& candidates, const Set& sources, const Set& targets);

}  // namespace gamemath
