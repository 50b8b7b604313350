// Takes drafts that are complete on a working set, and enters those that agree with the whole sample among
// the incumbents.
#pragma once

#include <optional>

#include "search/evaluate/frontier.hpp"
#include "search/evaluate/score.hpp"
#include "search/strategy/incumbents.hpp"

namespace covergram {

// Everything that it is given must outlive it. The incumbents may not be empty.
class Verifier {
 public:
  // A grammar may go against the sample as far as the tolerance allows, at a cost.
  Verifier(const Sample& sample, const Score& score, Tolerance tolerance, Incumbents& incumbents,
           Runtime& runtime);

  [[nodiscard]] const Sample& sample() const { return sample_; }
  [[nodiscard]] const CostModel& costs() const { return score_.costs(); }
  [[nodiscard]] const DataCost& data_cost() const { return score_.data_cost(); }
  [[nodiscard]] Tolerance tolerance() const { return tolerance_; }
  [[nodiscard]] const Incumbents& incumbents() const { return incumbents_; }

  // The rank of the best grammar so far.
  [[nodiscard]] int best_rank() const;
  // How much larger a grammar could be and still be better, by generating less; capped.
  [[nodiscard]] int leeway() const;
  // Gives a word on which the draft fails, if it would otherwise have been the best.
  Task<std::optional<Word>> verify(const Candidate& candidate);

 private:
  Task<std::optional<Word>> first_failure(Incumbent& incumbent);
  [[nodiscard]] int cost_of_slips(const Incumbent& incumbent) const;

  const Sample& sample_;
  const Score& score_;
  Tolerance tolerance_;
  Incumbents& incumbents_;
  Runtime& runtime_;
  Set<std::uint64_t> verified_;
};

}  // namespace covergram
