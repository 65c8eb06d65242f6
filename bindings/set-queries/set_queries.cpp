#include "bridge/bridge.hpp"
#include "records.hpp"
#include "set_queries/hit_finder.hpp"
#include "set_queries/nearest_finder.hpp"

namespace gamemath {
namespace {

TargetSearch search;
NearestFinder nearestFinder(search);
HitFinder hitFinder(search);

void replyNearest(const NearestFinder::Answers& found) {
  reply(records::NearestList{found.index.size(), found.index.data(), found.skipped, found.distance.data()});
}

void replyHits(const HitFinder::Hits& hits) {
  reply(records::HitList{hits.target.size(), hits.target.data(), hits.skipped, hits.t.data(),
                         hits.normalX.data(), hits.normalY.data()});
}

}  // namespace

EMSCRIPTEN_BINDINGS(setQueries) {
  expose("findNearest", [](double maxDistance) {
    const auto [points, set, within] = received<records::TwoSetsCall>();
    replyNearest(nearestFinder.nearest(points, within ? points : set, maxDistance));
  });
  expose("findKNearest", [] {
    const auto [set, point, k, maxDistance, mask] = received<records::KNearestCall>();
    replyNearest(nearestFinder.kNearest(point, set, k, maxDistance, mask));
  });
  expose("sweepMany", [](double dt) {
    const auto [movers, vx, vy, targets, within] = received<records::SweepManyCall>();
    replyHits(hitFinder.sweep(movers, vx, vy, dt, within ? movers : targets));
  });
  expose("sweepAll", [](double dt) {
    const auto [movers, vx, vy, targets, within] = received<records::SweepManyCall>();
    const HitFinder::Hits& hits = hitFinder.sweepAll(movers, vx, vy, dt, within ? movers : targets);
    reply(records::PairHitList{hits.target.size(), hits.mover.data(), hits.target.data(), hits.t.data(),
                               hits.normalX.data(), hits.normalY.data(), hits.skipped});
  });
  expose("raycastMany", [] {
    const auto [starts, endX, endY, targets, within] = received<records::RaycastManyCall>();
    replyHits(hitFinder.raycast(starts, endX, endY, targets, within));
  });
}

}  // namespace gamemath
