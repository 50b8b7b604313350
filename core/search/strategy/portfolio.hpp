// Shares the work among several hunts, and tells when the search has settled.
//
// - The *broad* hunt grows all drafts from nothing, and finds nearly every textbook grammar in a moment.
// - The *deep* hunt polishes the grammars that compression supplies, and goes on excursions.
// - *Bold* hunts assume that examples include all the short words, for one depth after another, which
//   makes the search far sharper. The jury still judges by the real sample.
// - The *piecemeal* hunt works on fragments, if the examples are long.
//
// Each has a working set of its own, because large drafts need more words to be told apart.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "search/strategy/best_first.hpp"

namespace covergram {

class Portfolio {
 public:
  // Everything that it is given must outlive it. The podium may not be empty.
  Portfolio(const Sample& sample, const CostModel& costs, Incumbents& incumbents, Runtime& runtime);

  void hint(const Grammar& grammar) { hunt(kBroad).seed(grammar); }
  void polish(const Grammar& grammar) { hunt(kDeep).seed(grammar); }

  // Searches until the deadline, or until it has settled.
  Task<> run(Work deadline);

 private:
  enum Kind { kBroad, kDeep, kBold, kPiecemeal };

  struct Arm {
    std::optional<BestFirst> hunt;
    Work spent = 0;
    bool exhausted = false;
  };

  BestFirst& hunt(Kind kind);
  void assume_next_depth();
  [[nodiscard]] double share(Kind kind);
  [[nodiscard]] Kind whose_turn();
  [[nodiscard]] bool has_settled();

  Verifier verifier_;
  Runtime& runtime_;
  std::vector<int> depths_to_assume_;
  Sample assumed_;
  int bold_hunts_ = 0;
  Work bold_hunt_ends_ = 0;
  std::array<Arm, 4> arms_;
  Work spent_ = 0;
  Work spent_to_improve_ = 0;
};

// How much work without an improvement suggests that a grammar of this size will not be bettered.
Work patience(int size);

}  // namespace covergram
