// Checks, up to a length, that a grammar is c-deterministic (Shirakawa and Yokomori, section 3): wherever
// S ⇒* xAz, every y with xyz in the language is a word of A. As in the paper, y is never empty.
//
// The contexts are listed as the words x#z of a second grammar, with one mark # for each variable.
// Then every way to cut every word in three is one lookup.
#pragma once

#include <optional>

#include "grammar/grammar.hpp"
#include "steps/runtime.hpp"

namespace covergram::query {

// S ⇒* before·variable·after, and before·word·after is in the language, but the variable lacks the word.
struct Witness {
  Variable variable = kStart;
  Word before;
  Word after;
  Word word;
};

struct Determinism {
  std::optional<Witness> witness;  // One with the shortest whole word.
  // Without a witness, there is none up to this length. It is short of the depth asked for only if the
  // words or contexts were too many.
  int checked = 0;
};

Task<Determinism> check_determinism(const Grammar& grammar, int depth, Runtime& runtime);

}  // namespace covergram::query
