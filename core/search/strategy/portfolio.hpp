// Shares the work among several best-first searches, and tells when more of it is unlikely to help.
//
// - The *broad* search grows all drafts from nothing, and finds nearly every textbook grammar in a moment.
// - The *deep* search shrinks the grammars that compression supplies, and goes on excursions.
// - The *assuming* search takes the examples to include nearly all the short words, for one depth after
//   another, which refutes far more drafts. The verifier still goes by the real sample.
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
  // Everything that it is given must outlive it. The incumbents may not be empty.
  Portfolio(const Sample& sample, const Score& score, Incumbents& incumbents, Runtime& runtime);

  // Both give it a grammar to go on from: one that may be nearly right, and one that is right but large.
  void hint(const Grammar& grammar) { search(kBroad).seed(grammar); }
  void shrink(const Grammar& grammar) { search(kDeep).seed(grammar); }

  // Searches until the deadline, or until it has settled. A deadline beyond the usual budget makes it more
  // patient.
  Task<> run(Work deadline);
  // Tries the neighbours of the best grammars, where the words are examples.
  Task<> visit_incumbents();

 private:
  enum Kind { kBroad, kDeep, kAssuming };

  struct Member {
    std::optional<BestFirst> search;
    Work spent = 0;
    bool exhausted = false;
  };

  BestFirst& search(Kind kind);
  void assume_next_depth();
  [[nodiscard]] double share(Kind kind) const;
  [[nodiscard]] Kind next_member() const;
  [[nodiscard]] bool has_settled(double effort) const;

  Verifier verifier_;
  Runtime& runtime_;
  std::vector<int> depths_to_assume_;
  Sample assumed_;
  int assumptions_ = 0;
  Work assumption_ends_ = 0;
  std::array<Member, 3> members_;
  Work spent_ = 0;
  Work spent_to_improve_ = 0;
};

// How much work without an improvement suggests that a grammar of this rank will not be bettered.
Work patience(int rank, const Sample& sample);

}  // namespace covergram
