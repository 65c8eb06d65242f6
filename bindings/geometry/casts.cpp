#include "cast_records.hpp"
#include "visibility/visibility.hpp"
#include "world.hpp"

namespace gamemath {
namespace {

Visibility visibility;

}  // namespace

EMSCRIPTEN_BINDINGS(casts) {
  expose("raycastWorld", [](std::uintptr_t world) {
    const auto [from, to, filter] = received<records::WorldRayCall>();
    return replyIf(
        Caster{worldAt(world), filter.filter()}.first(Shape::circle(from, 0), to - from, Touch::Hits));
  });
  expose("sweepWorld", [](std::uintptr_t world) {
    const auto [shape, delta, filter] = received<records::WorldSweepCall>();
    return replyIf(Caster{worldAt(world), filter.filter()}.first(shape.shape(), delta, Touch::Misses));
  });
  expose("visibility", [](std::uintptr_t world) {
    const auto [origin, radius, filter] = received<records::VisibilityCall>();
    const auto& outline = visibility.from(worldAt(world), filter.filter(), origin, radius);
    reply(records::PointList{outline.x.size(), outline.x.data(), outline.y.data()});
  });
}

}  // namespace gamemath
