// The move for samples with no short words, where no single rule explains a whole word.
//
// The start's own short words usually occur inside the long ones. So any brief stretch of a word, read
// through the variables found so far, may be a rule; and a draft has merit if its start derives more
// and longer spans in the accepted words than in noise.
#pragma once

#include "search/evaluate/frontier.hpp"

namespace covergram {

// Random words with the same lengths and symbols.
Words noise_like(const Words& words, Random& random);

void add_fragments(const Draft& draft, WordView word, Frontier& frontier, Runtime& runtime);

}  // namespace covergram
