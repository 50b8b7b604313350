// Takes drafts that are complete on a working set, and puts those that agree with the whole sample on a
// podium.
#pragma once

#include <optional>

#include "search/evaluate/data_cost.hpp"
#include "search/evaluate/frontier.hpp"
#include "search/strategy/incumbents.hpp"

namespace covergram {

struct Ruling {
  bool placed = false;
  // If the draft would have led, but fails on this word.
  std::optional<Word> failure;
};

// Everything that it is given must outlive it.
class Verifier {
 public:
  // Up to `tolerance` words may count as forgotten, at a cost.
  Verifier(const Sample& sample, const CostModel& costs, int tolerance, Incumbents& incumbents,
           Runtime& runtime);

  [[nodiscard]] const Sample& sample() const { return sample_; }
  [[nodiscard]] const CostModel& costs() const { return costs_; }
  [[nodiscard]] int tolerance() const { return tolerance_; }
  [[nodiscard]] const Incumbents& incumbents() const { return incumbents_; }
  // Whether a grammar pays for what it generates beyond the sample.
  [[nodiscard]] bool weighs_generality() const { return data_cost_.matters(); }

  // The rank and the size of the best grammar so far.
  [[nodiscard]] int record();
  [[nodiscard]] int record_size();
  // How much larger a grammar could be and still lead, by generating less; capped.
  [[nodiscard]] int leeway();
  Task<Ruling> hear(const Candidate& candidate);

 private:
  void take_note();
  Task<std::optional<Word>> first_failure(Incumbent& incumbent);
  [[nodiscard]] int cost_of_forgotten(const Words& words) const;

  const Sample& sample_;
  const CostModel& costs_;
  int tolerance_;
  Incumbents& incumbents_;
  Runtime& runtime_;
  DataCost data_cost_;
  int unavoidable_;
  Set<std::uint64_t> heard_;
  int record_ = Draft::kMaxSize;
  int record_size_ = 0;
  int leeway_ = 0;
  int improvements_ = 0;  // Of the podium, when record_ was taken.
};

}  // namespace covergram
