// The search in Chomsky or Greibach form.
//
// The pattern shows far sooner in a plain grammar. So that is found first and converted, and the hunts
// in the form start from there.
#pragma once

#include "search/draft/cost_model.hpp"
#include "search/search.hpp"
#include "search/strategy/incumbents.hpp"

namespace covergram {

// Returns the best plain grammar.
Task<Grammar> search_normal_form(const Sample& sample, const SearchOptions& options, Work deadline,
                                 Incumbents& incumbents, Runtime& runtime);

}  // namespace covergram
