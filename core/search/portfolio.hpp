// Shares the work among the ways to search, and tells when the search has settled.
//
// A *broad* hunt grows all drafts from nothing, and finds nearly every textbook grammar in a moment.
// Only if it has not, a *deep* hunt joins it: that one polishes the grammars that compression or the
// caller supplies, and goes on excursions. Each has a working set of its own, because the deep hunt's
// large drafts need more words to be told apart, and would slow the broad one down.
#pragma once

#include <optional>

#include "search/hunt.hpp"

namespace covergram {

class Portfolio {
 public:
  // Everything that it is given must outlive it.
  Portfolio(const Sample& sample, const Taste& taste, Podium& podium, Context& context);

  void hint(const Grammar& grammar) { broad_.seed(grammar); }
  void polish(const Grammar& grammar) { deep().seed(grammar); }

  // Searches until the deadline, or until it has settled.
  Task<> run(Work deadline);

 private:
  Hunt& deep();
  [[nodiscard]] bool has_settled() const;

  const Sample& sample_;
  const Taste& taste_;
  Podium& podium_;
  Context& context_;
  Hunt broad_;
  std::optional<Hunt> deep_;
  bool broad_is_exhausted_ = false;
  Work spent_broadly_ = 0;
  Work spent_deeply_ = 0;
  Work last_improvement_ = 0;
};

// How much work without an improvement suggests that none is coming.
Work patience(const Grammar& best);

}  // namespace covergram
