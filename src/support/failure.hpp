#pragma once

#include <cstdint>
#include <string_view>

namespace gamemath {

/// Why a call was refused. In the message, {subject} and {value} stand for the numbers given to `fail`,
/// and {set} for the name of the set whose `argument` is the subject.
struct Failure {
  enum class Error : std::uint8_t { Range, Type };

  const char* message;
  Error error = Error::Range;

  friend bool operator==(Failure a, Failure b) { return std::string_view(a.message) == b.message; }
};

/// An area may add its own failures to this namespace, beside the code that gives them.
namespace failures {

inline constexpr Failure kOutOfMemory{"out of WebAssembly memory; pass less at a time"};
inline constexpr Failure kTooManyResults{
    "more than the limit of 16,777,216 results; use layers, or pass fewer rows at a time"};
inline constexpr Failure kNegativeRadius{"{set}radius is negative in row {value}"};
inline constexpr Failure kUnfitWeight{"weights[{subject}] must be finite and at least 0, but is {value}"};
inline constexpr Failure kUnfitTotalWeight{"weights must have a finite sum above 0, but it is {subject}"};
inline constexpr Failure kPathTooIntricate{
    "points needs more than the limit of 2,097,152 spans (some 20,000 curves); split the path"};
inline constexpr Failure kOutlineCrosses{
    "the polygon's outline crosses or touches itself, at the edges from points {subject} and {value}"};
inline constexpr Failure kTooManyVertices{"the polygon has {subject} vertices, over the limit of 4,096"};
inline constexpr Failure kUnevenStretch{"matrix stretches a round shape unevenly; use a polygon for it"};
inline constexpr Failure kUnfitInverseMass{
    "set.inverseMass must be finite and at least 0, but is {value} in row {subject}"};
inline constexpr Failure kUnknownId{"id {subject} is not in this world; it may have been removed"};
inline constexpr Failure kUnfitPosition{
    "x and y must be finite and within +/-1e50, but row {subject} has {value}"};
inline constexpr Failure kTooManyBodies{"this world already has the limit of 1,048,576 bodies"};
inline constexpr Failure kOutsideMap{"column {subject}, row {value} is outside the tile map"};
inline constexpr Failure kNoRotation{
    "id {subject} is a rectangle, segment or capsule, which has no rotation; use a box, or setShape",
    Failure::Error::Type};
inline constexpr Failure kIsTileMap{"id {subject} is a tile map; change it with setTile or setPosition",
                                    Failure::Error::Type};
inline constexpr Failure kNotTileMap{"id {subject} is not a tile map", Failure::Error::Type};

}  // namespace failures

/// Abandons the call. Natively it throws the Failure. In wasm it throws a JS error straight through the C++
/// frames, with no destructors run. So fail before changing lasting state, and keep large buffers off the
/// stack.
[[noreturn]] void fail(Failure failure, double subject = 0, double value = 0);

}  // namespace gamemath
