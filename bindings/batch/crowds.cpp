#include "batch/separator.hpp"
#include "bridge/bridge.hpp"
#include "bridge/pair_finder.hpp"
#include "crowd_records.hpp"

namespace gamemath {
namespace {

Separator separator;

}  // namespace

EMSCRIPTEN_BINDINGS(crowds) {
  expose("separate", [] {
    const auto [set, inverseMass, iterations, strength] = received<records::SeparateCall>();
    separator.run(set, inverseMass, iterations, strength, pairFinder);
  });
}

}  // namespace gamemath
