// Measures how much more than its examples a grammar generates.
//
// Probes are near misses of the accepted words, which the sample does not label. Most are outside the
// language, so a grammar pays for each one that it generates: Smith and Eisner's contrastive estimation
// (2005). Unlike a count of derivations, that holds no grudge against ambiguous grammars.
#pragma once

#include "language/sample.hpp"
#include "steps/random.hpp"

namespace covergram {

// None, if the sample is complete up to its longest word.
Words near_misses(const Sample& sample, Random& random);

}  // namespace covergram
