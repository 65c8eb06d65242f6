#pragma once

#include "world/contact_tracker.hpp"
#include "world/snapshot/bytes.hpp"

namespace gamemath {

void writeContacts(ByteWriter& out, const ContactTracker& tracker);
/// For a world of that many slots. The bodies need not be there, since a pair outlasts them by an update.
void readContacts(ByteReader in, int slots, ContactTracker::Lists& lists);

}  // namespace gamemath
