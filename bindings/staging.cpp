#include "staging.hpp"

#include "host.hpp"
#include "support/buffer.hpp"

namespace gamemath {
namespace {

constexpr int kSlots = 2 * kSlotsPerSet;

std::array<Buffer<F32x4>, kSlots> storage;
std::array<Column, kSlots> columns;
std::array<Set, 2> sets;

std::uintptr_t stageColumn(int slot, int typeNumber, int rows) {
  const auto type = static_cast<Column::Type>(typeNumber);
  const int vectors = (rows / 4 + 1) * (type == Column::Type::Float64 ? 2 : 1);
  columns[slot] = {type, storage[slot].renew(vectors)};
  return addressOf(columns[slot].data);
}

void stageSet(int argument, int count, int round, int numbered) {
  sets[argument] = {.count = count,
                    .round = round != 0,
                    .x = staged(argument, Slot::X),
                    .y = staged(argument, Slot::Y),
                    .width = staged(argument, Slot::Width),
                    .height = staged(argument, Slot::Height),
                    .layer = staged(argument, Slot::Layer),
                    .mask = staged(argument, Slot::Mask),
                    .numbers = numbered != 0 ? staged(argument, Slot::Numbers).integers() : nullptr,
                    .argument = argument};
}

}  // namespace

const Column& staged(int slot) { return columns[slot]; }
const Set& stagedSet(int argument) { return sets[argument]; }

EMSCRIPTEN_BINDINGS(staging) {
  exposeHot("stageColumn", stageColumn);
  exposeHot("stageUniform", [](int slot) { columns[slot] = Column::of(mailbox[0]); });
  exposeHot("stageSet", stageSet);
}

}  // namespace gamemath
