#include "bridge/bridge.hpp"
#include "overlapping_records.hpp"
#include "set_queries/overlap_finder.hpp"

namespace gamemath {
namespace {

OverlapFinder finder;

}  // namespace

EMSCRIPTEN_BINDINGS(overlapping) {
  expose("findOverlapping", [] {
    const auto [set, shape, mask] = received<records::OverlappingCall>();
    const auto& found = finder.find(set, shape.shape(), mask);
    reply(records::IndexList{found.size(), found.data(), finder.skipped()});
  });
}

}  // namespace gamemath
