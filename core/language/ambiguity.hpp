// Finds a shortest word with two trees. Ambiguity is undecidable, so the result says how far it looked.
//
// A grammar is ambiguous just if some variable derives a word by two rules, or by two cuts of one rule. So
// the words are built one length after another, as sets, until two sets that are united overlap.
#pragma once

#include <optional>
#include <vector>

#include "language/forest.hpp"

namespace covergram {

// About a quarter of a second.
inline constexpr Work kAmbiguityWork = 30'000'000;

struct Ambiguity {
  int depth = -1;  // No word up to this length has two trees.
  std::optional<Word> word;
  std::vector<Tree> trees;  // Two of that word's, unless they are too large to spell out.
};

Task<Ambiguity> find_ambiguity(const Grammar& grammar, Work budget, Runtime& runtime);

}  // namespace covergram
