// Gives repeated pairs of symbols a variable: Re-Pair (Larsson and Moffat, 2000), many pairs to a round.
#pragma once

#include "grammar/grammar.hpp"
#include "steps/runtime.hpp"

namespace covergram {

// One round, on the most frequent pairs in right sides of three symbols or more. False if none repeats.
// A round may enlarge the grammar, as the first step to a longer repeat; inlining undoes what does not pay.
Task<bool> share_pairs(Grammar& grammar, Runtime& runtime);

}  // namespace covergram
