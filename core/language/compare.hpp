// Compares two grammars up to a length.
//
// Their words of each length are states of one automaton, so no word is listed, and the cost follows
// the number of states: few for most languages, but 2^(n/2) for palindromes of length n.
#pragma once

#include <optional>

#include "grammar/grammar.hpp"
#include "language/difference.hpp"
#include "steps/runtime.hpp"

namespace covergram {

struct Comparison {
  std::optional<Difference> difference;
  // The two have the same words up to this length. Without a difference, it is short of the depth
  // asked for only if the next length would not fit in memory, or in the budget.
  int same_up_to = -1;
};

Task<Comparison> compare(const Grammar& tested, const Grammar& other, int depth, Runtime& runtime,
                         std::optional<Work> budget = std::nullopt);

}  // namespace covergram
