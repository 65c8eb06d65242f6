#include "math/path_builder.hpp"
#include "shelf.hpp"
#include "staging.hpp"

namespace gamemath {
namespace {

PathBuilder builder;

}  // namespace

EMSCRIPTEN_BINDINGS(path) {
  expose("polylinePath",
         [](int count, int closed) { return handOver(builder.polyline(stagedPoints(count), closed != 0)); });
  expose("bezierPath",
         [](int count, int closed) { return handOver(builder.bezier(stagedPoints(count), closed != 0)); });
  expose("catmullRomPath", [](int count, int closed) {
    return handOver(builder.catmullRom(stagedPoints(count), closed != 0, mailbox[0]));
  });
  exposeHot("pathPoint", [](int path) { reply(shelved<Path>(path).cursorAt(mailbox[0]).point()); });
  exposeHot("pathTangent", [](int path) { reply(shelved<Path>(path).cursorAt(mailbox[0]).tangent()); });
  exposeHot("pathLength", [](int path) { mailbox[0] = shelved<Path>(path).length; });
  exposeHot("pathDistanceAlong",
            [](int path) { mailbox[0] = shelved<Path>(path).distanceAlong(receive(0)); });
  exposeHot("pathAimAhead", [](int path) -> int {
    return replyIf(shelved<Path>(path).aimAhead(receive(0), mailbox[2], mailbox[3], mailbox[4]));
  });
}

}  // namespace gamemath
