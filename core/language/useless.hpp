// The variables that take no part in any word, for the two reasons that textbooks give.
#pragma once

#include <vector>

#include "grammar/grammar.hpp"

namespace covergram {

// Both are in order, and a variable may be in both. If the start is unproductive, the language is empty.
struct Useless {
  std::vector<Variable> unproductive;  // They derive no word.
  std::vector<Variable> unreachable;   // No derivation from the start holds them.
};

Useless find_useless(const Grammar& grammar);

}  // namespace covergram
