// A grammar for examples of real size, put together from small parts.
//
// One search over a whole format stalls near 40 rules. But what stands between two brackets is a problem of
// its own, in which an inner group is one symbol. Those sequences are short, and nearly regular. So their
// symbols are put in classes, and the states of their prefix tree are merged while that shortens the
// description of the examples (Stolcke and Omohundro, 1993), in the order of the blue-fringe method (Lang and
// others, 1998).
#pragma once

#include <vector>

#include "grammar/grammar.hpp"
#include "language/sample.hpp"
#include "steps/runtime.hpp"

namespace covergram {

// Grammars of the accepted words, from a cautious one to a bold one. They know nothing of the rejected words.
Task<std::vector<Grammar>> decomposed(const Sample& sample, Runtime& runtime);

}  // namespace covergram
