// A grammar from the minimal automaton of some words, in time linear in their symbols.
//
// A state is a set of word endings, known by its hash. With a depth, a state met after k symbols need
// only agree with an earlier one on the endings of up to depth - k symbols, which gives the minimal
// cover automaton (Câmpeanu, Sântean and Yu, 2001): for a regular language, usually the language's own.
#pragma once

#include "grammar/grammar.hpp"
#include "grammar/lengths.hpp"
#include "steps/runtime.hpp"

namespace covergram {

inline constexpr int kAnyStride = 0;

// Each rule is a run of terminals, followed by at most one variable.
struct AutomatonShape {
  // The length of every run that does not end a word. Otherwise runs go on until words branch.
  int stride = kAnyStride;
  // Longer words may be generated too. This needs a stride.
  int depth = kNever;
  // Final states get an empty rule. Otherwise only the start may, and the rules that lead to them are
  // doubled.
  bool empty_rules = false;
};

Task<Grammar> automaton_grammar(Words words, AutomatonShape shape, Runtime& runtime);

}  // namespace covergram
