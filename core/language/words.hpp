// Lists a grammar's words in shortlex order. Stops at the length that fills the limit.
#pragma once

#include <limits>
#include <vector>

#include "grammar/grammar.hpp"
#include "steps/runtime.hpp"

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

Task<Listing> list_words(const Grammar& grammar, WordRange range, Runtime& runtime);

// How many words there are of each length up to the depth, or as far as memory allows. A count
// saturates at the largest int.
Task<std::vector<int>> count_words(const Grammar& grammar, int depth, Runtime& runtime);

}  // namespace covergram
