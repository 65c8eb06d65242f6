#include "world/map_contact.hpp"

#include "world/depenetration.hpp"

namespace gamemath {

std::optional<Contact> contactWithMap(World& world, const Body& body, const Body& map) {
  const Depenetration depenetration{world, {.only = &map}, true};
  const auto overlap = depenetration.deepest(body.shape);
  const Vec2 push = overlap && !body.traits.sensor && !map.traits.sensor
                        ? depenetration.find(body.shape, *overlap, 0)
                        : Vec2{};
  return push == Vec2{} ? overlap : Contact{length(push), normalize(push)};
}

}  // namespace gamemath
