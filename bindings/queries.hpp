#pragma once

#include "collision/region.hpp"
#include "host.hpp"

namespace gamemath {

/// As js/hits.js reads it.
inline void replyHit(const Hit& hit) {
  reply(Contact{hit.t, hit.normal, hit.point});
  mailbox[5] = hit.startedInside ? 1 : 0;
}

}  // namespace gamemath
