#pragma once

#include "host.hpp"
#include "support/block.hpp"

namespace gamemath {

/// Hands a finished block to JS: returns its address, with its size in doubles in the mailbox.
inline std::uintptr_t handOver(const Block& block) {
  mailbox[0] = block.size();
  return addressOf(block.data());
}

/// The block that js/shelf.js put `offset` doubles into the shelf.
const double* shelfAt(int offset);

template <class Header>
const Header& shelved(int offset) {
  return *reinterpret_cast<const Header*>(shelfAt(offset));
}

}  // namespace gamemath
