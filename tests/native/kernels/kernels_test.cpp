#include "kernels/kernels.hpp"

#include <catch2/catch_test_macros.hpp>

#include "host.hpp"

using namespace gamemath;

TEST_CASE("kernels give the single call's result, rounded, through the tail too") {
  constexpr int kRows = 515;
  testing::Dice dice(1);
  std::array<float, roundUpToLanes(kRows)> x{};
  std::array<double, roundUpToLanes(kRows)> y{};
  for (int row = 1; row < kRows; ++row) {
    x[row] = static_cast<float>(dice.between(-1, 2));
    y[row] = dice.between(-9, 9);
  }
  auto outX = x;
  auto outY = y;
  const batch::Vectors in{Column::of(x.data()), Column::of(y.data())};
  const batch::Vectors out{Column::of(outX.data()), Column::of(outY.data())};
  const auto expectRows = [&](auto single) {
    for (int row = 0; row < kRows; ++row) {
      const Vec2 expected = single(Vec2{x[row], y[row]});
      REQUIRE((outX[row] == static_cast<float>(expected.x) && outY[row] == expected.y));
    }
  };
  batch::normalize(kRows, out, out);
  expectRows(normalize);
  batch::rotate(kRows, in, Column::of(0.3), out);
  expectRows([](Vec2 v) { return rotate(v, 0.3); });
  const Easing easing{Easing::Curve::Elastic, Easing::Direction::InOut};
  batch::ease(kRows, easing, in.x, out.x);
  batch::noise(kRows, Noise(5), in, out.y);
  expectRows([&](Vec2 v) { return Vec2{easing(v.x), Noise(5).at(v)}; });
  batch::add(kRows, in.x, in.x, out.x);
  batch::lerp(kRows, in.x, in.y, Column::of(0.3), out.y);
  expectRows([](Vec2 v) { return Vec2{v.x + v.x, lerp(v.x, v.y, 0.3)}; });
}
