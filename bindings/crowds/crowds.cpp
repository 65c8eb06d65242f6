#include "bridge/bridge.hpp"
#include "crowds/avoider.hpp"
#include "crowds/separator.hpp"
#include "records.hpp"

namespace gamemath {
namespace {

Avoider avoider;
Separator separator;

}  // namespace

EMSCRIPTEN_BINDINGS(crowds) {
  expose("separate", [] {
    const auto [set, inverseMass, iterations, strength] = received<records::SeparateCall>();
    separator.run(set, inverseMass, iterations, strength);
  });
  expose("avoid", [] {
    const auto [set, vx, vy, inverseMass, dt] = received<records::AvoidCall>();
    avoider.run(set, vx, vy, inverseMass, dt);
  });
}

}  // namespace gamemath
