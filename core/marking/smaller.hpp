// Looks for a smaller grammar of a given grammar's language.
//
// The search covers the grammar's first words, and `compare_deeply` judges what it finds. A word on which the
// two differ joins the sample for another round.
#pragma once

#include <optional>

#include "grammar/grammar.hpp"
#include "steps/runtime.hpp"

namespace covergram::marking {

struct Smaller {
  Grammar grammar;
  int depth = 0;  // The two have the same words up to this length, and on the longer words drawn.
};

Task<std::optional<Smaller>> find_smaller(const Grammar& grammar, Runtime& runtime);

}  // namespace covergram::marking
