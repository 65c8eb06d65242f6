#include "bridge/bridge.hpp"
#include "records.hpp"

namespace gamemath {
namespace {

using navigation::FlowField;

navigation::FlowSearch search;

}  // namespace

EMSCRIPTEN_BINDINGS(fields) {
  expose("createField", [] { return addressOf(new FlowField); });
  expose("destroyFlowField", [](std::uintptr_t field) { delete &objectAt<FlowField>(field); });
  expose("flowTo", [](std::uintptr_t grid, std::uintptr_t field) {
    const auto [goals, options] = received<records::FlowToCall>();
    search.fill(objectAt<FlowField>(field), objectAt<navigation::NavGrid>(grid), goals.items(), options);
  });
  expose("distanceAt",
         [](std::uintptr_t field) { return objectAt<FlowField>(field).distanceAt(received<Vec2>()); });
  expose("directionAt",
         [](std::uintptr_t field) { reply(objectAt<FlowField>(field).directionAt(received<Vec2>())); });
  expose("steer", [](std::uintptr_t field) {
    const auto [set, speed, vx, vy, dt] = received<records::SteerCall>();
    objectAt<FlowField>(field).steer(set, speed, vx, vy, dt);
  });
}

}  // namespace gamemath
