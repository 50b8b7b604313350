// Shares the work between two best-first searches.
//
// - The *broad* search grows all drafts from nothing, and finds nearly every textbook grammar in a moment.
// - The *deep* search shrinks the grammars that compression supplies, and goes on excursions.
//
// Each has a working set of its own, because large drafts need more words to be told apart.
#pragma once

#include <optional>

#include "search/strategy/best_first.hpp"
#include "search/strategy/patience.hpp"

namespace covergram {

class Portfolio {
 public:
  // Everything that it is given must outlive it. The incumbents may not be empty. Its grammars may go
  // against the sample as far as the tolerance allows.
  Portfolio(const Sample& sample, const Score& score, Incumbents& incumbents, Runtime& runtime,
            Tolerance tolerance = {});

  // Both give it a grammar to go on from: one that may be nearly right, and one that is right but large.
  void hint(const Grammar& grammar) { search(broad_).seed(grammar); }
  void shrink(const Grammar& grammar) { search(deep_).seed(grammar); }

  // Searches until the deadline, or until its patience has run out, in which case it gives true. A deadline
  // beyond the usual budget makes it more patient.
  Task<bool> run(Work deadline);
  // Tries the neighbours of the best grammars, where the words are examples.
  Task<> visit_incumbents();

 private:
  struct Member {
    Source source;
    Work spent = 0;
    bool exhausted = false;
    std::optional<BestFirst> search;  // Made on first use: most samples never need the deep one.
  };

  BestFirst& search(Member& member);
  [[nodiscard]] double deep_share() const;
  Member& next_member();

  Verifier verifier_;
  Runtime& runtime_;
  Patience patience_;
  Member broad_;
  Member deep_;
};

}  // namespace covergram
