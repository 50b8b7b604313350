// The grammars one edit away from a guess: what the language may be if the guess is nearly right.
#pragma once

#include <vector>

#include "grammar/grammar.hpp"
#include "steps/runtime.hpp"

namespace covergram::query {

// Two variables merged, a rule changed or added, a stretch made to repeat, or one use of a variable
// narrowed. In random order, and a random share if there are many. A guess too large to be nearly right has
// none.
std::vector<Grammar> variants_of(const Grammar& guess, WordView alphabet, Runtime& runtime);

}  // namespace covergram::query
