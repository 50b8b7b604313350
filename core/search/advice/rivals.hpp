// Compares the best grammar with those just behind it, on words that the sample does not label.
#pragma once

#include <optional>

#include "language/sample.hpp"
#include "search/search.hpp"
#include "search/strategy/incumbents.hpp"

namespace covergram {

// Of covers that are as small as the best, puts first the one that generates the first word on which they
// differ. One that merely happens to fit usually lacks words, since surplus ones would have shown by now.
Task<> prefer_general(Incumbents& incumbents, const Sample& sample, Runtime& runtime);

// The runners-up of a search are mostly the best grammar with a patch. A *challenger* is different by design:
// it is the result of a short search without the best grammar's oddest unlisted word.
Task<std::optional<Incumbent>> find_challenger(const Grammar& best, const Sample& sample, const Score& score,
                                               Runtime& runtime);

// Each grammar is likely in proportion to 2 to the power of minus its cost. The first rival's word has a
// likely grammar on either side, so that neither answer is foregone. Short words are preferred, and those on
// which the examples' runs of symbols side with the rival.
Task<std::vector<Rival>> find_rivals(const Incumbents& incumbents, std::optional<Incumbent> challenger,
                                     const Sample& sample, Runtime& runtime);

}  // namespace covergram
