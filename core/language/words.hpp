// Lists a grammar's words in shortlex order. Stops at the length that fills the limit.
#pragma once

#include <limits>

#include "grammar/grammar.hpp"
#include "steps/context.hpp"

namespace covergram {

struct WordRange {
  int from = 0;   // The shortest length.
  int depth = 0;  // The longest.
  int limit = std::numeric_limits<int>::max();
};

struct Listing {
  Words words;
  // The next length would not fit in memory, so the list ends before it.
  bool exhausted = false;
};

Task<Listing> list_words(const Grammar& grammar, WordRange range, Context& context);

}  // namespace covergram
