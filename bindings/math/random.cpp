#include "bridge/bridge.hpp"
#include "kernels/draws.hpp"
#include "records.hpp"

namespace gamemath {
namespace {

/// JS keeps each generator's state, and lends it here for one call.
Rng lent;

}  // namespace

EMSCRIPTEN_BINDINGS(random) {
  expose("lentRngAddress", [] { return addressOf(&lent); });
  expose("seedFromNumber", [](double seed) { lent = Rng::fromNumber(seed); });
  expose("seedFromText", [] { lent = Rng::fromText(received<records::TextCall>().codeUnits.items()); });
  expose("randomInteger", [](double min, double max) { return lent.integer(min, max); });
  expose("randomGaussian", [](double mean, double deviation) { return mean + deviation * lent.gaussian(); });
  expose("randomInCircle", [](double radius) { reply(lent.inUnitCircle() * radius); });
  expose("randomWeighted", [] {
    const auto [rows, weights] = received<records::ColumnCall>();
    return lent.weighted({weights.doubles(), std::size_t(rows.count)});
  });
  expose("randomFill", [](double min, double max) {
    const auto [rows, out] = received<records::ColumnCall>();
    batch::drawRange(lent, rows.count, min, max, out);
  });
  expose("randomSwaps", [] {
    const auto [rows, out] = received<records::ColumnCall>();
    batch::drawSwaps(lent, rows.count, out);
  });
}

}  // namespace gamemath
