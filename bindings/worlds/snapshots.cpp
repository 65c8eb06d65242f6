#include "bridge/polygons.hpp"
#include "snapshot_records.hpp"
#include "world.hpp"

namespace gamemath {

EMSCRIPTEN_BINDINGS(snapshots) {
  expose("saveWorld", [](std::uintptr_t world) {
    reply(records::SnapshotBytes{records::arrayOf(worldAt(world).snapshots.save())});
  });
  expose("restoreWorld", [](std::uintptr_t world) {
    worldAt(world).snapshots.restore(received<records::SnapshotBytes>().bytes.items(), polygonBuilder);
  });
}

}  // namespace gamemath
