// Moves that make a draft generate one more word, by filling a hole in the word's chart with a new rule.
//
// The rule's head is one of the draft's variables; or a new one that is cut out of a right side; or a
// new start. Its right side spells the hole in terminals and variables, nearly as briefly as can be.
#pragma once

#include "search/evaluate/frontier.hpp"

namespace covergram {

// Which heads a new rule may have. There are far more new variables to try than old ones.
enum class Heads { old, fresh, both };

// A right side may be `detour` symbols longer than the briefest.
void grow(const Draft& draft, Heads heads, int detour, Evaluator& evaluator, Frontier& frontier,
          Runtime& runtime);

}  // namespace covergram
