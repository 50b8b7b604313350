// The table of the Cocke–Younger–Kasami algorithm, for showing. Membership itself is the parser's job.
#pragma once

#include <vector>

#include "grammar/grammar.hpp"
#include "steps/runtime.hpp"

namespace covergram {

// table[n - 1][from] holds, in order, the variables that derive the word's [from, from + n).
using CykTable = std::vector<std::vector<std::vector<Variable>>>;

// The grammar must be in Chomsky form.
Task<CykTable> cyk_table(const Grammar& grammar, const Word& word, Runtime& runtime);

}  // namespace covergram
