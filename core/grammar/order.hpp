// Orders of variables and rules.
#pragma once

#include <vector>

#include "grammar/grammar.hpp"

namespace covergram {

// Calls each variable v names[v]. Variables that get the same name are merged.
Grammar renamed(Grammar grammar, const std::vector<Variable>& names);

// Numbers each variable one higher, which leaves room for a new start.
Grammar shifted(Grammar grammar);

// The variables that the start reaches, each after those that it uses, as far as cycles allow.
std::vector<Variable> bottom_up(const Grammar& grammar);

// As a textbook would set a trimmed grammar: the start first, other variables as they come up, and a
// variable's base cases before its recursive rules.
Grammar in_reading_order(Grammar grammar);

}  // namespace covergram
