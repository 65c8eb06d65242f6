#pragma once

#include <cstdint>
#include <span>

namespace gamemath::testing {

/// Reads the bytes as a run of calls on the whole core, whose numbers are mostly exact coincidences. Returns
/// the first promise that is broken, or null. Assertions and the sanitizers check the rest.
const char* playCalls(std::span<const std::uint8_t> bytes);

}  // namespace gamemath::testing
