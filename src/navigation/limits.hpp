#pragma once

namespace gamemath::navigation {

constexpr int kMaxCells = 1 << 25;
/// A column and a row must fit in 16 bits each.
constexpr int kMaxSide = 65535;
/// A grade must fit in 16 bits.
constexpr int kMaxCosts = 1 << 15;
/// A dearer step would round away the cost of the plain steps after it.
constexpr double kMaxFactor = 1e9;

}  // namespace gamemath::navigation
