// What the sample says of a draft that generates none of its rejected words.
#pragma once

#include <cstdint>

#include "search/draft/bits.hpp"

namespace covergram {

struct Evaluation {
  int covered = 0;         // Accepted words that it generates.
  std::int64_t merit = 0;  // Their weight.
  int surplus = 0;         // Words it generates that the sample may have forgotten.

  Bits needed = 0;                // Rules that alone derive something. The others may be redundant.
  std::uint64_t fingerprint = 0;  // A hash of the variables' languages, whatever their names.
};

}  // namespace covergram
