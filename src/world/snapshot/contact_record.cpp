#include "world/snapshot/contact_record.hpp"

#include "math/limits.hpp"

namespace gamemath {
namespace {

/// A unit vector's parts may round past 1.
constexpr double kLargestNormalPart = 1.001;

void writePairs(ByteWriter& out, const ContactTracker::Pairs& pairs) {
  out.put(std::int32_t{pairs.a.size()});
  out.putBytes(bytesOf(pairs.a.data(), pairs.a.size()));
  out.putBytes(bytesOf(pairs.b.data(), pairs.a.size()));
}

/// Hands `keep` each pair's key.
template <class Keep>
void readPairs(ByteReader& in, int slots, ContactTracker::Pairs& pairs, Keep keep) {
  const int count = in.takeCount(2 * sizeof(std::int32_t));
  expect(count <= kMaxResults);
  in.takeInto(pairs.a, count);
  in.takeInto(pairs.b, count);
  std::uint64_t last = 0;
  for (int k = 0; k < count; ++k) {
    expect(0 < pairs.a[k] && pairs.a[k] < pairs.b[k]);
    const int a = BodyStore::slotOf(pairs.a[k]);
    const int b = BodyStore::slotOf(pairs.b[k]);
    const std::uint64_t key = ContactTracker::keyOf(a, b);
    expect(a != b && a < slots && b < slots && key > last);
    keep(last = key);
  }
}

void readNumbers(ByteReader& in, int count, double min, double max, Buffer<double>& numbers) {
  in.takeInto(numbers, count);
  for (const double number : numbers) expect(min <= number && number <= max);
}

}  // namespace

void writeContacts(ByteWriter& out, const ContactTracker& tracker) {
  const ContactTracker::Contacts& contacts = tracker.contacts();
  writePairs(out, contacts);
  for (const auto* numbers : {&contacts.depth, &contacts.normalX, &contacts.normalY})
    out.putBytes(bytesOf(numbers->data(), contacts.a.size()));
  writePairs(out, tracker.entered());
  writePairs(out, tracker.exited());
}

void readContacts(ByteReader in, int slots, ContactTracker::Lists& lists) {
  ContactTracker::Contacts& contacts = lists.contacts;
  contacts.key.clear();
  readPairs(in, slots, contacts, [&](std::uint64_t key) { contacts.key.push(key); });
  readNumbers(in, contacts.a.size(), 0, kFarthestPosition, contacts.depth);
  for (auto* parts : {&contacts.normalX, &contacts.normalY})
    readNumbers(in, contacts.a.size(), -kLargestNormalPart, kLargestNormalPart, *parts);
  for (auto* events : {&lists.entered, &lists.exited}) readPairs(in, slots, *events, [](std::uint64_t) {});
  expect(in.atEnd());
}

}  // namespace gamemath
