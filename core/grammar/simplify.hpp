// Rewrites that keep a grammar's language and never make it larger.
#pragma once

#include "grammar/grammar.hpp"

namespace covergram {

// Drops rules that no word's derivation can use, repeated rules and A → A, and closes up the numbering.
Grammar trim(Grammar grammar);

// Merges variables whose rules are the same once they are merged.
Grammar merge_twins(Grammar grammar);

// Replaces variables by their right sides wherever that adds nothing to the size.
Grammar inline_needless(Grammar grammar);

// All of the above, until nothing changes.
Grammar simplify(Grammar grammar);

// How a variable that does not occur in its own rules is defined and used.
struct Usage {
  int rules = 0;
  int symbols = 0;  // In the right sides of its rules.
  int uses = 0;
  int user_size = 0;  // Of the last rule that uses it.
};

// What inlining the variable adds to the size. Several rules with several uses count as too much.
constexpr int inlining_growth(const Usage& usage) {
  if (usage.rules == 1) return usage.uses * (usage.symbols - 1) - (1 + usage.symbols);
  if (usage.uses == 1) return (usage.rules - 1) * (usage.user_size - 2) - 2;
  return usage.rules * usage.uses;
}

}  // namespace covergram
