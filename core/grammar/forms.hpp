// Normal forms. Each conversion keeps the language, apart from the empty word, which it drops.
//
// They can multiply the number of rules, so each gives up, and returns nothing, past a bound.
#pragma once

#include <optional>

#include "grammar/grammar.hpp"

namespace covergram {

// No empty right side, and none that is a single variable.
std::optional<Grammar> to_proper(const Grammar& grammar);

// A → BC and A → a.
std::optional<Grammar> to_chomsky(const Grammar& grammar);

// Wood's (ℓ,2) form, with ℓ = lead: A → x with |x| ≤ ℓ, and A → xB and A → xBC with |x| = ℓ.
std::optional<Grammar> to_greibach(const Grammar& grammar, int lead);

// Adds S → ε, for a start that no right side uses, as both forms allow.
Grammar with_empty_word(Grammar grammar);

}  // namespace covergram
