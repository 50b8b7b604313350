// Which words need which rules: a word needs a rule if the grammar generates it, but not without that rule.
//
// Only the rules on one of its trees can be needed, and all of those are if it has no other tree. So
// just the ambiguous words are parsed again, once for each rule that two of their trees share.
#pragma once

#include <vector>

#include "grammar/grammar.hpp"
#include "steps/runtime.hpp"

namespace covergram {

// For each rule, the positions of the words that need it, in order.
using Needs = std::vector<std::vector<int>>;

Task<Needs> find_needs(const Grammar& grammar, const Words& words, Runtime& runtime);

}  // namespace covergram
