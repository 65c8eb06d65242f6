// The work on a long list of live rows, which JS would do several times slower.
#include "bridge/bridge.hpp"
#include "columns/row_list.hpp"

namespace gamemath {
namespace {

RowList lastList;

std::span<const std::int32_t> rowsAt(std::uintptr_t address, unsigned count) {
  return {&objectAt<std::int32_t>(address), count};
}

/// Copies between a whole column and its packed rows, with the function for items of 4 or of 8 bytes.
template <auto Narrow, auto Wide>
void copyRows(std::uintptr_t rows, unsigned count, std::uintptr_t whole, std::uintptr_t packed, bool wide) {
  if (wide)
    return Wide(rowsAt(rows, count), &objectAt<std::uint64_t>(whole), &objectAt<std::uint64_t>(packed));
  Narrow(rowsAt(rows, count), &objectAt<std::uint32_t>(whole), &objectAt<std::uint32_t>(packed));
}

}  // namespace

EMSCRIPTEN_BINDINGS(rows) {
  expose("inspectRows", [](std::uintptr_t rows, unsigned count, int limit) {
    return lastList.inspect(rowsAt(rows, count), limit);
  });
  expose("listingOfRows", [] { return addressOf(lastList.listing()); });
  expose("gatherRows", copyRows<gatherRows<std::uint32_t>, gatherRows<std::uint64_t>>);
  expose("scatterRows", copyRows<scatterRows<std::uint32_t>, scatterRows<std::uint64_t>>);
}

}  // namespace gamemath
