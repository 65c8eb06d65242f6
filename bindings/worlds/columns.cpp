#include "column_records.hpp"
#include "crowds/walls/slide_many.hpp"
#include "world.hpp"
#include "world/ray_batch.hpp"

namespace gamemath {
namespace {

RayBatch rayBatch;
CrowdSlider crowdSlider;

}  // namespace

EMSCRIPTEN_BINDINGS(columns) {
  expose("raycastManyInWorld", [](std::uintptr_t world) {
    const auto [starts, endX, endY, layered, filter] = received<records::WorldRaysCall>();
    const auto& hits = rayBatch.cast(worldAt(world), filter.filter(), {starts, endX, endY, layered});
    reply(records::HitList{hits.id.size(), hits.id.data(), hits.skipped, hits.t.data(), hits.normalX.data(),
                           hits.normalY.data()});
  });
  expose("slideMany", [](std::uintptr_t world) {
    const auto [set, vx, vy, dt, filter] = received<records::SlideManyCall>();
    const auto& hits = crowdSlider.slide(worldAt(world), worldAt(world).wallGrids, filter.filter(),
                                         {set, vx, vy, dt}, moveWorkspace);
    reply(records::Bumps{{hits.index.size(), hits.index.data(), hits.id.data(), hits.normalX.data(),
                          hits.normalY.data(), hits.skipped},
                         {hits.crushed.size(), hits.crushed.data(), 0}});
  });
}

}  // namespace gamemath
