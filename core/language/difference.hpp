// The evidence that a grammar is not what it should be.
#pragma once

#include "grammar/word.hpp"

namespace covergram {

// The first word, in shortlex order, on which a grammar and a sample, or two grammars, disagree.
struct Difference {
  Word word;
  bool generated = false;  // Whether the grammar under test generates it.

  friend bool operator==(const Difference&, const Difference&) = default;
};

}  // namespace covergram
