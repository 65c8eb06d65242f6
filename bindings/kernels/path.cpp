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

Path::Cursor cursor() {
  const auto [path, distance] = received<records::PathCall>();
  return path->cursorAt(distance);
}

}  // namespace

EMSCRIPTEN_BINDINGS(path) {
  expose("polylinePath", newPath<&PathBuilder::polyline>);
  expose("bezierPath", newPath<&PathBuilder::bezier>);
  expose("catmullRomPath", newPath<&PathBuilder::catmullRom, double>);
  expose("pathPoint", [] { reply(cursor().point()); });
  expose("pathTangent", [] { reply(cursor().tangent()); });
  expose("pathDistanceAlong",
         [](double x, double y) { return received<records::PathCall>().path->distanceAlong({x, y}); });
  expose("pathAimAhead", [](double x, double y, double speed, double pathSpeed) {
    const auto [path, distance] = received<records::PathCall>();
    return replyIf(path->aimAhead({x, y}, speed, distance, pathSpeed));
  });
  expose("samplePath", [] {
    const auto call = received<records::SampleCall>();
    batch::sample(call.rows.count, *call.path, call.distance, call.points,
                  call.withTangents ? &call.tangents : nullptr);
  });
}

}  // namespace gamemath
