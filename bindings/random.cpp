#include "math/random.hpp"

#include "host.hpp"
#include "staging.hpp"

namespace gamemath {
namespace {

/// JS keeps each generator's state, and lends it through the mailbox for one call.
struct LentRng : Rng {
  LentRng() : Rng() {
    for (int k = 0; k < 4; ++k) state[k] = lowBitsOf(mailbox[k]);
  }
  explicit LentRng(Rng seeded) : Rng(seeded) {}
  LentRng(const LentRng&) = delete;
  LentRng& operator=(const LentRng&) = delete;
  ~LentRng() { std::ranges::copy(state, mailbox.begin()); }
};

void fill(int count, double min, double max) {
  LentRng rng;
  const Column& column = staged(0);
  for (int row = 0; row < count; ++row) {
    column.set(row, rng.range(min, max));
    // Rounding to Float32 can leave the range at either end.
    if (min < max && column[row] >= max) column.set(row, min);
    if (min < max && column[row] < min) column.set(row, std::nextafter(static_cast<float>(min), INFINITY));
  }
}

/// Fisher and Yates: for each place from the last down, the one to swap it with.
void drawSwaps(int count) {
  LentRng rng;
  for (int place = count - 1; place > 0; --place)
    staged(0).integers()[place] = static_cast<int>(rng.integer(0, place));
}

}  // namespace

EMSCRIPTEN_BINDINGS(random) {
  expose("seedFromNumber", [](double seed) { const LentRng rng(Rng::fromNumber(seed)); });
  expose("seedFromText",
         [](int size) { const LentRng rng(Rng::fromText({staged(0).integers(), std::size_t(size)})); });
  expose("randomRange", [](double min, double max) { return LentRng().range(min, max); });
  exposeHot("randomInteger", [](double min, double max) { return LentRng().integer(min, max); });
  exposeHot("randomGaussian",
            [](double mean, double deviation) { return mean + deviation * LentRng().gaussian(); });
  exposeHot("randomInCircle", [](double radius) { reply(LentRng().inUnitCircle() * radius, 4); });
  exposeHot("randomWeighted",
            [](int count) { return LentRng().weighted({staged(0).doubles(), std::size_t(count)}); });
  exposeHot("randomFill", fill);
  exposeHot("randomSwaps", drawSwaps);
}

}  // namespace gamemath
