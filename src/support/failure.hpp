#pragma once

#include <cstdint>
#include <string_view>

namespace gamemath {

/// Why a call was refused. In the message, {subject} and {value} stand for the numbers given to `fail`,
/// and {set} for the name of the set whose `argument` is the subject.
struct Reason {
  enum class Error : std::uint8_t { Range, Type };

  const char* message;
  Error error = Error::Range;

  friend bool operator==(Reason a, Reason b) { return std::string_view(a.message) == b.message; }
};

/// An area may add its own reasons to this namespace, beside the code that gives them.
namespace Failure {

inline constexpr Reason OutOfMemory{"out of WebAssembly memory; pass less at a time"};
inline constexpr Reason TooManyResults{
    "more than the limit of 16,777,216 results; use layers, or pass fewer rows at a time"};
inline constexpr Reason NegativeRadius{"{set}radius is negative in row {value}"};
inline constexpr Reason UnfitWeight{"weights[{subject}] must be finite and at least 0, but is {value}"};
inline constexpr Reason UnfitTotalWeight{"weights must have a finite sum above 0, but it is {subject}"};
inline constexpr Reason PathTooIntricate{
    "points needs more than the limit of 2,097,152 spans (some 20,000 curves); split the path"};
inline constexpr Reason OutlineCrosses{
    "the polygon's outline crosses or touches itself, at the edges from points {subject} and {value}"};
inline constexpr Reason TooManyVertices{"the polygon has {subject} vertices, over the limit of 4,096"};
inline constexpr Reason UnevenStretch{"matrix stretches a round shape unevenly; use a polygon for it"};
inline constexpr Reason UnfitInverseMass{
    "set.inverseMass must be finite and at least 0, but is {value} in row {subject}"};
inline constexpr Reason UnknownId{"id {subject} is not in this world; it may have been removed"};
inline constexpr Reason UnfitPosition{
    "x and y must be finite and within +/-1e50, but row {subject} has {value}"};
inline constexpr Reason TooManyBodies{"this world already has the limit of 1,048,576 bodies"};
inline constexpr Reason OutsideMap{"column {subject}, row {value} is outside the tile map"};
inline constexpr Reason NoRotation{
    "id {subject} is a rectangle, segment or capsule, which has no rotation; use a box, or setShape",
    Reason::Error::Type};
inline constexpr Reason IsTileMap{"id {subject} is a tile map; change it with setTile or setPosition",
                                  Reason::Error::Type};
inline constexpr Reason NotTileMap{"id {subject} is not a tile map", Reason::Error::Type};

}  // namespace Failure

/// Abandons the call. The host defines it: in wasm it throws a JS error straight through the C++ frames,
/// with no destructors run. So fail before changing lasting state, and keep large buffers off the stack.
[[noreturn]] void fail(Reason reason, double subject = 0, double value = 0);

}  // namespace gamemath
