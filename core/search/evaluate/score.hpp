// The one score by which grammars are ranked: what a grammar costs, and what it pays for words that the
// sample does not list. Lower is better. A cover pays for no word, and costs about its size. Where the words
// are only examples, a grammar costs its implausibility instead.
#pragma once

#include <cstdint>

#include "search/draft/cost_model.hpp"
#include "search/evaluate/data_cost.hpp"
#include "search/prepare/tokens.hpp"

namespace covergram {

struct Scored {
  int cost = 0;
  int legibility_cost = 0;        // What CostModel::cost gives.
  std::uint64_t fingerprint = 0;  // Of the grammar's words, if they were counted.
};

class Score {
 public:
  Score(const Sample& sample, Form form, int lead, const Words& repeats = {})
      : costs_(sample, form, lead), data_cost_(sample, repeats) {}

  // The same score, for the sample in tokens.
  [[nodiscard]] Score of_other(const Tokenised& other) const {
    return {other.sample, costs_.form(), 1, other.repeats};
  }

  [[nodiscard]] const CostModel& costs() const { return costs_; }
  [[nodiscard]] const DataCost& data_cost() const { return data_cost_; }

  // The grammar must be in the form, and generate the accepted words.
  Task<Scored> of(const Grammar& grammar, Runtime& runtime) const;
  // The same, at less work, for a grammar that generates nothing else.
  [[nodiscard]] Scored of_list(const Grammar& grammar) const;

 private:
  CostModel costs_;
  DataCost data_cost_;
};

}  // namespace covergram
