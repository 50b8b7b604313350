// The search in Chomsky or Greibach form.
//
// The pattern shows far sooner in a plain grammar. So that is found first and converted, and the search in
// the form starts from there.
#pragma once

#include "search/draft/cost_model.hpp"
#include "search/search.hpp"
#include "search/strategy/incumbents.hpp"

namespace covergram {

// Everything that it is given must outlive it.
class NormalFormSearch {
 public:
  NormalFormSearch(const Sample& sample, const SearchOptions& options, const OnImprovement& improved,
                   Runtime& runtime);

  // Enters the words' automaton, which is in Greibach form already. Conversion to that form can give up.
  Task<> begin();
  // To be told of each better plain grammar.
  void convert(const Grammar& plain);
  Task<Grammar> finish(const Incumbents& plain, Work deadline);

  [[nodiscard]] const CostModel& costs() const { return costs_; }

 private:
  void enter(Grammar formed);

  const Sample& sample_;
  const SearchOptions& options_;
  Runtime& runtime_;
  CostModel costs_;
  Incumbents incumbents_;
};

}  // namespace covergram
