#include "world/lookups.hpp"

#include "lookup_records.hpp"
#include "world.hpp"

namespace gamemath {
namespace {

Lookups lookups;

}  // namespace

EMSCRIPTEN_BINDINGS(lookups) {
  expose("worldIds", [](std::uintptr_t world) {
    const auto& found = lookups.all(worldAt(world));
    reply(records::IndexList{found.id.size(), found.id.data(), 0});
  });
  expose("queryWorld", [](std::uintptr_t world) {
    const auto [shape, filter] = received<records::WorldQueryCall>();
    const auto& found = lookups.overlapping(worldAt(world), filter.filter(), shape.shape());
    reply(records::IndexList{found.id.size(), found.id.data(), 0});
  });
  expose("nearestInWorld", [](std::uintptr_t world) {
    const auto [point, most, maxDistance, filter] = received<records::WorldNearestCall>();
    const auto& found = lookups.nearest(worldAt(world), filter.filter(), point, most, maxDistance);
    reply(records::NearestList{found.id.size(), found.id.data(), 0, found.distance.data()});
  });
}

}  // namespace gamemath
