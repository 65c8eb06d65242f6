#include "batch/set_queries.hpp"

#include "bridge/bridge.hpp"
#include "records.hpp"

namespace gamemath {
namespace {

SetQueries queries;

void replyHits(const SetQueries::Answers& found) {
  reply(records::HitList{found.index.size(), found.index.data(), found.skipped, found.cost.data(),
                         found.normalX.data(), found.normalY.data()});
}

}  // namespace

EMSCRIPTEN_BINDINGS(setQueries) {
  expose("findNearest", [](double maxDistance) {
    const auto [points, set, within] = received<records::TwoSetsCall>();
    const auto& found = queries.nearest(points, within ? points : set, maxDistance);
    reply(records::NearestList{found.index.size(), found.index.data(), found.skipped, found.cost.data()});
  });
  expose("sweepMany", [](double dt) {
    const auto [movers, vx, vy, targets, within] = received<records::SweepManyCall>();
    replyHits(queries.sweep(movers, vx, vy, dt, within ? movers : targets));
  });
  expose("raycastMany", [] {
    const auto [starts, endX, endY, targets, within] = received<records::RaycastManyCall>();
    replyHits(queries.raycast(starts, endX, endY, targets, within));
  });
}

}  // namespace gamemath
