#include "bridge/bridge.hpp"
#include "math/path_builder.hpp"
#include "path_records.hpp"

namespace gamemath {
namespace {

PathBuilder builder;

template <auto Build, class... Options>
void newPath(Options... options) {
  const auto [points, closed] = received<records::NewPathCall>();
  Block& block = (builder.*Build)(points.items(), closed, options...);
  reply(records::NewPath{records::arrayOf(block), headerOf<Path>(block).length});
}

const Path& pathAt(std::uintptr_t address) { return objectAt<Path>(address); }

}  // namespace

EMSCRIPTEN_BINDINGS(path) {
  expose("polylinePath", newPath<&PathBuilder::polyline>);
  expose("bezierPath", newPath<&PathBuilder::bezier>);
  expose("catmullRomPath", newPath<&PathBuilder::catmullRom, double>);
  expose("pathPoint",
         [](std::uintptr_t path, double distance) { reply(pathAt(path).cursorAt(distance).point()); });
  expose("pathTangent",
         [](std::uintptr_t path, double distance) { reply(pathAt(path).cursorAt(distance).tangent()); });
  expose("pathDistanceAlong",
         [](std::uintptr_t path, double x, double y) { return pathAt(path).distanceAlong({x, y}); });
  expose("pathAimAhead",
         [](std::uintptr_t path, double x, double y, double speed, double distance, double pathSpeed) {
           return replyIf(pathAt(path).aimAhead({x, y}, speed, distance, pathSpeed));
         });
  expose("samplePath", [] {
    const auto call = received<records::SampleCall>();
    batch::sample(call.rows.count, *call.path, call.distance, call.points,
                  call.withTangents ? &call.tangents : nullptr);
  });
}

}  // namespace gamemath
