#include "batch/set_queries.hpp"
#include "bridge/bridge.hpp"
#include "overlapping_records.hpp"

namespace gamemath {
namespace {

SetQueries queries;

}  // namespace

EMSCRIPTEN_BINDINGS(overlapping) {
  expose("findOverlapping", [] {
    const auto [set, shape, mask] = received<records::OverlappingCall>();
    const auto& found = queries.overlapping(set, shape.shape(), mask);
    reply(records::IndexList{found.index.size(), found.index.data(), found.skipped});
  });
}

}  // namespace gamemath
