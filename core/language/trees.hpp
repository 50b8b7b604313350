// A word's derivation trees, or where it goes wrong.
#pragma once

#include <optional>
#include <vector>

#include "language/forest.hpp"

namespace covergram {

struct Failure {
  int at = 0;             // The length of the longest prefix that some word of the language begins with.
  Word expected;          // The terminals that can follow that prefix.
  bool complete = false;  // Whether that prefix is itself a word of the language.
};

struct Parse {
  Trees found;
  std::optional<Failure> failure;  // Set if, and only if, the grammar does not generate the word.
};

Task<Parse> parse(const Grammar& grammar, WordView word, int most_trees, Runtime& runtime);

// For callers that can do without: no trees if they would take more than a moment.
Task<std::vector<Tree>> quick_trees(const Grammar& grammar, WordView word, int most_trees, Runtime& runtime);

}  // namespace covergram
