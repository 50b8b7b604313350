// How unlike a person's grammar a draft looks.
//
// A few examples fit many small grammars, and most of those are accidents: S → AA, A → a | b | AS is small,
// and nobody means it. People add a variable readily, but seldom name a terminal again; they repeat one kind
// of rule for each symbol; and their variables form a hierarchy. This prior prices those habits. It takes the
// place of the size where the words are only examples.
#pragma once

#include "search/draft/draft.hpp"

namespace covergram {

// What the prior counts. Each has a cost in search/parameters.hpp.
struct Traits {
  int variables = 0;           // Beside the start.
  int terminals = 0;           // For each rule, its different ones.
  int repeated_terminals = 0;  // The rest of those in right sides.
  int variable_uses = 0;
  int alphabet = 0;            // The different terminals in all.
  int echoed_symbols = 0;      // In right sides that are an earlier one but for the terminals and the head.
  int mirrored_symbols = 0;    // In the rules that the exchange of two terminals turns into other rules.
  int emptied_rules = 0;       // Rules A → uv beside A → uBv. Nothing else in them is counted.
  int class_members = 0;       // Beyond the first, in each variable that only stands for single terminals.
  int infixes = 0;             // Rules A → AxA.
  int shared_variables = 0;    // Those that other variables' rules use more than once.
  int adjacent_variables = 0;  // Pairs in a right side, neither a class.
  int mutual_recursion = 0;    // 1 if two variables derive each other.
};

Traits traits_of(const Draft& draft);

// In the unit of CostModel::cost.
int implausibility(const Draft& draft);

}  // namespace covergram
