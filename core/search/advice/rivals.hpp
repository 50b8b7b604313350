// Compares the best grammar with those just behind it, on words that the sample does not label.
#pragma once

#include "language/sample.hpp"
#include "search/search.hpp"
#include "search/strategy/incumbents.hpp"

namespace covergram {

// Of covers that are as small as the best, puts first the one that generates the first word on which they
// differ. One that merely happens to fit usually lacks words, since surplus ones would have shown by now.
Task<> prefer_general(Incumbents& incumbents, const Sample& sample, Runtime& runtime);

// Each incumbent is likely in proportion to 2 to the power of minus its cost. The first rival's word is the
// one that splits that likelihood most evenly, so that either answer about it rules out much.
Task<std::vector<Rival>> find_rivals(const Incumbents& incumbents, const Sample& sample, Runtime& runtime);

}  // namespace covergram
