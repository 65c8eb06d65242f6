#include "cast_records.hpp"
#include "visibility/visibility.hpp"
#include "world.hpp"

namespace gamemath {
namespace {

Visibility visibility;
CastHits allHits;

void replyAll(Cast cast) {
  cast.all(allHits);
  reply(records::WorldHitList{allHits.id.size(), allHits.id.data(), allHits.t.data(), allHits.x.data(),
                              allHits.y.data(), allHits.normalX.data(), allHits.normalY.data()});
}

}  // namespace

EMSCRIPTEN_BINDINGS(casts) {
  expose("raycastWorld", [](std::uintptr_t world) {
    const auto [from, to, filter] = received<records::WorldRayCall>();
    return replyIf(Cast::ray(worldAt(world), filter.filter(), from, to).first());
  });
  expose("sweepWorld", [](std::uintptr_t world) {
    const auto [shape, delta, filter] = received<records::WorldSweepCall>();
    return replyIf(Cast(worldAt(world), filter.filter(), shape.shape(), delta).first());
  });
  expose("raycastAllInWorld", [](std::uintptr_t world) {
    const auto [from, to, filter] = received<records::WorldRayCall>();
    replyAll(Cast::ray(worldAt(world), filter.filter(), from, to));
  });
  expose("sweepAllInWorld", [](std::uintptr_t world) {
    const auto [shape, delta, filter] = received<records::WorldSweepCall>();
    replyAll(Cast(worldAt(world), filter.filter(), shape.shape(), delta));
  });
  expose("visibility", [](std::uintptr_t world) {
    const auto [origin, radius, filter] = received<records::VisibilityCall>();
    const auto& outline = visibility.from(worldAt(world), filter.filter(), origin, radius);
    reply(records::PointList{outline.x.size(), outline.x.data(), outline.y.data()});
  });
}

}  // namespace gamemath
