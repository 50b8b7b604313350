// The symmetries of a language, as far as some of its words show them.
//
// The languages that people mean are usually symmetric: they read the same backwards
// or only count symbols. A grammar that fits by accident lacks the rule that the examples happen not to need,
// and so breaks the symmetry.
#pragma once

#include <span>

#include "language/word_sets.hpp"

namespace covergram {

struct Symmetry {
  bool reversible = false;   // Reading backwards keeps it, perhaps with one or two pairs of terminals exchanged.
  bool commutative = false;  // The order of the symbols does not matter.
};

// The slices are the language's words of each length from 0.
Symmetry symmetry_of(const WordSets& sets, std::span<const WordSet> slices, WordView alphabet, Runtime& runtime);

}  // namespace covergram
