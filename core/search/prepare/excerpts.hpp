// Smaller samples that may have the same grammar, where the words are too long or too many to search on.
//
// None is sure to. The grammars found for them are checked against the real sample.
#pragma once

#include <vector>

#include "search/prepare/tokens.hpp"

namespace covergram {

// The words with their longest common stretch as one token, which leaves what grows around it; their middles,
// for languages that grow from the middle; and what stands in their brackets.
std::vector<Tokenised> excerpts_of(const Sample& sample);

// As many of the shortest accepted words as a first working set takes, with all the rejected ones. The
// sample must have no depth.
Tokenised shortest_part(const Sample& sample);

}  // namespace covergram
