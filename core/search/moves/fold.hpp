// The move that turns a repetition inside a rule into a list: S → [n,n,n] becomes S → [A] with A → n | A,n.
//
// Growing adds one rule at a time, and a list needs two at once if no example has just one item.
#pragma once

#include "search/moves/edit.hpp"

namespace covergram {

void fold_repetitions(const Draft& draft, const Offer& offer);

}  // namespace covergram
