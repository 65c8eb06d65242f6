#pragma once

#include <cstdint>

namespace gamemath {

/// Why a call was refused. js/failures.js words them, in this order.
enum class Failure : std::uint8_t {
  OutOfMemory,
  TooManyResults,
  NegativeRadius,
  UnfitWeight,
  UnfitTotalWeight,
  PathTooIntricate,
  OutlineCrosses,
  TooManyVertices,
  UnevenStretch,
  UnfitInverseMass,
  UnknownId,
  UnfitPosition,
  TooManyBodies,
  OutsideMap,
  // From here on, JS throws a TypeError.
  NoRotation,
  IsTileMap,
  NotTileMap,
};

/// Abandons the call. The host defines it: in wasm it throws a JS error straight through the C++ frames,
/// with no destructors run. So fail before changing lasting state, and keep large buffers off the stack.
[[noreturn]] void fail(Failure failure, double subject = 0, double value = 0);

}  // namespace gamemath
