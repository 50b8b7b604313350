// What the sample says of a draft that generates none of its rejected words.
#pragma once

#include <cstdint>

#include "search/draft/bits.hpp"

namespace covergram {

// The slips that the sample may hold.
struct Tolerance {
  int forgotten = 0;      // Words up to the depth that should have been listed.
  bool doubtful = false;  // One listed word with the wrong label.
};

struct Evaluation {
  int covered = 0;         // Accepted words that it generates.
  std::int64_t merit = 0;  // Their weight, which favours the short ones.
  int progress = 0;        // The same with no such favour.
  int estimate = 0;        // Of its score, if the evaluator has an estimator.
  int implausibility = 0;  // A part of that.
  int slip_cost = 0;       // For a doubted word.
  int surplus = 0;         // Words that it generates, and that the sample may have forgotten.
  int contradicted = 0;    // Rejected words that it generates, where one may be doubted.

  Bits needed = 0;                // Rules that alone derive something. The others may be redundant.
  std::uint64_t fingerprint = 0;  // A hash of the variables' languages, whatever their names.
};

}  // namespace covergram
