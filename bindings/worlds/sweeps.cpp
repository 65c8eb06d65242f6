#include "sweep_records.hpp"
#include "world.hpp"
#include "world/sweep_batch.hpp"

namespace gamemath {
namespace {

SweepBatch sweepBatch;

}  // namespace

EMSCRIPTEN_BINDINGS(sweeps) {
  expose("sweepManyInWorld", [](std::uintptr_t world) {
    const auto [movers, vx, vy, dt, layered, filter] = received<records::WorldSweepsCall>();
    const auto& hits = sweepBatch.sweep(worldAt(world), filter.filter(), {movers, vx, vy, dt, layered});
    reply(records::HitList{hits.id.size(), hits.id.data(), hits.skipped, hits.t.data(), hits.normalX.data(),
                           hits.normalY.data()});
  });
}

}  // namespace gamemath
