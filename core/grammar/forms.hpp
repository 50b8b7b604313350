// Normal forms. Each conversion keeps the language, apart from the empty word, which it drops.
//
// They can multiply the number of rules, so each gives up, and returns nothing, past a bound.
#pragma once

#include <optional>

#include "grammar/grammar.hpp"

namespace covergram {

// How many rules a conversion may make beyond twice the grammar's size, unless its caller says.
inline constexpr int kSpareRules = 400;

// At most two symbols in a right side. Variables keep their numbers, and each word its number of trees.
Grammar binarised(const Grammar& grammar);

// No empty right side, and none that is a single variable.
std::optional<Grammar> to_proper(const Grammar& grammar, int spare = kSpareRules);

// A → BC and A → a.
std::optional<Grammar> to_chomsky(const Grammar& grammar);

// Wood's (ℓ,2) form, with ℓ = lead: A → x with |x| ≤ ℓ, and A → xB and A → xBC with |x| = ℓ.
std::optional<Grammar> to_greibach(const Grammar& grammar, int lead);

// Adds S → ε, for a start that no right side uses, as both forms allow.
Grammar with_empty_word(Grammar grammar);

}  // namespace covergram
