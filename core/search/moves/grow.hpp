// Moves that make a draft generate one more word, by filling a hole in the word's chart with a new rule.
//
// The rule's head is one of the draft's variables; or a new one that is cut out of a right side; or a
// new start. Its right side spells the hole in terminals and variables, nearly as briefly as can be.
#pragma once

#include "search/evaluate/frontier.hpp"

namespace covergram {

// A right side may be `detour` symbols longer than the briefest.
void grow(const Draft& draft, int detour, Evaluator& evaluator, Frontier& frontier, Runtime& runtime);

}  // namespace covergram
