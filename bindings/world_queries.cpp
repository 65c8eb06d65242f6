// A world's queries and movers. Each takes a world and one integer, and returns a count.
#include "movement/bounce.hpp"
#include "movement/slide.hpp"
#include "queries.hpp"
#include "visibility/visibility.hpp"
#include "world.hpp"
#include "world/lookups.hpp"

namespace gamemath {
namespace {

Lookups lookups;
Visibility visibility;
Buffer<WorldHit> hits;

Filter receiveFilter() {
  return {std::uint32_t(integerAt(kOptions)), integerAt(kOptions + 1), mailbox[kOptions + 2] != 0};
}

int replyFound(const Lookups::Answers& answers) {
  replyColumns(0, answers.id, answers.distance);
  return answers.id.size();
}

void replyWorldHit(const WorldHit& hit) {
  replyHit(hit);
  reply(std::array<double, 3>{double(hit.id), double(hit.column), double(hit.row)}, 6);
}

int replyCast(std::uintptr_t world, const Shape& shape, Vec2 delta, Touch touch) {
  const auto hit = Caster{worldAt(world), receiveFilter()}.first(shape, delta, touch);
  if (hit) replyWorldHit(*hit);
  return hit.has_value();
}

int slide(std::uintptr_t world, int id) {
  const SlideOptions options{receive(kOptions), mailbox[kOptions + 2], mailbox[kOptions + 3],
                             mailbox[kOptions + 4] != 0};
  const Slide result = moveAndSlide(worldAt(world), worldAt(world).shapeAt(id), receive(kOperands),
                                    mailbox[kOperands + 2], options, hits);
  reply(result.velocity);
  reply(result.floorNormal, 2);
  reply(std::array<double, 3>{double(result.floorId), double(result.onWall), double(result.onCeiling)}, 4);
  return hits.size();
}

int bounce(std::uintptr_t world, int id) {
  reply(moveAndBounce(worldAt(world), worldAt(world).shapeAt(id), receive(kOperands), mailbox[kOperands + 2],
                      mailbox[kOptions], integerAt(kOptions + 1), hits));
  return hits.size();
}

}  // namespace

EMSCRIPTEN_BINDINGS(worldQueries) {
  exposeHot("queryWorld", [](std::uintptr_t world, int) {
    return replyFound(lookups.overlapping(worldAt(world), receiveFilter(), receiveShape(kFirstShape)));
  });
  exposeHot("nearestInWorld", [](std::uintptr_t world, int most) {
    return replyFound(
        lookups.nearest(worldAt(world), receiveFilter(), receive(kOperands), most, mailbox[kOperands + 2]));
  });
  exposeHot("raycastWorld", [](std::uintptr_t world, int) {
    return replyCast(world, Shape::circle(receive(kOperands), 0), receive(kOperands + 2) - receive(kOperands),
                     Touch::Hits);
  });
  exposeHot("sweepWorld", [](std::uintptr_t world, int) {
    return replyCast(world, receiveShape(kFirstShape), receive(kOperands), Touch::Misses);
  });
  exposeHot("visibility", [](std::uintptr_t world, int) {
    const auto& outline =
        visibility.from(worldAt(world), receiveFilter(), receive(kOperands), mailbox[kOperands + 2]);
    replyColumns(0, outline.x, outline.y);
    return outline.x.size();
  });
  exposeHot("moveAndSlide", slide);
  exposeHot("moveAndBounce", bounce);
  exposeHot("moverHit", [](std::uintptr_t, int index) { replyWorldHit(hits[index]); });
}

}  // namespace gamemath
