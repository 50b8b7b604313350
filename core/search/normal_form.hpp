// The search in Chomsky or Greibach form.
//
// The pattern shows far sooner in a plain grammar. So that is found first and converted, and the search
// in the form starts from there.
#pragma once

#include "search/evaluate/score.hpp"
#include "search/search.hpp"
#include "search/strategy/incumbents.hpp"

namespace covergram {

// Returns the best plain grammar.
Task<Incumbent> search_normal_form(const Sample& sample, const Score& score, const SearchOptions& options, Work deadline,
                                 Incumbents& incumbents, Runtime& runtime);

}  // namespace covergram
